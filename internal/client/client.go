// Package client is all that runs for one player of one game, in wasm and in a
// terminal alike. It joins three parts:
//
//   - the [cabinet.Cabinet] shows the game, takes input and saves;
//   - [online.Online] talks to the server, if there is one;
//   - the [menu.Menu] has the dialogs.
//
// The cabinet knows neither of the other two. They listen to its events.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package client

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/figure"
	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

// Config is what a front end gives a client.
type Config struct {
	Cabinet cabinet.Config
	Menu    menu.Config
	// Figures, if set, makes the client one for a manual's figures, which leaves the player's own game alone.
	Figures *figure.Config
}

// A Client is one game as one player has it. It is not safe for concurrent use.
//
// A front end calls [Client.Tick] with the time, passes any input to the
// cabinet, shows what [Client.News] says has changed, and comes back within [Client.Wait].
type Client struct {
	Cabinet *cabinet.Cabinet
	Online  *online.Online
	Menu    *menu.Menu
	Figure  *figure.Player // nil unless the client is for figures

	shownStrip cabinet.Strip // as of the last News
}

// Open returns a client at time 0. It is paused on the player's saved game if
// there is one, and otherwise it shows the title.
func Open(g *game.Game, config Config) *Client {
	if config.Figures != nil {
		config.Cabinet = forFigures(config.Cabinet)
	}
	c := &Client{Cabinet: cabinet.Open(g, config.Cabinet)}
	c.Online = online.New(c.Cabinet)
	c.Menu = menu.New(c.Cabinet, c.Online, config.Menu)
	if config.Figures != nil {
		c.Figure = figure.New(c.Cabinet, *config.Figures)
	}
	return c
}

// Tick brings the client up to a time, counted from when it was opened.
func (c *Client) Tick(clock game.Millis) {
	c.Cabinet.Tick(clock)
	c.Online.Racer.Tick()
	c.Menu.Tick()
	if c.Figure != nil {
		c.Figure.Tick()
	}
}

// Wait returns how soon the client needs its next Tick, or Never.
func (c *Client) Wait() game.Millis {
	due := min(c.Online.Racer.Due(), c.Menu.Due())
	if c.Figure != nil {
		due = min(due, c.Figure.Due())
	}
	return min(c.Cabinet.Wait(), c.Cabinet.Display.Until(due))
}

// News returns what has changed since it was last called.
func (c *Client) News() cabinet.News {
	news := c.Cabinet.News()
	if strip := c.Rivals(); !strip.Equal(c.shownStrip) {
		c.shownStrip = strip
		news |= cabinet.NewStatus
	}
	return news
}

// Rivals returns the strip that shows who is ahead, in a live race or against a ghost.
func (c *Client) Rivals() cabinet.Strip {
	if c.Online.Racer.Code() != "" {
		return c.Online.Racer.Strip()
	}
	return c.Cabinet.Ghosts.Strip()
}

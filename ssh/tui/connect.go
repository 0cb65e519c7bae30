package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/ssh/tui/inprocess"
)

// hasDevice reports whether the visitor came to a server with a key, and so can be a player.
func (c Config) hasDevice() bool { return c.Visitor != nil && !c.Visitor.Device.IsGuest() }

// now returns the time by which the daily boards change. It is the server's, where there is one.
func (c Config) now() time.Time {
	if c.Arcade != nil {
		return c.Arcade.Now()
	}
	return time.Now()
}

// connect gives a game's client the server.
func connect(a *app, c *client.Client) *inprocess.Server {
	server := newServer(a)
	server.Racer = c.Online.Racer
	c.Online.Connect(server, online.Config{Addresses: a.config.addresses(), HasDevice: a.config.hasDevice()})
	if name := a.identity.player.Name; name != "" && a.config.hasDevice() {
		c.Online.FetchResults(name) // some may have been played in a browser
		server.Profile(func(answer online.ProfileAnswer, err error) {
			if err == nil {
				c.Online.SetInClub(answer.Profile.InClub)
			}
		})
	}
	c.Cabinet.Listen(func(events cabinet.Events) {
		if events.Has(cabinet.Ended) && c.Cabinet.Display.Own().Mode == game.ModeOwn {
			server.NoteAttempt(c.Cabinet.Own.Finished().Match)
		}
	})
	return server
}

// accountPages are the dialogs as the lobby shows them.
func (a *app) accountPages() *menu.AccountPages {
	account := online.NewAccount(newServer(a), a.config.addresses(), func(string) { a.pages.stale = true })
	return &menu.AccountPages{Account: account, Dialogs: &a.dialogs}
}

func newServer(a *app) *inprocess.Server {
	return &inprocess.Server{Context: a.ctx, Arcade: a.config.Arcade, Visitor: a.config.Visitor, Terminal: inprocess.Terminal{
		Start: func(work func() func()) {
			a.tasks.start(func() tea.Msg { return replyMsg(work()) })
		},
		Go: func(work func()) {
			go func() {
				err := Catch(func() error {
					work()
					return nil
				})
				if err != nil {
					a.stop(err)
				}
			}()
		},
		Wake:    a.tasks.wake,
		Renamed: a.identity.rename,
		OpenRace: func(gameID, code string) {
			if g := game.Find(a.config.Games, gameID); g != nil {
				a.launcher.open(g, func(c *client.Client) { c.Online.Racer.Join(code) })
			} else {
				a.dialogs.Report("Race", match.UnknownGame(gameID, a.config.Games))
			}
		},
	}}
}

func (c Config) addresses() online.Addresses {
	return online.Addresses{Site: c.Addresses.Site, SSH: c.Addresses.SSH}
}

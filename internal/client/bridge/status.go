package bridge

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/figure"
	"arcade/internal/game"
)

// Status is all that the page shows in HTML, and what it is asked to do.
type Status struct {
	Phase      game.Phase
	Showing    string
	Caption    string // whose replay is on show
	Mark       game.Mark
	Dimmed     bool // the picture is marked as paused
	Covered    bool // a screen of the view's own, such as a list of layouts, hides the game
	Inactive   bool // what is on show ignores input for now
	Intro      []string
	Strip      cabinet.Strip
	RaceCode   string
	Said       string
	Lines      []string // to add to the log, in words
	Notice     string
	LeftHanded bool
	Controls   []game.Control
	Requests   []Request
	Prompt     *dialog.Prompt
	Figure     *figure.State
}

// Status returns the status. Sentences and requests are given once.
func (e *Engine) Status() Status {
	c := e.client
	status := Status{
		Phase:      c.Cabinet.Display.Phase(),
		Showing:    c.Cabinet.Display.Mode().Banner(),
		Caption:    c.Cabinet.Viewer.Caption(),
		Mark:       c.Cabinet.Mark(),
		Dimmed:     c.Cabinet.Display.Dimmed(),
		Covered:    c.Cabinet.Display.Current().Covered(),
		Inactive:   c.Cabinet.Guard.Inactive(),
		Intro:      c.Cabinet.Intro.Lines(),
		Strip:      c.Rivals(),
		RaceCode:   c.Online.Racer.Code(),
		Said:       c.Cabinet.Messages.Said(),
		Lines:      e.log.take(),
		Notice:     c.Cabinet.Messages.Notice(),
		LeftHanded: c.Cabinet.Player.Settings.Preferences.On(game.LeftHanded.Name),
		Controls:   c.Cabinet.Display.Controls(),
		Requests:   e.requests.take(),
	}
	if e.surface.Words { // the log has the notice and the dialog
		status.Notice = ""
	} else if prompt, ok := c.Cabinet.Dialogs.Prompt(); ok {
		status.Prompt = &prompt
	}
	if c.Figure != nil {
		state := c.Figure.State()
		status.Figure = &state
	}
	return status
}

// Cues returns the game's sounds.
func (e *Engine) Cues() []game.Cue { return e.client.Cabinet.Game.Cues }

// Sounds returns the cues to play now, once.
func (e *Engine) Sounds() []game.Sound { return e.client.Cabinet.Messages.Sounds() }

// News returns what has changed since it was last called.
func (e *Engine) News() cabinet.News {
	news := e.client.News()
	if news != 0 && e.log.collect() || len(e.requests.unsent) > 0 {
		news |= cabinet.NewStatus
	}
	return news
}

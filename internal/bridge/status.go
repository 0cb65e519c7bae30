package bridge

import (
	"arcade/internal/cabinet"
	"arcade/internal/dialog"
	"arcade/internal/game"
)

// Status is all that the page shows in HTML, and what it is asked to do.
type Status struct {
	Phase      game.Phase
	Showing    string
	Said       string
	Notice     string
	LeftHanded bool
	Controls   []game.Control
	Requests   []Request
	Prompt     *dialog.Prompt
}

// Status returns the status. Sentences and requests are given once.
func (e *Engine) Status() Status {
	c := e.cabinet
	status := Status{
		Phase:      c.Phase(),
		Showing:    c.Mode().Banner(),
		Said:       c.Said(),
		Notice:     c.Notice(),
		LeftHanded: c.Preferences().On(game.LeftHanded.Name),
		Controls:   c.Controls(),
		Requests:   e.requests.take(),
	}
	if prompt, ok := c.Prompt(); ok {
		status.Prompt = &prompt
	}
	return status
}

// News returns what has changed since it was last called.
func (e *Engine) News() cabinet.News {
	news := e.cabinet.News()
	if len(e.requests.unsent) > 0 {
		news |= cabinet.NewStatus
	}
	return news
}

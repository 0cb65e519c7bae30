package bridge

import (
	"arcade/internal/game"
	"arcade/internal/play"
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
	Prompt     *play.Prompt
}

// Status returns the status. Sentences and requests are given once.
func (e *Engine) Status() Status {
	c := e.cabinet
	status := Status{
		Phase:      c.Phase(),
		Showing:    c.Showing(),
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
func (e *Engine) News() play.News {
	news := e.cabinet.News()
	if len(e.requests.unsent) > 0 {
		news |= play.NewStatus
	}
	return news
}

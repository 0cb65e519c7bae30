package bridge

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/game"
)

// Status is all that the page shows in HTML, and what it is asked to do.
type Status struct {
	Phase        game.Phase
	Showing      string
	Mark         game.Mark
	Veiled       bool // the picture is marked as paused
	Inactive     bool // what is on show ignores input for now
	Intro        []string
	Strip        cabinet.Strip
	RaceCode     string
	MayChallenge bool
	Said         string
	Notice       string
	LeftHanded   bool
	Controls     []game.Control
	Requests     []Request
	Prompt       *dialog.Prompt
}

// Status returns the status. Sentences and requests are given once.
func (e *Engine) Status() Status {
	c := e.cabinet
	c.SyncSave(false) // whatever stops a game changes the status
	status := Status{
		Phase:        c.Phase(),
		Showing:      c.Mode().Banner(),
		Mark:         c.Mark(),
		Veiled:       c.Veiled(),
		Inactive:     c.Inactive(),
		Intro:        c.Intro(),
		Strip:        c.Rivals(),
		RaceCode:     c.RaceCode(),
		MayChallenge: c.MayChallenge(),
		Said:         c.Said(),
		Notice:       c.Notice(),
		LeftHanded:   c.Preferences().On(game.LeftHanded.Name),
		Controls:     c.Controls(),
		Requests:     e.requests.take(),
	}
	if prompt, ok := c.Prompt(); ok {
		status.Prompt = &prompt
	}
	return status
}

// Cues returns the game's sounds.
func (e *Engine) Cues() []game.Cue { return e.cabinet.Game().Cues }

// Sounds returns the cues to play now, once.
func (e *Engine) Sounds() []game.Sound { return e.cabinet.Sounds() }

// News returns what has changed since it was last called.
func (e *Engine) News() cabinet.News {
	news := e.cabinet.News()
	if len(e.requests.unsent) > 0 {
		news |= cabinet.NewStatus
	}
	return news
}

package mines

import "arcade/internal/game"

const (
	finaleTime game.Millis = 2400
	lingerTime game.Millis = 1200 // on the final display, before the result card opens
)

// A finale times the winning or losing animation, and the rest after it.
type finale struct {
	now   game.Millis // the clock at the last Update
	began game.Millis // the animation
	ends  game.Millis // the rest
}

func newFinale(now game.Millis) finale { return finale{now: now, began: -game.Never} }

func (f *finale) begin(animated bool) {
	f.ends = f.now + lingerTime
	if animated {
		f.began = f.now
		f.ends += finaleTime
	}
}

// progress returns how far the animation has run, from 0 to 1, and whether it is running.
func (f *finale) progress() (float64, bool) {
	elapsed := f.now - f.began
	return float64(elapsed) / float64(finaleTime), elapsed < finaleTime
}

func (f *finale) holding() bool { return f.now < f.ends }

// skip ends the finale, unless it has only just begun: a second click, meant
// for the board, should not cost the whole of it.
func (f *finale) skip() {
	if progress, _ := f.progress(); progress > 0.15 {
		*f = newFinale(f.now)
	}
}

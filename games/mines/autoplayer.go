package mines

import "arcade/internal/game"

// The autoplayer's pace. On a grid of up to leisurelyCells it leaves time to
// read each hint; a larger one would take an hour that way.
const (
	leisurelyCells = 512

	readingTime game.Millis = 2200
	lookingTime game.Millis = 900
	hurriedTime game.Millis = 60
)

// The autoplayer asks for a hint and does what it says. It guesses only when
// there is none, which on a fair board is for the first cell alone.
type autoplayer struct {
	*adviser
	rand  game.Rand
	ready bool // it has looked at the board
}

func newAutoplayer(r *rules, seed uint32) *autoplayer {
	return &autoplayer{adviser: newAdviser(r), rand: game.Rand(seed)}
}

func (a *autoplayer) Next(game.Millis) (game.Move, game.Millis) {
	r := a.board
	reading, looking := readingTime, lookingTime
	if r.cells > leisurelyCells {
		reading, looking = hurriedTime, hurriedTime
	}
	switch {
	case !a.ready:
		a.ready = true
		return "", lookingTime
	case !r.dealt:
		return r.moveTowards(a.guess(), false), looking
	case r.lastMove != moveHint:
		return moveHint, reading
	}
	if h := a.advise(); h != nil {
		return r.moveTowards(h.cell, h.mined), looking
	}
	return r.moveTowards(a.guess(), false), looking
}

// moveTowards flags or uncovers a cell, or first takes off a mark that is in the way.
func (r *rules) moveTowards(c cell, mined bool) game.Move {
	switch {
	case r.states[c] == queried:
		return r.move(moveQuery, c)
	case mined || r.states[c] == flagged:
		return r.move(moveFlag, c)
	default:
		return r.move(moveUncover, c)
	}
}

// guess picks any cell of which nothing is known.
func (a *autoplayer) guess() cell {
	for {
		if c := cell(a.rand.Below(int(a.board.cells))); a.known.facts[c] == unknown {
			return c
		}
	}
}

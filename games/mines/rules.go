package mines

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// The moves. All but the hint take a cell's X, Y and Z.
const (
	moveUncover     = "uncover"
	moveFlag        = "flag"
	moveQuery       = "query"
	moveClearAround = "clear-around"
	moveFlagAround  = "flag-around"
	moveHint        = "hint"
)

const mostCells = 4096

// A state is what the player has done with a cell.
type state uint8

const (
	covered state = iota
	flagged
	queried
	uncovered
)

// rules are one game. After the deal a move costs a look at 26 cells, and as
// much again for each cell that it uncovers, which happens to a cell only once:
// no record is dear to replay.
type rules struct {
	minefield
	mines   int
	rand    game.Rand
	classic bool
	dealt   bool
	fair    bool // the dealer has proved that no guess is needed
	states  []state

	flagsLeft  int
	rightFlags int
	cleared    int // safe cells uncovered
	hints      int
	outcome    game.Outcome
	blast      cell // the mine that was uncovered

	moves    int    // that had an effect
	lastMove string // its name
	lastCell cell   // of the last move that had one

	first cell   // that the deal kept safe
	later *rules // of the same game, whose deal can be copied, or nil
}

func sizeOf(options game.Values) spot {
	return spot{options.Int("width"), options.Int("height"), options.Int("depth")}
}

func newRules(setup game.Setup) (game.Rules, error) {
	size, mines := sizeOf(setup.Options), setup.Options.Int("mines")
	cells := size[xAxis] * size[yAxis] * size[zAxis]
	switch {
	case cells <= corners || cells > mostCells:
		return nil, errors.New("a grid must have " + strconv.Itoa(corners+1) + " to " + strconv.Itoa(mostCells) +
			" cells, and " + sizeName(size) + " has " + strconv.Itoa(cells))
	case mines < 1 || mines > cells-corners:
		typed := setup.Options["mines"]
		if typed != strconv.Itoa(mines) {
			typed = game.Quote(typed)
		}
		return nil, errors.New("mines must be 1 to " + strconv.Itoa(cells-corners) + " on a grid of " + sizeName(size) +
			", not " + typed)
	}
	r := &rules{
		minefield: newMinefield(newGrid(size)), mines: mines, rand: game.Rand(setup.Seed), states: make([]state, cells),
		flagsLeft: mines, outcome: game.Playing, blast: noCell, lastCell: noCell,
	}
	if setup.Options["deal"] == dealClassic {
		r.scatter(mines, r.sites(noCell, 0), &r.rand)
		r.classic, r.dealt = true, true
	}
	return r, nil
}

func sizeName(size spot) string {
	return strconv.Itoa(size[xAxis]) + "x" + strconv.Itoa(size[yAxis]) + "x" + strconv.Itoa(size[zAxis])
}

// move spells a move on a cell.
func (r *rules) move(name string, c cell) game.Move {
	at := r.spot(c)
	return game.NewMove(name, at[:]...)
}

func (r *rules) Play(move game.Move, _ game.Millis) (changed bool, err error) {
	var play func(*rules, cell) bool
	switch move.Name() {
	case moveUncover:
		play = (*rules).uncover
	case moveFlag:
		play = (*rules).flag
	case moveQuery:
		play = (*rules).query
	case moveClearAround:
		play = (*rules).clearAround
	case moveFlagAround:
		play = (*rules).flagAround
	case moveHint:
		if err := move.Ints(); err != nil || !r.dealt {
			return false, err
		}
		r.hints, r.moves, r.lastMove = r.hints+1, r.moves+1, moveHint
		return true, nil
	default:
		return false, move.Unknown()
	}

	var at spot
	if err := move.Ints(&at[xAxis], &at[yAxis], &at[zAxis]); err != nil {
		return false, err
	}
	if !r.whole.contains(at) {
		return false, move.Invalid("the grid runs from 0,0,0 to " + r.whole.high.String())
	}
	if !play(r, r.cell(at)) {
		return false, nil
	}
	r.moves, r.lastMove, r.lastCell = r.moves+1, move.Name(), r.cell(at)
	return true, nil
}

func (r *rules) uncover(c cell) bool {
	if r.states[c] != covered {
		return false
	}
	if !r.dealt {
		r.deal(c)
	}
	if r.mined[c] {
		r.blast, r.outcome = c, game.Lost
	} else {
		r.clearOutward(c)
	}
	return true
}

// CopyDealFrom implements [game.DealCopier].
func (r *rules) CopyDealFrom(later game.Rules) { r.later = later.(*rules) }

func (r *rules) deal(first cell) {
	if later := r.later; later != nil && later.dealt && later.first == first {
		copy(r.mined, later.mined)
		copy(r.counts, later.counts)
		r.fair, r.rand = later.fair, later.rand
	} else {
		r.fair = r.dealFairly(r.mines, first, &r.rand)
	}
	r.dealt, r.first, r.later = true, first, nil
}

// clearOutward uncovers a safe cell, and goes on from each that touches no mine.
func (r *rules) clearOutward(from cell) {
	r.states[from] = uncovered
	for edge := []cell{from}; len(edge) > 0; edge = edge[1:] {
		r.cleared++
		if r.counts[edge[0]] > 0 {
			continue
		}
		for _, n := range r.around[edge[0]] {
			if r.states[n] == covered {
				r.states[n] = uncovered
				edge = append(edge, n)
			}
		}
	}
}

// toggle puts a mark on a covered cell, or takes that same mark off.
func (r *rules) toggle(c cell, mark state) bool {
	switch {
	case r.dealt && r.states[c] == covered:
		r.states[c] = mark
	case r.states[c] == mark:
		r.states[c] = covered
	default:
		return false
	}
	return true
}

func (r *rules) query(c cell) bool { return r.toggle(c, queried) }

func (r *rules) flag(c cell) bool {
	if !r.toggle(c, flagged) {
		return false
	}
	placed := 1
	if r.states[c] != flagged {
		placed = -1
	}
	r.flagsLeft -= placed
	if r.mined[c] {
		r.rightFlags += placed
	}
	if r.rightFlags == r.mines {
		r.outcome = game.Won
	} else if r.flagsLeft == 0 {
		r.outcome = game.Lost
	}
	return true
}

func (r *rules) over() bool { return r.outcome != game.Playing }

// solved reports whether every safe cell has been uncovered, so that only mines are left.
func (r *rules) solved() bool { return r.cleared == int(r.cells)-r.mines }

func (r *rules) isLettered(c cell) bool { return r.states[c] == uncovered && r.counts[c] > 0 }

// tally counts a cell's neighbours in each state.
func (r *rules) tally(c cell) (in [uncovered + 1]int) {
	for _, n := range r.around[c] {
		in[r.states[n]]++
	}
	return in
}

func (r *rules) canClearAround(c cell) bool {
	return r.isLettered(c) && r.tally(c)[flagged] == int(r.counts[c])
}

// canFlagAround counts a queried cell as one that may hold a mine, since a
// query is only a note. It is not flagged, for all that.
func (r *rules) canFlagAround(c cell) bool {
	in := r.tally(c)
	return r.isLettered(c) && in[flagged]+in[covered]+in[queried] == int(r.counts[c])
}

func (r *rules) clearAround(c cell) bool {
	return r.canClearAround(c) && r.playAround(c, (*rules).uncover)
}

func (r *rules) flagAround(c cell) bool { return r.canFlagAround(c) && r.playAround(c, (*rules).flag) }

// playAround plays on each covered neighbour in turn, until the game ends.
func (r *rules) playAround(c cell, play func(*rules, cell) bool) (changed bool) {
	for _, n := range r.around[c] {
		if r.states[n] == covered && r.outcome == game.Playing {
			changed = play(r, n)
		}
	}
	return changed
}

func (r *rules) Due() game.Millis      { return game.Never }
func (r *rules) Step()                 {}
func (r *rules) Resign()               { r.outcome = game.Lost }
func (r *rules) Outcome() game.Outcome { return r.outcome }
func (r *rules) Score() int            { return r.cleared }

func (r *rules) Stats() game.Stats {
	return game.Stats{
		{Name: "flags_left", Value: r.flagsLeft},
		{Name: "uncovered", Value: r.cleared},
		{Name: "hints", Value: r.hints},
		game.Flag("fair", r.fair),
	}
}

func (r *rules) Hash(h *game.Hash) {
	h.Uint64(uint64(r.rand))
	h.Int(r.size[:]...)
	h.Int(r.mines, r.hints, int(r.blast))
	h.Bool(r.dealt, r.fair, r.outcome == game.Playing)
	for c, s := range r.states {
		h.Int(int(s))
		h.Bool(r.mined[c])
	}
}

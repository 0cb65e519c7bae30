package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// The moves. A pair names two stacks, and means the top tile of each.
const (
	movePair           = "pair"
	moveUndo game.Move = "undo"
	moveRedo game.Move = "redo"
	moveHint game.Move = "hint" // only counts: the view works out the advice
)

func pairMove(pair layout.Pair) game.Move {
	return game.Move(movePair + " " + turtle.Layout.Name(pair[0]) + " " + turtle.Layout.Name(pair[1]))
}

const minute game.Millis = 60_000

type rules struct {
	number     uint16
	minutes    int // 0 for no limit
	tournament bool

	dealt, board layout.Board
	// history is the pairs in the order that they were removed. Those from taken
	// on have been put back, and can be redone.
	history []layout.Pair
	taken   int

	moves, hints, undos int
	timeUp              bool
	outcome             game.Outcome
}

func newRules(setup game.Setup) *rules {
	r := &rules{
		number:     uint16(setup.Seed),
		minutes:    setup.Options.Int(minutesOption),
		tournament: setup.Options.On(tournamentOption),
		outcome:    game.Playing,
	}
	r.dealt = *turtle.Deal(r.number)
	r.board = r.dealt
	return r
}

func (r *rules) Play(move game.Move, _ game.Millis) (bool, error) {
	switch name := game.Move(move.Name()); name {
	case movePair:
		return r.pair(move)
	case moveUndo, moveRedo, moveHint:
		if _, err := move.Args(0); err != nil {
			return false, err
		}
		return !r.tournament && r.assist(name), nil
	}
	return false, move.Unknown()
}

func (r *rules) pair(move game.Move) (bool, error) {
	stacks, err := move.Args(2)
	if err != nil {
		return false, err
	}
	var pair layout.Pair
	present := true
	for i, stack := range stacks {
		column, row, ok := turtle.Layout.ParseStack(stack)
		if !ok {
			return false, move.Invalid(game.Quote(stack) + " is not a column from A to O and a row from 1 to 9")
		}
		pair[i], ok = r.board.Top(column, row)
		present = present && ok
	}
	if !present || !r.board.Removable(pair) {
		return false, nil
	}
	r.history = append(r.history[:r.taken], pair)
	r.moves++
	r.advance()
	return true, nil
}

// assist makes one of the moves that a tournament forbids.
func (r *rules) assist(move game.Move) bool {
	switch {
	case move == moveHint:
		r.hints++
	case move == moveUndo && r.taken > 0:
		r.undos++
		r.taken--
		for _, place := range r.history[r.taken] {
			r.board.Tiles[place] = r.dealt.Tiles[place]
		}
	case move == moveRedo && r.taken < len(r.history):
		r.advance()
	default:
		return false
	}
	return true
}

// advance removes the history's next pair.
func (r *rules) advance() {
	r.board.Remove(r.history[r.taken])
	if r.taken++; r.Score() == 0 {
		r.outcome = game.Won
	}
}

func (r *rules) underWay() bool { return r.outcome == game.Playing }

func (r *rules) limit() game.Millis { return game.Millis(r.minutes) * minute }

func (r *rules) Due() game.Millis {
	if r.minutes == 0 || r.timeUp {
		return game.Never
	}
	return r.limit()
}

// Step is the end of the time limit. A casual game may go on.
func (r *rules) Step() {
	r.timeUp = true
	if r.tournament {
		r.outcome = game.Lost
	}
}

func (r *rules) Resign()               { r.outcome = game.Lost }
func (r *rules) Outcome() game.Outcome { return r.outcome }

// Score is the tiles left: lower is better.
func (r *rules) Score() int { return turtle.Places - 2*r.taken }

// progress is the share of the tiles that have been removed, in thousandths.
func (r *rules) progress() int { return 1000 * 2 * r.taken / (r.Score() + 2*r.taken) }

func (r *rules) Stats() game.Stats {
	return game.Stats{{Name: "left", Value: r.Score()}, {Name: "hints", Value: r.hints}, {Name: "undos", Value: r.undos}}
}

func (r *rules) Hash(h *game.Hash) {
	h.Int(int(r.number), r.minutes, r.taken, r.moves, r.hints, r.undos)
	h.Bool(r.tournament, r.timeUp, r.outcome == game.Playing)
	for _, pair := range r.history {
		h.Int(int(pair[0]), int(pair[1]))
	}
	for _, tile := range r.board.Tiles[:r.board.Places()] {
		h.Int(int(tile))
	}
}

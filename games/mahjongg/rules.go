package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// The moves. On the turtle a pair names two stacks, and means the top tile of
// each. On any other layout it gives the numbers of two places.
const (
	movePair              = "pair"
	moveUndo    game.Move = "undo"
	moveRedo    game.Move = "redo"
	moveHint    game.Move = "hint"    // only counts: the view works out the advice
	moveShuffle game.Move = "shuffle" // not on the turtle; counts as a hint
)

const minute game.Millis = 60_000

type rules struct {
	number     uint16
	minutes    int // 0 for no limit
	tournament bool

	// dealt is the full board, with the faces that the last shuffle gave.
	dealt, board layout.Board
	order        []layout.Pair // clears the first deal, on any layout but the turtle
	// history is the pairs in the order that they were removed. Those from taken
	// on have been put back, and can be redone.
	history []layout.Pair
	taken   int

	moves, hints, undos, shuffles int
	timeUp                        bool
	outcome                       game.Outcome
}

func newRules(setup game.Setup) (game.Rules, error) {
	l, err := layoutFor(setup)
	if err != nil {
		return nil, err
	}
	r := &rules{
		number:     uint16(setup.Seed),
		minutes:    setup.Options.Int(minutesOption),
		tournament: setup.Options.On(tournamentOption),
		outcome:    game.Playing,
	}
	if l == turtle.Layout {
		r.dealt = *turtle.Deal(r.number)
	} else {
		r.dealt, r.order = l.Deal(setup.Seed)
	}
	r.board = r.dealt
	return r, nil
}

func (r *rules) onTurtle() bool { return r.board.Layout == turtle.Layout }

// pairMove returns the move that removes a pair from a layout.
func pairMove(l *layout.Layout, pair layout.Pair) game.Move {
	if l == turtle.Layout {
		return game.Move(movePair + " " + l.Name(pair[0]) + " " + l.Name(pair[1]))
	}
	return game.NewMove(movePair, int(pair[0]), int(pair[1]))
}

func (r *rules) Play(move game.Move, _ game.Millis) (bool, error) {
	switch name := game.Move(move.Name()); name {
	case movePair:
		return r.pair(move)
	case moveUndo, moveRedo, moveHint, moveShuffle:
		if name == moveShuffle && r.onTurtle() {
			break
		}
		if _, err := move.Args(0); err != nil {
			return false, err
		}
		return !r.tournament && r.assist(name), nil
	}
	return false, move.Unknown()
}

// readPair returns the places that a move names. An empty stack is nowhere.
func (r *rules) readPair(move game.Move) (pair layout.Pair, err error) {
	if !r.onTurtle() {
		var first, second int
		if err = move.Ints(&first, &second); err == nil && (min(first, second) < 0 || max(first, second) >= r.board.Places()) {
			err = move.Invalid("the places of this layout are 0 to " + strconv.Itoa(r.board.Places()-1))
		}
		return layout.Pair{layout.Place(first), layout.Place(second)}, err
	}
	stacks, err := move.Args(2)
	for i, stack := range stacks {
		column, row, ok := r.board.ParseStack(stack)
		if !ok {
			return pair, move.Invalid(game.Quote(stack) + " is not a column from A to O and a row from 1 to 9")
		}
		pair[i], ok = r.board.Top(column, row)
		if !ok {
			pair[i] = nowhere
		}
	}
	return pair, err
}

func (r *rules) pair(move game.Move) (bool, error) {
	pair, err := r.readPair(move)
	if err != nil || pair[0] == nowhere || pair[1] == nowhere || !r.board.Removable(pair) {
		return false, err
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
	case move == moveShuffle:
		return r.shuffle()
	default:
		return false
	}
	return true
}

// shuffle deals the tiles that are left again, unless their shape cannot be
// cleared. It is not undone: a pair that is put back joins the shuffled tiles.
func (r *rules) shuffle() bool {
	shuffled, ok := r.board.Shuffle(uint32(r.shuffles+1)<<16 | uint32(r.number))
	if !ok {
		return false
	}
	for place, tile := range shuffled.Tiles {
		if tile != layout.None {
			r.dealt.Tiles[place] = tile
		}
	}
	r.board, r.history = shuffled, r.history[:r.taken]
	r.shuffles++
	r.hints++
	return true
}

// advance removes the history's next pair.
func (r *rules) advance() {
	r.board.Remove(r.history[r.taken])
	r.taken++
	if r.Score() == 0 {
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
func (r *rules) Score() int { return r.board.Places() - 2*r.taken }

// progress is the share of the tiles that have been removed, in thousandths.
func (r *rules) progress() int { return 1000 * 2 * r.taken / r.board.Places() }

func (r *rules) Stats() game.Stats {
	return game.Stats{{Name: "left", Value: r.Score()}, {Name: "hints", Value: r.hints}, {Name: "undos", Value: r.undos}}
}

func (r *rules) Hash(h *game.Hash) {
	h.Int(int(r.number), r.minutes, r.taken, r.moves, r.hints, r.undos, r.shuffles)
	h.Bool(r.tournament, r.timeUp, r.outcome == game.Playing)
	for _, pair := range r.history {
		h.Int(int(pair[0]), int(pair[1]))
	}
	for _, tile := range r.board.Tiles[:r.board.Places()] {
		h.Int(int(tile))
	}
}

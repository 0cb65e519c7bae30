package fairplay

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/match"
)

const (
	// A game is the autoplayer's if it begins with exactMoves of the autoplayer's moves, each
	// to the millisecond. A shorter game must be the autoplayer's throughout, and have fewestExact.
	exactMoves  = 60
	fewestExact = 12

	// mostCompared and latest bound the work of playing the autoplayer's game.
	mostCompared             = 1000
	latest       game.Millis = 2000 // after the move that it is compared with
)

// ByAutoplayer reports whether a game is the one that the autoplayer plays on its board.
// It calls proceed often, and stops with that function's error.
func ByAutoplayer(m *match.Match, proceed func() error) (bool, error) {
	moves := MovesOf(m.Moves())
	if len(moves) < OpeningMoves {
		return false, nil
	}
	moves = moves[:min(len(moves), mostCompared)]
	fresh, err := match.Replay(m.Board(), m.Game)
	if err != nil {
		return false, err
	}
	starts := []*match.Match{fresh}
	if dealt := m.Opening(); dealt.Begun() { // as when the autoplayer is given a daily board
		starts = append(starts, dealt)
	}
	for _, start := range starts {
		auto, err := follow(start, moves, proceed)
		if err != nil {
			return false, err
		}
		n := min(len(moves), exactMoves)
		if n >= fewestExact && len(auto) >= n && slices.Equal(moves[:n], auto[:n]) || sameRhythm(moves, auto) {
			return true, nil
		}
	}
	return false, nil
}

// follow lets the autoplayer play for as long as it makes the given moves, and returns the moves that it made.
func follow(m *match.Match, moves Moves, proceed func() error) (Moves, error) {
	auto, made := match.NewAutoplay(m), MovesOf(m.Moves())
	for !m.Over() && len(made) < len(moves) && m.Now() <= moves[len(made)].Time+latest {
		if err := proceed(); err != nil {
			return nil, err
		}
		before := len(m.Moves())
		auto.Step()
		m.Advance(auto.Due())
		made = append(made, MovesOf(m.Moves()[before:])...)
		if last := len(made) - 1; last >= 0 && made[last].Move != moves[last].Move {
			break
		}
	}
	return made, nil
}

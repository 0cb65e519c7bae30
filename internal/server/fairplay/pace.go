package fairplay

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/match"
)

// The least time that a move takes, on average over a whole game. A burst is no sign of
// anything, because a slow connection delivers a player's keys in bursts.
const (
	leastPerMove game.Millis = 100
	leastPerPair game.Millis = 250 // which is two clicks in different places
	// freeMoves take no time, because a game's first move may start its clock.
	freeMoves = 2
)

// solved is the progress, in thousandths, of a board on which only formalities are left.
const solved = 999

// ErrTooFast is the refusal of a win at an impossible pace.
var ErrTooFast = errors.New("that game was won faster than a hand can play, so it is not ranked")

// CheckPace returns [ErrTooFast] for a game that is ranked by time, and was won in a time that no hand reaches.
func CheckPace(m *match.Match, took game.Millis) error {
	if !m.Game.ByTime() || m.Rules.Outcome() != game.Won || took >= leastTime(MovesOf(m.Moves())) {
		return nil
	}
	if took >= leastTime(movesByHand(m)) {
		return nil
	}
	return ErrTooFast
}

func leastTime(moves Moves) (least game.Millis) {
	for _, e := range moves[min(freeMoves, len(moves)):] {
		if e.Move.Name() == pairMove {
			least += leastPerPair
		} else {
			least += leastPerMove
		}
	}
	return least
}

// movesByHand leaves out the moves that follow the solving of the board, such as the last
// flags that the minesweeper places by itself. It replays the game.
func movesByHand(m *match.Match) Moves {
	playback := m.Playback()
	for !playback.Ended() && playback.Match.Progress().Done < solved {
		playback.Match.Advance(playback.Due())
		playback.Step()
	}
	return MovesOf(playback.Match.Moves())
}

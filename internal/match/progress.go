package match

import (
	"cmp"

	"arcade/internal/game"
)

// Progress is how well a game is going. It reveals nothing about the board, so rivals may
// see it.
type Progress struct {
	Outcome game.Outcome
	Score   int
	Done    int // thousandths of the board, in a game that is ranked by time
	Time    game.Millis
}

// Progress returns how well the game is going.
func (m *Match) Progress() Progress {
	p := Progress{Outcome: m.Rules.Outcome(), Score: m.Rules.Score(), Time: m.Now()}
	if m.Game.Progress != nil {
		p.Done = m.Game.Progress(m.Rules)
	}
	return p
}

// ProgressAt returns how well the game was going when play time reached t, before
// any move made at t. It replays the game that far.
func ProgressAt(m *Match, t game.Millis) Progress {
	playback := m.Playback()
	playback.Wind(t-1, nil)
	playback.Match.Advance(min(t, m.Now()))
	return playback.Match.Progress()
}

// Compare is positive if a is ahead of b, and zero for a tie. In a game that is ranked by
// time, the faster win is ahead, or else the game with more of its board done. In other
// games, the higher score is ahead.
func Compare(g *game.Game, a, b Progress) int {
	switch aWon, bWon := a.Outcome == game.Won, b.Outcome == game.Won; {
	case !g.ByTime():
		return cmp.Compare(a.Score, b.Score)
	case aWon && bWon:
		return cmp.Compare(b.Time, a.Time)
	case aWon:
		return 1
	case bWon:
		return -1
	}
	return cmp.Compare(a.Done, b.Done)
}

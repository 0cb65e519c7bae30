package servertest

import (
	"math/rand/v2"
	"slices"

	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// Play plays a match as a person might, and gives up at a play time if the game has not ended
// by then. It returns the record. The tables take the autoplayer's game for nobody's, and take
// each person's game for their own.
func Play(m *match.Match, person int, limit game.Millis) string {
	random := rand.New(rand.NewPCG(uint64(person), 1))
	if m.Game.ByTime() {
		solve(m, random, limit)
	} else {
		steer(m, random, limit)
	}
	if !m.Over() {
		m.MustPlay(game.Resign)
	}
	return m.Record()
}

// steer follows the autoplayer's advice, always a little late.
func steer(m *match.Match, random *rand.Rand, limit game.Millis) {
	adviser := m.Game.NewAutoplayer(m.Rules, random.Uint32())
	m.Advance(m.Now() + game.Millis(random.IntN(900)))
	for !m.Over() && m.Now() < limit {
		move, wait := adviser.Next(m.Now())
		next := m.Now() + max(wait, 1)
		m.Advance(m.Now() + game.Millis(random.IntN(int(min(max(wait, 1), 80)))))
		if move != "" && !m.Over() {
			m.MustPlay(move)
		}
		m.Advance(next)
	}
}

// solve makes the moves of the autoplayer's solution in an order of its own, at about one a second.
func solve(m *match.Match, random *rand.Rand, limit game.Millis) {
	for _, e := range reorderedSolution(m, random) {
		m.Advance(m.Now() + game.Millis(400+random.IntN(1200)))
		if m.Over() || m.Now() > limit {
			return
		}
		m.MustPlay(e.Move)
	}
}

func reorderedSolution(m *match.Match, random *rand.Rand) []record.Entry {
	begin := func() *match.Match {
		start, _ := match.Replay(m.Record(), m.Game) // cannot fail for a match's own record
		return start
	}
	solved := begin()
	solved.Autoplay(record.MaxTime)
	solution := slices.DeleteFunc(slices.Clone(solved.Moves()[len(m.Moves()):]), func(e record.Entry) bool { return e.Move == race.Hint })
	for range 20 { // Another order may lead to a dead end.
		trial, left := begin(), slices.Clone(solution)
		for len(left) > 0 && !trial.Over() {
			i := random.IntN(min(len(left), 4))
			if !trial.Begun() {
				i = 0 // The first move may decide the board.
			}
			if trial.MustPlay(left[i].Move) || i == 0 {
				left = slices.Delete(left, i, i+1)
			}
		}
		if trial.Rules.Outcome() == game.Won {
			return trial.Moves()[len(m.Moves()):]
		}
	}
	return solution
}

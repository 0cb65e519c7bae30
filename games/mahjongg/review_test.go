package mahjongg

import (
	"testing"

	"arcade/games/mahjongg/solver"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func solve(m *match.Match) solver.Verdict { return solver.New(&m.Rules.(*rules).board).Run(1 << 30) }

func TestEveryMomentOfAFlawedGameIsConfirmedByTheSolver(t *testing.T) {
	games, moments := gametest.Sweep(200, 30), 0
	for seed := range uint32(games) {
		m, rand := gametest.NewMatch(t, Game, seed, nil), game.Rand(seed)
		for r := m.Rules.(*rules); !m.Over(); {
			m.Advance(m.Now() + 1000)
			pairs := r.board.AppendPairs(nil)
			switch {
			case pairs == nil:
				m.MustPlay(game.Resign)
			case rand.Below(10) == 0:
				m.MustPlay(moveUndo)
			default:
				m.MustPlay(pairMove(r.board.Layout, pairs[rand.Below(len(pairs))]))
			}
		}
		f := gametest.Review(t, m)
		if len(f.Moments) == 0 && f.Doubt == "" && m.Rules.Outcome() == game.Lost && solve(m.Opening()) == solver.Winnable {
			t.Errorf("board %d was thrown away, and the review says %q", seed, f.Praise)
		}
		for _, moment := range f.Moments {
			moments++
			made := match.ReplayTo(m, moment.From)
			made.MustPlay(moment.Move)
			better, verdict := gametest.TryAgain(m, moment)
			gametest.Expect(t, "the better pair can be removed", better.MustPlay(moment.Better), true)
			gametest.Expect(t, "after the player's pair", solve(made), solver.Unwinnable)
			gametest.Expect(t, "after the better pair", solve(better), solver.Winnable)
			gametest.Expect(t, "a try with the better pair", verdict(), game.Passed)
			gametest.Expect(t, "a try with the same pair", gametest.RepeatMistake(m, moment), game.Failed)
		}
	}
	t.Logf("%d moments in %d games", moments, games)
	gametest.Expect(t, "many games have a moment", moments > games/3, true)
}

func TestTheSolversOwnGameHasNoMoment(t *testing.T) {
	for seed := range uint32(gametest.Sweep(200, 30)) {
		m := gametest.NewMatch(t, Game, seed, nil)
		m.Autoplay(game.Millis(seed) * 1000) // some are left half done
		if f := gametest.Review(t, m); len(f.Moments) > 0 {
			t.Errorf("board %d: %+v", seed, f)
		}
	}
}

func TestAGameWithAnUndoIsNotCalledFaultless(t *testing.T) {
	m := gametest.NewMatch(t, Game, 1, nil)
	gametest.Expect(t, "an untouched board is praised", gametest.Review(t, m).Praise != "", true)
	board := &m.Rules.(*rules).board
	m.MustPlay(pairMove(board.Layout, board.AppendPairs(nil)[0]))
	m.MustPlay(moveUndo)
	f := gametest.Review(t, m)
	gametest.Expect(t, "there is doubt, and no praise", f.Doubt != "" && f.Praise == "", true)
}

package mines

import (
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// solve queries one mine and flags another, and then uncovers every safe cell.
func (s *fixture) solve() {
	r, host := s.v.rules, s.v.display.host
	s.Type("Enter")
	first := slices.Index(r.mined, true)
	host.Play(r.move(moveQuery, cell(first)))
	host.Play(r.move(moveFlag, cell(first+1+slices.Index(r.mined[first+1:], true))))
	for c := range r.cells {
		if !r.mined[c] {
			host.Play(r.move(moveUncover, c))
		}
	}
	s.Pass(1)
}

func TestASolvedBoardPlacesItsLastFlagsAsOrdinaryMoves(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Terminal, gametest.Phone} {
		s := begin(t, surface, levels[1].options())
		s.solve()
		s.ExpectDialog("")
		s.See("You win")
		m, err := match.Replay(s.Match().Record(), Game)
		if err != nil {
			t.Fatal(err)
		}
		gametest.Expect(t, "the record's outcome", m.Rules.Outcome(), game.Won)
		gametest.Expect(t, "flags in the record", strings.Count(m.Record(), " flag "), 18)
		_, err = m.Rank()
		gametest.Expect(t, "why it is not ranked", err, nil)
	}
}

func TestTheOriginalLeavesTheLastFlagsToThePlayer(t *testing.T) {
	s := begin(t, gametest.Terminal, levels[1].options()).asOriginal()
	s.solve()
	s.See("Only mines are left", "Flags 17")
	gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Playing)

	watcher := gametest.NewPlayer(t, Game, gametest.Terminal, gametest.Memory{})
	if err := watcher.Watch(s.Match().Record()); err != nil {
		t.Fatal(err)
	}
	watcher.Pass(1000)
	watcher.See("Flags 17")
}

func TestAStoredOriginalLookBringsNoRitual(t *testing.T) {
	s := begin(t, gametest.Terminal, levels[1].options()).original()
	s.solve()
	gametest.Expect(t, "the original look", s.v.display.original, true)
	gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Won)
}

func TestTheLastFlagIsWarnedOfAndNotAskedAbout(t *testing.T) {
	s := beginWithTwoMines(t, gametest.Terminal)
	s.click(spot{1, 1, 0}, game.Input{Button: game.Right})
	s.See("The last flag ends the game")
	s.click(spot{6, 1, 0}, game.Input{Button: game.Right})
	s.ExpectDialog("")
	gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Won)
}

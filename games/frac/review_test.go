package frac

import (
	"strings"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func dropAt(m *match.Match, place block) {
	for r, blocks := m.Rules.(*rules), m.Rules.(*rules).landed(); r.landed() == blocks; {
		m.MustPlay(moveTowards(&r.well.stack, r.block, place))
	}
}

func TestFollowingAReviewBuriesFewerHoles(t *testing.T) {
	for seed := range uint32(gametest.Sweep(200, 40)) {
		m, rand := gametest.NewMatch(t, Game, seed, nil), game.Rand(seed)
		for !m.Over() {
			m.MustPlay([]game.Move{"move 1 0", "move 0 1", "move 1 1", moveTurn, moveLower, moveDrop}[rand.Below(6)])
			m.Advance(m.Now() + 700)
		}
		moments := gametest.Review(t, m).Moments
		gametest.Expect(t, "careless play has moments", len(moments) > 0, true)
		for _, moment := range moments {
			made := match.ReplayTo(m, moment.At)
			made.MustPlay(moveDrop)
			try, verdict := gametest.TryAgain(m, moment)
			r, marked := try.Rules.(*rules), new(view)
			moment.Show(marked)
			gametest.Expect(t, "the better move", moment.Better, moveTowards(&r.well.stack, r.block, marked.advice.place))
			dropAt(try, marked.advice.place)
			if advised, played := r.well.holeCount(), made.Rules.(*rules).well.holeCount(); advised >= played {
				t.Errorf("seed %d: the advice leaves %d holes, and the player left %d", seed, advised, played)
			}
			gametest.Expect(t, "a try at the advised place", verdict(), game.Passed)
			gametest.Expect(t, "the same moves again", gametest.RepeatMistake(m, moment), game.Failed)
		}
	}
}

func TestAGameThatFollowsTheHintsHasNoMoment(t *testing.T) {
	for seed := range uint32(20) {
		m := gametest.NewMatch(t, Game, seed, nil)
		for r := m.Rules.(*rules); r.landed() < 60 && !m.Over(); {
			dropAt(m, r.goodPlace(m.Now()))
		}
		gametest.Expect(t, "the moments", len(gametest.Review(t, m).Moments), 0)
	}
}

var reviewTerminal = game.Surface{Width: 80, Height: 24, Terminal: true}

func expectAidInRecord(t *testing.T, p *gametest.Player, header string) {
	t.Helper()
	gametest.Expect(t, "the mark", p.Mark().Kind, game.Unranked)
	saved := p.Cabinet.Player.Saves.Load().Match
	gametest.Expect(t, "the header is saved", strings.Contains(saved.BareRecord(), "\n"+header+"\n"), true)
	saved.MustPlay(moveDrop)
	_, err := saved.Rank()
	gametest.Expect(t, "the saved game is refused a rank", err != nil, true)
}

func TestAHintAsksFirstAndThenUnranksTheGameForGood(t *testing.T) {
	p := gametest.Start(t, Game, reviewTerminal, 1, nil)
	p.Type("h")
	p.PressEach("No")
	gametest.Expect(t, "the mark", p.Mark().Kind, game.Ranked)
	p.Type("Esc")
	p.PressEach("More", "Hint", "Yes")
	p.See("Gold is a good place", "*")
	expectAidInRecord(t, p, "aid hint")
}

func TestBlocksWaitInUntimedPractice(t *testing.T) {
	for _, level := range []string{"1", "9"} {
		p := gametest.Start(t, Game, reviewTerminal, 1, gametest.Options("level="+level))
		r := p.Cabinet.Display.Match().Rules.(*rules)
		p.Type("Esc")
		p.PressEach("More", untimedLabel, "Yes")
		p.Type("Space", "h")
		falling := r.block
		p.Pass(60_000)
		gametest.Expect(t, "the block", r.block, falling)
		gametest.Expect(t, "the blocks that have landed", r.landed(), 1)
		expectAidInRecord(t, p, "aid untimed")
	}
}

func TestABrowserGoesToALateMomentOverSeveralTicks(t *testing.T) {
	m := gametest.NewMatch(t, Game, 2, nil)
	m.Autoplay(60 * 60_000)
	for !m.Over() {
		m.MustPlay(moveDrop)
		m.Advance(m.Now() + 500)
	}
	moments := gametest.Review(t, m).Moments
	last := moments[len(moments)-1]
	p := gametest.NewPlayer(t, Game, game.Surface{Width: 800, Height: 600}, player.Memory{})
	if err := p.Import(m.Record()); err != nil {
		t.Fatal(err)
	}
	p.Type("r")
	p.Pass(1000)
	for range len(moments) - 1 {
		p.Press("Next", nil)
		p.Pass(1000)
	}
	gametest.Expect(t, "the time on show", p.Match().Now(), last.At.Time)
	p.Press("Try again", nil)
	_, open := p.Prompt()
	gametest.Expect(t, "the card stays until the position is reached", open, true)
	p.Pass(100)
	_, open = p.Prompt()
	gametest.Expect(t, "the card is open during the try", open, false)
}

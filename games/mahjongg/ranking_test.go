package mahjongg

import (
	"strings"
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func expectMark(p *gametest.Player, want game.MarkKind) {
	p.T.Helper()
	gametest.Expect(p.T, "the mark", p.Mark().Kind, want)
}

func TestAHintOrUndoWarnsOnceBeforeItUnranks(t *testing.T) {
	for _, keys := range []string{"h ", "v ", "w ", "u "} {
		for _, yes := range []string{"y", " ", keys} {
			p := gametest.Start(t, Game, gametest.PlainTerminal, 1, nil)
			write(p, "h5 e6 yi6 k2 y"+keys)
			p.SeeInFront("makes this game unranked. Go on?")
			write(p, "n")
			expectMark(p, game.Ranked)
			write(p, keys+yes)
			expectMark(p, game.Unranked)
			write(p, "u ")
			if p.Sees("Go on?") {
				t.Errorf("%q warns a second time", keys)
			}
		}
	}
}

func TestAHeldUndoKeyDoesNotAnswerItsOwnWarning(t *testing.T) {
	p := gametest.Start(t, Game, gametest.Laptop, 1, nil)
	write(p, "h5 e6 y")
	p.HoldKeys(2000, "F4")
	expectLeft(p, 142)
}

func TestAlwaysEndsTheWarningsForGood(t *testing.T) {
	p := gametest.Start(t, Game, gametest.PlainTerminal, 1, nil)
	write(p, "h ")
	p.ClickOn("Always", game.Left)
	p.SeeInFront("Match 1 of")
	p = gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	p.MustStart(2, nil)
	if _, asked := p.Prompt(); asked {
		p.Press("New game", nil)
	}
	write(p, "h ")
	p.SeeInFront("Match 1 of")
}

func TestWinnableBoardsOnlyLeavesTheDailyBoardRanked(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{})
	p.Assume(nil, game.Values{winnablePreference: game.On})
	p.MustStart(1, nil)
	p.SeeInFront("this game will not be ranked")
	daily := match.Daily(Game, 20_000)
	p.Enter(daily)
	remove(p, firstPairs(uint16(daily.Setup().Seed))[0])
	expectLeft(p, 142)
	expectMark(p, game.DailyRun)
}

func TestAGameRestoredAndWonThreeTimesIsOneWinAndOneTopScore(t *testing.T) {
	p, pairs := begin(t, 1, nil), solution(turtle.Deal(1))
	remove(p, pairs[:71]...)
	write(p, "s ")
	remove(p, pairs[71])
	closeResult(p)
	for range 2 {
		write(p, "r")
		expectMark(p, game.Unranked)
		remove(p, pairs[71])
		closeResult(p)
		p.ExpectDialog("")
	}
	p.Tap("F5")
	p.SeeInFront("Games played 1\nGames won 1\n")
	if scores, _ := p.Storage.Load("scores"); strings.Count(scores, "\nmain") != 1 {
		t.Errorf("the top scores are\n%s", scores)
	}
}

func TestTheGameThatRestoreGivesUpIsCounted(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "h5 e6 ys n y")
	remove(p, firstPairs(2)[:3]...)
	write(p, "r y")
	p.Tap("F5")
	p.SeeInFront("Games played 2\n", "Best score 138")
}

func TestProgressIsTheShareOfTilesRemoved(t *testing.T) {
	pairs := solution(turtle.Deal(1))
	for taken, want := range map[int]int{0: 0, 18: 250, 72: 1000} {
		gametest.Expect(t, "progress", Game.Progress(replay(t, boardOne+"\n"+moves(0, pairs[:taken])).Rules), want)
	}
}

// raceHost makes any game a race.
type raceHost struct{ game.StorageHost }

func (raceHost) Mode() game.Mode { return game.ModeRace }

func TestARaceDoesNotShowItsBoardsNumber(t *testing.T) {
	race := *Game
	race.NewView = func(r game.Rules, host game.Host) game.View {
		return Game.NewView(r, raceHost{host.(game.StorageHost)})
	}
	for g, shown := range map[*game.Game]bool{Game: true, &race: false} {
		if p := gametest.Start(t, g, gametest.PlainTerminal, 12345, nil); strings.Contains(p.Screen(), "12345") != shown {
			t.Errorf("the number should be shown only outside a race:\n%s", p.Screen())
		}
	}
}

func TestARaceHasNoHintsSaveOrRestore(t *testing.T) {
	race := *Game
	race.NewView = func(r game.Rules, host game.Host) game.View {
		return Game.NewView(r, raceHost{host.(game.StorageHost)})
	}
	p := gametest.Start(t, &race, gametest.PlainTerminal, 1, nil)
	p.Assume(nil, game.Values{winnablePreference: game.On})
	for _, keys := range []string{"h ", "v ", "w ", "s ", "r ", "n ", "t ", "x ", "l "} {
		write(p, keys)
		p.SeeInFront(notInRace)
	}
	write(p, "h5 e6 y")
	p.ExpectMoves("pair H5 E6")
}

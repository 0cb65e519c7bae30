package mahjongg

import (
	"maps"
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func expectStatistics(p *gametest.Player, want string) {
	p.T.Helper()
	p.Tap("F5")
	p.SeeInFront(want)
	p.Dismiss()
}

func TestARestoredGameCountsOnceWithItsBestResult(t *testing.T) {
	p, pairs := begin(t, 1, nil), solution(turtle.Deal(1))
	remove(p, pairs[:2]...)
	write(p, "s ")
	giveUp(p)
	expectStatistics(p, "Games played 1\nGames won 0\nAverage score 140.0\nBest score 140\nWorst score 140")

	p.MustStart(2, nil)
	remove(p, firstPairs(2)[:3]...)
	giveUp(p)
	write(p, "r")
	remove(p, pairs[2:]...)
	closeResult(p)
	const won = "Games played 2\nGames won 1\nAverage score 69.0\nBest score 0\nWorst score 138"
	expectStatistics(p, won)

	write(p, "r")
	giveUp(p)
	expectLeft(p, 140)
	expectStatistics(p, won)
}

func TestAGameSavedAndEndedBeforeItsFirstPairCountsWhenItIsWon(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "s ")
	giveUp(p)
	write(p, "r")
	remove(p, solution(turtle.Deal(1))...)
	closeResult(p)
	expectStatistics(p, "Games played 1\nGames won 1\n")
}

func TestAGameThatAnEarlierReleaseCountedGainsItsWin(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{
		game.Kept:      boardOne + "\n" + moves(0, solution(turtle.Deal(1))[:71]),
		"kept-counted": "yes",
		game.Profile:   "arcade mahjongg profile 1\ngames 1\ntotal 2\nbest 2\nworst 2\nplayed 1\n",
	})
	for range 2 {
		write(p, "r")
		remove(p, solution(turtle.Deal(1))[71])
		closeResult(p)
		expectStatistics(p, "Games played 1\nGames won 1\n")
	}
}

func TestPracticeChangesNeitherTheSavedPositionNorTheStatistics(t *testing.T) {
	storage := player.Memory{}
	var v *view
	p := gametest.NewPlayer(t, gametest.Observe(Game, &v), gametest.PlainTerminal, storage)
	p.MustStart(2, nil)
	remove(p, firstPairs(2)[0])
	write(p, "s ")
	giveUp(p)
	before := maps.Clone(storage)

	if err := p.Practise(boardOne + "\n"); err != nil {
		t.Fatal(err)
	}
	p.Begin()
	for _, command := range []string{"s ", "t "} {
		write(p, command)
		p.SeeInFront("This is not your own game")
		p.Dismiss()
	}
	if v.host.Keep(before[game.Kept]) == nil || v.host.Store(game.Profile, before[game.Profile], "") == nil {
		t.Error("the host let a practice game write")
	}
	write(p, "h5 e6 y")
	giveUp(p)
	if !maps.Equal(storage, before) {
		t.Errorf("the storage was\n%q\nand is\n%q", before, storage)
	}
}

func TestSaveDoesNotReplaceAPositionThatThePlayerWasNotAskedAbout(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "s h5 e6 ys ")
	p.SeeInFront("Replace the position that you saved before?")
	const others = boardOne + "\n7 hint\n"
	player.Edit(p.Storage, game.Kept, func(string) string { return others })
	p.Press("Yes", nil)
	kept, _ := p.Storage.Load(game.Kept)
	gametest.Expect(t, "the saved position", kept, others)
	gametest.Expect(t, "the notice", p.Notice(), "Not saved: another window has changed it.")
}

func TestAGameGivenUpByARestoreFromPracticeCountsOnce(t *testing.T) {
	p, pairs := begin(t, 1, nil), solution(turtle.Deal(1))
	remove(p, pairs[:2]...)
	write(p, "s ")
	if err := p.Practise(boardOne + "\n"); err != nil {
		t.Fatal(err)
	}
	p.Begin()
	write(p, "r ")
	p.Press("New game", nil)
	remove(p, pairs[2:]...)
	closeResult(p)
	expectStatistics(p, "Games played 1\nGames won 1\n")
}

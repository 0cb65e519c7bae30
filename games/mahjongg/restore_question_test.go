package mahjongg

import (
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/gametest"
)

func TestAGameRestoredAfterAQuestionCountsOnce(t *testing.T) {
	p, pairs := begin(t, 2, nil), solution(turtle.Deal(1))
	remove(p, firstPairs(2)[0])
	giveUp(p)

	other := gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	other.MustStart(1, nil)
	remove(other, pairs[:2]...)
	write(other, "s ")
	other.Pause()

	write(p, "r")
	p.Press("New game", nil)
	remove(p, pairs[2:]...)
	closeResult(p)
	expectStatistics(p, "Games played 2\nGames won 1\n")
}

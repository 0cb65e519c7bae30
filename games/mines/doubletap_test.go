package mines

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestADoubleTapOnACoveredCellDigsOnlyThatCell(t *testing.T) {
	s := beginWithTwoMines(t, gametest.Phone)
	s.touch(game.Click, spot{0, 0, 0})
	s.touch(game.Dwell, spot{2, 1, 0}) // a wrong flag, so that clearing around 2,0,0 would lose
	s.touch(game.Click, spot{2, 0, 0})
	s.Pass(120)
	s.touch(game.Click, spot{2, 0, 0})
	s.ExpectMoves("uncover 0 0 0", "flag 2 1 0", "uncover 2 0 0")

	s.Pass(1000)
	s.touch(game.Click, spot{2, 0, 0}) // the count is chosen by now
	s.ExpectMoves("uncover 0 0 0", "flag 2 1 0", "uncover 2 0 0", "clear-around 2 0 0")
}

func TestADoubleTapDoesNotDigThroughTheSolidGrid(t *testing.T) {
	const step = 8 // pixels between the places that are tried
	exposed := 0
	size := begin(t, gametest.Phone, levels[1].options()).original().Canvas()
	for x := 0; x < size.Width && exposed < 3; x += step {
		s := begin(t, gametest.Phone, levels[1].options()).original()
		at := point{x, size.Height / 2}
		tap := game.Input{Event: game.Click, Finger: true, X: at.x, Y: at.y}
		s.Canvas()
		s.Point(tap)
		s.Pass(120)
		s.Canvas()
		behind := s.v.controller.pick(at)
		if len(s.Moves()) != 1 || s.Match().Over() || behind == noCell || s.v.rules.states[behind] != covered {
			continue
		}
		exposed++
		s.Point(tap)
		gametest.Expect(t, "the moves of a double tap", len(s.Moves()), 1)
	}
	if exposed == 0 {
		t.Error("no tap exposed a covered cell")
	}
}

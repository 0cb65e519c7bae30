package mines

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestBShowsASolidGridInATerminalThatTurnsAndCanBePlayed(t *testing.T) {
	for _, surface := range []game.Surface{
		{Width: 200, Height: 54, Terminal: true}, {Width: 80, Height: 23, Terminal: true}, {Width: 120, Height: 40, Terminal: true, Mono: true, ASCII: true},
	} {
		var v *view
		p := gametest.Start(t, gametest.Observe(Game, &v), surface, 1, nil)
		p.Type("b")
		before := p.Screen()
		if p.Sees("z=0") {
			t.Fatalf("the layers still show:\n%s", before)
		}
		p.Type("z")
		if p.Screen() == before || v.display.viewport.camera.bearings() != squareOn {
			t.Errorf("Z did not turn the grid a little:\n%s", p.Screen())
		}
		p.Type("Right")
		p.See("]")
		cursor := v.display.focus.cursor
		at := blockRenderer{&v.solid, &v.flat}.place(cursor)
		p.Cabinet.Input.Point(game.Input{Event: game.Click, X: at.x, Y: at.y})
		if v.rules.states[cursor] != uncovered {
			t.Errorf("a click at %v did not uncover the cell there:\n%s", at, p.Screen())
		}
		p.Type("b")
		p.See("z=0")
	}
}

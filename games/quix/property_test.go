package quix

import (
	"strconv"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// checkBoard checks what must hold after every step.
func checkBoard(t *testing.T, r *rules) {
	t.Helper()
	b := &r.board
	var onLoop plane[bool]
	for i, at := range b.edge {
		d := b.edge[b.edge.step(i, 1)].minus(at)
		if d.x*d.x+d.y*d.y != 1 || onLoop.at(at) || b.cells.at(at) != edge {
			t.Fatalf("the edge is not one closed loop at %v", at)
		}
		onLoop.set(at, true)
	}

	count := map[cell]int{}
	for y := 1; y <= height; y++ {
		for at := (point{1, y}); at.x <= width; at.x++ {
			count[b.cells.at(at)]++
			for _, way := range compass {
				if b.cells.at(at) == open && b.cells.at(at.plus(way)) == filled {
					t.Fatalf("the open cell %v is not fenced in", at)
				}
			}
		}
	}
	if count[edge] != len(b.edge) || count[trail] != len(r.player.trail) || count[open]+count[trail] != b.open {
		t.Fatalf("the cells %v do not add up to %d of edge, %d of trail and %d inside", count, len(b.edge), len(r.player.trail), b.open)
	}
	for _, q := range r.qixes {
		for _, at := range q.body {
			if b.cells.at(at) != open {
				t.Fatalf("a QIX lies on %v, which is not open", at)
			}
		}
	}
	if !r.player.drawing() && b.edge[r.player.along] != r.player.at {
		t.Fatalf("the player at %v has come off the edge", r.player.at)
	}
}

func TestRandomPlayKeepsTheBoardWhole(t *testing.T) {
	moves := []game.Move{moveUp, moveDown, moveLeft, moveRight, moveUp, moveDown, moveLeft, moveRight, moveStop, moveContinue}
	fills, levels := 0, 0
	games := gametest.Sweep(24, 4)
	for seed := range games {
		rand := game.Rand(seed)
		r := start("qixes="+strconv.Itoa(1+seed%4), "sparx="+strconv.Itoa(seed%9))
		r.rand = game.Rand(seed + 1000)
		claimed := 0
		for range 1500 {
			if seed%2 == 0 {
				r.qixes = nil // with nothing to fear, the shapes get intricate and levels end
			}
			for r.men = mostMen; rand.Below(3) == 0 || r.bonus != nil; {
				r.Play(moves[rand.Below(len(moves))], 0)
				if r.board.fills == 0 {
					claimed = 0
				}
			}
			before := r.lastClaim.number
			r.Step()
			if r.lastClaim.number != before {
				claimed += r.lastClaim.area
				fills++
			}
			checkBoard(t, r)
			if claimed+r.board.open != insideCells {
				t.Fatalf("seed %d: %d cells claimed and %d open", seed, claimed, r.board.open)
			}
			if r.bonus != nil {
				levels++
			}
		}
	}
	t.Logf("%d fills, %d levels", fills, levels)
	if fills < 300*games/24 {
		t.Errorf("only %d fills were made, which proves little", fills)
	}
}

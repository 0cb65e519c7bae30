package quix

import (
	"testing"

	"arcade/internal/game"
)

// These tests try the advice under "Playing well" in the manual.

// A cutTally counts the lines that were begun, and those that reached the edge.
type cutTally struct{ begun, finished int }

func (c *cutTally) percent() int { return 100 * c.finished / c.begun }

// draw plays one line, given as the moves at each step, until it is finished or a life is lost.
func (c *cutTally) draw(r *rules, turns map[int]game.Move) {
	for step := 0; r.score == 0 && r.lastDeath.number == 0; step++ {
		if move, ok := turns[step]; ok {
			r.Play(move, 0)
		}
		r.Step()
	}
	c.begun++
	if r.score > 0 {
		c.finished++
	}
}

func fieldWithoutSparx(seed uint32) *rules {
	return newRules(game.Setup{Seed: seed, Options: game.Values{"men": "5", "qixes": "1", "sparx": "0", "speed": "normal"}})
}

// box returns the turns of a square with sides of so many steps.
func box(side int) map[int]game.Move {
	return map[int]game.Move{0: moveUp, side: moveRight, 2 * side: moveDown}
}

func TestASmallBoxIsTwiceAsSafeAsALineAcrossTheField(t *testing.T) {
	var small, across cutTally
	for seed := range uint32(1000) {
		small.draw(fieldWithoutSparx(seed), box(3))
		across.draw(fieldWithoutSparx(seed), map[int]game.Move{0: moveUp})
	}
	t.Logf("finished: %d%% of small boxes, %d%% of lines across", small.percent(), across.percent())
	if small.percent() < 85 || across.percent() >= 50 {
		t.Error("nearly nine small boxes in ten should be finished, and under half of the lines across")
	}
}

func TestABoxIsSaferWhenTheQixIsFarAway(t *testing.T) {
	var near, far cutTally
	for seed := range uint32(1000) {
		r := fieldWithoutSparx(seed)
		gap := playerStart.minus(r.qixes[0].head())
		if distance := max(gap.x, -gap.x, gap.y); distance <= 8 {
			near.draw(r, box(5))
		} else if distance >= 15 {
			far.draw(r, box(5))
		}
	}
	t.Logf("finished: %d%% with the QIX near, %d%% with it far", near.percent(), far.percent())
	if far.percent() < 75 || near.percent() > 55 {
		t.Error("three in four should be finished with the QIX far, and about half with it near")
	}
}

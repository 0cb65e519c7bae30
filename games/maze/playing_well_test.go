package maze

import "testing"

// These tests try the advice under "Playing well" in the manual.

const adviceMazes = 300

func TestAStuckRexStaysStuckWhileYouLookAround(t *testing.T) {
	stuck := 0
	for seed := range uint32(adviceMazes) {
		m := newMaze(seed, 1)
		c := chase{player{start, west}, rex{at: m.lair}}
		for i := 0; i < strideLength*(rows+columns) && !c.caught(); i++ {
			c.step(m, "")
		}
		if c.caught() {
			continue
		}
		stuck++
		waiting := c.rex.at
		for range 40 {
			c.step(m, moveLeft)
		}
		if c.rex.at != waiting {
			t.Errorf("seed %d: turning on the spot freed him", seed)
		}
	}
	t.Logf("he was stuck in %d mazes of %d", stuck, adviceMazes)
	if stuck < adviceMazes*4/10 || stuck > adviceMazes*6/10 {
		t.Error("he should get stuck in about half of the mazes")
	}
}

func TestTurningOnTheSpotBringsRexTwiceAsFastAsStandingStill(t *testing.T) {
	var hall maze
	for column := range columns {
		hall.open.set(point{column, start.row}, true)
	}
	still := chase{player{start, west}, rex{at: point{0, start.row}}}
	turning := still
	for range 16 {
		still.step(&hall, "")
		turning.step(&hall, moveLeft)
	}
	if still.rex.at.column != 4 || turning.rex.at.column != 8 {
		t.Errorf("in 16 steps he came %d cells and %d, want 4 and 8", still.rex.at.column, turning.rex.at.column)
	}
}

package maze

import "testing"

func TestRexChoosesHisWay(t *testing.T) {
	var stays point
	for _, c := range []struct {
		name, plan string
		want       point
	}{
		{"closes the column gap when it is larger", "R... ...^", east},
		{"closes the row gap when it is larger", "R. .. .. .^", south},
		{"goes west", "^... ...R", west},
		{"goes north", "^. .. .. .R", north},
		{"goes north or south on a tie", "R.. ... ..^", south},
		{"closes the row gap when the columns are blocked", "R#.. ...^", south},
		{"closes the column gap when the rows are blocked", "R. #. .. .^", east},
		{"stays when both are blocked", "R#. #.. ..^", stays},
		{"never goes round a wall", "... R#^ ...", stays},
		{"walks into a dead end", "R.#^ .##. ....", east},
		{"is not blocked by the exit", "RX.^", east},
	} {
		r := newPlan(c.plan).act("....")
		if got := r.rex.at.minus(r.lair); got != c.want || r.rex.moving != (c.want != stays) {
			t.Errorf("Rex %s: he went %v, not %v (moving: %v)", c.name, got, c.want, r.rex.moving)
		}
	}
}

func TestRexKeepsPaceWithThePlayer(t *testing.T) {
	for _, c := range []struct {
		name, acts    string
		cells, stride int
	}{
		{"three idle steps", "...", 0, 3},
		{"four idle steps", "....", 1, 0},
		{"eight idle steps", "........", 2, 0},
		{"one turn", "L", 0, 2},
		{"two turns", "LR", 1, 0},
		{"four bumps", "FFFF", 2, 0},
		{"two steps forward after a turn", "RFF", 1, 2},
		{"an act after one idle step", ".L", 0, 2},
		{"an act after two idle steps", "..L", 1, 0},
		{"an act after three idle steps", "...L", 1, 0},
	} {
		r := newPlan("R........^...").act(c.acts)
		if cells := r.rex.at.column - 1; cells != c.cells || r.rex.stride != c.stride || r.rex.midStride() != (c.stride >= 2) {
			t.Errorf("%s: Rex went %d cells and counts %d, not %d and %d", c.name, cells, r.rex.stride, c.cells, c.stride)
		}
	}
}

func TestStuckRexFollowsOnceThePlayerHasPassed(t *testing.T) {
	r := newPlan(`
		R#v
		.#.
		...`)
	r.act("........")
	if r.rex.at != r.lair {
		t.Fatalf("he left his dead end for %v", r.rex.at)
	}
	r.act("FF")
	if r.rex.at != (point{1, 2}) {
		t.Errorf("he is at %v, and has not followed", r.rex.at)
	}
}

func TestCapture(t *testing.T) {
	for _, c := range []struct {
		name, plan, acts string
		caughtIn         int // that column, or 0
	}{
		{"he walks onto the player", "R^", "....", 2},
		{"the player walks into him", "R<", "F", 1},
		{"they cannot change places", ".R<", "..F", 3},
		{"they meet in the cell between", "R.<", "..F", 2},
		{"he moves before the player can", "R>.", "..F", 2},
		{"the player gets away when he is not due", "R>.", "F", 0},
		{"he is no further off for a turn", "R^", "LL", 2},
		{"he guards the exit by standing in it", "RX<", "..F", 2},
	} {
		r := newPlan(c.plan).act(c.acts)
		if r.over != (c.caughtIn != 0) || r.over && r.player.at.column != c.caughtIn || r.escapes != 0 {
			t.Errorf("%s: over %v, with the player at %v and Rex at %v", c.name, r.over, r.player.at, r.rex.at)
		}
	}
}

func TestRexLeavesFootprintsWhereHeHasBeen(t *testing.T) {
	r := newPlan("R....^").act("LRLR")
	var want cellMap[bool]
	want.set(point{1, 1}, true)
	want.set(point{2, 1}, true)
	if r.footprints != want {
		t.Errorf("his row has the footprints %v", r.footprints[1])
	}
}

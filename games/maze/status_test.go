package maze

import (
	"slices"
	"testing"
)

func TestStatusTable(t *testing.T) {
	const stuck, moving = false, true
	for _, c := range []struct {
		plan   string
		moving bool
		want   string
	}{
		{"R<", moving, ""},
		{"R....<", moving, ""},
		{"R....<", stuck, ""},
		{"R>", stuck, "REX LIES IN WAIT"},
		{"R#<", stuck, "REX LIES IN WAIT"},
		{"R>", moving, "RUN HE IS BEHIND YOU"},
		{"R.>", moving, "RUN HE IS BEHIND YOU"},
		{"^ . R", moving, "RUN HE IS BEHIND YOU"},
		{"R^", moving, "RUN HE IS BESIDE YOU"},
		{"R.v", moving, "RUN HE IS BESIDE YOU"},
		{"R..>", moving, "REX HAS SEEN YOU"},
		{"R.....^", moving, "REX HAS SEEN YOU"},
		{"R.....<", moving, "REX HAS SEEN YOU"},
		{"R......<", moving, "FOOTSTEPS APPROACHING"},
		{"R#<", moving, "FOOTSTEPS APPROACHING"},
		{"R. .^", moving, "FOOTSTEPS APPROACHING"},
		{"R # # #####^", moving, "FOOTSTEPS APPROACHING"},
		{"R # # ######^", moving, "HE IS HUNTING FOR YOU"},
		{"R........<", moving, "HE IS HUNTING FOR YOU"},
	} {
		r := newPlan(c.plan)
		r.rex.moving = c.moving
		r.updateStatus()
		if statusLines[r.status] != c.want {
			t.Errorf("%q, moving %v: the line says %q, not %q", c.plan, c.moving, statusLines[r.status], c.want)
		}
	}
}

// huntingSteps counts the steps for which a distant, moving Rex is reported.
func huntingSteps(r *rules) (steps int) {
	r.rex = rex{at: point{15, 16}, moving: true}
	for r.updateStatus(); r.status == hunting; r.updateStatus() {
		steps++
	}
	return steps
}

func TestHuntingLastsEightStepsAndWaitingEarnsThemBack(t *testing.T) {
	r := newPlan("^")
	if steps := huntingSteps(r); steps != 8 || r.status != silent {
		t.Fatalf("he hunted for %d steps, and then the line said %q", steps, statusLines[r.status])
	}
	for waits, want := range map[int]int{0: 0, 3: 3, 20: 8} {
		r.rex.moving = false
		for range waits {
			r.updateStatus()
		}
		if steps := huntingSteps(r); steps != want {
			t.Errorf("after %d waits he hunted for %d steps, not %d", waits, steps, want)
		}
	}
}

func TestTheFourNearerWarningsEndTheHunt(t *testing.T) {
	for plan, want := range map[string]int{"R>": 0, "R^": 0, "R..^": 0, "R#^": 0, "R<": 8} {
		r := newPlan(plan)
		r.rex.moving = true
		r.updateStatus()
		if steps := huntingSteps(r); steps != want {
			t.Errorf("after %q he hunted for %d steps, not %d", plan, steps, want)
		}
	}
}

func TestStatusIsSteadyAsRexWalksUp(t *testing.T) {
	r := newPlan("R..........>")
	var lines []status
	for !r.over {
		lines = append(lines, r.status)
		r.act(".")
	}
	want := []status{liesInWait, hunting, footsteps, seenYou, behindYou}
	lines = slices.Compact(lines)
	if !slices.Equal(lines, want) {
		t.Errorf("the line went through %v, not %v", lines, want)
	}
}

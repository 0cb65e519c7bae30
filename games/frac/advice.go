package frac

import (
	"strconv"

	"arcade/internal/game"
)

func (s *stack) holeCount() (count int) {
	for _, l := range s.holes() {
		count += l.count()
	}
	return count
}

// buries returns how many more holes the stack has once a block has landed and full layers have gone.
func (s *stack) buries(landed block) int {
	after := s.after(landed)
	return max(after.holeCount()-s.holeCount(), 0)
}

// goodPlace returns where the falling block buries the fewest holes, of the places that a
// player can steer it to in time. Among equals, it takes the one that the autoplayer would.
func (r *rules) goodPlace(now game.Millis) block {
	s, pilot := &r.well.stack, autoplayer{rules: r}
	best := s.landing(r.block)
	fewest, least := s.buries(best), stackCost(s.after(best), best, r.next)
	for goal := range r.block.places {
		at, ok := pilot.simulate(goal, now)
		if !ok {
			continue
		}
		buried, cost := s.buries(at), stackCost(s.after(at), at, r.next)
		if buried < fewest || buried == fewest && cost < least {
			best, fewest, least = at, buried, cost
		}
	}
	return best
}

// whereabouts says how a block lies and where, as seen from a side.
func (b block) whereabouts(quarter int) string {
	b = b.seenFrom(quarter)
	return strconv.Itoa(b.w) + " wide and " + strconv.Itoa(b.d) + " deep, " + strconv.Itoa(b.x) + " from the left wall and " + strconv.Itoa(b.y) + " from the back"
}

// An advice is a place that is marked for one block.
type advice struct {
	place  block
	blocks int // that had landed before that block
}

func (v *view) mayBeAided() bool {
	return v.rules.outcome == game.Playing && v.host.Mode() != game.ModeRace
}

// askForAid calls then once the game is marked as aided. It asks first if that costs the game its rank.
func (v *view) askForAid(aid game.Aid, title string, then func()) {
	take := func() {
		if v.host.TakeAid(aid) {
			then()
		}
	}
	switch {
	case !v.mayBeAided():
	case v.host.Mark().Counts():
		question := game.Confirm(title, "This game will then not be ranked. Go on?", take)
		question.Pauses = true
		v.host.Open(question)
	default:
		take()
	}
}

// hint marks a good place for the falling block.
func (v *view) hint() {
	v.askForAid(game.Hinted, "Hint", func() {
		r := *v.rules
		if v.host.Aid() == game.Untimed || v.host.Surface().Words {
			r.due = game.Never
		}
		v.advice = advice{r.goodPlace(v.host.Now()), r.landed()}
		v.caption, v.captioned = "Gold is a good place", v.host.Clock()+captionTime
		v.host.Say("A good place for the block is " + v.advice.place.whereabouts(v.quarter) + ".")
	})
}

// stopClock turns the rest of the game into untimed practice.
func (v *view) stopClock() {
	v.askForAid(game.Untimed, untimedLabel, func() { v.host.Say("Blocks now wait until you lower or drop them.") })
}

const untimedLabel = "Untimed practice"

// untimedMargin is how long before a drift the clock stops in untimed practice. It is longer than any late tick.
const untimedMargin game.Millis = 500

// holdIfUntimed keeps play time short of the next drift. Until then time passes, so that a replay can be followed.
func (v *view) holdIfUntimed(pace *game.Pace) {
	if v.host.Aid() != game.Untimed || v.host.Phase() != game.InPlay || v.host.Mode().Watched() {
		return
	}
	if left := v.rules.due - untimedMargin - v.host.Now(); left > 0 {
		pace.After(left)
	} else {
		pace.Hold()
	}
}

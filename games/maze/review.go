package maze

import "arcade/internal/game"

// reviewLead is the least time before a capture from which the player tries again, and how
// long they must then outlive it.
const reviewLead game.Millis = 4000

// A reviewer reports how Rex caught the player.
type reviewer struct {
	rules *rules

	last         game.Position // before the capture
	older, newer game.Position // in this maze, at least reviewLead apart
	place        point         // the player's
	arrived      game.Millis   // when the player came to it
}

// NewReviewer implements [game.Reviewable].
func (r *rules) NewReviewer() game.Reviewer { return &reviewer{rules: r} }

func (v *reviewer) Observe(at game.Position, _ game.Move) int {
	r := v.rules
	if r.over {
		return 0
	}
	switch {
	case !r.underWay():
		v.older, v.newer, v.arrived = at, at, at.Time
	case at.Time-v.newer.Time >= reviewLead:
		v.older, v.newer = v.newer, at
	}
	if r.player.at != v.place {
		v.place, v.arrived = r.player.at, v.last.Time
	}
	v.last = at
	return 0
}

func (v *reviewer) Conclude() (*game.Findings, int) {
	r := v.rules
	if !r.caught() {
		return &game.Findings{Praise: "Rex never caught you."}, 0
	}
	exits := 0
	for _, way := range [...]point{north, north.left(), north.right(), north.times(-1)} {
		if r.open.at(r.player.at.plus(way)) {
			exits++
		}
	}
	caught := v.last.Time
	m := game.Moment{At: v.last, From: v.older, Goal: "Stay free for longer, or find the exit."}
	switch seconds := int(caught-v.arrived) / 1000; {
	case exits == 1:
		m.Text = "Rex caught you in a dead end."
		m.Answer = "You cannot pass him in a corridor, so keep out of dead ends while he is near."
	case seconds > 0:
		m.Text = "Rex caught you after you had stayed in one place for " + game.Count(seconds, "second", "seconds") + "."
		m.Answer = "You take two steps to each of his, so keep moving."
	case r.player.at != v.place:
		m.Text = "You walked into Rex."
		m.Answer = "You take two steps to each of his, so turn away when he is ahead."
	default:
		m.Text = "Rex was one step away, and reached you before you moved on."
		m.Answer = "A turn costs you a step, so run earlier, at the first footsteps."
	}
	m.NewJudge = func(given game.Rules) game.Judge {
		r := given.(*rules)
		escapes := r.escapes
		return func(now game.Millis) (game.Verdict, string) {
			switch {
			case r.over:
				return game.Failed, "You did not get away."
			case r.escapes != escapes:
				return game.Passed, "You found the exit."
			case now > caught+reviewLead:
				return game.Passed, "You got away from him."
			}
			return game.Trying, ""
		}
	}
	return &game.Findings{Moments: []game.Moment{m}}, 0
}

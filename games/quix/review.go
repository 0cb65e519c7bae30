package quix

import "arcade/internal/game"

// reviewLead is the least time before a death from which the player tries again, and how
// long they must then outlive a death on the edge.
const reviewLead game.Millis = 2000

// A reviewer reports the last three deaths.
type reviewer struct {
	rules    *rules
	findings game.Findings

	deaths, level int
	last          game.Position
	older, newer  game.Position // at which the player was on the edge, at least reviewLead apart
}

// NewReviewer implements [game.Reviewable].
func (r *rules) NewReviewer() game.Reviewer { return &reviewer{rules: r, level: r.level} }

func (v *reviewer) Observe(at game.Position, _ game.Move) int {
	r, f := v.rules, &v.findings
	died := r.lastDeath.number != v.deaths
	if died {
		f.Moments = append(f.Moments[max(len(f.Moments)+1-game.MostMoments, 0):], v.moment(r.lastDeath))
	}
	switch {
	case died || r.level != v.level:
		v.older, v.newer = at, at
	case !r.player.drawing() && at.Time-v.newer.Time >= reviewLead:
		v.older, v.newer = v.newer, at
	}
	v.deaths, v.level, v.last = r.lastDeath.number, r.level, at
	return len(r.qixes) / 10
}

func (v *reviewer) Conclude() (*game.Findings, int) {
	v.findings.Praise = "You lost no man."
	return &v.findings, 0
}

func (v *reviewer) moment(d death) game.Moment {
	m := game.Moment{At: v.last, From: v.older, Goal: "Claim some ground, and stay alive."}
	if m.At.Time-v.newer.Time >= reviewLead {
		m.From = v.newer
	}
	line := "your line of " + game.Count(len(d.trail), "cell", "cells")
	switch {
	case d.killer == theSparx:
		m.Text, m.Goal = "One of the sparx caught you on the edge.", "Keep clear of it."
		m.Answer = "The sparx cannot touch you while you draw, so leave the edge when one comes near."
	case d.killer == theFuse:
		m.Text = "You stopped or were blocked while drawing, and the fuse burnt along " + line + "."
		m.Answer = "The fuse lights only when you stop, so keep moving until you are back on the edge."
	case len(d.trail) == 0:
		m.Text = "You stepped off the edge into a QIX."
		m.Answer = "A QIX cannot touch you on the edge, so wait there until it has gone."
	default:
		m.Text = "A QIX met " + line + " before you had closed it."
		m.Answer = "All of an open line can be hit, so draw a shorter one while a QIX is near."
	}
	died := m.At.Time
	m.NewJudge = func(given game.Rules) game.Judge {
		r := given.(*rules)
		deaths, claims := r.lastDeath.number, r.lastClaim.number
		return func(now game.Millis) (game.Verdict, string) {
			switch {
			case r.lastDeath.number != deaths:
				return game.Failed, deathMessages[r.lastDeath.killer] + "."
			case r.over:
				return game.Failed, "The game has ended."
			case r.bonus != nil, d.killer != theSparx && r.lastClaim.number != claims && now > died && !r.player.drawing():
				return game.Passed, "You claimed ground, and kept your man."
			case d.killer == theSparx && now > died+reviewLead:
				return game.Passed, "You kept your man."
			}
			return game.Trying, ""
		}
	}
	return m
}

package frac

import (
	"slices"

	"arcade/internal/game"
)

// placesWork is the work of trying a block in every place, in microseconds.
const placesWork = 100

// A reviewer finds the blocks that buried the most holes, where another place buried fewer.
type reviewer struct {
	rules   *rules
	moments []game.Moment
	buried  []int // by each moment's block

	start rules         // as the falling block appeared
	from  game.Position // of that
	block block         // the falling block, as it was last seen
	last  game.Position
	move  game.Move // that followed
}

// NewReviewer implements [game.Reviewable].
func (r *rules) NewReviewer() game.Reviewer { return &reviewer{rules: r, start: *r} }

func (v *reviewer) Observe(at game.Position, next game.Move) (work int) {
	r := v.rules
	if r.tally != v.start.tally {
		work = v.examine(v.start.well.landing(v.block))
		v.start, v.from = *r, game.Position{Moves: at.Moves, Time: r.due - r.drift()}
	}
	v.block, v.last, v.move = r.block, at, next
	return work
}

func (v *reviewer) examine(landed block) (work int) {
	s := &v.start.well.stack
	buried, mildest := s.buries(landed), 0
	for i := range v.buried {
		if v.buried[i] <= v.buried[mildest] {
			mildest = i
		}
	}
	full := len(v.moments) == game.MostMoments
	if buried == 0 || full && buried <= v.buried[mildest] {
		return 1
	}
	place := v.start.goodPlace(v.from.Time)
	fewest := s.buries(place)
	if fewest >= buried {
		return placesWork
	}
	if full {
		v.moments, v.buried = slices.Delete(v.moments, mildest, mildest+1), slices.Delete(v.buried, mildest, mildest+1)
	}
	marked := advice{place, v.start.landed()}
	v.buried = append(v.buried, buried)
	v.moments = append(v.moments, game.Moment{
		At: v.last, From: v.from, Move: v.move,
		Text:     "This " + shapes[landed.kind].name + " block buried " + holesText(buried) + ".",
		Goal:     "Find a place where it buries " + holesText(fewest) + ".",
		Answer:   "It buries " + holesText(fewest) + " when it lies " + place.whereabouts(0) + ".",
		Better:   moveTowards(s, v.start.block, place),
		Show:     func(v game.View) { v.(*view).advice = marked },
		NewJudge: func(r game.Rules) game.Judge { return newJudge(r.(*rules), fewest) },
	})
	return placesWork
}

func holesText(count int) string {
	if count == 0 {
		return "no holes"
	}
	return game.Count(count, "hole", "holes")
}

func (v *reviewer) Conclude() (*game.Findings, int) {
	return &game.Findings{Moments: v.moments, Praise: "No block buried a hole that another place within reach would have spared."}, 0
}

// newJudge passes any place in which the falling block buries no more than so many holes.
func newJudge(r *rules, most int) game.Judge {
	blocks, holes := r.landed(), r.well.holeCount()
	return func(game.Millis) (game.Verdict, string) {
		buried := max(r.well.holeCount()-holes, 0)
		switch {
		case r.landed() == blocks && r.outcome == game.Playing:
			return game.Trying, ""
		case r.landed() == blocks:
			return game.Failed, "The game has ended."
		case buried > most:
			return game.Failed, "That buried " + holesText(buried) + "."
		}
		return game.Passed, "That buried " + holesText(buried) + "."
	}
}

package frac

import (
	"math"

	"arcade/internal/game"
)

// The autoplayer's pace. It hurries as the game does, but never past what a
// practised hand can keep up.
const (
	slowestKey game.Millis = 240
	fastestKey game.Millis = 130
	keyJitter              = 40 // the most that a key comes early, in ms
)

// shortlist is how many places for a block are tried together with the next one.
const shortlist = 5

// autoplayer tries the block in every place that it can steer it to in time.
// Of the best few, it takes the one after which the next block leaves the best stack.
type autoplayer struct {
	rules *rules
	rand  game.Rand

	blocks int   // that had landed when it last looked
	goal   block // at any height
}

func newAutoplayer(r *rules, seed uint32) *autoplayer {
	return &autoplayer{rules: r, rand: game.Rand(seed), blocks: -1}
}

func (a *autoplayer) keyTime() game.Millis {
	return min(max(a.rules.drift()/4, fastestKey), slowestKey)
}

func (a *autoplayer) Next(now game.Millis) (game.Move, game.Millis) {
	r := a.rules
	wait := a.keyTime() - game.Millis(a.rand.Below(keyJitter))
	if landed := r.landed(); landed != a.blocks {
		a.blocks, a.goal = landed, block{}
		return "", wait // a look at the new block
	}
	if _, ok := a.simulate(a.goal, now); !ok {
		a.choose(now)
	}
	return moveTowards(&r.well.stack, r.block, a.goal), wait
}

// moveTowards returns the next move that takes a block to a goal.
func moveTowards(s *stack, b, goal block) game.Move {
	switch to, by := steer(s, b, goal); {
	case to == b:
		return moveDrop
	case by != step{}:
		return by.move()
	case to == b.turned():
		return moveTurn
	default:
		return moveTurnBack
	}
}

func (b block) sameEdges(other block) bool { return b.w == other.w && b.d == other.d && b.h == other.h }

// steer returns where one key takes a block on its way to a goal, and the step
// if that key is not a turn. It turns as soon as there is room.
func steer(s *stack, b, goal block) (block, step) {
	if !b.sameEdges(goal) {
		for _, to := range [...]block{b.turned(), b.turnedBack()} {
			if to.sameEdges(goal) && s.fits(to) {
				return to, step{}
			}
		}
	}
	by := step{min(max(goal.x-b.x, -1), 1), min(max(goal.y-b.y, -1), 1)}
	return s.slide(b, by), by
}

// simulate steers a copy of the block, drifts and all, and returns where it
// lands and whether that is at the goal.
func (a *autoplayer) simulate(goal block, now game.Millis) (block, bool) {
	s, b, due := &a.rules.well.stack, a.rules.block, a.rules.due
	for {
		to, _ := steer(s, b, goal)
		arrived := to.x == goal.x && to.y == goal.y && to.sameEdges(goal)
		if arrived || to == b {
			return s.landing(to), arrived
		}
		for b, now = to, now+a.keyTime(); due <= now; due += a.rules.drift() {
			b = b.lowered()
			if !s.fits(b) {
				return b, false
			}
		}
	}
}

// places yields every way that a block can lie, over every part of the floor.
func (b block) places(yield func(block) bool) {
	for at := b; ; {
		for at.y = 0; at.y+at.d <= wellSide; at.y++ {
			for at.x = 0; at.x+at.w <= wellSide; at.x++ {
				at.z = wellHeight - at.h
				if !yield(at) {
					return
				}
			}
		}
		at = at.turned()
		if at.sameEdges(b) {
			return
		}
	}
}

// choose sets the goal. There always is one: the block can drop where it is.
func (a *autoplayer) choose(now game.Millis) {
	r := a.rules
	type candidate struct {
		at   block
		cost int
	}
	var best [shortlist]candidate // the least cost first
	for goal := range r.block.places {
		at, ok := a.simulate(goal, now)
		if !ok {
			continue
		}
		c := candidate{at, stackCost(r.well.after(at), at, r.next)}
		for i := range best {
			if best[i].at.h == 0 || c.at.h != 0 && c.cost < best[i].cost {
				best[i], c = c, best[i]
			}
		}
	}

	least := math.MaxInt
	a.goal = best[0].at
	for _, c := range best {
		if c.at.h == 0 {
			return
		}
		s := r.well.after(c.at)
		for then := range r.next.places {
			if !s.fits(r.next) || !s.fits(then) {
				continue
			}
			then = s.landing(then)
			unseen := block{w: 1, d: 1, h: 1} // the block after that is given the benefit of the doubt
			if total := altitudeCost(c.at) + stackCost(s.after(then), then, unseen); total < least {
				least, a.goal = total, c.at
			}
		}
	}
}

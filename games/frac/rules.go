package frac

import "arcade/internal/game"

// rules are the state of a game of Frac.
type rules struct {
	rand       game.Rand
	mix        mix
	firstLevel int

	well        well
	block, next block
	due         game.Millis // when the block next drifts
	bonus       int         // what the block scores when it lands

	level      int // the speed
	levelCount int // goes on rising when the speed rolls over
	owed       int // layers to the next level

	score   int
	layers  int
	pauses  int
	tally   [kinds]int // of the blocks that have landed
	outcome game.Outcome

	lastClear clearance
}

// A clearance is the completion of some layers, kept for the view to show.
type clearance struct {
	before         well // with the full layers still in it
	layers, points int
}

func newRules(setup game.Setup) *rules {
	level, dirty := setup.Options.Int("level"), setup.Options.Int("dirty")
	r := &rules{
		rand: game.Rand(setup.Seed), mix: mixes[setup.Options["blocks"]],
		firstLevel: level, levelCount: level, score: dirtyBonus[dirty], outcome: game.Playing,
	}
	for z := range dirty {
		r.well.fill(z, dirtyLayer(&r.rand), dirt)
	}
	r.enterLevel(level)
	r.next = r.mix.draw(&r.rand)
	r.bringNext(0)
	return r
}

func (r *rules) Play(move game.Move, now game.Millis) (bool, error) {
	switch move {
	case moveTurn:
		return r.moveTo(r.block.turned()), nil
	case moveTurnBack:
		return r.moveTo(r.block.turnedBack()), nil
	case moveLower:
		r.stepDown(now)
		return true, nil
	case moveDrop:
		r.block = r.well.landing(r.block)
		r.land(now)
		return true, nil
	case moveNextLevel:
		return r.skipLevel(now), nil
	}
	by, err := parseSlide(move)
	if err != nil {
		return false, err
	}
	return r.moveTo(r.well.slide(r.block, by)), nil
}

func (s step) move() game.Move { return game.NewMove(moveSlide, s.dx, s.dy) }

func parseSlide(move game.Move) (by step, err error) {
	if move.Name() != moveSlide {
		return by, move.Unknown()
	}
	if err := move.Ints(&by.dx, &by.dy); err != nil {
		return by, err
	}
	if min(by.dx, by.dy) < -1 || max(by.dx, by.dy) > 1 {
		return by, move.Invalid("each number must be -1, 0 or 1")
	}
	return by, nil
}

// moveTo reports whether there was room for the block in a new place.
func (r *rules) moveTo(to block) bool {
	if to == r.block || !r.well.fits(to) {
		return false
	}
	r.block = to
	return true
}

func (r *rules) Due() game.Millis { return r.due }

// Step is a drift, which unlike LOWER costs a point of the bonus.
func (r *rules) Step() {
	if r.stepDown(r.due) {
		r.bonus = max(r.bonus-1, 0)
	}
}

// stepDown reports whether the block went down. If it could not, it has landed.
func (r *rules) stepDown(now game.Millis) bool {
	if !r.moveTo(r.block.lowered()) {
		r.land(now)
		return false
	}
	r.due = now + r.drift()
	return true
}

func (r *rules) land(now game.Millis) {
	r.well.add(r.block)
	r.tally[r.block.kind]++
	r.award(r.bonus)
	r.clearLayers()
	r.bringNext(now)
}

// clearLayers removes and scores the layers that the block has completed.
func (r *rules) clearLayers() {
	full := 0
	for z := r.block.top() - 1; z >= r.block.z; z-- {
		if r.well.stack[z] == fullLayer {
			full++
			if full == 1 {
				r.lastClear.before = r.well
			}
			r.well.remove(z)
		}
	}
	if full == 0 {
		return
	}
	r.lastClear.layers, r.lastClear.points = full, pointsFor(full, r.level)
	r.award(r.lastClear.points)
	r.layers += full
	for r.owed -= full; r.owed <= 0; {
		r.levelUp()
	}
}

// bringNext starts the next block. The game is over if there is no room for it.
func (r *rules) bringNext(now game.Millis) {
	r.block, r.next = r.next, r.mix.draw(&r.rand)
	r.bonus, r.due = fullBonus, now+r.drift()
	if r.outcome == game.Playing && !r.well.fits(r.block) {
		r.outcome = game.Lost
	}
}

// landed counts the blocks that have.
func (r *rules) landed() (blocks int) {
	for _, count := range r.tally {
		blocks += count
	}
	return blocks
}

func (r *rules) Resign()               { r.outcome = game.Lost }
func (r *rules) Outcome() game.Outcome { return r.outcome }
func (r *rules) Score() int            { return r.score }

func (r *rules) Stats() game.Stats {
	return game.Stats{
		{Name: "layers", Value: r.layers},
		{Name: "level", Value: r.level},
		{Name: "level_count", Value: r.levelCount},
		{Name: "blocks", Value: r.landed()},
		{Name: "pauses", Value: r.pauses},
	}
}

func (r *rules) Hash(h *game.Hash) {
	h.Uint64(uint64(r.rand))
	h.Int(r.mix[:]...)
	for _, l := range r.well.stack {
		h.Uint64(uint64(l))
	}
	for _, b := range [...]block{r.block, r.next} {
		h.Int(int(b.kind), b.x, b.y, b.z, b.w, b.d, b.h)
	}
	h.Int(int(r.due), r.bonus, r.firstLevel, r.level, r.levelCount, r.owed, r.score, r.layers, r.pauses)
	h.Int(r.tally[:]...)
	h.Bool(r.outcome == game.Won, r.outcome == game.Lost)
}

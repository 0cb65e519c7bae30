package quix

import "slices"

// qixMargin is by how many QIX cells two sides must differ for that to decide
// which is filled.
const qixMargin = 3

// A side is one of the two loops that a new line splits the edge into.
type side struct {
	loop   loop
	inside plane[bool] // the open cells that it encloses, in however many pockets
	cells  int
	qix    int // how many of them a QIX lies on
}

// A claim is the account of a fill.
type claim struct {
	number   int // in the whole game, from 1
	area     int
	points   int
	captures int
}

// split returns the sides to the left and right of a line that leaves the edge
// at one index and meets it at another. Both loops run clockwise, as the edge
// does, which puts a loop's inside on its right: so the right side is the one
// that follows the line as it was drawn.
func (r *rules) split(from int, line []point, to int) (left, right *side) {
	back := slices.Clone(line)
	slices.Reverse(back)
	edge := r.board.edge
	return r.survey(append(edge.arc(from, to), back...)), r.survey(append(edge.arc(to, from), line...))
}

// survey finds what a loop encloses.
func (r *rules) survey(l loop) *side {
	s, crossing := &side{loop: l}, l.crossings()
	var onLoop plane[bool]
	for _, at := range l {
		onLoop.set(at, true)
	}
	var qix plane[bool]
	for _, q := range r.qixes {
		for _, at := range q.body {
			qix.set(at, true)
		}
	}
	for y := 1; y <= height; y++ {
		in := false
		for at := (point{1, y}); at.x <= width; at.x++ {
			in = in != crossing.at(at)
			if in && !onLoop.at(at) {
				s.inside.set(at, true)
				s.cells++
				if qix.at(at) {
					s.qix++
				}
			}
		}
	}
	return s
}

// choose returns the side to fill, and the one that stays open.
func choose(left, right *side) (fill, keep *side) {
	byQix := (left.qix == 0) != (right.qix == 0) || max(left.qix-right.qix, right.qix-left.qix) > qixMargin
	if byQix && left.qix < right.qix || !byQix && left.cells <= right.cells {
		return left, right
	}
	return right, left
}

// closeShape fills one side of the trail, now that the player is back on the edge.
func (r *rules) closeShape() {
	p, b := &r.player, &r.board
	old := b.edge
	fill, keep := choose(r.split(p.along, p.trail, slices.Index(old, p.at)))
	area := fill.cells + len(p.trail)
	b.claim(fill, keep)

	p.along, p.trail = slices.Index(b.edge, p.at), p.trail[:0]
	r.fuse = fuse{}
	r.rerouteSparx(old)

	free := len(r.qixes)
	r.qixes = slices.DeleteFunc(r.qixes, func(q qix) bool { return fill.inside.at(q.head()) })
	r.lastClaim = claim{r.lastClaim.number + 1, area, area / 2 * pointsPerPair * r.level, free - len(r.qixes)}
	r.captures += r.lastClaim.captures
	r.award(r.lastClaim.points)
	if b.percent() >= targetPercent {
		r.endLevel()
	}
}

func (b *board) claim(fill, keep *side) {
	b.fills++
	take := func(at point) {
		b.cells.set(at, filled)
		b.patches.set(at, b.fills)
	}
	for y := 1; y <= height; y++ {
		for at := (point{1, y}); at.x <= width; at.x++ {
			if fill.inside.at(at) {
				take(at)
			}
		}
	}
	for _, at := range fill.loop {
		take(at)
	}
	for _, at := range keep.loop {
		b.cells.set(at, edge)
	}
	b.edge, b.open = keep.loop, keep.cells
}

package solver

import "math/bits"

// maxKinds is how many kinds the search tells apart. To it a kind is at most four
// tiles, so a face that a large board repeats is several. A set of them is one word.
const maxKinds = 63

// kinds is a set of kinds, a bit each.
type kinds uint64

const allKinds kinds = 1<<maxKinds - 1

func (k kinds) first() int   { return bits.TrailingZeros64(uint64(k)) }
func (k kinds) single() bool { return k&(k-1) == 0 }

// ways is how many ways there are to split four tiles into two pairs. In way w
// the partner of tile t is t ^ (w+1).
const ways = 3

// pairings is a set of pairings: for each way, the kinds that it is there for.
// It serves both for what the search still allows and for a clause, which says
// that every solution uses at least one of its pairings.
type pairings [ways]kinds

func (p pairings) and(q pairings) pairings { return pairings{p[0] & q[0], p[1] & q[1], p[2] & q[2]} }
func (p pairings) or(q pairings) pairings  { return pairings{p[0] | q[0], p[1] | q[1], p[2] | q[2]} }
func (p pairings) without(q pairings) pairings {
	return pairings{p[0] &^ q[0], p[1] &^ q[1], p[2] &^ q[2]}
}

// every returns all three pairings of some kinds.
func every(k kinds) pairings { return pairings{k, k, k} }

// kinds returns those with any pairing in the set.
func (p pairings) kinds() kinds { return p[0] | p[1] | p[2] }

// open returns the kinds with more than one pairing in the set.
func (p pairings) open() kinds { return p[0]&p[1] | p[0]&p[2] | p[1]&p[2] }

// meets returns the kinds for which two sets share a pairing.
func (p *pairings) meets(q *pairings) kinds { return p[0]&q[0] | p[1]&q[1] | p[2]&q[2] }

// of returns one kind's ways, a bit each.
func (p *pairings) of(kind int) int {
	return int(p[0]>>kind&1 | p[1]>>kind&1<<1 | p[2]>>kind&1<<2)
}

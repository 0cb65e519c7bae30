package turtle

// A Tile is one of the 42 designs, numbered from 1 as in a tile set.
type Tile uint8

// None is what an empty place holds.
const None Tile = 0

// Kinds is how many sets of four matching tiles there are.
const Kinds = 36

// The first of each of the two suits whose four tiles differ, and yet match.
const (
	FirstSeason Tile = 35
	FirstFlower Tile = 39
)

// Kind returns a number below [Kinds] that is the same for tiles that match.
func (t Tile) Kind() int {
	switch {
	case t >= FirstFlower:
		return Kinds - 1
	case t >= FirstSeason:
		return Kinds - 2
	}
	return int(t) - 1
}

// A Board holds the tile at each place.
type Board [Places]Tile

// A Pair is two places whose tiles leave together.
type Pair [2]Place

// String names the pair's stacks: "H5-A5".
func (p Pair) String() string { return p[0].String() + "-" + p[1].String() }

func (b *Board) holdsAny(places []Place) bool {
	for _, p := range places {
		if b[p] != None {
			return true
		}
	}
	return false
}

// Covered reports whether a tile lies on the place.
func (b *Board) Covered(p Place) bool { return b.holdsAny(sites[p].Above) }

// Free reports whether the place has a tile with nothing on it, and with its
// left or its right side open.
func (b *Board) Free(p Place) bool {
	return b[p] != None && !b.Covered(p) && !(b.holdsAny(sites[p].Left) && b.holdsAny(sites[p].Right))
}

// Removable reports whether the pair is two free tiles that match.
func (b *Board) Removable(pair Pair) bool {
	p, q := pair[0], pair[1]
	return p != q && b[p].Kind() == b[q].Kind() && b.Free(p) && b.Free(q)
}

// Remove empties the pair's places.
func (b *Board) Remove(pair Pair) { b[pair[0]], b[pair[1]] = None, None }

// Top returns the highest tile of a stack, if it has any left.
func (b *Board) Top(column, row int) (top Place, ok bool) {
	for p := range Place(Places) {
		if b[p] != None && sites[p].Column == column && sites[p].Row == row {
			top, ok = p, true
		}
	}
	return top, ok
}

// AppendPairs appends every pair that could be removed now.
func (b *Board) AppendPairs(pairs []Pair) []Pair {
	for p := range Place(Places) {
		if !b.Free(p) {
			continue
		}
		for q := p + 1; q < Places; q++ {
			if b.Removable(Pair{p, q}) {
				pairs = append(pairs, Pair{p, q})
			}
		}
	}
	return pairs
}

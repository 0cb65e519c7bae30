package layout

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

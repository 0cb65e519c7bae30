// Package layout is the shapes that tiles are heaped in: which places cover and
// block which, the tiles on them, deals that can be won, and layout files.
package layout

import "strconv"

// The limits of a layout.
const (
	MaxPlaces = 288 // two full sets
	MaxLevels = 10
	MaxSpan   = 26 // tiles across, a letter each, and tiles down
)

// A Place is where one tile lies: an index of [Layout.Sites].
type Place uint16

// Nowhere is no place of any layout.
const Nowhere Place = MaxPlaces

// A Site says where a place is, and which places touch it.
type Site struct {
	// X and Y are its top left corner, in half tiles.
	X, Y, Level int
	// Column and Row name its stack, from 0. The tiles of a stack overlap, so
	// only the highest can be free.
	Column, Row int
	// Above are the places that cover it with nothing in between. Left and Right
	// are beside it, on its own level.
	Above, Left, Right []Place
}

func (s *Site) overlaps(o *Site) bool {
	return max(s.X-o.X, o.X-s.X, s.Y-o.Y, o.Y-s.Y) <= 1
}

func (s *Site) covers(o *Site) bool { return s.Level > o.Level && s.overlaps(o) }

// A Layout is a set of places on a grid of half tiles, in levels. It does not
// change once it is made.
type Layout struct {
	ID    string // of a built-in layout; a custom one has none
	Title string
	Sites []Site

	Width, Height   int // in half tiles
	Columns, Levels int
	RowTops         []int // how far down each row begins, in half tiles

	// RandomWins is the per cent of games that taking any pair at random wins. It
	// is measured for the built-in layouts only.
	RandomWins int

	order []Pair // clears the shape: the deal's last resort
}

// Numbered makes a layout of sites that are already in order, lower before
// higher in each stack, and have their columns and rows. It checks nothing.
func Numbered(sites []Site, rowTops []int) *Layout {
	l := &Layout{Sites: sites, RowTops: rowTops}
	for i := range sites {
		site := &sites[i]
		l.Width, l.Height = max(l.Width, site.X+2), max(l.Height, site.Y+2)
		l.Columns, l.Levels = max(l.Columns, site.Column+1), max(l.Levels, site.Level+1)
		var over []Place
		for p := range Place(len(sites)) {
			switch other := &sites[p]; {
			case other.covers(site):
				over = append(over, p)
			case other.Level != site.Level || max(other.Y-site.Y, site.Y-other.Y) > 1:
			case other.X == site.X-2:
				site.Left = append(site.Left, p)
			case other.X == site.X+2:
				site.Right = append(site.Right, p)
			}
		}
		site.Above = l.lowest(over)
	}
	return l
}

// lowest returns those of the places that cover none of the others.
func (l *Layout) lowest(places []Place) (lowest []Place) {
next:
	for _, p := range places {
		for _, q := range places {
			if l.Sites[p].covers(&l.Sites[q]) {
				continue next
			}
		}
		lowest = append(lowest, p)
	}
	return lowest
}

// Places returns how many places there are.
func (l *Layout) Places() int { return len(l.Sites) }

// Site returns where a place is. The caller must not change it.
func (l *Layout) Site(p Place) *Site { return &l.Sites[p] }

// Name names a place's stack as a player types it: "H5".
func (l *Layout) Name(p Place) string {
	return string(rune('A'+l.Sites[p].Column)) + strconv.Itoa(l.Sites[p].Row+1)
}

// PairName names a pair's stacks: "H5-A5".
func (l *Layout) PairName(p Pair) string { return l.Name(p[0]) + "-" + l.Name(p[1]) }

// ParseStack reads a column's letter and a row's number, in either order and case.
func (l *Layout) ParseStack(name string) (column, row int, ok bool) {
	if len(name) < 2 {
		return 0, 0, false
	}
	letter, digits := name[0], name[1:]
	if letter < 'A' {
		letter, digits = name[len(name)-1], name[:len(name)-1]
	}
	number, err := strconv.Atoi(digits)
	column, row = int(letter|' ')-'a', number-1
	return column, row, err == nil && digits[0] > '0' && letter >= 'A' && column >= 0 && column < l.Columns && row < len(l.RowTops)
}

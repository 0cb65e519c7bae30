// Package turtle is the heap of 144 tiles: its places, its numbered deals, and
// which tiles are free and match. Players call this layout the turtle.
package turtle

// The extent of the layout.
const (
	Places  = 144
	Columns = 15 // A to O
	Rows    = 9
	Levels  = 5
)

// heights is the layout, as the number of tiles in each stack. Row 5 is a half
// row: rows 4 and 6 touch, and its tiles lie across the seam. The 5 is the
// exception, a single tile on top of the four stacks around it.
var heights = [Rows]string{
	".111111111111..",
	"...12222221....",
	"..1123333211...",
	".111234432111..",
	"1......5.....11",
	".111234432111..",
	"..1123333211...",
	"...12222221....",
	".111111111111..",
}

// RowTops are how far down each row begins, in half tiles.
var RowTops = [Rows]int{0, 2, 4, 6, 7, 8, 10, 12, 14}

// A Place is where one tile lies. Places are numbered in the order of the deal.
type Place uint8

// Peak is H5, the one place on the top level.
const Peak Place = 0

// A Site says where a place is, and which places touch it.
type Site struct {
	Column, Row, Level int // from 0
	// X and Y are its top left corner, in half tiles.
	X, Y int
	// Above are the places that lie directly on it. Left and Right are beside
	// it, on its own level.
	Above, Left, Right []Place
}

var sites = survey()

func survey() *[Places]Site {
	s := &[Places]Site{Peak: {Column: 7, Row: 4, Level: 4, X: 13, Y: 7}}
	next := Peak + 1
	for column := range Columns {
		for row, y := range RowTops {
			height := int(heights[row][column]) - '0'
			for level := 0; level < height && height < Levels; level++ {
				s[next] = Site{Column: column, Row: row, Level: level, X: 2 * column, Y: y}
				next++
			}
		}
	}
	for i := range s {
		site := &s[i]
		for other := range Place(Places) {
			dx, dy, up := s[other].X-site.X, s[other].Y-site.Y, s[other].Level-site.Level
			switch {
			case dy < -1 || dy > 1:
			case up == 1 && dx >= -1 && dx <= 1:
				site.Above = append(site.Above, other)
			case up == 0 && dx == -2:
				site.Left = append(site.Left, other)
			case up == 0 && dx == 2:
				site.Right = append(site.Right, other)
			}
		}
	}
	return s
}

// Site returns where the place is. The caller must not change it.
func (p Place) Site() *Site { return &sites[p] }

// String names the place's stack as a player types it: "H5".
func (p Place) String() string {
	return string([]byte{'A' + byte(sites[p].Column), '1' + byte(sites[p].Row)})
}

// ParseStack reads a column's letter and a row's digit, in either order and case.
func ParseStack(name string) (column, row int, ok bool) {
	if len(name) != 2 {
		return 0, 0, false
	}
	letter, digit := max(name[0], name[1]), min(name[0], name[1])
	column, row = int(letter|' ')-'a', int(digit)-'1'
	return column, row, letter >= 'A' && column >= 0 && column < Columns && row >= 0 && row < Rows
}

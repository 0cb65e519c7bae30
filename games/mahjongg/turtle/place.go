// Package turtle is the heap of 144 tiles: its places and its numbered deals.
// Players call this layout the turtle.
package turtle

import "arcade/games/mahjongg/layout"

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

// Peak is H5, the one place on the top level.
const Peak layout.Place = 0

// Layout is the turtle. Its places are numbered in the order of the deal, and
// the half row has a number of its own.
var Layout = func() *layout.Layout {
	sites := []layout.Site{Peak: {Column: 7, Row: 4, Level: 4, X: 13, Y: 7}}
	for column := range Columns {
		for row, y := range RowTops {
			height := int(heights[row][column]) - '0'
			for level := 0; level < height && height < Levels; level++ {
				sites = append(sites, layout.Site{Column: column, Row: row, Level: level, X: 2 * column, Y: y})
			}
		}
	}
	l := layout.Numbered(sites, RowTops[:])
	l.ID, l.Title, l.RandomWins = "turtle", "Turtle", 7
	return l
}()

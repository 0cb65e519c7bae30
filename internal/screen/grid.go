package screen

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Cell is one character position.
type Cell struct {
	Rune rune
	Style
}

// Covered is the Rune of a cell hidden by a double-width character on its left.
const Covered rune = 0

// A Grid is a screen of characters, with (0,0) at the top left.
type Grid struct {
	Width, Height int
	cells         []Cell
}

// Reset gives the grid a size and blanks it in the given style.
func (g *Grid) Reset(width, height int, style Style) {
	g.Width, g.Height = width, height
	g.cells = slices.Grow(g.cells[:0], width*height)[:width*height]
	// Copying is several times as fast as setting each cell.
	for blank := copy(g.cells, []Cell{{' ', style}}); blank < len(g.cells); blank *= 2 {
		copy(g.cells[blank:], g.cells[:blank])
	}
}

// Row returns the cells of row y, which must exist. The slice is not a copy, so writing to
// it changes the grid.
func (g *Grid) Row(y int) []Cell { return g.cells[y*g.Width : (y+1)*g.Width] }

func (g *Grid) contains(x, y int) bool { return x >= 0 && x < g.Width && y >= 0 && y < g.Height }

// At returns a cell, or a blank for a position off the grid.
func (g *Grid) At(x, y int) Cell {
	if !g.contains(x, y) {
		return Cell{Rune: ' '}
	}
	return g.cells[y*g.Width+x]
}

// Set writes one character.
func (g *Grid) Set(x, y int, r rune, style Style) {
	if g.contains(x, y) {
		g.cells[y*g.Width+x] = Cell{r, style}
	}
}

// Fill writes one character all over a rectangle.
func (g *Grid) Fill(x, y, width, height int, r rune, style Style) {
	left, right, cell := max(x, 0), min(x+width, g.Width), Cell{r, style}
	for row := max(y, 0); row < min(y+height, g.Height) && left < right; row++ {
		cells := g.Row(row)[left:right]
		for i := range cells {
			cells[i] = cell
		}
	}
}

// Text writes one character in each cell, and returns the column after the last.
func (g *Grid) Text(x, y int, text string, style Style) int {
	for _, r := range text {
		g.Set(x, y, r, style)
		x++
	}
	return x
}

// Center writes text in the middle of row y.
func (g *Grid) Center(y int, text string, style Style) {
	g.Text((g.Width-utf8.RuneCountInString(text))/2, y, text, style)
}

// Int writes n, right-aligned in at least width cells, and returns the column
// after it.
func (g *Grid) Int(x, y, n, width int, style Style) int {
	var buf [20]byte
	digits := strconv.AppendInt(buf[:0], int64(n), 10)
	pad := max(width-len(digits), 0)
	g.Fill(x, y, pad, 1, ' ', style)
	return g.Text(x+pad, y, string(digits), style)
}

// Box blanks a rectangle and draws a line around its rim.
func (g *Grid) Box(x, y, width, height int, style Style) {
	right, bottom := x+width-1, y+height-1
	g.Fill(x, y, width, height, '─', style)
	g.Fill(x, y+1, width, height-2, '│', style)
	g.Fill(x+1, y+1, width-2, height-2, ' ', style)
	g.Set(x, y, '┌', style)
	g.Set(right, y, '┐', style)
	g.Set(x, bottom, '└', style)
	g.Set(right, bottom, '┘', style)
}

// Paste copies src with its top left corner at (x,y).
func (g *Grid) Paste(x, y int, src *Grid) {
	if x >= g.Width || x <= -src.Width {
		return
	}
	for row := max(-y, 0); row < min(src.Height, g.Height-y); row++ {
		copy(g.Row(y + row)[max(x, 0):], src.Row(row)[max(-x, 0):])
	}
}

// String returns the characters, with one line for each row and no trailing spaces.
func (g *Grid) String() string {
	var text, line []byte
	for y := range g.Height {
		line = line[:0]
		for _, cell := range g.Row(y) {
			if cell.Rune != Covered {
				line = utf8.AppendRune(line, cell.Rune)
			}
		}
		text = append(append(text, strings.TrimRight(string(line), " ")...), '\n')
	}
	return string(text)
}

package tui

import (
	"cmp"
	"fmt"

	uv "github.com/charmbracelet/ultraviolet"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/screen"
)

// A reader scrolls through the pages of a game's manual.
type reader struct {
	pages     []manual.Text
	page      int
	lines     []string
	top, left int
	rows      int // in view, as last drawn
}

func newReader(g *game.Game, texts []manual.Text) *reader {
	r := &reader{}
	for _, text := range texts {
		if text.Game == g.ID {
			r.pages = append(r.pages, text)
		}
	}
	if r.pages == nil {
		r.pages = []manual.Text{{Game: g.ID, Title: g.Title, Markdown: "This arcade has no manual for " + g.Title + "."}}
	}
	r.turn(0)
	return r
}

func (r *reader) turn(by int) {
	r.page = (r.page + by + len(r.pages)) % len(r.pages)
	r.lines, r.top, r.left = typeset(r.pages[r.page]), 0, 0
}

// press takes a key, and reports whether the reader stays open.
func (r *reader) press(key game.Key) bool {
	const sideStep, mostLeft = 8, 160
	switch key {
	case "Esc", "q", "Q":
		return false
	case "Up", "k":
		r.top--
	case "Down", "j", "Enter":
		r.top++
	case "PageUp", "b":
		r.top -= r.rows - 1
	case "PageDown", "Space", "f":
		r.top += r.rows - 1
	case "Home", "g":
		r.top = 0
	case "End", "G":
		r.top = len(r.lines)
	case "Left", "h":
		r.left = max(r.left-sideStep, 0)
	case "Right", "l":
		r.left = min(r.left+sideStep, mostLeft)
	case keyTab:
		r.turn(1)
	case keyBackTab:
		r.turn(-1)
	}
	return true
}

func (r *reader) draw(g *screen.Grid, size Size) {
	g.Reset(size.Width, size.Height, plain)
	r.rows = g.Height - 2
	last := max(len(r.lines)-r.rows, 0)
	r.top = max(min(r.top, last), 0)
	left := (g.Width - pageColumns) / 2
	for i, line := range r.lines[r.top:min(r.top+r.rows, len(r.lines))] {
		writeStyled(g, left-r.left, 1+i, line)
	}

	g.Fill(0, 0, g.Width, 1, ' ', on(panel, plain))
	write(g, left+2, 0, "Manual: "+r.pages[r.page].Title, on(panel, strong))
	write(g, left+pageColumns-6, 0, fmt.Sprintf("%3d%%", 100*(r.top+1)/(last+1)), on(panel, muted))
	hints := []string{"Arrows", "scroll", "Space", "forward", "B", "back", "Q", "close"}
	if len(r.pages) > 1 {
		hints = append(hints, "Tab", fmt.Sprintf("page %d of %d", r.page+1, len(r.pages)))
	}
	writeHints(g, g.Height-1, hints...)
}

// writeStyled writes a line that has escape sequences for its styles.
func writeStyled(g *screen.Grid, x, y int, line string) {
	cells := uv.NewScreenBuffer(width(line), 1)
	uv.NewStyledString(line).Draw(cells, cells.Bounds())
	for column := range cells.Width() {
		cell, style := cells.CellAt(column, 0), plain
		if cell.Style.Fg != nil {
			r, g, b, _ := cell.Style.Fg.RGBA()
			style.Fg = screen.Color(r>>8<<16 | g>>8<<8 | b>>8)
		}
		style.Bold, style.Underline = cell.Style.Attrs&uv.AttrBold != 0, cell.Style.Underline != uv.UnderlineNone
		if cell.Width > 0 {
			write(g, x+column, y, cmp.Or(cell.Content, " "), style)
		}
	}
}

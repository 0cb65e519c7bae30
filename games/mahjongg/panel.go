package mahjongg

import (
	"strings"
	"unicode/utf8"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// A choice is a command with a label. The zero choice is left out.
type choice struct {
	label   string
	command command
}

// A panel writes the words and buttons around the board, on a terminal's screen
// or on a grid that is then painted over the picture. It remembers where the
// buttons went.
type panel struct {
	grid               *screen.Grid
	x, y, left, right  int
	cellWide, cellHigh int // in the units of an input's position
	buttons            []placedButton
}

type placedButton struct {
	x, y, width int
	command     command
}

// begin starts a frame.
func (p *panel) begin(grid *screen.Grid, cellWide, cellHigh int) {
	p.grid, p.cellWide, p.cellHigh, p.buttons = grid, cellWide, cellHigh, p.buttons[:0]
}

// open starts a paragraph of some width.
func (p *panel) open(x, y, width int) { p.x, p.y, p.left, p.right = x, y, x, x+width }

func (p *panel) newLine() { p.x, p.y = p.left, p.y+1 }

// room moves to the next line unless so many cells are left on this one.
func (p *panel) room(width int) {
	if p.x > p.left && p.x+width > p.right {
		p.newLine()
	}
}

// phrase writes text that is not broken between lines, and leaves a gap after it.
func (p *panel) phrase(text string, style screen.Style) {
	if text != "" {
		p.room(utf8.RuneCountInString(text))
		p.x = p.grid.Text(p.x, p.y, text, style) + 2
	}
}

func (p *panel) words(text string, style screen.Style) {
	for word := ""; text != ""; {
		word, text, _ = strings.Cut(text, " ")
		p.room(utf8.RuneCountInString(word))
		if p.x = p.grid.Text(p.x, p.y, word, style); text != "" && p.x < p.right {
			p.grid.Set(p.x, p.y, ' ', style)
		}
		p.x++
	}
}

func (p *panel) choices(choices []choice, style screen.Style) {
	p.room(min(widthOf(choices), p.right-p.left))
	for _, c := range choices {
		if width := len(c.label) + 2; c.label != "" {
			p.room(width)
			p.grid.Fill(p.x, p.y, width, 1, ' ', style)
			p.grid.Text(p.x+1, p.y, c.label, style)
			p.buttons = append(p.buttons, placedButton{p.x, p.y, width, c.command})
			p.x += width + 1
		}
	}
}

func widthOf(choices []choice) (width int) {
	for _, c := range choices {
		if c.label != "" {
			width += len(c.label) + 3
		}
	}
	return width - 1
}

// centre writes a row of buttons in the middle of the grid.
func (p *panel) centre(y int, choices []choice, style screen.Style) {
	x := max(p.grid.Width-widthOf(choices), 0) / 2
	p.open(x, y, p.grid.Width-x)
	p.choices(choices, style)
}

// commandAt returns the command of the button that was clicked, or "". A finger
// may miss by a row if it has hit nothing else.
func (p *panel) commandAt(in game.Input, hitNothing bool) (found command) {
	for _, b := range p.buttons {
		x, y := in.X-b.x*p.cellWide, in.Y-b.y*p.cellHigh
		switch {
		case x < 0 || x >= b.width*p.cellWide:
		case y >= 0 && y < p.cellHigh:
			return b.command
		case in.Finger && hitNothing && y >= -p.cellHigh && y < 2*p.cellHigh:
			found = b.command
		}
	}
	return found
}

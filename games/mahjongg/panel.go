package mahjongg

import (
	"strings"
	"unicode/utf8"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// A choice is a command with a label.
type choice struct {
	label   string
	command command
}

// A panel remembers where a frame's buttons went and, in a terminal, writes the
// words and buttons around the board.
type panel struct {
	grid              *screen.Grid // nil on a canvas
	x, y, left, right int
	buttons           []placedButton
}

type placedButton struct {
	rect
	command command
}

// begin starts a frame.
func (p *panel) begin(grid *screen.Grid) { p.grid, p.buttons = grid, p.buttons[:0] }

func (p *panel) add(r rect, c command) { p.buttons = append(p.buttons, placedButton{r, c}) }

// commandAt returns the command of the button that was clicked, or "".
func (p *panel) commandAt(in game.Input) command {
	for _, b := range p.buttons {
		if b.contains(in.X, in.Y) {
			return b.command
		}
	}
	return ""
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
		p.x = p.grid.Text(p.x, p.y, word, style)
		if text != "" && p.x < p.right {
			p.grid.Set(p.x, p.y, ' ', style)
		}
		p.x++
	}
}

func (p *panel) choices(choices []choice, style screen.Style) {
	p.room(min(widthOf(choices), p.right-p.left))
	for _, c := range choices {
		width := len(c.label) + 2
		p.room(width)
		p.grid.Fill(p.x, p.y, width, 1, ' ', style)
		p.grid.Text(p.x+1, p.y, c.label, style)
		p.add(rect{p.x, p.y, width, 1}, c.command)
		p.x += width + 1
	}
}

func widthOf(choices []choice) (width int) {
	for _, c := range choices {
		width += len(c.label) + 3
	}
	return width - 1
}

// centre writes a row of buttons in the middle of the grid.
func (p *panel) centre(y int, choices []choice, style screen.Style) {
	x := max(p.grid.Width-widthOf(choices), 0) / 2
	p.open(x, y, p.grid.Width-x)
	p.choices(choices, style)
}

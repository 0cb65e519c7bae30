package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// figures are the digits from 1 to 9, for tiles that have room for them in half blocks.
var figures = [...]string{
	"▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█",
	" █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█",
	"▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀",
}

// drawTile draws a cell of several characters, with its top left corner at a point.
// Being lit changes its lowest row alone, so that a step of the cursor costs few bytes.
func (f *flatRenderer) drawTile(g *screen.Grid, p *frameLooks, surface game.Surface, c cell, at point) {
	look, width, height := p.look(c), f.layers.pitch.x-1, f.layers.pitch.y-1
	r, style := f.character(p, c, surface)
	middle := point{at.x + width/2, at.y + height/2}
	raised := look > mostNeighbours && look != speckLook && look < fireLook && look != mineLook
	lit := p.isLit(c) && (f.advice.hint != nil || f.rules.states[c] != uncovered)
	fill, foot, footStyle := ' ', ' ', plain
	switch {
	case surface.Mono || surface.ASCII:
		if raised {
			fill = r
		}
		footStyle = accent
		if lit {
			foot = '~'
		}
	case raised:
		h := appearances[look].hue
		style.Fg, style.Bg = ramps[h][6], ramps[h][2]
		if f.advice.hint != nil && !p.isLit(c) {
			style.Bg = ramps[h][1]
		}
		if look == coveredLook {
			r = ' '
		}
		foot, footStyle.Fg = '▀', style.Bg
	default:
		style.Bg = ramps[steel][1]
		foot, footStyle.Fg = '▀', style.Bg
	}
	if lit {
		footStyle.Fg = accent.Fg
	}
	g.Fill(at.x, at.y, width, height, fill, style)
	g.Fill(at.x, at.y+height, width, 1, foot, footStyle)
	if foot == '▀' && f.digits && look.isCount() && look < 10 && height >= len(figures) {
		for row, line := range figures {
			column := -4 * (int(look) - 1)
			for _, part := range line {
				if column >= 0 && column < 3 {
					g.Set(middle.x-1+column, middle.y-1+row, part, style)
				}
				column++
			}
		}
	} else {
		f.writeCharacter(g, middle, look, r, style)
	}
	if c == f.focus.cursor || c == f.focus.cell() {
		style.Fg, style.Bold = bright.Fg, true
		g.Fill(at.x+width-1, at.y, 1, height, ']', style)
		if width > 3 || !f.digits || !look.isCount() || look < 10 {
			g.Fill(at.x, at.y, 1, height, '[', style)
		}
	}
	f.layers.claim(c, at)
}

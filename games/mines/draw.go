package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A flatRenderer draws a display in characters, a layer to a panel. It draws on
// a page no larger than the board needs, so that the words stay beside that.
type flatRenderer struct {
	textWriter
	layers layers
	page   screen.Grid
}

const (
	leastColumns, leastRows = 80, 23
	longestFoot             = 4 // rows
)

func (f *flatRenderer) draw(g *screen.Grid, surface game.Surface) {
	g.Reset(max(surface.Width, leastColumns), max(surface.Height, leastRows), plain)
	l, page := &f.layers, &f.page
	foot := f.footRows(leastColumns) + oneIf(f.rules.over()) // after a game the arcade may cover the last row
	l.open(f.viewport.shown(), f.viewport.camera.bearings())
	l.arrange(point{g.Width, g.Height - 1 - foot}, g.Height-1-longestFoot)
	board := point{l.across * l.panel().x, l.down() * l.panel().y}
	if f.helping {
		board = point{min(g.Width, 120), min(g.Height-1-foot, 30)}
	}
	page.Reset(max(board.x, leastColumns), min(1+board.y+max(foot, longestFoot), g.Height), plain)
	l.cover(page, point{(g.Width - page.Width) / 2, (g.Height - page.Height) / 2})
	f.writeFoot(page, surface, 1+board.y)
	switch {
	case f.host.Phase() == game.Paused:
		page.Center(page.Height/2, "Paused", bright)
	case f.helping:
		f.drawHelp(page, 1+board.y)
	default:
		f.drawLayers(page, surface, point{(page.Width - board.x) / 2, 1})
	}
	f.writeReadouts(page)
	g.Paste(l.corner.x, l.corner.y, page)
}

func (f *flatRenderer) drawLayers(g *screen.Grid, surface game.Surface, corner point) {
	l := &f.layers
	if f.advice.hint != nil && len(f.advice.hint.clues) > 0 {
		l.follow(f.rules.spot(f.advice.hint.clues[0]), 1)
	}
	l.follow(f.rules.spot(f.focus.cursor), 1)

	p, size := f.frameLooks(), l.panel()
	p.light(true)
	for layer := range l.fits[zAxis] {
		at := point{corner.x + layer%l.across*size.x, corner.y + layer/l.across*size.y}
		f.drawFrame(g, layer, at, size)
		for row := range l.fits[yAxis] {
			for column := range l.fits[xAxis] {
				c, x, y := f.rules.cell(l.spot(spot{column, row, layer})), at.x+1+column*l.pitch.x, at.y+1+row*l.pitch.y
				if l.tiled() {
					f.drawTile(g, &p, surface, c, point{x, y})
				} else {
					f.drawCell(g, &p, surface, c, point{x + 1, y})
				}
			}
		}
	}
}

// drawFrame names a panel's layer above it and its columns and rows below, and
// points wherever there is more.
func (f *flatRenderer) drawFrame(g *screen.Grid, layer int, at, size point) {
	l := &f.layers
	first, last := l.spot(spot{0, 0, layer}), l.spot(spot{l.fits[xAxis] - 1, l.fits[yAxis] - 1, layer})
	frame, name, axis := steel.style(2), plain, l.bearings[zAxis].axis
	if c := f.focus.cell(); c != noCell && f.rules.spot(c)[axis] == first[axis] {
		frame, name = plain, accent
		name.Bold = true
	}
	g.Box(at.x, at.y, size.x, size.y, frame)
	x := g.Text(at.x+2, at.y, axisNames[axis:axis+1], name)
	g.Int(g.Text(x, at.y, "=", name), at.y, first[axis], 1, name)

	right, bottom := at.x+size.x-1, at.y+size.y-1
	if layer == 0 && size.x >= len("+-x 10-15-y 10-15+") {
		x = at.x + 1
		for _, b := range l.bearings[:zAxis] {
			x = g.Text(g.Text(x+1, bottom, axisNames[b.axis:b.axis+1], faint), bottom, "=", faint)
			x = g.Int(g.Text(g.Int(x, bottom, first[b.axis], 1, faint), bottom, "-", faint), bottom, last[b.axis], 1, faint)
		}
	}
	more := func(shown bool, x, y int, arrow rune) {
		if shown {
			g.Set(x, y, arrow, accent)
		}
	}
	more(l.scroll[xAxis] > 0, at.x, at.y+size.y/2, '←')
	more(l.scroll[xAxis]+l.fits[xAxis] < l.size[xAxis], right, at.y+size.y/2, '→')
	more(l.scroll[yAxis] > 0, right-1, at.y, '↑')
	more(l.scroll[yAxis]+l.fits[yAxis] < l.size[yAxis], right-1, bottom, '↓')
	more(layer == 0 && l.scroll[zAxis] > 0, at.x, at.y, '←')
	more(layer == l.fits[zAxis]-1 && l.scroll[zAxis]+l.fits[zAxis] < l.size[zAxis], right, at.y, '→')
}

// character returns how a look is written in a terminal.
func character(l look, surface game.Surface) (rune, screen.Style) {
	a := &appearances[l]
	switch {
	case l.isCount():
		return letter(int8(l)), red.style(5)
	case l == emptyLook || l == speckLook:
		return a.fancy, steel.style(2)
	}
	r, style := a.fancy, a.hue.style(4)
	style.Bold = l != coveredLook
	if surface.ASCII {
		r = a.plain
	}
	return r, style
}

// character returns how a cell is written, with a count in its colour.
func (f *flatRenderer) character(p *frameLooks, c cell, surface game.Surface) (rune, screen.Style) {
	look := p.look(c)
	r, style := character(look, surface)
	switch {
	case !look.isCount():
	case f.isClue(c):
		style = bright.Inverted()
	case p.isDimmed(c) && f.original:
		style = red.style(2)
	case p.isDimmed(c):
		style = faint
	case !f.original:
		style.Fg, style.Bold = countColors[countIndex(look)], true
	}
	return r, style
}

func (f *flatRenderer) isClue(c cell) bool {
	return f.advice.hint != nil && f.advice.roles[c] == clueRole
}

// writeCharacter puts the tens of a count in digits to the left of its place.
func (f *flatRenderer) writeCharacter(g *screen.Grid, at point, look look, r rune, style screen.Style) {
	if f.digits && look.isCount() {
		r = '0' + rune(look)%10
		if look >= 10 {
			g.Set(at.x-1, at.y, '0'+rune(look)/10, style)
		}
	}
	g.Set(at.x, at.y, r, style)
}

func (f *flatRenderer) drawCell(g *screen.Grid, p *frameLooks, surface game.Surface, c cell, at point) {
	l, look := &f.layers, p.look(c)
	r, style := f.character(p, c, surface)
	switch {
	case f.isClue(c):
		style = bright.Inverted()
	case p.isLit(c) && surface.Mono:
		style.Underline, style.Bold = true, true
	case p.isLit(c):
		style.Bg = steel.style(2).Fg
		if look == emptyLook || look == speckLook {
			style.Fg = faint.Fg
		}
		for x := at.x - 1; x < at.x-1+l.pitch.x; x++ {
			if g.At(x, at.y).Rune == ' ' { // and not the cursor's bracket
				g.Set(x, at.y, ' ', style)
			}
		}
	case f.advice.hint != nil:
		style.Fg, style.Bold = style.Fg.Mix(style.Bg, 55), false
	}
	if c == f.focus.cell() {
		style.Inverse = true
	}
	f.writeCharacter(g, at, look, r, style)
	if c == f.focus.cursor {
		g.Set(at.x+1, at.y, ']', bright)
		if g.At(at.x-1, at.y).Rune == ' ' { // and not a count's first digit
			g.Set(at.x-1, at.y, '[', bright)
		}
	}
	l.claim(c, point{at.x - 1, at.y})
}

// drawHelp draws the box round the range beside the keys.
func (f *flatRenderer) drawHelp(g *screen.Grid, bottom int) {
	free := f.writeHelp(g)
	l := projection{camera: f.viewport.camera, middle: point{(free.x + g.Width) / 2, (free.y + bottom) / 2}}
	l.framing = framingOf(f.rules.whole)
	l.height = float64(min((g.Width-free.x)/2, bottom-free.y)) / (l.span + 1.5)
	l.wide = 2 * l.height
	outline := func(b box, r rune, style screen.Style) {
		l.outline(b, func(from, to point) { drawDotted(g, from, to, r, style) })
	}
	outline(f.rules.whole, '·', blue.style(4))
	outline(f.viewport.ranged, '*', accent)
	for axis, name := range axisNames {
		at := l.axisLabel(f.rules.whole, axis)
		g.Set(at.x, max(at.y, 1), name, bright)
	}
}

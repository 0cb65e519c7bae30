package mines

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// layers lay the grid out flat for a terminal: a framed panel for each layer,
// side by side and then row under row. What does not fit scrolls with the cursor.
//
// Its spots are in the screen's terms: a column, a row and a layer of the range.
type layers struct {
	bearings [3]bearing
	shown    box
	size     spot // of the range
	fits     spot // how much of it is drawn
	scroll   spot // where that begins
	pitch    int  // characters to a column
	across   int  // panels in a row

	width int
	cells []cell // what is drawn at each character
}

// What a panel takes beyond its cells: a frame, and a blank inside its left side.
const (
	panelSides = 3
	panelEnds  = 2
)

// arrange fits the layers into a room.
func (l *layers) arrange(room point) {
	// A cell's neighbours are in three layers, so that many are kept in sight
	// even if each must be cut narrower.
	const together = 3
	for l.pitch = 3; ; l.pitch-- {
		l.fits[xAxis] = min(l.size[xAxis], (room.x-panelSides)/l.pitch)
		l.fits[yAxis] = min(l.size[yAxis], room.y-panelEnds)
		down := room.y / (l.fits[yAxis] + panelEnds)
		if least := (min(together, l.size[zAxis]) + down - 1) / down; room.x/l.panelWidth() < least {
			l.fits[xAxis] = (room.x/least - panelSides) / l.pitch
		}
		l.across = room.x / l.panelWidth()
		l.fits[zAxis] = min(l.size[zAxis], l.across*down)
		if l.fits == l.size || l.pitch == 2 {
			break
		}
	}
	down := (l.fits[zAxis] + l.across - 1) / l.across
	l.across = (l.fits[zAxis] + down - 1) / down
}

func (l *layers) panelWidth() int { return l.fits[xAxis]*l.pitch + panelSides - l.pitch%2 }

// follow scrolls just enough to show a spot of the grid and its neighbours.
func (l *layers) follow(at spot, reach int) {
	for i, b := range l.bearings {
		place := at[b.axis] - l.shown.low[b.axis]
		if b.way < 0 {
			place = l.size[i] - 1 - place
		}
		margin := min(reach, (l.fits[i]-1)/2)
		l.scroll[i] = max(min(l.scroll[i], place-margin), place+margin+1-l.fits[i])
		l.scroll[i] = max(min(l.scroll[i], l.size[i]-l.fits[i]), 0)
	}
}

// spot returns the spot of the grid that is drawn in a column and row of a panel.
func (l *layers) spot(place spot) (at spot) {
	for i, b := range l.bearings {
		if at[b.axis] = l.shown.low[b.axis] + l.scroll[i] + place[i]; b.way < 0 {
			at[b.axis] = l.shown.high[b.axis] - l.scroll[i] - place[i]
		}
	}
	return at
}

func (l *layers) pick(at point) cell {
	if i := at.y*l.width + at.x; at.x >= 0 && at.x < l.width && i >= 0 && i < len(l.cells) {
		return l.cells[i]
	}
	return noCell
}

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	g.Reset(max(surface.Width, 80), max(surface.Height, 24), plain)
	l := &v.layers
	l.width, l.cells = g.Width, slices.Grow(l.cells[:0], g.Width*g.Height)[:g.Width*g.Height]
	for i := range l.cells {
		l.cells[i] = noCell
	}
	end := g.Height
	if v.over() {
		end-- // the arcade may cover the last row
	}
	bottom := v.writeFoot(g, surface, end)
	switch {
	case v.host.Phase() == game.Paused:
		g.Center(g.Height/2, "Paused", bright)
	case v.helping:
		v.drawHelp(g, bottom)
	default:
		v.drawLayers(g, surface, bottom)
	}
	v.writeReadouts(g)
}

func (v *view) drawLayers(g *screen.Grid, surface game.Surface, bottom int) {
	l := &v.layers
	l.bearings, l.shown = v.camera.bearings(), v.shown()
	for i, b := range l.bearings {
		l.size[i] = l.shown.side(b.axis)
	}
	l.arrange(point{g.Width, bottom - 1})
	if v.hint != nil && len(v.hint.clues) > 0 {
		l.follow(v.spot(v.hint.clues[0]), 1)
	}
	l.follow(v.spot(v.cursor), 1)

	p := v.painting()
	p.light(true)
	size := point{l.panelWidth(), l.fits[yAxis] + panelEnds}
	down := (l.fits[zAxis] + l.across - 1) / l.across
	corner := point{(g.Width - l.across*size.x) / 2, 1 + (bottom-1-down*size.y)/2}
	for layer := range l.fits[zAxis] {
		at := point{corner.x + layer%l.across*size.x, corner.y + layer/l.across*size.y}
		v.drawFrame(g, layer, at, size)
		for row := range l.fits[yAxis] {
			for column := range l.fits[xAxis] {
				v.drawCell(g, &p, surface, v.cell(l.spot(spot{column, row, layer})), point{at.x + 2 + column*l.pitch, at.y + 1 + row})
			}
		}
	}
}

// drawFrame names a panel's layer above it and its columns and rows below, and
// points wherever there is more.
func (v *view) drawFrame(g *screen.Grid, layer int, at, size point) {
	l := &v.layers
	first, last := l.spot(spot{0, 0, layer}), l.spot(spot{l.fits[xAxis] - 1, l.fits[yAxis] - 1, layer})
	frame, name, axis := steel.style(2), plain, l.bearings[zAxis].axis
	if c := v.focus(); c != noCell && v.spot(c)[axis] == first[axis] {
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
	if style.Bold = l != coveredLook; surface.ASCII {
		r = a.plain
	}
	return r, style
}

func (v *view) drawCell(g *screen.Grid, p *painting, surface game.Surface, c cell, at point) {
	l, look := &v.layers, p.look(c)
	r, style := character(look, surface)
	if look.isCount() && p.isDimmed(c) {
		style.Fg = red.style(2).Fg
	}
	switch {
	case v.hint != nil && v.roles[c] == witness:
		style = bright.Inverted()
	case p.isLit(c) && surface.Mono:
		style.Underline, style.Bold = true, true
	case p.isLit(c):
		if style.Bg = steel.style(2).Fg; look == emptyLook || look == speckLook {
			style.Fg = faint.Fg
		}
		for x := at.x - 1; x < at.x-1+l.pitch; x++ {
			if g.At(x, at.y).Rune == ' ' { // and not the cursor's bracket
				g.Set(x, at.y, ' ', style)
			}
		}
	case v.hint != nil:
		style.Fg, style.Bold = style.Fg.Mix(style.Bg, 55), false
	}
	if c == v.focus() {
		style.Inverse = true
	}
	if v.digits && look.isCount() {
		if r = '0' + rune(look)%10; look >= 10 {
			g.Set(at.x-1, at.y, '0'+rune(look)/10, style)
		}
	}
	g.Set(at.x, at.y, r, style)
	if c == v.cursor {
		g.Set(at.x+1, at.y, ']', bright)
		if g.At(at.x-1, at.y).Rune == ' ' { // and not a count's first digit
			g.Set(at.x-1, at.y, '[', bright)
		}
	}
	for x := at.x - 1; x < at.x-1+l.pitch; x++ {
		l.cells[at.y*l.width+x] = c
	}
}

// drawHelp draws the box round the range beside the keys.
func (v *view) drawHelp(g *screen.Grid, bottom int) {
	free := v.writeHelp(g)
	l := lens{camera: v.camera, middle: point{(free.x + g.Width) / 2, (free.y + bottom) / 2}}
	l.framing = framingOf(v.whole)
	l.height = float64(min((g.Width-free.x)/2, bottom-free.y)) / (l.span + 1.5)
	l.wide = 2 * l.height
	outline := func(b box, r rune, style screen.Style) {
		l.outline(b, func(from, to point) {
			dx, dy := to.x-from.x, to.y-from.y
			steps := max(dx, -dx, dy, -dy, 1)
			for i := range steps + 1 {
				share := float64(i) / float64(steps)
				g.Set(from.x+round(float64(dx)*share), from.y+round(float64(dy)*share), r, style)
			}
		})
	}
	outline(v.whole, '·', blue.style(4))
	outline(v.ranged, '*', accent)
	for axis, name := range axisNames {
		at := l.axisLabel(v.whole, axis)
		g.Set(at.x, max(at.y, 1), name, bright)
	}
}

package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A key turns the solid grid in a terminal by so many degrees, or by twice that with Shift.
const terminalTurn = 15

// solidInTerminal reports whether a terminal shows the solid grid in place of the layers.
func (d *display) solidInTerminal() bool { return d.swapped && d.host.Surface().Terminal }

// A blockRenderer draws the solid grid in a terminal. The browser's scene says which discs
// there are, and in which order. A disc is flat half blocks with a character in its middle, and
// only that character where there is no room or no colour for more.
type blockRenderer struct {
	solid *solidRenderer
	flat  *flatRenderer // for its characters, and for finding the cell under the pointer
}

func (b blockRenderer) draw(g *screen.Grid, surface game.Surface) {
	r, s := b.solid, &b.solid.scene
	g.Reset(max(surface.Width, leastColumns), max(surface.Height, leastRows), plain)
	b.flat.layers.cover(g, point{})
	foot := g.Height - r.footRows(g.Width) - oneIf(r.rules.over()) // after a game the arcade may cover the last row
	s.sprites.use(artwork{digits: r.digits, original: r.original})
	s.reset(r.viewport.camera, g.Width, 2, 2*(g.Height-2))

	p := r.frameLooks()
	r.placeDiscs(&p)
	p.light(false)
	r.lightDiscs(&p)
	b.drawBoxes(g, surface)
	for _, d := range s.discs {
		b.drawDisc(g, &p, surface, d)
	}
	b.drawCursor(g, surface)
	g.Fill(0, 0, g.Width, 1, ' ', plain)
	g.Fill(0, foot, g.Width, g.Height-foot, ' ', plain)
	r.writeReadouts(g)
	r.writeFoot(g, surface, foot)
}

// drawBoxes outlines the range and the current layer, and names the axes.
func (b blockRenderer) drawBoxes(g *screen.Grid, surface game.Surface) {
	r, projection := b.solid, &b.solid.scene.projection
	outline := func(around box, dot rune, style screen.Style) {
		projection.outline(around, func(from, to point) {
			if b.reach(surface) > 0 {
				screen.Halves{Grid: g}.Line(from.x, from.y, to.x, to.y, style.Fg)
			} else {
				drawDotted(g, point{from.x, from.y >> 1}, point{to.x, to.y >> 1}, dot, style)
			}
		})
	}
	shown := r.viewport.shown()
	outline(shown, '·', steel.style(2))
	for axis, name := range axisNames {
		at := projection.axisLabel(shown, axis)
		g.Set(at.x, at.y>>1, name, faint)
	}
	if r.marksLayer() {
		z := r.rules.spot(r.focus.cursor)[zAxis]
		shown.low[zAxis], shown.high[zAxis] = z, z
		outline(shown, ':', amber.style(2))
	}
}

func drawDotted(g *screen.Grid, from, to point, r rune, style screen.Style) {
	dx, dy := to.x-from.x, to.y-from.y
	steps := max(dx, -dx, dy, -dy, 1)
	for i := range steps + 1 {
		share := float64(i) / float64(steps)
		g.Set(from.x+round(float64(dx)*share), from.y+round(float64(dy)*share), r, style)
	}
}

func (b blockRenderer) drawDisc(g *screen.Grid, p *frameLooks, surface game.Surface, d disc) {
	at := b.place(d.cell)
	r, style := b.flat.character(p, d.cell, surface)
	if d.look == speckLook {
		r, style = character(speckLook, surface)
	}
	lit := p.isLit(d.cell) && !d.look.isCount()
	if reach := b.reach(surface); reach > 0 && d.look != speckLook {
		face, rim := discColors(d, lit)
		b.fillDisc(g, d.cell, at, reach, face, rim)
		style.Bg = face
		if !d.look.isCount() {
			style.Fg = ramps[appearances[d.look].hue][6]
		}
		if d.look == coveredLook {
			r = ' '
		}
	} else {
		style.Underline = lit
	}
	if d.shade > 1 && (d.look.isCount() || d.look == coveredLook) && !p.final {
		style.Fg, style.Bold = faint.Fg, false
	}
	b.flat.writeCharacter(g, at, d.look, r, style)
	b.claim(g, d.cell, at)
}

// reach returns the pixels from the middle of a disc to its side, or 0 if a disc is one character.
func (b blockRenderer) reach(surface game.Surface) int {
	const leastSize, mostReach = 5, 5
	if size := b.solid.scene.size; surface.HasHalfBlocks() && size >= leastSize {
		return min((size-1)/2, mostReach)
	}
	return 0
}

// place returns the character on which a cell's disc is centred, so that all discs have one shape.
func (b blockRenderer) place(c cell) point {
	at := b.solid.scene.projection.point(b.solid.rules.spot(c).vector())
	return point{at.x, at.y >> 1}
}

// drawCursor brackets the cursor's cell, even if that is empty. It leaves a count's first digit alone.
func (b blockRenderer) drawCursor(g *screen.Grid, surface game.Surface) {
	at, side := b.place(b.solid.focus.cursor), max(b.reach(surface)-1, 1)
	style := screen.Style{Fg: bright.Fg, Bg: g.At(at.x, at.y).Bg, Bold: true}
	g.Set(at.x+side, at.y, ']', style)
	if r := g.At(at.x-side, at.y).Rune; r < '1' || r > '9' {
		g.Set(at.x-side, at.y, '[', style)
	}
}

// discColors dims a disc with its shade. The rim sets it apart from those behind it.
func discColors(d disc, lit bool) (face, rim screen.Color) {
	ramp := &ramps[appearances[d.look].hue]
	face, rim = ramp[3], ramp[2]
	if d.look.isCount() {
		face, rim = 0x262626, 0x4e4e4e // plain greys, which a terminal of 256 colours does not turn blue
	}
	if lit {
		rim = accent.Fg
	}
	dimming := int(d.shade) * (dimmedEach + 5)
	return face.Mix(plain.Bg, dimming), rim.Mix(plain.Bg, dimming)
}

// fillDisc paints the pixels within reach of a character, with a rim one pixel wide.
func (b blockRenderer) fillDisc(g *screen.Grid, c cell, at point, reach int, face, rim screen.Color) {
	pixels := screen.Halves{Grid: g}
	// Distances are in half pixels, since the middle of a character lies between its two pixels.
	outer, inner := (2*reach+1)*(2*reach+1)+4, (2*reach-1)*(2*reach-1)+4
	for y := -reach; y <= reach+1; y++ {
		for x := -reach; x <= reach; x++ {
			square := 4*x*x + (2*y-1)*(2*y-1)
			if square >= outer {
				continue
			}
			color := rim
			if square < inner {
				color = face
			}
			pixels.Set(at.x+x, 2*at.y+y, color)
			b.claim(g, c, point{at.x + x, at.y + y>>1})
		}
	}
}

// claim gives a character to a cell, if it is on the stage.
func (b blockRenderer) claim(g *screen.Grid, c cell, at point) {
	if at.x >= 0 && at.x < g.Width && at.y >= 1 && at.y < b.solid.scene.bottom/2 {
		b.flat.layers.cells[at.y*g.Width+at.x] = c
	}
}

package mines

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// The least surface, in CSS pixels, that has room for the solid grid beside the layers.
// An upright one has none.
const splitWidth, splitHeight = 620, 420

// A solidRenderer paints a display in pixels: as discs in three dimensions, as
// flat layers, or as both.
type solidRenderer struct {
	textWriter
	scene     scene
	sheets    sheetPainter
	textLayer textLayer
}

func (r *solidRenderer) paint(c *screen.Canvas, surface game.Surface) {
	text, s := &r.textLayer, &r.scene
	_, finale := r.finale.progress()
	layered := r.layered() && !r.helping && !finale && r.host.Phase() != game.Paused
	split := surface.Width >= max(splitWidth, surface.Height) && surface.Height >= splitHeight
	if layered && !split {
		text.reset(c, surface, mostFlatPixels)
	} else {
		text.reset(c, surface, mostPixels)
	}
	foot := max(text.Height-r.footRows(text.Width), 2)
	r.writeFoot(&text.Grid, surface, foot)
	top, bottom := textBorder+text.cell.y, text.rowTop(c, foot)

	width := c.Width // of the solid grid's stage
	r.sheets.sheets.room = (rect{})
	if layered {
		width = 0
		if split {
			width = c.Width - max(c.Width*9/20, min(text.px(420), c.Width*11/20))
		}
		r.sheets.arrange(rect{width, top, c.Width - width, bottom - top}, text, surface)
	}
	s.sprites.use(artwork{digits: r.digits, original: r.original})
	camera := r.viewport.camera
	if layered && width < bottom-top+2*text.px(axisNameRoom) { // the stage's width is what limits the grid
		camera.span *= 1 + 2*float64(text.px(axisNameRoom))/float64(max(width, 1))
	}
	s.reset(camera, width, top, bottom)

	switch {
	case r.host.Phase() == game.Paused:
		s.outline(c, r.viewport.ranged, steel.ink(2))
	case r.helping:
		r.paintHelp(c)
	default:
		r.paintGrid(c)
	}
	c.Fill(0, 0, c.Width, top, 0)
	c.Fill(0, bottom, c.Width, c.Height-bottom, 0)
	r.writeReadouts(&text.Grid)
	text.print(c)
}

// pick returns the cell that shows at a pixel, or noCell.
func (r *solidRenderer) pick(at point) cell {
	flat := &r.sheets.sheets
	if !flat.room.contains(at) {
		return r.scene.pick(at)
	}
	if found, ok := flat.pick(at); ok {
		return r.rules.cell(found)
	}
	return noCell
}

func (r *solidRenderer) paintGrid(c *screen.Canvas) {
	s, p := &r.scene, r.frameLooks()
	if progress, running := r.finale.progress(); running {
		r.paintFinale(c, &p, progress)
		return
	}
	if s.width > 0 {
		r.placeDiscs(&p)
	}
	if r.focus.mousing {
		r.focus.pointed = r.pick(r.focus.mouse)
	}
	p.light(false)
	if s.width > 0 {
		r.paintDiscs(c, &p)
	}
	if r.sheets.sheets.showing() {
		if s.width > 0 {
			c.Fill(s.width, s.top, c.Width-s.width, s.bottom-s.top, 0)
		}
		r.sheets.paint(c, &p, &r.textLayer)
	}
}

func (r *solidRenderer) placeDiscs(p *frameLooks) {
	s := &r.scene
	if r.advice.hint == nil {
		s.place(r.rules.grid, r.viewport.ranged, 1, p.solidLook)
		r.ghostOtherLayers(p)
	} else {
		r.placeHint(p)
	}
	if r.focus.pinned != noCell {
		s.raise(func(c cell) bool { return r.rules.states[c] != uncovered && r.rules.touch(c, r.focus.pinned) })
		s.raise(func(c cell) bool { return c == r.focus.pinned })
	}
	if !r.focus.mousing {
		s.raise(func(c cell) bool { return c == r.focus.cursor })
	}
}

// marksLayer reports whether the solid grid singles out the current layer.
func (r *solidRenderer) marksLayer() bool {
	return !r.original && !r.rules.over() && r.advice.hint == nil
}

// ghostOtherLayers brings the current layer to the front and dims the rest. Of
// those that are not beside it, and so cannot help, the counts are left out.
func (r *solidRenderer) ghostOtherLayers(p *frameLooks) {
	if !r.marksLayer() {
		return
	}
	s, each := &r.scene, r.rules.cell(spot{0, 0, 1})
	first := r.focus.cursor / each * each
	kept := s.discs[:0]
	for _, d := range s.discs {
		d.shade = shades - 2
		if d.cell < first-each || d.cell >= first+2*each {
			d.shade = shades - 1
		}
		if !d.look.isCount() || d.shade < shades-1 && (!p.isDimmed(d.cell) || d.cell >= first && d.cell < first+each) {
			kept = append(kept, d)
		}
	}
	s.discs = kept
	s.raise(func(c cell) bool { return c >= first && c < first+each })
}

func (r *solidRenderer) paintDiscs(c *screen.Canvas, p *frameLooks) {
	s, shown := &r.scene, r.viewport.shown()
	r.lightDiscs(p)
	s.outline(c, shown, steel.ink(1))
	r.nameAxes(c, shown, s.width, steel.ink(3))
	if r.marksLayer() {
		z := r.rules.spot(r.focus.cursor)[zAxis]
		shown.low[zAxis], shown.high[zAxis] = z, z
		s.outline(c, shown, amber.ink(2))
	} else if r.advice.hint != nil {
		r.linkClues(c)
	}
	s.draw(c)
	if focus := r.focus.cell(); focus != noCell {
		s.bracket(c, r.rules.spot(focus), steel.ink(6))
	}
}

// lightDiscs lights the clues of a hint, or the cell with the focus and those
// that it counts. It dims the finished counts.
func (r *solidRenderer) lightDiscs(p *frameLooks) {
	for i := range r.scene.discs {
		d := &r.scene.discs[i]
		lit := d.cell == p.lighting || !d.look.isCount() && p.isLit(d.cell)
		if r.advice.hint != nil {
			lit = r.advice.roles[d.cell] >= clueRole
		}
		if lit {
			r.scene.light(d)
		} else if d.look.isCount() && p.isDimmed(d.cell) {
			d.shade = shades - 1
		}
	}
}

// placeHint shrinks all but the proof to specks, and lets nothing hide its
// clues or its subject.
func (r *solidRenderer) placeHint(p *frameLooks) {
	s := &r.scene
	s.place(r.rules.grid, r.rules.whole, 1, func(c cell) look {
		if l := p.look(c); l == emptyLook || r.advice.roles[c] != noRole {
			return l
		}
		return speckLook
	})
	s.raise(func(c cell) bool { return r.advice.roles[c] != noRole })
	s.raise(func(c cell) bool { return r.advice.roles[c] == clueRole })
	s.raise(func(c cell) bool { return r.advice.roles[c] == subjectRole })
}

// linkClues joins each clue of a hint to the hidden cells that it counts.
func (r *solidRenderer) linkClues(c *screen.Canvas) {
	for _, clue := range r.advice.hint.clues {
		for _, n := range r.rules.around[clue] {
			if r.rules.states[n] != uncovered {
				r.scene.link(c, r.rules.spot(clue), r.rules.spot(n), steel.ink(3))
			}
		}
	}
}

// paintFinale spins a won grid once round, and blows a lost one apart and back.
func (r *solidRenderer) paintFinale(c *screen.Canvas, p *frameLooks, progress float64) {
	s, swell := &r.scene, 1.0
	if r.rules.outcome == game.Won {
		s.projection.turn(yAxis, 360*progress*progress*(3-2*progress))
	} else {
		rest := 1 - progress
		swell += 4.5 * progress * rest * rest
		s.projection.turn(zAxis, 5*rest*rest*rest*math.Sin(60*progress))
	}
	s.place(r.rules.grid, r.viewport.ranged, swell, p.solidLook)
	s.draw(c)
	r.focus.pointed = noCell
}

// The space for the name of an axis, in CSS pixels.
const (
	axisNameMargin = 10 // the least between it and the edge of the stage
	axisNameRoom   = 24 // on each side of the grid, where that stands beside the layers
)

// nameAxes keeps each name on a stage of some width, however the box is turned.
func (r *solidRenderer) nameAxes(c *screen.Canvas, b box, width int, ink screen.Ink) {
	scale := r.textLayer.dot.x
	inset := 4*scale + r.textLayer.px(axisNameMargin) // from the edge to the middle of a name
	for axis := range b.low {
		at := r.scene.projection.axisLabel(b, axis)
		at = point{min(max(at.x, inset), width-inset), min(max(at.y, r.scene.top+inset), r.scene.bottom-inset)}
		c.Text(at.x-4*scale, at.y-4*scale, axisNames[axis:axis+1], scale, ink)
	}
}

// paintHelp puts the box round the range beside the keys, or above them.
func (r *solidRenderer) paintHelp(c *screen.Canvas) {
	text, s := &r.textLayer, &r.scene
	free := r.writeHelp(&text.Grid)
	left, top := text.margin+free.x*text.cell.x, text.rowTop(c, free.y)
	s.projection.framing = framingOf(r.rules.whole)
	pitch := float64(max(min(c.Width-left, s.bottom-top), 1)) / (s.projection.span*1.1 + 1)
	s.projection = projection{s.projection.camera, point{(left + c.Width) / 2, (top + s.bottom) / 2}, pitch, pitch}
	s.outline(c, r.rules.whole, blue.ink(2))
	s.outline(c, r.viewport.ranged, amber.ink(4))
	r.nameAxes(c, r.rules.whole, c.Width, steel.ink(5))
}

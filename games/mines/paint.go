package mines

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// A solidRenderer paints a display in pixels, as discs in three dimensions.
type solidRenderer struct {
	textWriter
	scene     scene
	textLayer textLayer
}

func (r *solidRenderer) paint(c *screen.Canvas, surface game.Surface) {
	text, s := &r.textLayer, &r.scene
	text.reset(c, surface)
	top, bottom := text.rowTop(c, 1), text.rowTop(c, r.writeFoot(&text.Grid, surface, text.Height))
	s.sprites.showDigits(r.digits)
	s.reset(r.viewport.camera, c.Width, top, bottom)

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

func (r *solidRenderer) paintGrid(c *screen.Canvas) {
	s, p := &r.scene, r.frameLooks()
	if progress, running := r.finale.progress(); running {
		r.paintFinale(c, &p, progress)
		return
	}
	if r.advice.hint == nil {
		s.place(r.grid, r.viewport.ranged, 1, p.look)
	} else {
		r.placeHint(&p)
	}
	if r.focus.pinned != noCell {
		s.raise(func(c cell) bool { return r.states[c] != uncovered && r.touch(c, r.focus.pinned) })
		s.raise(func(c cell) bool { return c == r.focus.pinned })
	}
	if r.focus.mousing {
		r.focus.pointed = s.pick(r.focus.mouse)
	} else {
		s.raise(func(c cell) bool { return c == r.focus.cursor })
	}
	p.light(false)
	r.lightDiscs(&p)

	s.outline(c, r.viewport.shown(), steel.ink(1))
	r.nameAxes(c, r.viewport.shown(), steel.ink(3))
	if r.advice.hint != nil {
		r.linkClues(c)
	}
	s.draw(c)
	if focus := r.focus.cell(); focus != noCell {
		s.bracket(c, r.spot(focus), steel.ink(6))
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
	s.place(r.grid, r.whole, 1, func(c cell) look {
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
		for _, n := range r.around[clue] {
			if r.states[n] != uncovered {
				r.scene.link(c, r.spot(clue), r.spot(n), steel.ink(3))
			}
		}
	}
}

// paintFinale spins a won grid once round, and blows a lost one apart and back.
func (r *solidRenderer) paintFinale(c *screen.Canvas, p *frameLooks, progress float64) {
	s, swell := &r.scene, 1.0
	if r.outcome == game.Won {
		s.projection.turn(yAxis, 360*progress*progress*(3-2*progress))
	} else {
		rest := 1 - progress
		swell += 4.5 * progress * rest * rest
		s.projection.turn(zAxis, 5*rest*rest*rest*math.Sin(60*progress))
	}
	s.place(r.grid, r.viewport.ranged, swell, p.look)
	s.draw(c)
	r.focus.pointed = noCell
}

func (r *solidRenderer) nameAxes(c *screen.Canvas, b box, ink screen.Ink) {
	scale := r.textLayer.dot.x
	for axis := range b.low {
		at := r.scene.projection.axisLabel(b, axis)
		c.Text(at.x-4*scale, at.y-4*scale, axisNames[axis:axis+1], scale, ink)
	}
}

// paintHelp puts the box round the range beside the keys, or above them.
func (r *solidRenderer) paintHelp(c *screen.Canvas) {
	text, s := &r.textLayer, &r.scene
	free := r.writeHelp(&text.Grid)
	left, top := text.margin+free.x*text.cell.x, text.rowTop(c, free.y)
	s.projection.framing = framingOf(r.whole)
	pitch := float64(max(min(c.Width-left, s.bottom-top), 1)) / (s.projection.span*1.1 + 1)
	s.projection = projection{s.projection.camera, point{(left + c.Width) / 2, (top + s.bottom) / 2}, pitch, pitch}
	s.outline(c, r.whole, blue.ink(2))
	s.outline(c, r.viewport.ranged, amber.ink(4))
	r.nameAxes(c, r.whole, steel.ink(5))
}

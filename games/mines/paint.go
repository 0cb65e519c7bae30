package mines

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/screen"
)

func (v *view) Paint(c *screen.Canvas, surface game.Surface) {
	text, s := &v.sheet, &v.scene
	text.reset(c, surface)
	top, bottom := text.rowTop(c, 1), text.rowTop(c, v.writeFoot(&text.Grid, surface, text.Height))
	s.wardrobe.showDigits(v.digits)
	s.reset(v.camera, c.Width, top, bottom)

	switch {
	case v.host.Phase() == game.Paused:
		s.outline(c, v.ranged, steel.ink(2))
	case v.helping:
		v.paintHelp(c)
	default:
		v.paintGrid(c)
	}
	c.Fill(0, 0, c.Width, top, 0)
	c.Fill(0, bottom, c.Width, c.Height-bottom, 0)
	v.writeReadouts(&text.Grid)
	text.print(c)
}

func (v *view) paintGrid(c *screen.Canvas) {
	s, p := &v.scene, v.painting()
	if progress, running := v.finale(); running {
		v.paintFinale(c, &p, progress)
		return
	}
	if v.hint == nil {
		s.place(v.grid, v.ranged, 1, p.look)
	} else {
		v.placeHint(&p)
	}
	if v.pinned != noCell {
		s.raise(func(c cell) bool { return v.states[c] != uncovered && v.touch(c, v.pinned) })
		s.raise(func(c cell) bool { return c == v.pinned })
	}
	if v.mousing {
		v.pointed = s.pick(v.mouse)
	} else {
		s.raise(func(c cell) bool { return c == v.cursor })
	}
	p.light(false)
	v.lightDiscs(&p)

	s.outline(c, v.shown(), steel.ink(1))
	v.nameAxes(c, v.shown(), steel.ink(3))
	if v.hint != nil {
		v.linkClues(c)
	}
	s.draw(c)
	if focus := v.focus(); focus != noCell {
		s.bracket(c, v.spot(focus), steel.ink(6))
	}
}

// lightDiscs lights the clues of a hint, or the cell with the focus and those
// that it counts. It dims the finished counts.
func (v *view) lightDiscs(p *painting) {
	for i := range v.scene.discs {
		d := &v.scene.discs[i]
		lit := d.cell == p.lighting || !d.look.isCount() && p.isLit(d.cell)
		if v.hint != nil {
			lit = v.roles[d.cell] >= witness
		}
		if lit {
			v.scene.light(d)
		} else if d.look.isCount() && p.isDimmed(d.cell) {
			d.shade = shades - 1
		}
	}
}

// placeHint shrinks all but the proof to specks, and lets nothing hide its
// clues or its subject.
func (v *view) placeHint(p *painting) {
	s := &v.scene
	s.place(v.grid, v.whole, 1, func(c cell) look {
		if l := p.look(c); l == emptyLook || v.roles[c] != bystander {
			return l
		}
		return speckLook
	})
	s.raise(func(c cell) bool { return v.roles[c] != bystander })
	s.raise(func(c cell) bool { return v.roles[c] == witness })
	s.raise(func(c cell) bool { return v.roles[c] == subject })
}

// linkClues joins each clue of a hint to the hidden cells that it counts.
func (v *view) linkClues(c *screen.Canvas) {
	for _, clue := range v.hint.clues {
		for _, n := range v.around[clue] {
			if v.states[n] != uncovered {
				v.scene.link(c, v.spot(clue), v.spot(n), steel.ink(3))
			}
		}
	}
}

// paintFinale spins a won grid once round, and blows a lost one apart and back.
func (v *view) paintFinale(c *screen.Canvas, p *painting, progress float64) {
	s, swell := &v.scene, 1.0
	if v.outcome == game.Won {
		s.lens.turn(yAxis, 360*progress*progress*(3-2*progress))
	} else {
		rest := 1 - progress
		swell += 4.5 * progress * rest * rest
		s.lens.turn(zAxis, 5*rest*rest*rest*math.Sin(60*progress))
	}
	s.place(v.grid, v.ranged, swell, p.look)
	s.draw(c)
	v.pointed = noCell
}

func (v *view) nameAxes(c *screen.Canvas, b box, ink screen.Ink) {
	scale := v.sheet.dot.x
	for axis := range b.low {
		at := v.scene.lens.axisLabel(b, axis)
		c.Text(at.x-4*scale, at.y-4*scale, axisNames[axis:axis+1], scale, ink)
	}
}

// paintHelp puts the box round the range beside the keys, or above them.
func (v *view) paintHelp(c *screen.Canvas) {
	text, s := &v.sheet, &v.scene
	free := v.writeHelp(&text.Grid)
	left, top := text.margin+free.x*text.cell.x, text.rowTop(c, free.y)
	s.lens.framing = framingOf(v.whole)
	pitch := float64(max(min(c.Width-left, s.bottom-top), 1)) / (s.lens.span*1.1 + 1)
	s.lens = lens{s.lens.camera, point{(left + c.Width) / 2, (top + s.bottom) / 2}, pitch, pitch}
	s.outline(c, v.whole, blue.ink(2))
	s.outline(c, v.ranged, amber.ink(4))
	v.nameAxes(c, v.whole, steel.ink(5))
}

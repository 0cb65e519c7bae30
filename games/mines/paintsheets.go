package mines

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The sizes of a cell in the current layer, in CSS pixels.
const (
	fingerCell  = 36
	mouseCell   = 26
	largestCell = 72
)

// A sheetPainter paints the current layer and its neighbours as flat tiles.
type sheetPainter struct {
	*display
	sheets   sheets
	tiles    [2]spriteCache // of the neighbours, and of the current layer
	followed spot           // the column and row that were last scrolled to, and in z the moves by then
}

func (r *sheetPainter) arrange(room rect, text *textLayer, surface game.Surface) {
	by := spacing{least: text.px(mouseCell), most: text.px(largestCell), heading: text.px(8) + screen.GlyphSize*text.dot.x, gap: text.px(8)}
	if surface.Touch {
		by.least = text.px(fingerCell)
	}
	edge, cursor := text.px(4), r.rules.spot(r.focus.cursor)
	r.sheets.arrange(rect{room.x + edge, room.y, room.width - 2*edge, room.height - edge}, r.viewport.shown(), cursor[zAxis], by)

	if now := (spot{cursor[xAxis], cursor[yAxis], r.rules.moves}); now != r.followed {
		reach := 1
		if r.advice.hint == nil && (surface.Touch || r.focus.mousing) {
			reach = 0 // nothing may move under the pointer
		}
		r.sheets.follow(cursor, reach)
		r.followed = now
	}
}

func (r *sheetPainter) paint(c *screen.Canvas, p *frameLooks, text *textLayer) {
	for i, one := range r.sheets.all {
		current := i == 1
		if !r.sheets.has(one) {
			continue
		}
		r.tiles[i%2].use(artwork{digits: r.digits, tiles: true})
		r.heading(c, one, current, text)
		for row := range r.sheets.fits[yAxis] {
			for column := range r.sheets.fits[xAxis] {
				at := rect{one.x + column*one.pitch, one.y + row*one.pitch, one.pitch, one.pitch}
				r.tile(c, p, r.rules.cell(r.sheets.spotOn(one, column, row)), at, current)
			}
		}
	}
	r.pointToMore(c, text.px(3))
}

// heading names a layer, and counts what is left to do in it.
func (r *sheetPainter) heading(c *screen.Canvas, one sheet, current bool, text *textLayer) {
	scale, ink := text.dot.x, steel.ink(4)
	if current {
		ink = amber.ink(4)
	}
	letter, y := screen.GlyphSize*scale, one.y-screen.GlyphSize*scale-text.px(1)
	x := c.Int(c.Text(one.x+scale, y, "Layer ", scale, ink), y, one.z, scale, ink)
	left, first := 0, r.rules.cell(spot{0, 0, one.z})
	for _, s := range r.rules.states[first : first+r.rules.cell(spot{0, 0, 1})] {
		if s == covered || s == queried {
			left++
		}
	}
	// Two letters stay blank at the end, to part this heading from one beside it.
	if x+len(": 000 covered  ")*letter <= one.x+one.width && !r.rules.over() {
		x = c.Text(x, y, ": ", scale, ink)
		c.Text(c.Int(x, y, left, scale, steel.ink(4)), y, " covered", scale, steel.ink(4))
	}
}

func (r *sheetPainter) tile(c *screen.Canvas, p *frameLooks, which cell, at rect, current bool) {
	l, shade, tiles := p.look(which), 0, &r.tiles[1]
	lit := p.isLit(which) && r.rules.states[which] != uncovered
	if r.advice.hint != nil {
		lit = r.advice.roles[which] >= clueRole
	}
	if !current {
		shade, tiles = 1, &r.tiles[0]
		if l == coveredLook {
			shade = 2
		}
	}
	switch {
	case lit || which == p.lighting && l.isCount():
		lit, shade = true, 0
	case p.isLit(which) && (r.advice.hint != nil || !p.isDimmed(which)):
		shade = 0
	case l.isCount() && p.isDimmed(which), r.advice.hint != nil:
		shade = shades - 1
	}
	if l == speckLook {
		l = emptyLook
	}
	tiles.sprite(l, lit, at.width).Stamp(c, at.x, at.y, screen.Ink(shade*shadeInks), 1, c.Height-1)
	if which == r.focus.cell() && r.advice.hint == nil {
		frame(c, at, max(at.width/20, 1), steel.ink(6))
	}
}

// pointToMore marks the sides of the current layer beyond which it goes on.
func (r *sheetPainter) pointToMore(c *screen.Canvas, thick int) {
	s, at := &r.sheets, r.sheets.all[1]
	bar := func(more bool, x, y, width, height int) {
		if more {
			c.Fill(x, y, width, height, amber.ink(4))
		}
	}
	bar(s.scroll[xAxis] > 0, at.x-thick, at.y, thick, at.height)
	bar(s.scroll[xAxis]+s.fits[xAxis] < s.size[xAxis], at.x+at.width, at.y, thick, at.height)
	bar(s.scroll[yAxis] > 0, at.x, at.y-thick/2, at.width, thick)
	bar(s.scroll[yAxis]+s.fits[yAxis] < s.size[yAxis], at.x, at.y+at.height, at.width, thick)
}

// frame draws a line just inside a rectangle.
func frame(c *screen.Canvas, r rect, thick int, ink screen.Ink) {
	c.Fill(r.x, r.y, r.width, thick, ink)
	c.Fill(r.x, r.y+r.height-thick, r.width, thick, ink)
	c.Fill(r.x, r.y, thick, r.height, ink)
	c.Fill(r.x+r.width-thick, r.y, thick, r.height, ink)
}

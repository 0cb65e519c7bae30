package frac

import "arcade/internal/screen"

// solidSize returns the cubes, in half blocks, of the largest well that fits some cells.
func solidSize(columns, rows int) (cube projection) {
	for cube.h = max(2*rows/wellHeight, 2); ; cube.h-- {
		cube.w, cube.d = max((4*cube.h+1)/3+1, 4), max((2*cube.h+1)/3, 2)
		if width, height := cube.extent(); cube.h == 2 || width <= columns && height <= 2*rows {
			return cube
		}
	}
}

// extent returns the pixels that the well takes.
func (l projection) extent() (width, height int) {
	return wellSide*(l.w+l.d) + 1, wellHeight*l.h + wellSide*l.d + 1
}

// solidWell draws the well in three dimensions, two pixels to a character. Faces
// are flat and have no edges, so that a move changes few characters.
func (d drawer) solidWell(left, top int, l projection) {
	c, s := &d.halves, &d.scene
	width, height := l.extent()
	c.Reset(width, height+height%2, night)
	setPalette(c, d.rules.level)
	l.Canvas, l.left, l.top = c, wellSide*l.d, wellHeight*l.h

	l.frontFace(block{w: wellSide, h: wellHeight}, slateInk)
	l.sideFace(block{d: wellSide, h: wellHeight}, glassInk)
	for i := range layerCells {
		x, y := i%wellSide, i/wellSide
		l.topFace(block{x: x, y: y, w: 1, d: 1}, [...]screen.Ink{wireInk, heightInks}[(x+y)%2])
	}
	if b := s.block; s.falling() { // its place is marked on the walls
		l.frontFace(block{x: b.x, z: wellHeight - 1, w: b.w, h: 1}, b.kind.ink(edgeShade))
		l.sideFace(block{y: b.y, z: wellHeight - 1, d: b.d, h: 1}, b.kind.ink(edgeShade))
	}
	for z := range wellHeight {
		for i := range layerCells {
			l.coarseCell(s, i%wellSide, i/wellSide, z)
		}
	}
	if sole := s.shadow; s.falling() && sole.z < s.block.z { // no tower may hide it
		sole.h = 0
		l.outline(sole, snowInk)
	}
	if s.advised.h > 0 {
		l.outline(s.advised, goldInk)
	}

	for y := range c.Height / 2 {
		lower := c.Row(2*y + 1)
		for x, upper := range c.Row(2 * y) {
			switch {
			case upper > lower[x]: // two inks make one style, whichever is on top
				d.Set(left+x, top+y, '▀', screen.Style{Fg: c.Palette[upper], Bg: c.Palette[lower[x]]})
			case upper < lower[x]:
				d.Set(left+x, top+y, '▄', screen.Style{Fg: c.Palette[lower[x]], Bg: c.Palette[upper]})
			case upper != 0:
				d.Set(left+x, top+y, ' ', screen.Style{Fg: c.Palette[upper], Bg: c.Palette[upper]})
			}
		}
	}
}

// coarseCell paints a cell that is only a few pixels across.
func (l projection) coarseCell(s *scene, x, y, z int) {
	at, floor := block{s.kinds[z][y][x], x, y, z, 1, 1, 1}, block{x: x, y: y, z: z, w: 1, d: 1}
	switch s.filling(x, y, z) {
	case falling:
		at.kind = s.block.kind
		l.faces(at)
	case litCube:
		at.kind = lit
		l.faces(at)
	case cube:
		if s.buried(x, y, z) {
			return
		}
		l.faces(at)
		if z%2 == 1 { // layers are told apart by bands, which cost fewer changes of colour than edges
			l.frontFace(at, at.kind.ink(bandShade))
		}
		at.z, at.h = z+1, 0
		if (x+y)%2 == 1 {
			l.topFace(at, at.kind.ink(checkShade))
		}
	case shadow:
		if z == s.shadow.z {
			l.topFace(floor, s.shadowInk())
		}
	case hole:
		l.topFace(floor, alarmInk)
	}
}

package frac

import "arcade/internal/screen"

// glass is not a colour: it darkens the backdrop that it is painted over.
const glass screen.Ink = 255

// A projection paints boxes in the original's oblique view: from the front, above and
// right, with depth running down to the left at 45 degrees.
type projection struct {
	*screen.Canvas
	left, top int  // where the back left bottom corner falls
	w, d, h   int  // a cube's edges, in pixels
	dithered  bool // only every other pixel is painted
}

// newProjection makes a projection whose cubes are so many pixels to a unit.
func newProjection(c *screen.Canvas, scale float64) projection {
	return projection{Canvas: c, w: int(cubeWidth * scale), d: int(cubeDepth * scale), h: int(cubeHeight * scale)}
}

func (l projection) at(x, y, z int) (px, py int) {
	return l.left + x*l.w - y*l.d, l.top + y*l.d - z*l.h
}

// centred returns the projection moved so that the middle of a block falls on a pixel.
func (l projection) centred(b block, px, py int) projection {
	x, y := l.at(2*b.x+b.w, 2*b.y+b.d, 2*b.z+b.h)
	l.left, l.top = px-(x-l.left)/2, py-(y-l.top)/2
	return l
}

func (l projection) span(x, y, width int, ink screen.Ink) {
	if y < 0 || y >= l.Height || x < 0 || x+width > l.Width || width <= 0 {
		return
	}
	row := l.Row(y)[x : x+width]
	switch {
	case ink == glass:
		for i := range row {
			row[i] |= bands
		}
	case l.dithered:
		for i := (x + y) & 1; i < len(row); i += 2 {
			row[i] = ink
		}
	default:
		for i := range row {
			row[i] = ink
		}
	}
}

// The three faces of a box that can be seen. A box with no thickness is a wall or a floor.

func (l projection) topFace(b block, ink screen.Ink) {
	x, y := l.at(b.x, b.y, b.top())
	for i := range b.d * l.d {
		l.span(x-i, y+i, b.w*l.w, ink)
	}
}

func (l projection) frontFace(b block, ink screen.Ink) {
	x, y := l.at(b.x, b.y+b.d, b.top())
	for i := range b.h * l.h {
		l.span(x, y+i, b.w*l.w, ink)
	}
}

func (l projection) sideFace(b block, ink screen.Ink) {
	x, y := l.at(b.x+b.w, b.y, b.top())
	depth, height := b.d*l.d, b.h*l.h
	for i := range depth + height {
		near, far := min(i, depth), max(i-height, 0)
		l.span(x-near, y+i, near-far, ink)
	}
}

// edge paints a line from a corner, along the axes by so many cubes.
func (l projection) edge(x, y, z, dx, dy, dz int, ink screen.Ink) {
	x0, y0 := l.at(x, y, z)
	x1, y1 := l.at(x+dx, y+dy, z+dz)
	l.Line(x0, y0, x1, y1, ink)
}

// outline paints the nine edges of a box that can be seen.
func (l projection) outline(b block, ink screen.Ink) {
	right, front, top := b.x+b.w, b.y+b.d, b.top()
	for _, at := range [...][2]int{{b.y, top}, {front, top}, {front, b.z}} {
		l.edge(b.x, at[0], at[1], b.w, 0, 0, ink)
	}
	for _, at := range [...][2]int{{b.x, top}, {right, top}, {right, b.z}} {
		l.edge(at[0], b.y, at[1], 0, b.d, 0, ink)
	}
	for _, at := range [...][2]int{{b.x, front}, {right, front}, {right, b.y}} {
		l.edge(at[0], at[1], b.z, 0, 0, b.h, ink)
	}
}

// heavyOutline is an outline two pixels thick.
func (l projection) heavyOutline(b block, ink screen.Ink) {
	for _, by := range [...]step{{0, 0}, {1, 0}, {1, 1}} {
		shifted := l
		shifted.left, shifted.top = l.left+by.dx, l.top+by.dy
		shifted.outline(b, ink)
	}
}

// solid paints a box in the colours of its kind.
func (l projection) solid(b block) {
	l.faces(b)
	l.outline(b, b.kind.ink(edgeShade))
}

func (l projection) faces(b block) {
	l.topFace(b, b.kind.ink(topShade))
	l.frontFace(b, b.kind.ink(frontShade))
	l.sideFace(b, b.kind.ink(sideShade))
}

// cubes paints a block cube by cube, from the farthest.
func (l projection) cubes(b block) {
	for i := range b.w * b.d * b.h {
		l.solid(block{b.kind, b.x + i%b.w, b.y + i/b.w%b.d, b.z + i/b.w/b.d, 1, 1, 1})
	}
}

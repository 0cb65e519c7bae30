package mines

import (
	"math"

	"arcade/games/mines/sprite"
	"arcade/internal/screen"
)

const (
	discShare   = 0.62 // of the distance between cells: the rest is to see through
	largestDisc = 96   // pixels
)

// A disc is a cell as it is drawn.
type disc struct {
	sprite *sprite.Sprite
	x, y   int32 // of its top left corner
	cell   cell
	look   look
	shade  uint8
}

// A scene is the discs of one frame, in the order that they are drawn. Picking
// goes through the same list with the same sprites, and so cannot disagree
// with the picture.
type scene struct {
	projection         projection
	width, top, bottom int // the stage
	size               int // of a disc
	discs, raised      []disc
	sprites            spriteCache
}

// reset empties the scene, and fits a camera's span to a stage.
func (s *scene) reset(c camera, width, top, bottom int) {
	pitch := float64(max(min(width, int(float64(bottom-top)*headroom)), 1)) / c.span
	s.projection = projection{c, point{width / 2, (top + bottom) / 2}, pitch, pitch}
	s.width, s.top, s.bottom = width, top, bottom
	s.size = min(max(round(pitch*discShare), 3), largestDisc)
	s.discs = s.discs[:0]
}

// place adds the cells of a box, back to front, leaving out those that are
// empty. Swell moves them outward from the middle of the stage.
//
// Any two cells have a plane of the grid between them, so running along each
// axis from its far end orders them without a sort.
func (s *scene) place(g *grid, b box, swell float64, lookOf func(cell) look) {
	var (
		start  spot
		stride [3]cell
		along  [3]vector // on the stage: a pixel right, a pixel down, a shade dimmer
		depth  float64
	)
	axes := &s.projection.axes
	for axis := range start {
		depth += math.Abs(axes[zAxis][axis]) * float64(b.side(axis)-1)
	}
	pitch, dimming := s.projection.wide*swell, (shades-0.01)/max(depth, 4)
	for axis, apart := range [...]int{1, g.size[xAxis], g.size[xAxis] * g.size[yAxis]} {
		way := 1
		start[axis] = b.low[axis]
		if axes[zAxis][axis] > 0 {
			start[axis], way = b.high[axis], -1
		}
		stride[axis] = cell(way * apart)
		along[axis] = vector{}.plus(vector{axes[xAxis][axis] * pitch, axes[yAxis][axis] * pitch, axes[zAxis][axis] * dimming}, float64(way))
	}
	seen := s.projection.see(start.vector())
	origin := vector{float64(s.projection.middle.x) + seen[xAxis]*pitch + 0.5, float64(s.projection.middle.y) + seen[yAxis]*pitch + 0.5, depth * dimming}

	for z := range b.side(zAxis) {
		for y := range b.side(yAxis) {
			row := origin.plus(along[zAxis], float64(z)).plus(along[yAxis], float64(y))
			right, down, shade := row[0], row[1], row[2]
			c := g.cell(start) + cell(z)*stride[zAxis] + cell(y)*stride[yAxis]
			for range b.side(xAxis) {
				if l := lookOf(c); l != emptyLook {
					s.add(c, l, int(math.Floor(right)), int(math.Floor(down)), int(shade))
				}
				right, down, shade, c = right+along[xAxis][0], down+along[xAxis][1], shade+along[xAxis][2], c+stride[xAxis]
			}
		}
	}
}

// add puts a disc in front of the others, with its middle at x, y.
func (s *scene) add(c cell, l look, x, y, shade int) {
	if x > -s.size && x < s.width+s.size && y > s.top-s.size && y < s.bottom+s.size {
		picture := s.sprites.sprite(l, false, s.size)
		s.discs = append(s.discs, disc{picture, int32(x - picture.Size/2), int32(y - picture.Size/2), c, l, uint8(shade)})
	}
}

// raise brings some cells' discs in front of the others, undimmed and in the same order.
func (s *scene) raise(chosen func(cell) bool) {
	kept := s.discs[:0]
	s.raised = s.raised[:0]
	for _, d := range s.discs {
		if chosen(d.cell) {
			d.shade = 0
			s.raised = append(s.raised, d)
		} else {
			kept = append(kept, d)
		}
	}
	s.discs = append(kept, s.raised...)
}

// light gives a disc its bright rim, and takes its dimness away.
func (s *scene) light(d *disc) {
	d.sprite, d.shade = s.sprites.sprite(d.look, true, s.size), 0
}

// pick returns the cell that shows at a pixel, or noCell.
func (s *scene) pick(at point) cell {
	if at.x < 0 || at.x >= s.width || at.y < s.top || at.y >= s.bottom {
		return noCell
	}
	for i := len(s.discs) - 1; i >= 0; i-- {
		if d := &s.discs[i]; d.sprite.Covers(at.x-int(d.x), at.y-int(d.y)) {
			return d.cell
		}
	}
	return noCell
}

func (s *scene) draw(c *screen.Canvas) {
	for i := range s.discs {
		d := &s.discs[i]
		d.sprite.Stamp(c, int(d.x), int(d.y), d.shade*uint8(shadeInks), s.top, s.bottom)
	}
}

// outline draws a box's edges. They may stray off the stage, under the text.
func (s *scene) outline(c *screen.Canvas, b box, ink screen.Ink) {
	s.projection.outline(b, func(from, to point) { c.Line(from.x, from.y, to.x, to.y, ink) })
}

// link draws a line between two spots.
func (s *scene) link(c *screen.Canvas, a, b spot, ink screen.Ink) {
	from, to := s.projection.point(a.vector()), s.projection.point(b.vector())
	c.Line(from.x, from.y, to.x, to.y, ink)
}

// bracket draws four corners round a spot.
func (s *scene) bracket(c *screen.Canvas, at spot, ink screen.Ink) {
	middle, thick := s.projection.point(at.vector()), max(s.size/14, 1)
	reach, arm := s.size/2+2*thick, max(s.size/4, 3)
	for _, right := range [...]int{0, 1} {
		for _, low := range [...]int{0, 1} {
			x, y := middle.x+(2*right-1)*reach, middle.y+(2*low-1)*reach
			c.Fill(x-right*arm, y-low*thick, arm, thick, ink)
			c.Fill(x-right*thick, y-low*arm, thick, arm, ink)
		}
	}
}

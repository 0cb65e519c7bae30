package mines

import (
	"math"

	"arcade/internal/game"
)

// A vector is in cells, along the grid's axes or the screen's.
type vector [3]float64

func (s spot) vector() vector {
	return vector{float64(s[xAxis]), float64(s[yAxis]), float64(s[zAxis])}
}

func (a vector) plus(b vector, times float64) vector {
	return vector{a[0] + b[0]*times, a[1] + b[1]*times, a[2] + b[2]*times}
}

func (a vector) dot(b vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func (a vector) length() float64 { return math.Sqrt(a.dot(a)) }

// A framing is what a camera looks at.
type framing struct {
	centre vector  // the point in the middle of the stage, about which the grid turns
	span   float64 // how many cells fit across the stage
}

const (
	closestSpan = 4.5 // as far as the camera zooms in
	// A grid is seldom stood on its corner, so a wide stage shows this much less
	// than the span from top to bottom. Zooming out makes up for it.
	headroom = 1.15
)

// framingOf fits a box however it is turned, so that turning never changes its size.
func framingOf(b box) framing {
	diagonal := b.high.vector().plus(b.low.vector(), -1)
	return framing{b.low.vector().plus(diagonal, 0.5), max(diagonal.length()+0.9, closestSpan)}
}

// A camera projects the grid without perspective, so that all discs are one
// size and rows of cells stay parallel.
type camera struct {
	axes [3]vector // the screen's right, down and away, in the grid's terms
	framing
	goal framing // where it is gliding to
}

// newCamera looks at a box from a little above and to the right, at angles
// that keep its rows from hiding one another.
func newCamera(b box) camera {
	c := camera{axes: [3]vector{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, framing: framingOf(b), goal: framingOf(b)}
	c.turn(yAxis, 24)
	c.turn(xAxis, 17)
	return c
}

// turn rotates the grid about one of the screen's axes.
func (c *camera) turn(axis int, degrees float64) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	a, b := &c.axes[(axis+1)%3], &c.axes[(axis+2)%3]
	*a, *b = vector{}.plus(*a, cos).plus(*b, -sin), vector{}.plus(*a, sin).plus(*b, cos)
}

// see returns a point along the screen's axes, from the middle of the stage.
func (c *camera) see(point vector) vector {
	point = point.plus(c.centre, -1)
	return vector{c.axes[xAxis].dot(point), c.axes[yAxis].dot(point), c.axes[zAxis].dot(point)}
}

// pan slides the picture right and down by some cells, keeping the centre in a box.
func (c *camera) pan(right, down float64, within box) {
	c.centre = c.centre.plus(c.axes[xAxis], -right).plus(c.axes[yAxis], -down)
	for axis, at := range c.centre {
		c.centre[axis] = min(max(at, float64(within.low[axis])), float64(within.high[axis]))
	}
	c.goal = c.framing
}

// zoom magnifies about a point, given in cells from the middle of the stage.
// Zooming out leads back to the framing of the whole box.
func (c *camera) zoom(scale, right, down float64, within box) {
	home := framingOf(within)
	home.span *= headroom
	before := c.span
	c.span = min(max(c.span/scale, closestSpan), max(home.span, before))
	if c.span > before {
		c.centre = c.centre.plus(home.centre.plus(c.centre, -1), (c.span-before)/(home.span-before))
		c.goal = c.framing
		return
	}
	shift := c.span/before - 1
	c.pan(right*shift, down*shift, within)
}

// glide moves toward the goal, and reports whether there is further to go.
func (c *camera) glide(elapsed game.Millis) bool {
	const lag = 70 // milliseconds
	share := float64(elapsed) / float64(elapsed+lag)
	way := c.goal.centre.plus(c.centre, -1)
	c.centre = c.centre.plus(way, share)
	c.span += (c.goal.span - c.span) * share
	if way.length()+math.Abs(c.goal.span-c.span) < c.span/500 {
		c.framing = c.goal
	}
	return c.framing != c.goal
}

// A bearing is one of the grid's axes, and a way along it: 1 or -1.
type bearing struct{ axis, way int }

// bearings pairs each of the screen's axes with the grid's that is nearest to it.
func (c *camera) bearings() (best [3]bearing) {
	bestFit := 0.0
	for _, order := range [...]spot{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		fit, these := 0.0, [3]bearing{}
		for i, axis := range order {
			fit += math.Abs(c.axes[i][axis])
			these[i] = bearing{axis, int(math.Copysign(1, c.axes[i][axis]))}
		}
		if fit > bestFit {
			best, bestFit = these, fit
		}
	}
	return best
}

// A point is a pixel of the canvas or a character of the grid.
type point struct{ x, y int }

// A projection maps what a camera sees on to a rectangle.
type projection struct {
	camera
	middle       point
	wide, height float64 // of a cell
}

func (p *projection) point(at vector) point {
	seen := p.see(at)
	return point{p.middle.x + round(seen[xAxis]*p.wide), p.middle.y + round(seen[yAxis]*p.height)}
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

// outward has, at each corner, the direction in which that corner of any box points.
var outward = box{spot{-1, -1, -1}, spot{1, 1, 1}}

// outline calls line for each edge of a box, which runs half a cell outside its cells.
func (p *projection) outline(b box, line func(from, to point)) {
	var ends [corners]point
	for i := range ends {
		ends[i] = p.point(b.corner(i).vector().plus(outward.corner(i).vector(), 0.5))
		for axis := range b.low {
			if i>>axis&1 != 0 {
				line(ends[i&^(1<<axis)], ends[i])
			}
		}
	}
}

// axisLabel returns where to write an axis's name: beside the middle of the
// outermost edge that runs along it, on the lower left of the picture.
func (p *projection) axisLabel(b box, axis int) (label point) {
	middle, furthest := framingOf(b).centre, math.Inf(-1)
	for i := range corners {
		out := b.corner(i).vector().plus(middle, -1).plus(outward.corner(i).vector(), 0.5+p.span/25)
		out[axis] = 0
		right, down := p.axes[xAxis].dot(out), p.axes[yAxis].dot(out)
		// How far the edge is from the parallel one through the middle, as they are seen.
		far := math.Abs(right*p.axes[yAxis][axis]-down*p.axes[xAxis][axis]) + (down-right/2)/1000
		if far > furthest {
			label, furthest = p.point(middle.plus(out, 1)), far
		}
	}
	return label
}

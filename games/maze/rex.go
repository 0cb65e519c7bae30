package maze

// strideLength is the count at which Rex tries to move.
const strideLength = 4

type rex struct {
	at point
	// stride counts up to strideLength: by one while the player stands still,
	// and to the next even number when the player acts.
	stride int
	// moving says that his last try to move succeeded.
	moving bool
}

// stalk gives Rex his part of a step. He knows where his prey is and nothing
// of the maze, so he closes the larger gap, or else the smaller, or is stuck.
func (x *rex) stalk(m *maze, prey point, preyActs bool) {
	x.stride++
	if preyActs {
		x.stride += x.stride % 2
	}
	if x.stride < strideLength {
		return
	}
	x.stride, x.moving = 0, false

	gap := prey.minus(x.at)
	first, second := point{row: gap.row}, point{column: gap.column}
	if second.length() > first.length() {
		first, second = second, first
	}
	for _, way := range [...]point{first, second} {
		if next := x.at.plus(way.unit()); next != x.at && m.open.at(next) {
			x.at, x.moving = next, true
			return
		}
	}
}

// midStride reports whether he has his other foot forward, and so looks nearer.
func (x *rex) midStride() bool { return x.stride >= strideLength/2 }

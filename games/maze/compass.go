package maze

// A point is a cell of the maze, or the way from one cell to another. Columns
// run west to east, and rows north to south.
type point struct{ column, row int }

var (
	north = point{0, -1}
	west  = point{-1, 0}
	east  = point{1, 0}
	south = point{0, 1}

	// compass is in the order that the exit's neighbours are tried.
	compass = [...]point{north, west, east, south}
)

func (p point) plus(q point) point  { return point{p.column + q.column, p.row + q.row} }
func (p point) minus(q point) point { return point{p.column - q.column, p.row - q.row} }
func (p point) times(n int) point   { return point{p.column * n, p.row * n} }

// left and right turn a heading by a quarter.
func (p point) left() point  { return point{p.row, -p.column} }
func (p point) right() point { return point{-p.row, p.column} }

// length is the row gap plus the column gap.
func (p point) length() int { return abs(p.column) + abs(p.row) }

// unit shortens each gap to at most one cell.
func (p point) unit() point { return point{max(-1, min(p.column, 1)), max(-1, min(p.row, 1))} }

func abs(n int) int { return max(n, -n) }

// A bearing is how a heading is spoken, and drawn on the trainer's map.
type bearing struct {
	name  string
	arrow rune
}

func bearingOf(heading point) bearing {
	switch heading {
	case north:
		return bearing{"north", '↑'}
	case west:
		return bearing{"west", '←'}
	case east:
		return bearing{"east", '→'}
	}
	return bearing{"south", '↓'}
}

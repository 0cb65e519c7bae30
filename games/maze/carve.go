package maze

import "arcade/internal/game"

const (
	// Row 0, the last row and column 0 are always wall, as is all beyond them.
	rows, columns = 18, 16

	totalRun    = 800 // carving stops when the lengths drawn add up to this
	longestRun  = 5
	rexRun      = 10
	shortestWay = 10 // steps from the start to the exit

	firstExitRow, lastExitRow     = 4, 10
	firstRexColumn, lastRexColumn = 5, 10
)

var start = point{columns - 1, rows - 2}

// A cellMap holds something for each cell. Off its edge it holds the zero value.
type cellMap[T any] [rows][columns]T

func (c *cellMap[T]) at(p point) (value T) {
	if inBounds(p) {
		value = c[p.row][p.column]
	}
	return value
}

func (c *cellMap[T]) set(p point, value T) { c[p.row][p.column] = value }

// inBounds reports whether a cell is one that can be open.
func inBounds(p point) bool {
	return p.row >= 1 && p.row < rows-1 && p.column >= 1 && p.column < columns
}

// A maze is the walls, the exit, and the lair where Rex starts.
type maze struct {
	open       cellMap[bool]
	exit, lair point
	carved     []point // in the order that they were opened, for the trainer
}

// newMaze returns the maze with that number. Each has a generator of its own,
// so that a game can begin in any of them.
func newMaze(seed uint32, number int) *maze {
	mixer := game.Rand(uint64(number)<<32 | uint64(seed))
	rand := game.Rand(mixer.Uint64())
	for {
		m := new(maze)
		m.carve(&rand)
		if m.placeLair() && m.placeExit(&rand) && m.fair() {
			return m
		}
	}
}

func (m *maze) carve(rand *game.Rand) {
	at := start
	m.dig(at)
	for total := 0; total < totalRun; {
		heading := compass[rand.Below(len(compass))]
		if at.row == 1 && rand.Below(10) < 9 {
			heading = south
		}
		length := rand.Between(0, longestRun)
		total += length
		if length == 0 {
			length = rows // until blocked
		}
		at = m.run(at, heading, length)
	}
}

// run opens up to length cells in a line, and returns the last. It stops short
// of any wall that has an open cell beside it, which keeps passages one cell
// wide. It crosses open cells freely, which makes loops.
func (m *maze) run(at, heading point, length int) point {
	for range length {
		next := at.plus(heading)
		flanked := m.open.at(next.plus(heading.left())) || m.open.at(next.plus(heading.right()))
		if !inBounds(next) || !m.open.at(next) && flanked {
			break
		}
		at = next
		m.dig(at)
	}
	return at
}

func (m *maze) dig(at point) {
	if !m.open.at(at) {
		m.open.set(at, true)
		m.carved = append(m.carved, at)
	}
}

// placeExit picks an open cell and walls it up on all sides but one.
func (m *maze) placeExit(rand *game.Rand) bool {
	var sites []point
	for _, at := range m.carved {
		if at.row >= firstExitRow && at.row <= lastExitRow {
			sites = append(sites, at)
		}
	}
	if sites == nil {
		return false
	}
	m.exit = sites[rand.Below(len(sites))]
	hasDoor := false
	for _, way := range compass {
		if side := m.exit.plus(way); m.open.at(side) {
			m.open.set(side, !hasDoor)
			hasDoor = true
		}
	}
	return true
}

func (m *maze) placeLair() bool {
	for row := range rows {
		for column := firstRexColumn; column <= lastRexColumn; column++ {
			m.lair = (point{column, row})
			if m.open.at(m.lair) {
				m.run(m.lair, east, rexRun)
				return true
			}
		}
	}
	return false
}

// fair reports whether the exit can be reached and is not next door, and Rex
// is neither in it nor walled off. Walling up its sides can cut the maze in two.
func (m *maze) fair() bool {
	steps := m.stepsFrom(start)
	return steps.at(m.exit) > shortestWay && steps.at(m.lair) > 0 && m.lair != m.exit
}

// stepsFrom returns one more than the length of the shortest walk to each
// cell, which leaves 0 for those out of reach.
func (m *maze) stepsFrom(origin point) (steps cellMap[int]) {
	steps.set(origin, 1)
	queue := append(make([]point, 0, rows*columns), origin)
	for i := 0; i < len(queue); i++ {
		for _, way := range compass {
			if next := queue[i].plus(way); m.open.at(next) && steps.at(next) == 0 {
				steps.set(next, steps.at(queue[i])+1)
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// clearLine returns the way and the distance from one cell to another in the
// same row or column with no wall between, or a distance of 0.
func (m *maze) clearLine(from, to point) (way point, distance int) {
	gap := to.minus(from)
	if gap.row != 0 && gap.column != 0 {
		return point{}, 0
	}
	for at := from; at != to; at = at.plus(gap.unit()) {
		if !m.open.at(at) {
			return point{}, 0
		}
	}
	return gap.unit(), gap.length()
}

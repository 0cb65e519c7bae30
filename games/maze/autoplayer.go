package maze

import "arcade/internal/game"

const (
	// lookAhead is how many steps the autoplayer thinks ahead: enough to lead
	// Rex round a small loop, and not out of every trap.
	lookAhead = 14
	// patience is how many steps it will dodge without getting any nearer the
	// exit. Then it makes a dash for it, since a stand-off is dull to watch.
	patience = 100
	// firstLook is how long it stands in a new maze.
	firstLook game.Millis = 700
)

// The autoplayer knows the map, as a player of the trainer does. Rex leaves
// nothing to chance, so it plays each line of moves out on a copy of the
// chase, and takes the one that ends alive and nearest the exit.
type autoplayer struct {
	rules   *rules
	studied *maze
	toExit  cellMap[int]
	nearest int // that it has been to this exit
	stalled int // steps since then

	// Two generations of the search, and the chases in the later one.
	lines, longer []line
	reached       map[uint32]bool
}

// A line is where some moves lead, and the first of them.
type line struct {
	chase
	first game.Move
}

func newAutoplayer(r *rules) *autoplayer { return &autoplayer{rules: r, reached: map[uint32]bool{}} }

func (a *autoplayer) Next(now game.Millis) (game.Move, game.Millis) {
	if a.studied != a.rules.maze {
		a.studied, a.toExit, a.nearest = a.rules.maze, a.rules.stepsFrom(a.rules.exit), rows*columns
		return "", firstLook
	}
	a.stalled++
	if a.toExit.at(a.rules.player.at) < a.nearest {
		a.nearest, a.stalled = a.toExit.at(a.rules.player.at), 0
	}
	wait := a.rules.interval
	if a.rules.underWay() {
		wait = a.rules.due - now
	}
	if a.stalled > patience {
		return a.dash(a.rules.player), wait
	}
	return a.plan(), wait
}

// dash returns the next move on the shortest way out, wherever Rex may be.
func (a *autoplayer) dash(p player) game.Move {
	nearer := func(way point) bool { return a.toExit.at(p.at.plus(way)) == a.toExit.at(p.at)-1 }
	switch {
	case nearer(p.heading):
		return moveForward
	case nearer(p.heading.right()):
		return moveRight
	}
	return moveLeft
}

// plan searches breadth first. Each line tries its dash first, so that of two
// that end alike, the one that does not dawdle is kept.
func (a *autoplayer) plan() game.Move {
	a.lines = append(a.lines[:0], line{chase: a.rules.chase})
	for range lookAhead {
		a.longer = a.longer[:0]
		clear(a.reached)
		for _, from := range a.lines {
			for _, move := range [...]game.Move{a.dash(from.player), moveForward, moveLeft, moveRight} {
				to := from
				if to.first == "" {
					to.first = move
				}
				to.step(a.rules.maze, move)
				if to.caught() || a.reached[to.key()] {
					continue
				}
				if to.player.at == a.rules.exit {
					return to.first
				}
				a.reached[to.key()] = true
				a.longer = append(a.longer, to)
			}
		}
		if len(a.longer) == 0 {
			return a.dash(a.rules.player) // there is no way out: go down facing him
		}
		a.lines, a.longer = a.longer, a.lines
	}
	best := a.lines[0]
	for _, l := range a.lines {
		if a.toExit.at(l.player.at) < a.toExit.at(best.player.at) {
			best = l
		}
	}
	return best.first
}

// key tells apart the chases of one generation, in which Rex's stride is the same.
func (c *chase) key() (key uint32) {
	for _, p := range [...]point{c.player.at, c.player.heading.plus(point{1, 1}), c.rex.at} {
		key = key*rows*columns + uint32(p.row*columns+p.column)
	}
	return key
}

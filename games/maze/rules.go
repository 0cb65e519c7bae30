package maze

import "arcade/internal/game"

const (
	pointsPerStep   = 5 // only while Rex is on the move
	pointsPerEscape = 200
	lastMaze        = 999 // after which comes the first again
)

// stepTimes are by the speed option.
var stepTimes = map[string]game.Millis{"slow": 300, "normal": 200, "fast": 140}

// rules are the state of a game of 3D Monster Maze.
type rules struct {
	setup    game.Setup
	interval game.Millis
	due      game.Millis // Never until the first move in each maze
	pending  game.Move   // for the next step

	*maze
	number int // of the maze
	chase
	footprints cellMap[bool]
	status     status
	hunt       int // the steps left of HE IS HUNTING FOR YOU

	score, escapes, steps int
	over                  bool
}

type player struct{ at, heading point }

// sees returns how many cells ahead something is, or 0 if it is not in view.
func (p player) sees(m *maze, thing point) int {
	if way, distance := m.clearLine(p.at, thing); way == p.heading && distance <= sight {
		return distance
	}
	return 0
}

// ways reports which of the cells around the player are open.
func (p player) ways(m *maze) (left, ahead, right bool) {
	return m.open.at(p.at.plus(p.heading.left())), m.open.at(p.at.plus(p.heading)), m.open.at(p.at.plus(p.heading.right()))
}

// A chase is all that moves. It is a small value, so that the autoplayer can
// try moves on a copy.
type chase struct {
	player player
	rex    rex
}

func (c *chase) caught() bool { return c.rex.at == c.player.at }

// step turns the player, moves Rex, and then advances a player who is still
// free: so the two never pass through each other. An empty move stands still.
func (c *chase) step(m *maze, move game.Move) {
	p := &c.player
	switch move {
	case moveLeft:
		p.heading = p.heading.left()
	case moveRight:
		p.heading = p.heading.right()
	}
	c.rex.stalk(m, p.at, move != "")
	if ahead := p.at.plus(p.heading); move == moveForward && !c.caught() && m.open.at(ahead) {
		p.at = ahead
	}
}

func newRules(setup game.Setup) *rules {
	r := &rules{setup: setup, interval: stepTimes[setup.Options["speed"]], number: setup.Options.Int("maze")}
	r.enter(newMaze(setup.Seed, r.number))
	return r
}

func (r *rules) enter(m *maze) {
	r.maze, r.due = m, game.Never
	r.chase = chase{player{start, west}, rex{at: m.lair}}
	r.footprints, r.status, r.hunt = cellMap[bool]{}, liesInWait, longestHunt
}

// underWay reports whether the player has made a move in this maze.
func (r *rules) underWay() bool { return r.due != game.Never }

// Play chooses what the player does in the next step, in place of any earlier
// choice. The first move in a maze takes its step at once.
func (r *rules) Play(move game.Move, now game.Millis) (bool, error) {
	if move != moveLeft && move != moveRight && move != moveForward {
		return false, move.Unknown()
	}
	if move == r.pending {
		return false, nil
	}
	r.pending = move
	if !r.underWay() {
		r.due = now
	}
	return true, nil
}

func (r *rules) Due() game.Millis { return r.due }

func (r *rules) Step() {
	before := r.chase
	r.step(r.maze, r.pending)
	r.pending, r.due = "", r.due+r.interval
	if r.rex.at != before.rex.at {
		r.footprints.set(before.rex.at, true)
	}
	if r.player.at != before.player.at {
		r.steps++
		if r.rex.moving {
			r.score += pointsPerStep
		}
	}
	switch {
	case r.caught():
		r.over, r.status = true, silent
	case r.player.at == r.exit:
		r.score += pointsPerEscape
		r.escapes++
		r.number = r.number%lastMaze + 1
		r.enter(newMaze(r.setup.Seed, r.number))
	default:
		r.updateStatus()
	}
}

func (r *rules) Resign()    { r.over = true }
func (r *rules) Score() int { return r.score }

// Outcome is never Won: there is always another maze.
func (r *rules) Outcome() game.Outcome {
	if r.over {
		return game.Lost
	}
	return game.Playing
}

func (r *rules) Stats() game.Stats {
	return game.Stats{{Name: "escapes", Value: r.escapes}, {Name: "steps", Value: r.steps}}
}

func (r *rules) Hash(h *game.Hash) {
	h.Int(int(r.setup.Seed), int(r.interval), int(r.due), r.number, r.score, r.escapes, r.steps, r.rex.stride, int(r.status), r.hunt)
	h.Bool(r.over, r.rex.moving, r.pending == moveLeft, r.pending == moveRight, r.pending == moveForward)
	for _, p := range [...]point{r.player.at, r.player.heading, r.rex.at, r.exit} {
		h.Int(p.column, p.row)
	}
	for row := range rows {
		h.Bool(r.open[row][:]...)
	}
}

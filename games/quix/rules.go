package quix

import "arcade/internal/game"

const (
	targetPercent   = 75
	pointsPerPair   = 10  // for each two cells claimed, times the level
	pointsPerExcess = 500 // for each percent over the target, times the level
	pointsPerQix    = 250 // for each capture
	pointsPerMan    = 10_000
	mostMen         = 9

	shortestStep game.Millis = 40
)

// slowness divides the Unix game's step, by the speed option.
var slowness = map[string]game.Millis{"slow": 1, "normal": 2, "fast": 3}

// rules are the state of a game of Quix.
type rules struct {
	options game.Values
	rand    game.Rand

	level    int // also the number of QIXes
	interval game.Millis
	due      game.Millis
	men      int
	score    int
	captures int // in the whole game
	over     bool

	board  board
	player player
	qixes  []qix
	sparx  []spark
	grace  int // the steps for which the sparx are still harmless
	fuse   fuse
	bonus  *bonus // set from the end of a level until the player continues

	// What happened last, for the view to show.
	lastClaim claim
	lastDeath death
}

// A bonus is the account of a finished level.
type bonus struct {
	excess, excessPoints    int
	captures, capturePoints int
}

// A killer is what costs the player a man.
type killer int

const (
	nothing killer = iota
	theQix
	theSparx
	theFuse
)

type death struct {
	number int // in the whole game, from 1
	killer killer
	at     point
	trail  []point
}

func newRules(setup game.Setup) *rules {
	r := &rules{options: setup.Options, rand: game.Rand(setup.Seed), men: setup.Options.Int("men")}
	r.startLevel(setup.Options.Int("qixes"), 0)
	return r
}

func (r *rules) startLevel(level int, now game.Millis) {
	r.level, r.bonus = level, nil
	r.interval = max(game.Millis(10-level)*30/slowness[r.options["speed"]], shortestStep)
	r.due = now + r.interval
	r.board = newBoard()
	r.player = newPlayer(r.board.edge)
	r.sparx, r.grace = newSparx(r.options.Int("sparx"), r.board.edge), graceSteps
	r.fuse = fuse{}
	r.qixes = make([]qix, level)
	for i := range r.qixes {
		r.qixes[i] = newQix(&r.rand)
	}
}

var headings = map[game.Move]point{moveUp: up, moveDown: down, moveLeft: left, moveRight: right, moveStop: still}

func (r *rules) Play(move game.Move, now game.Millis) (bool, error) {
	if heading, ok := headings[move]; ok {
		return r.bonus == nil && r.player.turn(heading), nil
	}
	if move != moveContinue {
		return false, move.Unknown()
	}
	if r.bonus == nil {
		return false, nil
	}
	r.startLevel(r.level+1, now)
	return true, nil
}

func (r *rules) Due() game.Millis {
	if r.bonus != nil {
		return game.Never
	}
	return r.due
}

// Step moves the player, the QIXes, the sparx and the fuse. A death, or the end
// of the level, ends the step.
func (r *rules) Step() {
	r.due += r.interval
	for _, move := range [...]func(*rules) killer{(*rules).movePlayer, (*rules).moveQixes, (*rules).moveSparx, (*rules).burnFuse} {
		if killer := move(r); killer != nothing {
			r.die(killer)
			return
		}
		if r.bonus != nil {
			return
		}
	}
}

// die erases the trail and puts the player back where it began.
func (r *rules) die(killer killer) {
	p := &r.player
	r.lastDeath = death{r.lastDeath.number + 1, killer, p.at, p.trail}
	for _, at := range p.trail {
		r.board.cells.set(at, open)
	}
	*p = player{at: r.board.edge[p.along], along: p.along}
	r.fuse, r.grace = fuse{}, graceSteps
	r.men--
	r.over = r.men == 0
}

func (r *rules) award(points int) {
	extra := (r.score+points)/pointsPerMan - r.score/pointsPerMan
	r.men = min(r.men+extra, mostMen)
	r.score += points
}

func (r *rules) endLevel() {
	b := &bonus{excess: r.board.percent() - targetPercent, captures: r.level - len(r.qixes)}
	b.excessPoints = b.excess * pointsPerExcess * r.level
	b.capturePoints = b.captures * pointsPerQix
	r.bonus = b
	r.award(b.excessPoints + b.capturePoints)
}

func (r *rules) Resign()    { r.over = true }
func (r *rules) Score() int { return r.score }

// Outcome is never Won: there is always another level.
func (r *rules) Outcome() game.Outcome {
	if r.over {
		return game.Lost
	}
	return game.Playing
}

func (r *rules) Stats() game.Stats {
	return game.Stats{
		{Name: "level", Value: r.level},
		{Name: "men", Value: r.men},
		{Name: "percent", Value: r.board.percent()},
		{Name: "captures", Value: r.captures},
	}
}

func (r *rules) Hash(h *game.Hash) {
	points := func(list ...point) {
		h.Int(len(list))
		for _, p := range list {
			h.Int(p.x, p.y)
		}
	}
	h.Uint64(uint64(r.rand))
	h.Int(r.level, int(r.interval), int(r.due), r.men, r.score, r.captures, r.grace, r.fuse.at, r.board.open)
	h.Bool(r.over, r.bonus != nil, r.fuse.lit)
	points(r.board.edge...)
	points(r.player.at, r.player.heading)
	points(r.player.turns...)
	points(r.player.trail...)
	for _, q := range r.qixes {
		for behind := range qixLength {
			points(q.segment(behind))
		}
		h.Int(q.heading.x, q.heading.y, q.movesLeft)
	}
	for _, s := range r.sparx {
		h.Int(s.along, s.way)
	}
}

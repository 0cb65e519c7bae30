package maze

import (
	"slices"

	"arcade/internal/game"
)

const (
	// A key that is down for less than repeatDelay makes one move.
	repeatDelay    game.Millis = 170
	repeatInterval game.Millis = 30
	// A terminal's key is held if it comes three times with gaps under burstGap.
	// Twice may be a quick about-turn.
	burstGap game.Millis = 100
	// mostQueued presses can wait behind the one that the rules hold.
	mostQueued = 2
)

// A moveQueue turns keys into one move a step. Separate presses wait their turn, so a
// quick left-and-forward takes the corner; a held key never waits, so letting
// go stops the player at once.
type moveQueue struct {
	rules *rules
	host  game.Host

	waiting []game.Move
	running bool // a terminal's forward goes on by itself
	unasked bool // the pending move came from running or a held key, and a press may replace it

	last   string // the latest press, when it came, and how many like it came just before
	lastAt game.Millis
	burst  int
}

// markRepeats marks a terminal's presses of a held key as the repeats that they are.
func (q *moveQueue) markRepeats(in game.Input) game.Input {
	if in.Event != game.Press || !q.host.Surface().Terminal {
		return in
	}
	now := q.host.Clock()
	q.burst++
	if in.Action != q.last || now-q.lastAt >= burstGap {
		q.burst = 0
	}
	q.last, q.lastAt = in.Action, now
	if q.burst >= 2 {
		in.Event = game.Repeat
		q.waiting = slices.DeleteFunc(q.waiting, func(m game.Move) bool { return m == game.Move(in.Action) })
	}
	return in
}

func (q *moveQueue) input(in game.Input) {
	move := game.Move(in.Action)
	switch in.Event {
	case game.Press:
		q.running = false
		if len(q.waiting) < mostQueued {
			q.waiting = append(q.waiting, move)
		}
	case game.Repeat:
		// Only late in a step, when the key will most likely still be down at its end.
		if q.rules.pending == "" && (!q.rules.underWay() || q.rules.due-q.host.Now() <= q.rules.interval/2) {
			q.unasked = true
			q.host.Play(move)
		}
	case game.Type, game.Click:
		q.running = false
	}
}

// feed gives the rules their next move, if they have room for one.
func (q *moveQueue) feed() {
	switch {
	case len(q.waiting) > 0 && (q.rules.pending == "" || q.unasked):
		move := q.waiting[0]
		q.waiting = slices.Delete(q.waiting, 0, 1)
		q.running = move == moveForward && len(q.waiting) == 0 && q.host.Surface().Terminal && q.host.Preferences().On(keepRunning.Name)
		q.unasked = false
		q.host.Play(move)
	case q.running && q.rules.pending == "":
		if left, ahead, right := q.rules.player.ways(q.rules.maze); left || right || !ahead {
			q.running = false
			return
		}
		q.unasked = true
		q.host.Play(moveForward)
	}
}

func (q *moveQueue) clear() { q.waiting, q.running = q.waiting[:0], false }

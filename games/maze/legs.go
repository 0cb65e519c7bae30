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

// legs turn keys into one move a step. Separate presses wait their turn, so a
// quick left-and-forward takes the corner; a held key never waits, so letting
// go stops the player at once.
type legs struct {
	*rules
	host game.Host

	queue   []game.Move
	running bool // a terminal's forward goes on by itself
	unasked bool // the pending move came from running or a held key, and a press may replace it

	last   string // the latest press, when it came, and how many like it came just before
	lastAt game.Millis
	burst  int
}

// sift marks a terminal's presses of a held key as the repeats that they are.
func (l *legs) sift(in game.Input) game.Input {
	if in.Event != game.Press || !l.host.Surface().Terminal {
		return in
	}
	now := l.host.Clock()
	if l.burst++; in.Action != l.last || now-l.lastAt >= burstGap {
		l.burst = 0
	}
	l.last, l.lastAt = in.Action, now
	if l.burst >= 2 {
		in.Event = game.Repeat
		l.queue = slices.DeleteFunc(l.queue, func(m game.Move) bool { return m == game.Move(in.Action) })
	}
	return in
}

func (l *legs) input(in game.Input) {
	move := game.Move(in.Action)
	switch in.Event {
	case game.Press:
		l.running = false
		if len(l.queue) < mostQueued {
			l.queue = append(l.queue, move)
		}
	case game.Repeat:
		// Only late in a step, when the key will most likely still be down at its end.
		if l.pending == "" && (!l.underWay() || l.due-l.host.Now() <= l.interval/2) {
			l.unasked = true
			l.host.Play(move)
		}
	case game.Type, game.Click:
		l.running = false
	}
}

// walk gives the rules their next move, if they have room for one.
func (l *legs) walk() {
	switch {
	case len(l.queue) > 0 && (l.pending == "" || l.unasked):
		move := l.queue[0]
		l.queue = slices.Delete(l.queue, 0, 1)
		l.running = move == moveForward && len(l.queue) == 0 && l.host.Surface().Terminal && l.host.Preferences().On(keepRunning.Name)
		l.unasked = false
		l.host.Play(move)
	case l.running && l.pending == "":
		if left, ahead, right := l.player.ways(l.maze); left || right || !ahead {
			l.running = false
			return
		}
		l.unasked = true
		l.host.Play(moveForward)
	}
}

func (l *legs) halt() { l.queue, l.running = l.queue[:0], false }

package frac

import "arcade/internal/game"

// A terminal sends a held key as a press, a silence, and then a stream of
// presses. These bound the silence, and the gaps in the stream.
const (
	longestSilence game.Millis = 1100
	longestGap     game.Millis = 110
)

// repeatRates are chosen by the repeat preference.
var repeatRates = map[string]struct{ delay, interval game.Millis }{
	"slow": {380, 150}, "normal": {240, 90}, "fast": {160, 55},
}

// keys is what the view remembers of the player's hands.
type keys struct {
	last   string      // the action last pressed
	lastAt game.Millis // by the clock
	tapDue game.Millis // when that press will have proved to be a tap, or 0

	// owner is the count of landed blocks when Lower or Drop went down. The key
	// works on no other block, however long it is held.
	owner int

	refused   string // a direction that is held, and that did not move the block
	repeating step   // the sum of the directions that are held and have repeated
}

func (v *view) RepeatRate() (delay, interval game.Millis) {
	rate := repeatRates[v.host.Preferences()[repeatRate.Name]]
	return rate.delay, rate.interval
}

func (v *view) prefers(toggle game.Setting) bool { return v.host.Preferences().On(toggle.Name) }

func (v *view) Input(in game.Input) {
	if v.tally.lines != nil && in.Skips() {
		v.tally = tally{}
		return
	}
	switch in.Event {
	case game.Press:
		if !v.mayBeHeld(in.Action) {
			v.press(in.Action)
		}
	case game.Repeat:
		v.repeat(in.Action)
	case game.Release:
		v.keys.release(in.Action)
	case game.Type:
		v.skipScan()
	case game.Click:
		v.tap(in)
	case game.Drag:
		v.drag(in)
	case game.Lift:
		v.pointer.dragged = step{}
	}
}

func descends(action string) bool { return action == string(moveLower) || action == string(moveDrop) }

// mayBeHeld reports whether a terminal's press could be the key that landed the
// last block, still down. One that no stream follows is played a moment late.
func (v *view) mayBeHeld(action string) bool {
	k, now := &v.keys, v.host.Clock()
	if action != k.last {
		v.settleTap(game.Never)
	}
	again, gap := action == k.last, now-k.lastAt
	k.last, k.lastAt = action, now
	if !v.host.Surface().Terminal || !again || !descends(action) || gap > longestSilence || k.owner == v.rules.landed() {
		return false
	}
	k.tapDue = 0
	if gap > longestGap {
		k.tapDue = now + longestGap
	} else if v.ending != 0 {
		v.ending = max(v.ending, now+2*longestGap) // or the stream would close the tally
	}
	return true
}

// settleTap plays the press that mayBeHeld kept back, once its time has come.
func (v *view) settleTap(now game.Millis) {
	if k := &v.keys; k.tapDue != 0 && now >= k.tapDue {
		k.tapDue = 0
		if v.host.Phase() == game.InPlay {
			v.press(k.last)
		}
	}
}

// skipScan ends the board scan, and reports whether there was one.
func (v *view) skipScan() bool {
	running := v.scan.running(v.host.Clock())
	v.scan = scan{}
	return running
}

func (v *view) press(action string) {
	// The key that ends a scan does no more, for the block is not yet in sight.
	if v.skipScan() && action != string(moveNextLevel) {
		return
	}
	if by, ok := directions[action]; ok {
		if v.prefers(combinedKeys) && by.crosses(directions[v.keys.refused]) {
			by = by.plus(directions[v.keys.refused])
		}
		v.keys.refused = ""
		if !v.slide(by) {
			v.keys.refused = action
		}
		return
	}
	switch move := game.Move(action); {
	case action == hintAction:
		v.hint()
	case action == viewAction:
		v.quarter = (v.quarter + 1) % 4
		v.host.Say("The view is from the " + viewpoints[v.quarter] + ".")
	case descends(action):
		v.keys.owner = v.rules.landed()
		v.host.Play(move)
	case move == moveTurn && v.prefers(combinedKeys) && v.host.Held(string(moveLower)) && v.keys.owner == v.rules.landed():
		v.host.Play(moveDrop)
	case move == moveTurn || move == moveTurnBack:
		// From the side, width and depth change places, and so do the two turns.
		if (move == moveTurn) == (v.quarter%2 == 0) {
			v.host.Play(moveTurn)
		} else {
			v.host.Play(moveTurnBack)
		}
	default:
		v.host.Play(move)
	}
}

func (v *view) repeat(action string) {
	k := &v.keys
	by, slides := directions[action]
	switch {
	case v.scan.running(v.host.Clock()):
	case slides && v.prefers(combinedKeys) && (by.dx == 0 || by.dy == 0):
		k.repeating = by.plus(k.repeating)
		// Of two keys that are held together, the sideways one keeps time for both.
		if by.dx != 0 || k.repeating.dx == 0 {
			v.slide(k.repeating)
		}
	case slides:
		v.slide(by)
	case k.owner != v.rules.landed():
	case v.prefers(dropOnHold):
		v.host.Play(moveDrop)
	default:
		v.host.Play(moveLower)
	}
}

func (k *keys) release(action string) {
	if action == k.refused {
		k.refused = ""
	}
	by := directions[action]
	if by.dx == k.repeating.dx {
		k.repeating.dx = 0
	}
	if by.dy == k.repeating.dy {
		k.repeating.dy = 0
	}
}

// slide moves the block by a step as the viewer sees it.
func (v *view) slide(by step) bool {
	for range v.quarter {
		by = step{by.dy, -by.dx}
	}
	return v.host.Play(by.move())
}

// crosses reports whether two steps are straight, and at right angles.
func (s step) crosses(other step) bool {
	return s.dx*s.dy == 0 && other.dx*other.dy == 0 && s.dx*other.dy != s.dy*other.dx
}

// plus fills in from another step the axes on which this one does not move.
func (s step) plus(other step) step {
	if s.dx == 0 {
		s.dx = other.dx
	}
	if s.dy == 0 {
		s.dy = other.dy
	}
	return s
}

package cabinet

// Events is a set of things that have happened at a cabinet.
type Events uint8

// The events. All but the last two are about the player's own game, which may be a race or practice.
const (
	Moved    Events = 1 << iota // it has had a move or a step
	Paused                      // play has stopped
	Resumed                     // play goes on after a pause
	Saved                       // its save has been written or removed
	Ended                       // it is over, and its result has been stored
	Replaced                    // another game, or the title, has taken its place
	// Uncovered says that the last dialog, animation or watched game has gone
	// from over the player's own. See [Display.Uncovered].
	Uncovered
	// DailyEnded says that a game on a daily board has ended, whether or not it was on show.
	DailyEnded
)

// Has reports whether any of some events is in the set.
func (e Events) Has(some Events) bool { return e&some != 0 }

// An eventQueue holds events back until the cabinet has finished what it is
// doing, so that a listener sees a settled state and may change it.
type eventQueue struct {
	listeners  []func(Events)
	waiting    Events
	delivering bool
}

func (q *eventQueue) add(events Events) { q.waiting |= events }

// deliver reports whether it told the listeners anything.
func (q *eventQueue) deliver() bool {
	if q.waiting == 0 || q.delivering {
		return false
	}
	events := q.waiting
	q.waiting, q.delivering = 0, true
	for _, listener := range q.listeners {
		listener(events)
	}
	q.delivering = false
	return true
}

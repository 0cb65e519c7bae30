package game

// A Pace collects a view's requests about timing during one [View.Update]. Requests do not
// carry over, so each Update must repeat those that still apply.
type Pace struct {
	now, next Millis
	held      bool
	covered   bool
}

// NewPace returns a Pace with no requests, for the given time of [Host.Clock].
func NewPace(now Millis) Pace { return Pace{now: now, next: Never} }

// At asks for another Update at the given clock time. The earliest request wins. A time
// that is not in the future, or is Never, is ignored.
func (p *Pace) At(clock Millis) {
	if clock > p.now {
		p.next = min(p.next, clock)
	}
}

// After asks for another Update that much later.
func (p *Pace) After(wait Millis) { p.At(p.now + wait) }

// Hold stops play time until an Update does not call Hold. After the end of a game it
// delays the top scores, and on the title screen it delays the demo.
func (p *Pace) Hold() { p.held = true }

// HoldUntil stops play time until the given clock time, and asks for an Update then. It
// does nothing if that time has come.
func (p *Pace) HoldUntil(clock Millis) {
	if clock > p.now {
		p.Hold()
		p.At(clock)
	}
}

// Cover is like Hold, and also says that the view is showing something else in place of
// the game, such as a help screen. The view then gets all input, even in a pause, and is
// not marked as paused.
func (p *Pace) Cover() { p.held, p.covered = true, true }

// Covered reports whether the view covers the game.
func (p *Pace) Covered() bool { return p.covered }

// Next returns the clock time of the Update that was asked for, or Never.
func (p *Pace) Next() Millis { return p.next }

// Held reports whether the view has asked to stop play time.
func (p *Pace) Held() bool { return p.held }

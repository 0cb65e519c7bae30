package game

// A Pace collects what a view asks of the clock during one [View.Update].
// Nothing carries over: each Update asks again for all that it still wants.
type Pace struct {
	now, next Millis
	held      bool
	covered   bool
}

// NewPace returns a Pace that asks nothing, at that time of [Host.Clock].
func NewPace(now Millis) Pace { return Pace{now: now, next: Never} }

// At asks for another Update at that clock time. The earliest request wins. A
// time that is not in the future, or is Never, asks nothing.
func (p *Pace) At(clock Millis) {
	if clock > p.now {
		p.next = min(p.next, clock)
	}
}

// After asks for another Update that much later.
func (p *Pace) After(wait Millis) { p.At(p.now + wait) }

// Hold stops play time until an Update lets it go. After the end of a game it
// keeps the top scores back, and on the title the demo.
func (p *Pace) Hold() { p.held = true }

// HoldUntil holds, and asks for an Update at that clock time, if it is in the future.
func (p *Pace) HoldUntil(clock Millis) {
	if clock > p.now {
		p.Hold()
		p.At(clock)
	}
}

// Cover holds, and says that the view shows something else in place of the game.
// It then gets all input, even in a pause, and is not marked as paused.
func (p *Pace) Cover() { p.held, p.covered = true, true }

// Covered reports whether the view covers the game.
func (p *Pace) Covered() bool { return p.covered }

// Next returns the clock time of the Update that was asked for, or Never.
func (p *Pace) Next() Millis { return p.next }

// Held reports whether the view holds.
func (p *Pace) Held() bool { return p.held }

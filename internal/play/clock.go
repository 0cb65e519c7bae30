package play

import (
	"arcade/internal/game"
	"arcade/internal/record"
)

const (
	// maxLag is how much of a late tick is made up. After a longer stall the
	// game runs on from where it was, and does not jump.
	maxLag    game.Millis = 200
	saveDelay game.Millis = 2000

	// The attract mode shows the title and a demo by turns, then rests on the
	// title so that a forgotten cabinet costs nothing.
	titleTime     game.Millis = 12_000
	demoTime      game.Millis = 45_000
	afterDemoTime game.Millis = 5000
	attractDemos              = 3
)

// timers are the clock times at which things are due, or Never.
type timers struct {
	view, save, attract game.Millis
}

var stoppedTimers = timers{game.Never, game.Never, game.Never}

// Tick brings the cabinet up to a time, counted from when it was opened.
func (c *Cabinet) Tick(clock game.Millis) {
	elapsed := min(max(clock-c.clock, 0), c.Wait()+maxLag)
	c.clock = max(c.clock, clock)
	c.run(elapsed)
	c.repeatHeld()
	if top := c.dialogs.top(); top != nil && c.clock >= top.expires {
		c.Dismiss()
	}
	if c.clock >= c.timers.save {
		c.save()
	}
	if c.clock >= c.timers.attract {
		c.attract()
	}
	c.stale = c.stale || c.clock >= c.timers.view
	c.refresh()
}

// Wait returns how soon the cabinet needs its next Tick, or Never.
func (c *Cabinet) Wait() game.Millis {
	next := min(c.timers.view, c.timers.save, c.timers.attract)
	if c.resting() {
		next = game.Never
	}
	if top := c.dialogs.top(); top != nil {
		next = min(next, top.expires)
	}
	for _, key := range c.held {
		next = min(next, key.repeat)
	}
	if c.running() {
		next = min(next, c.clock+(c.due()-c.match.Now())/c.speed())
	}
	if next > 2*record.MaxTime+c.clock {
		return game.Never
	}
	return max(next-c.clock, 0)
}

// running reports whether play time is passing. A fast replay does not wait for animations.
func (c *Cabinet) running() bool {
	return c.phase == game.InPlay && (c.speed() > 2 || c.speed() > 0 && !c.hold)
}

// speed returns how many times faster than the clock play time runs.
func (c *Cabinet) speed() game.Millis {
	if t := c.tape(); t != nil {
		return t.speed
	}
	return 1
}

func (c *Cabinet) resting() bool { return c.match == nil && c.timers.attract == game.Never }

// due returns the play time of the next step, or of the autoplayer's next turn.
func (c *Cabinet) due() game.Millis {
	if c.Demo() {
		return min(c.match.Rules.Due(), c.pilot.due())
	}
	return c.match.Rules.Due()
}

// run lets play time pass. The view sees every step, so that it can hold the
// clock at exactly the one that it wants to animate.
func (c *Cabinet) run(elapsed game.Millis) {
	if !c.running() {
		return
	}
	m := c.match
	for until := m.Now() + elapsed*c.speed(); c.running() && c.match == m; {
		due := c.due()
		m.Advance(min(due, until))
		if due > until && (c.Demo() || !m.Full()) {
			return
		}
		if c.Demo() {
			c.pilot.fly()
		}
		if t := c.tape(); t != nil && (m.Now()%1000 == 0 || t.ended()) {
			c.news |= NewStatus // its controls have moved
		}
		c.changed()
		c.refresh()
	}
}

// attract turns from the title to a demo, or back.
func (c *Cabinet) attract() {
	switch {
	case c.hold && c.demos < attractDemos:
		c.timers.attract = c.clock + afterDemoTime
	case c.Demo():
		c.stopWatching()
	case c.demos >= attractDemos || c.config.Surface.Calm || c.dialogs.top() != nil:
		c.timers.attract = game.Never
	default:
		c.demos++
		c.startDemo(false)
	}
}

// wake precedes any input. It puts the attract mode off, and catches up with
// what another window has played while this one was idle.
func (c *Cabinet) wake() {
	if (c.phase == game.Ready || c.phase == game.Paused) && c.dialogs.top() == nil {
		c.followSave()
	}
	c.demos = 0
	if c.match == nil {
		c.timers.attract = c.clock + titleTime
	}
}

// startDemo shows the autoplayer: with the player's options and to the end if
// it was chosen, and otherwise with the defaults and for a while.
func (c *Cabinet) startDemo(chosen bool) {
	var options game.Values
	if chosen {
		options = c.habits.options
	}
	m, err := NewMatch(c.game, c.FreshSeed(), options)
	if err != nil {
		c.tell(err.Error())
		return
	}
	c.watch(m, newAutopilot(m), chosen)
	if !chosen {
		c.timers.attract = c.clock + demoTime
	}
}

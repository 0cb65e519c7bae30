package game

// QuietTime is how long input must stop before a screen that opened by itself takes any.
const QuietTime Millis = 500

// A Guard keeps input that was meant for play from a view's own screens. The zero value refuses nothing.
type Guard struct{ until Millis }

// Raise refuses input until that clock time, and after it until there has been none for [QuietTime].
func (g *Guard) Raise(until Millis) { g.until = max(g.until, until) }

// Until returns the clock time at which the guard drops, if no more input comes.
func (g *Guard) Until() Millis { return g.until }

// Up reports whether input is refused at that clock time.
func (g *Guard) Up(clock Millis) bool { return clock < g.until }

// Refuses reports whether an input must be ignored, and if so keeps the guard up.
func (g *Guard) Refuses(in Input, clock Millis) bool {
	if g.Up(clock) && (in.Skips() || in.Event == Repeat || in.Event == Drag) {
		g.Raise(clock + QuietTime)
	}
	return g.Up(clock)
}

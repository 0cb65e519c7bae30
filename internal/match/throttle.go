package match

import (
	"arcade/internal/game"
	"arcade/internal/record"
)

// A Throttle is given the work of replaying a long record, so that a server can
// bound how much of that goes on at once. The nil Throttle does it straight away.
type Throttle func(work func())

// Replay is [Replay], at the pace that the throttle allows.
func (t Throttle) Replay(text string, g *game.Game) (m *Match, err error) {
	r, err := record.Parse(text)
	if err == nil {
		t.run(r, func() { m, err = ReplayRecord(r, g) })
	}
	return m, err
}

// Wind is [Playback.Wind], at the pace that the throttle allows.
func (t Throttle) Wind(p *Playback, to game.Millis) {
	t.run(&p.feed.record, func() { p.Wind(to, nil) })
}

func (t Throttle) run(r *record.Record, work func()) {
	const longTime, manyMoves = 20 * 60_000, 20_000
	if t != nil && (r.End > longTime || len(r.Entries) > manyMoves) {
		t(work)
	} else {
		work()
	}
}

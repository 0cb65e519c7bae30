package match

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/record"
)

// Work is replaying that takes turns with other work. It calls proceed often,
// and stops with any error that that returns.
type Work func(proceed func() error) error

// A Throttle is given the work of replaying a long record, so that a server can
// bound how much of that goes on at once. The nil Throttle does it straight away.
type Throttle func(Work) error

// ErrInterrupted is within any error that comes from a throttle and not from the
// record, which may be sound.
var ErrInterrupted = errors.New("the replay was interrupted")

// Do does any work at the pace that the throttle allows.
func (t Throttle) Do(work Work) error {
	if t == nil {
		return work(func() error { return nil })
	}
	return t(work)
}

// Replay is [Replay], at the pace that the throttle allows.
func (t Throttle) Replay(text string, g *game.Game) (m *Match, err error) {
	r, err := record.Parse(text)
	if err == nil {
		err = t.ifLong(r).Do(func(proceed func() error) (err error) {
			m, err = ReplayUnless(proceed, r, g)
			return err
		})
	}
	return m, err
}

// Wind is [Playback.Wind], at the pace that the throttle allows. If that
// interrupts it, the playback stays where it has got to.
func (t Throttle) Wind(p *Playback, to game.Millis) {
	t.ifLong(&p.feed.record).Do(func(proceed func() error) (err error) {
		const slice = 10_000
		for reach := p.Match.Now(); err == nil; err = proceed() {
			reach = min(reach+slice, to)
			p.Wind(reach, nil)
			if reach == to || p.Ended() {
				break
			}
		}
		return err
	})
}

func (t Throttle) ifLong(r *record.Record) Throttle {
	const longTime, manyMoves = 20 * 60_000, 20_000
	if r.End > longTime || len(r.Entries) > manyMoves {
		return t
	}
	return nil
}

package match

import (
	"errors"

	"arcade/internal/game"
	"arcade/internal/record"
)

// Work is a replay that takes turns with other replays. It must call proceed often, and
// stop if proceed returns an error.
type Work func(proceed func() error) error

// A Throttle runs the replays of long records, so that a server can limit how many run at
// once. A nil Throttle runs each replay immediately.
type Throttle func(Work) error

// ErrInterrupted is wrapped in any error that comes from a throttle. Such an error does
// not mean that the record is faulty.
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

// Wind is [Playback.Wind], at the pace that the throttle allows. If the throttle
// interrupts it, the playback stays at the time that it has reached.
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

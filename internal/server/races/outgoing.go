package races

import (
	"context"
	"io"
	"strconv"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/game"
)

// Next waits for the next message to send. After the last, the error is io.EOF.
func (c *Conn) Next(ctx context.Context) (string, error) {
	for {
		text, wait, err := c.poll()
		if text != "" || err != nil {
			return text, err
		}
		alarm := time.NewTimer(wait)
		select {
		case <-c.news:
		case <-alarm.C:
		case <-ctx.Done():
			err = ctx.Err()
		}
		alarm.Stop()
		if err != nil {
			return "", err
		}
	}
}

// Poll is Next without the waiting: the message is empty if there is none yet.
func (c *Conn) Poll() (string, error) {
	text, _, err := c.poll()
	return text, err
}

// poll returns the next message, or else how long it is until the clock may bring one.
func (c *Conn) poll() (text string, wait time.Duration, err error) {
	r := c.race
	r.save(c.ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case len(c.replies) > 0:
		text, c.replies = c.replies[0], c.replies[1:]
		return text, 0, nil
	case c.refusal == io.EOF:
		return "", 0, io.EOF
	case c.refusal != nil:
		text, c.refusal = race.Say(race.Refuse, game.Sentence(c.refusal)), io.EOF
		return text, 0, nil
	}
	s := c.seat
	if s == nil {
		return "", Lifetime, nil
	}
	if state := r.state(s).Message(); state != c.state {
		c.state = state
		return state, 0, nil
	}
	for _, next := range [...]func() string{c.startMessage, c.feedMessage} {
		text = next()
		if text != "" {
			return text, 0, nil
		}
	}
	now, wait := r.referee.Now(), Lifetime
	for _, other := range r.seats {
		if other.data.Phase == race.Running {
			wait = min(wait, r.deadline(other).Sub(now))
		}
	}
	if !r.gatherUntil.IsZero() {
		wait = min(wait, r.gatherUntil.Sub(now))
	}
	if c.told == race.Count {
		wait = min(wait, s.data.Start.Sub(now))
	}
	return "", wait, nil
}

// startMessage gives the countdown, and only then the board.
func (c *Conn) startMessage() string {
	s := c.seat
	elapsed := c.race.referee.Now().Sub(s.data.Start)
	switch {
	case s.data.Phase != race.Running || c.told == race.Go || c.told == race.Count && elapsed < 0:
		return ""
	case elapsed < 0:
		c.told = race.Count
		return race.Say(race.Count, "", strconv.Itoa(int(millis(-elapsed))))
	}
	c.told = race.Go
	return race.Say(race.Go, s.record(), strconv.Itoa(int(millis(elapsed))))
}

func (c *Conn) feedMessage() string {
	if c.watching == nil {
		return ""
	}
	m, err := c.watching.engine(c.race.game)
	if err != nil {
		c.watching = nil
		return race.Say(race.Notice, game.Sentence(err))
	}
	feed, from := m.Feed(), c.fedMoves
	if from == feed.Len() && c.fedTime == feed.Now() {
		return ""
	}
	c.fedMoves, c.fedTime = feed.Len(), feed.Now()
	if from < 0 {
		return race.Say(race.Feed, feed.String(), strconv.Itoa(c.watching.id), "-1")
	}
	return race.Say(race.Feed, feed.Since(from), strconv.Itoa(c.watching.id), strconv.Itoa(from))
}

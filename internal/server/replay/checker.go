// Package replay checks the records that visitors send, by replaying them in a
// queue that shares the processor fairly among addresses.
package replay

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"time"

	"arcade/internal/api"
	"arcade/internal/charset"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server/limits"
	"arcade/internal/server/refusal"
)

// turnTime is how long a job keeps a worker before the next has it.
const turnTime = 10 * time.Millisecond

// interruption is a refusal's text, as an error that is a [match.ErrInterrupted].
type interruption string

func (i interruption) Error() string        { return string(i) }
func (i interruption) Is(target error) bool { return target == match.ErrInterrupted }

// A Checker replays records for one visitor.
type Checker struct {
	Games     []*game.Game
	Queue     *Queue
	Allowance limits.Allowance
	Memory    *limits.Memory
	Refusals  *refusal.Reporter
	Log       *slog.Logger
}

// Replay does work in the queue that all replaying shares. It is refused if the
// queue is full, and stops when the context ends.
func (c *Checker) Replay(ctx context.Context, work match.Work) error {
	return c.replay(ctx, true, work)
}

// Throttle is Replay for a visit at a terminal, which always has a place in the
// queue: it runs one job at a time, and visits are bounded already.
func (c *Checker) Throttle(ctx context.Context) match.Throttle {
	return func(work match.Work) error { return c.replay(ctx, false, work) }
}

func (c *Checker) replay(ctx context.Context, bounded bool, work match.Work) error {
	q := c.Queue
	line := q.enter(c.Allowance.Network, bounded)
	if line == nil {
		return c.Refusals.New(api.Busy, "%w", interruption("the server is busy checking other games: try again soon"))
	}
	defer q.leave(c.Allowance.Network)

	var began time.Time // of the turn, while it has one
	endTurn := func() {
		if !began.IsZero() {
			began = time.Time{}
			q.endTurn()
		}
	}
	defer endTurn()
	proceed := func() error {
		if time.Since(began) < turnTime {
			return nil
		}
		endTurn()
		if !q.await(ctx, line) {
			return api.Refuse(api.Busy, interruption("the check was called off"))
		}
		began = time.Now()
		return nil
	}
	if err := proceed(); err != nil {
		return err
	}
	return work(proceed)
}

// Check replays a record from a visitor, within the limits.
func (c *Checker) Check(ctx context.Context, source io.Reader) (*match.Match, error) {
	if err := c.Allowance.Admit(); err != nil {
		return nil, err
	}
	text, err := c.ReadRecord(source)
	if err != nil {
		return nil, err
	}
	return c.CheckText(ctx, text)
}

// ReadRecord reads a record, and counts its memory as it arrives.
func (c *Checker) ReadRecord(source io.Reader) (string, error) {
	var text bytes.Buffer
	for {
		_, err := io.CopyN(&text, source, 64<<10)
		if text.Len() > record.MaxBytes {
			return "", c.Refusals.New(api.TooLarge, "a record is at most 8 MB")
		}
		if err := c.Memory.HoldText(text.Cap()); err != nil {
			return "", err
		}
		if err == io.EOF {
			return c.decode(text.Bytes())
		} else if err != nil {
			return "", c.Refusals.New(api.Invalid, "the record did not arrive whole")
		}
	}
}

func (c *Checker) decode(data []byte) (string, error) {
	text, err := charset.Text(data)
	if err != nil {
		return "", c.Refusals.New(api.Invalid, "%w", err)
	}
	return text, nil
}

// CheckText is Check for a record that has been read and admitted already.
func (c *Checker) CheckText(ctx context.Context, text string) (m *match.Match, err error) {
	if err := c.Memory.HoldGame(len(text)); err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil {
			c.Log.Error("a record made its game panic", "from", c.Allowance.From, "panic", fmt.Sprint(fault))
			m, err = nil, c.Refusals.New(api.Invalid, "that record cannot be replayed")
		}
	}()
	err = c.Replay(ctx, func(proceed func() error) error {
		runtime.LockOSThread() // so that the thread's time is this record's
		defer runtime.UnlockOSThread()
		inTime := c.timeLimit()
		r, err := record.Parse(text)
		if err == nil {
			DropLongHeaders(r)
			m, err = match.ReplayUnless(func() error { return cmp.Or(inTime(), proceed()) }, r, c.Games...)
		}
		return err
	})
	if err != nil && api.CodeOf(err) == "" {
		return nil, c.Refusals.New(api.Invalid, "%w", err)
	}
	return m, err
}

// mostHeaderBytes is the room in a record for headers that the game does not use.
const mostHeaderBytes = 1 << 10

// DropLongHeaders drops the unused headers that do not fit in 1 kB. Parsing has dropped
// the comments already, so the record is then written without any padding.
func DropLongHeaders(r *record.Record) {
	var kept []string
	room := mostHeaderBytes
	for _, line := range r.Unknown {
		if len(line) < room {
			kept = append(kept, line)
			room -= len(line) + 1
		}
	}
	r.Unknown = kept
}

// timeLimit returns a function that fails once this thread has worked for
// the queue's TimeLimit. Waiting does not count, so a busy server blames no record.
func (c *Checker) timeLimit() func() error {
	began, look := threadTime(), time.Now().Add(c.Queue.TimeLimit)
	return func() error {
		if time.Now().Before(look) { // which is far cheaper to ask
			return nil
		}
		left := c.Queue.TimeLimit - (threadTime() - began)
		look = time.Now().Add(left)
		if left > 0 {
			return nil
		}
		return c.Refusals.New(overTime, "that record takes over the limit of %v to replay", c.Queue.TimeLimit)
	}
}

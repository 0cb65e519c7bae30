package world

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"arcade/internal/charset"
	"arcade/internal/match"
	"arcade/internal/record"
)

// turnTime is how long a job keeps a checker before the next has it.
const turnTime = 10 * time.Millisecond

// interruption is a refusal's text, as an error that is a [match.ErrInterrupted].
type interruption string

func (i interruption) Error() string        { return string(i) }
func (i interruption) Is(target error) bool { return target == match.ErrInterrupted }

// Replay does work in the queue that all replaying shares. It is refused if the
// queue is full, and stops when the context ends.
func (v *Visitor) Replay(ctx context.Context, work match.Work) error {
	return v.replay(ctx, true, work)
}

// Throttle is Replay for a visit at a terminal, which always has a place in the
// queue: it runs one job at a time, and visits are bounded already.
func (v *Visitor) Throttle(ctx context.Context) match.Throttle {
	return func(work match.Work) error { return v.replay(ctx, false, work) }
}

func (v *Visitor) replay(ctx context.Context, bounded bool, work match.Work) error {
	q := v.w.queue
	line := q.enter(v.network, bounded)
	if line == nil {
		return v.w.Refuse(Busy, "%w", interruption("the server is busy checking other games: try again soon"))
	}
	defer q.leave(v.network)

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
			return &Refusal{Busy, interruption("the check was called off")}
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
func (v *Visitor) Check(ctx context.Context, source io.Reader) (*match.Match, error) {
	if err := v.Admit(); err != nil {
		return nil, err
	}
	text, err := v.readRecord(source)
	if err != nil {
		return nil, err
	}
	return v.check(ctx, text)
}

// readRecord counts the memory for a record as it arrives.
func (v *Visitor) readRecord(source io.Reader) (string, error) {
	var text bytes.Buffer
	for {
		_, err := io.CopyN(&text, source, 64<<10)
		if text.Len() > record.MaxBytes {
			return "", v.w.Refuse(TooLarge, "a record is at most 8 MB")
		}
		if err := v.holdText(text.Cap()); err != nil {
			return "", err
		}
		if err == io.EOF {
			return charset.Decode(text.Bytes()), nil
		} else if err != nil {
			return "", v.w.Refuse(Invalid, "the record did not arrive whole")
		}
	}
}

func (v *Visitor) check(ctx context.Context, text string) (m *match.Match, err error) {
	if err := v.HoldGame(len(text)); err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil {
			v.w.log.Error("a record made its game panic", "from", v.From, "panic", fmt.Sprint(fault))
			m, err = nil, v.w.Refuse(Invalid, "that record cannot be replayed")
		}
	}()
	err = v.Replay(ctx, func(proceed func() error) error {
		runtime.LockOSThread() // so that the thread's time is this record's
		defer runtime.UnlockOSThread()
		inTime := v.w.timeLimit()
		r, err := record.Parse(text)
		if err == nil {
			m, err = match.ReplayUnless(func() error { return cmp.Or(inTime(), proceed()) }, r, v.w.Games...)
		}
		return err
	})
	if err != nil && !errors.As(err, new(*Refusal)) {
		return nil, v.w.Refuse(Invalid, "%w", err)
	}
	return m, err
}

// timeLimit returns a function that fails once this thread has worked for
// CheckTime. Waiting does not count, so a busy server blames no record.
func (w *World) timeLimit() func() error {
	began, look := threadTime(), time.Now().Add(w.CheckTime)
	return func() error {
		if time.Now().Before(look) { // which is far cheaper to ask
			return nil
		}
		left := w.CheckTime - (threadTime() - began)
		look = time.Now().Add(left)
		if left > 0 {
			return nil
		}
		return w.Refuse(overTime, "that record takes over the limit of %v to replay", w.CheckTime)
	}
}

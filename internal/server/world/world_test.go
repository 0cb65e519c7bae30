package world

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"arcade/games/quix"
	"arcade/internal/game"
	"arcade/internal/record"
	"arcade/internal/server/store"
)

// tenPoints claims two cells and resigns.
const tenPoints = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n0 right\n200 down\n500 resign\n"

const ann, bob = "192.0.2.1:1000", "192.0.2.2:1000"

// newWorld has Quix, and a clock that moves only when it is set.
func newWorld(t *testing.T, perMinute int) (*World, *time.Time) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	now := time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)
	w := New([]*game.Game{quix.Game}, db, perMinute, slog.New(slog.DiscardHandler))
	w.Now = func() time.Time { return now }
	return w, &now
}

func check(ctx context.Context, w *World, text string) error {
	_, err := w.Guest(ann).Check(ctx, strings.NewReader(text))
	return err
}

func expectRefusal(t *testing.T, err error, reason Reason, text string) {
	t.Helper()
	if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Reason != reason || !strings.Contains(err.Error(), text) {
		t.Errorf("got %#v (%v), want reason %s and %q", err, err, reason, text)
	}
}

func inUTF16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	text, _ = unicode.UTF16(order, mark).NewEncoder().String(text)
	return text
}

func TestARecordIsTheSameGameHoweverItWasSaved(t *testing.T) {
	w, _ := newWorld(t, 100)
	submit := func(text string) (store.Score, error) {
		return w.Guest(ann).Submit(t.Context(), "Ann", strings.NewReader(text), false)
	}
	if score, err := submit(inUTF16(tenPoints, unicode.LittleEndian, unicode.UseBOM)); err != nil || score.Score != 10 || score.Place != 1 {
		t.Fatalf("%+v, %v", score, err)
	}
	for _, text := range []string{
		tenPoints,
		"\ufeff" + strings.ReplaceAll(tenPoints, "\n", "\r\n"),
		inUTF16(tenPoints, unicode.BigEndian, unicode.UseBOM),
		tenPoints + "# caf\xe9, in Latin-1\n",
	} {
		_, err := submit(text)
		expectRefusal(t, err, Repeated, "already in the table")
	}
}

func TestWhatIsNotUTF8IsToldToBe(t *testing.T) {
	w, _ := newWorld(t, 100)
	for _, text := range []string{
		inUTF16(tenPoints, unicode.LittleEndian, unicode.IgnoreBOM),
		inUTF16(tenPoints, unicode.BigEndian, unicode.IgnoreBOM),
		strings.Replace(tenPoints, "\n\n", "\nnote caf\xe9\n\n", 1),
	} {
		expectRefusal(t, check(t.Context(), w, text), Invalid, "save it as UTF-8")
	}
}

func TestTheStartOfARecordNeverPassesForTheWhole(t *testing.T) {
	w, _ := newWorld(t, 100)
	long := inUTF16(tenPoints+strings.Repeat("\n", record.MaxBytes/2), unicode.LittleEndian, unicode.UseBOM)
	expectRefusal(t, check(t.Context(), w, long), TooLarge, "8 MB")
	_, err := w.Guest(ann).Check(t.Context(), io.MultiReader(strings.NewReader(tenPoints), iotest.ErrReader(io.ErrUnexpectedEOF)))
	expectRefusal(t, err, Invalid, "did not arrive whole")
}

func TestAGameThatPanicsGivesItsCheckerBack(t *testing.T) {
	w, _ := newWorld(t, 100)
	checkers := w.queue.idle
	faulty := *quix.Game
	faulty.NewRules = func(game.Setup) (game.Rules, error) { panic("a fault in the rules") }
	w.Games = []*game.Game{&faulty}
	expectRefusal(t, check(t.Context(), w, tenPoints), Invalid, "cannot be replayed")
	if taken := checkers - w.queue.idle; taken > 0 || w.queue.length() > 0 {
		t.Errorf("%d checkers and %d places in the queue are still taken", taken, w.queue.length())
	}
}

func TestRecordsWaitForACheckerInABoundedQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, _ := newWorld(t, 10_000)
		var all sync.WaitGroup
		release := make(chan struct{})
		for range w.queue.idle {
			all.Go(func() { w.Guest(bob).Replay(t.Context(), func(func() error) error { <-release; return nil }) })
		}
		synctest.Wait()

		impatient, giveUp := context.WithCancel(t.Context())
		all.Go(func() { expectRefusal(t, check(impatient, w, tenPoints), Busy, "called off") })
		for range jobsPerAddress - 1 {
			all.Go(func() {
				if err := check(t.Context(), w, tenPoints); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		expectRefusal(t, check(t.Context(), w, tenPoints), Busy, "busy")

		giveUp()
		synctest.Wait()
		close(release)
		all.Wait()
	})
}

func TestACodeWorksAsPeopleTypeItUntilItExpires(t *testing.T) {
	w, now := newWorld(t, 100)
	code, err := w.Guest(ann).Deposit(t.Context(), strings.NewReader(tenPoints))
	if err != nil {
		t.Fatal(err)
	}
	*now = now.Add(CodeLife - time.Second)
	for _, typed := range []string{code, strings.ToLower(code), strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(code)} {
		if text, err := w.Guest(bob).Collect(typed); err != nil || !strings.Contains(text, "200 down") {
			t.Errorf("%q gives %q, %v", typed, text, err)
		}
	}
	*now = now.Add(time.Second)
	_, err = w.Guest(bob).Collect(code)
	expectRefusal(t, err, Missing, "over an hour old")
}

func TestADatabaseFaultIsLoggedAndNotShown(t *testing.T) {
	w, _ := newWorld(t, 100)
	var log strings.Builder
	w.log = slog.New(slog.NewTextHandler(&log, nil))
	w.DB.Close()
	_, _, err := w.Table("quix", "")
	expectRefusal(t, err, Unavailable, "has a fault")
	if strings.Contains(fmt.Sprint(err), "closed") || !strings.Contains(log.String(), "closed") {
		t.Errorf("the visitor got %q, and the log %q", err, &log)
	}
}

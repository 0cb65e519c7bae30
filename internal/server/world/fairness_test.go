package world

import (
	"context"
	"fmt"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arcade/internal/client/player"
	"arcade/internal/record"
)

// costly takes seconds to replay.
const costly = "arcade record 1\ngame quix\nrules 1\nseed 1\noption qixes 20\noption sparx 0\noption speed fast\noption men 9\n\n14400000 end\n"

// hog fills an address's line with jobs that never end, and counts their turns.
func hog(ctx context.Context, w *World, from string, all *sync.WaitGroup) *atomic.Int32 {
	turns := new(atomic.Int32)
	for range jobsPerAddress {
		all.Go(func() {
			w.Guest(from).Replay(ctx, func(proceed func() error) (err error) {
				for ; err == nil; err = proceed() {
					turns.Add(1)
					time.Sleep(turnTime) // on the bubble's clock
				}
				return err
			})
		})
	}
	synctest.Wait()
	return turns
}

func TestAnotherAddressWaitsForTwoTurnsAndJobsEndWithTheirCallers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, _ := newWorld(t, 100)
		w.queue = newQueue(1)
		var all sync.WaitGroup
		ctx, hangUp := context.WithCancel(t.Context())
		turns := hog(ctx, w, bob, &all)
		before := turns.Load()
		if _, err := w.Guest(ann).Submit(t.Context(), "Ann", strings.NewReader(tenPoints), false); err != nil || turns.Load()-before > 2 {
			t.Errorf("%v, after %d turns", err, turns.Load()-before)
		}
		hangUp()
		all.Wait()
		if w.queue.length() != 0 || w.queue.idle != 1 {
			t.Errorf("%d jobs and %d checkers are left", w.queue.length(), w.queue.idle)
		}
	})
}

func TestWaitingIsNotHeldAgainstARecord(t *testing.T) {
	w, _ := newWorld(t, 100)
	synctest.Test(t, func(t *testing.T) {
		inTime := w.timeLimit()
		time.Sleep(100 * w.CheckTime)
		if err := inTime(); err != nil && err.(*Refusal).Reason != Busy {
			t.Error(err)
		}
	})
}

func TestAnInterruptedReplayHarmsNoSave(t *testing.T) {
	w, _ := newWorld(t, 100)
	v, _ := w.WithKey(ann, "key", "")
	storage := v.Storage("quix")
	player.Edit(storage, "save", func(string) string { return costly })
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()

	account, _ := v.Account()
	_, err := account.ExportGame(gone, w.Games[0])
	expectRefusal(t, err, Busy, "called off")
	p := player.Open(w.Games[0], player.Config{Storage: storage, Throttle: v.Throttle(gone), Tell: func(string) {}})
	if saved := p.Saves.Load(); saved.Match != nil || len(p.Asides.List()) > 0 {
		t.Error("it was opened, or taken for damaged")
	}
	if text, _ := storage.Load("save"); text != costly {
		t.Errorf("the save is %q", text)
	}
}

func TestOneAddressHoldsOnlySoMuchMemory(t *testing.T) {
	w, _ := newWorld(t, 1000)
	owner, _ := w.WithKey(bob, "key", "")
	player.Edit(owner.Storage("quix"), "save", func(string) string { return strings.Repeat("x", 3400<<10) })
	var channels []*Visitor
	opened := 0
	for range 40 {
		v, _ := w.WithKey(bob, "key", "")
		channels = append(channels, v)
		if _, err := v.Storage("quix").Load("save"); err == nil {
			opened++
		} else {
			expectRefusal(t, err, TooMany, "96 MB of memory")
		}
	}
	if opened != 2 {
		t.Errorf("%d channels opened the save", opened)
	}
	long := tenPoints + strings.Repeat("\n", record.MaxBytes-len(tenPoints))
	_, err := w.Guest(bob).Check(t.Context(), strings.NewReader(long))
	expectRefusal(t, err, TooMany, "96 MB of memory")
	for from, text := range map[string]string{ann: long, bob: tenPoints} {
		if _, err := w.Guest(from).Check(t.Context(), strings.NewReader(text)); err != nil {
			t.Errorf("%s: %v", from, err)
		}
	}
	for _, v := range channels {
		v.Close()
	}
	if _, err := owner.Storage("quix").Load("save"); err != nil {
		t.Errorf("once they have closed: %v", err)
	}
}

func TestMetricsCountWhatHappens(t *testing.T) {
	w, _ := newWorld(t, 100)
	for range 2 {
		w.Guest(ann).Submit(t.Context(), "Ann", strings.NewReader(tenPoints), false)
	}
	w.CountVisit("ssh")
	w.CountVisit("ssh")()
	w.CountGame("quix")
	used, _ := w.DB.Usage()
	page := httptest.NewRecorder()
	w.Metrics().ServeHTTP(page, httptest.NewRequest("GET", "/metrics", nil))
	for _, want := range []string{
		`refusals_total{reason="repeated"} 1`, `scores_total{game="quix"} 1`, `visitors{via="ssh"} 1`, `visits_total{via="ssh"} 2`,
		`games{game="quix"} 1`, "replay_queue 0", fmt.Sprint("storage_bytes ", used),
	} {
		if !strings.Contains(page.Body.String(), "\narcade_"+want+"\n") {
			t.Errorf("the metrics lack %s", want)
		}
	}
}

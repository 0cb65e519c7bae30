package replay_test

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/server"
	"arcade/internal/server/replay"
	"arcade/internal/server/servertest"
)

// hog fills an address's line with jobs that never end, and counts their turns.
func hog(ctx context.Context, s *server.Server, from string, all *sync.WaitGroup) *atomic.Int32 {
	turns := new(atomic.Int32)
	for range replay.JobsPerAddress {
		all.Go(func() {
			s.Guest(from).Checker.Replay(ctx, func(proceed func() error) (err error) {
				for ; err == nil; err = proceed() {
					turns.Add(1)
					time.Sleep(replay.TurnTime) // on the bubble's clock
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
		s, _ := servertest.New(t, 100, quix.Game)
		s.Replays = replay.NewQueue(1)
		var all sync.WaitGroup
		ctx, hangUp := context.WithCancel(t.Context())
		turns := hog(ctx, s, servertest.Bob, &all)
		before := turns.Load()
		if _, err := s.Guest(servertest.Ann).Scores.Submit(t.Context(), "Ann", strings.NewReader(servertest.TenPoints), false); err != nil || turns.Load()-before > 2 {
			t.Errorf("%v, after %d turns", err, turns.Load()-before)
		}
		hangUp()
		all.Wait()
		if s.Replays.Length() != 0 || s.Replays.Idle() != 1 {
			t.Errorf("%d jobs and %d checkers are left", s.Replays.Length(), s.Replays.Idle())
		}
	})
}

func TestWaitingIsNotHeldAgainstARecord(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	synctest.Test(t, func(t *testing.T) {
		inTime := s.Guest(servertest.Ann).Checker.TimeLimit()
		time.Sleep(100 * s.Replays.TimeLimit)
		if err := inTime(); err != nil && api.CodeOf(err) != api.Busy {
			t.Error(err)
		}
	})
}

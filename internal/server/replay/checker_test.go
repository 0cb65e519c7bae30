package replay_test

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"golang.org/x/text/encoding/unicode"

	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/record"
	"arcade/internal/server"
	"arcade/internal/server/replay"
	"arcade/internal/server/servertest"
)

func check(ctx context.Context, s *server.Server, text string) error {
	_, err := s.Guest(servertest.Ann).Checker.Check(ctx, strings.NewReader(text))
	return err
}

func inUTF16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	text, _ = unicode.UTF16(order, mark).NewEncoder().String(text)
	return text
}

func TestWhatIsNotUTF8IsToldToBe(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	for _, text := range []string{
		inUTF16(servertest.TenPoints, unicode.LittleEndian, unicode.IgnoreBOM),
		inUTF16(servertest.TenPoints, unicode.BigEndian, unicode.IgnoreBOM),
		servertest.TenPoints + "# caf\xe9, in Latin-1\n",
		strings.Replace(servertest.TenPoints, "\n\n", "\nnote caf\xe9\n\n", 1),
	} {
		servertest.ExpectRefusal(t, check(t.Context(), s, text), api.Invalid, "save it as UTF-8")
	}
}

func TestTheStartOfARecordNeverPassesForTheWhole(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	long := inUTF16(servertest.TenPoints+strings.Repeat("\n", record.MaxBytes/2), unicode.LittleEndian, unicode.UseBOM)
	servertest.ExpectRefusal(t, check(t.Context(), s, long), api.TooLarge, "8 MB")
	_, err := s.Guest(servertest.Ann).Checker.Check(t.Context(), io.MultiReader(strings.NewReader(servertest.TenPoints), iotest.ErrReader(io.ErrUnexpectedEOF)))
	servertest.ExpectRefusal(t, err, api.Invalid, "did not arrive whole")
}

func TestAGameThatPanicsGivesItsCheckerBack(t *testing.T) {
	s, _ := servertest.New(t, 100, quix.Game)
	checkers := s.Replays.Idle()
	faulty := *quix.Game
	faulty.NewRules = func(game.Setup) (game.Rules, error) { panic("a fault in the rules") }
	s.Games = []*game.Game{&faulty}
	servertest.ExpectRefusal(t, check(t.Context(), s, servertest.TenPoints), api.Invalid, "cannot be replayed")
	if taken := checkers - s.Replays.Idle(); taken > 0 || s.Replays.Length() > 0 {
		t.Errorf("%d checkers and %d places in the queue are still taken", taken, s.Replays.Length())
	}
}

func TestRecordsWaitForACheckerInABoundedQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := servertest.New(t, 10_000, quix.Game)
		var all sync.WaitGroup
		release := make(chan struct{})
		for range s.Replays.Idle() {
			all.Go(func() {
				s.Guest(servertest.Bob).Checker.Replay(t.Context(), func(func() error) error { <-release; return nil })
			})
		}
		synctest.Wait()

		impatient, giveUp := context.WithCancel(t.Context())
		all.Go(func() { servertest.ExpectRefusal(t, check(impatient, s, servertest.TenPoints), api.Busy, "called off") })
		for range replay.JobsPerAddress - 1 {
			all.Go(func() {
				if err := check(t.Context(), s, servertest.TenPoints); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		servertest.ExpectRefusal(t, check(t.Context(), s, servertest.TenPoints), api.Busy, "busy")

		giveUp()
		synctest.Wait()
		close(release)
		all.Wait()
	})
}

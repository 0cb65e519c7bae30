package store

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func expectQuota(t *testing.T, err error, text string) {
	t.Helper()
	if !errors.As(err, new(QuotaError)) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q", err, text)
	}
}

// withClock gives a database a clock that moves only when it is set.
func withClock(db *DB) *time.Time {
	now := time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)
	db.Now = func() time.Time { return now }
	return &now
}

func entry(table string, key int, record string) *Entry {
	return &Entry{Score: Score{Game: "quix", Table: table, Name: "Guest", Key: key}, Digest: []byte(record), Record: record}
}

func TestOfWritersThatReadOneVersionOneWins(t *testing.T) {
	db := open(t, t.TempDir())
	must(t, client(db, "ann").Items(t.Context(), "quix").Store("save", "old"))
	var writers sync.WaitGroup
	winners := make(chan string, 8)
	for i := range cap(winners) {
		writers.Go(func() {
			if swapped, _ := client(db, "ann").Items(t.Context(), "quix").Swap("save", "old", fmt.Sprint(i)); swapped {
				winners <- fmt.Sprint(i)
			}
		})
	}
	writers.Wait()
	if len(winners) != 1 {
		t.Fatalf("%d won", len(winners))
	}
	holds(t, client(db, "ann").Items(t.Context(), "quix"), "save", <-winners)
}

func TestAPlayerWithTooMuchSetAsideCanStillSaveAndDelete(t *testing.T) {
	db := open(t, t.TempDir())
	db.Quotas.Aside = 10
	quix, maze := client(db, "ann").Items(t.Context(), "quix"), client(db, "ann").Items(t.Context(), "maze")
	must(t, quix.Store("save-aside-1", "1"), quix.Store("save-aside-2", "123456789"))
	expectQuota(t, maze.Store("save-aside-1", "1"), "set aside for one player")
	must(t, maze.Store("save", "a game of any length"), client(db, "bob").Items(t.Context(), "maze").Store("save-aside-1", "1"))

	db.Quotas.Total = 1
	_, err := quix.Swap("save-aside-1", "1", "123456789") // which is how the first is deleted
	must(t, err, quix.Store("save-aside-2", ""))
}

func TestAnAddressGrowsOnlySoMuchInADay(t *testing.T) {
	db := open(t, t.TempDir())
	now, mallory, big := withClock(db), client(db, "mallory"), strings.Repeat("x", 1000)
	db.Quotas.Growth, db.Quotas.NewPlayers = 2000, 2
	for range 10 { // it is net growth that counts
		must(t, mallory.Items(t.Context(), "quix").Store("save", ""), mallory.Items(t.Context(), "quix").Store("save", big))
	}
	expectQuota(t, mallory.Items(t.Context(), "maze").Store("save", big), "a day from one address")
	expectQuota(t, mallory.AddTransfer(t.Context(), "CODE", big, time.Hour), "a day from one address")
	expectQuota(t, mallory.AddScore(t.Context(), entry("main", 1, big)), "a day from one address")
	must(t, db.Client("second", "", mallory.from).Claim(t.Context(), "Second"), db.Players().Forget(t.Context(), 2))
	expectQuota(t, db.Client("third", "", mallory.from).Claim(t.Context(), "Third"), "2 new players")
	must(t, client(db, "ann").Items(t.Context(), "quix").Store("save", big))

	*now = now.Add(24 * time.Hour)
	must(t, mallory.Items(t.Context(), "maze").Store("save", big), db.Client("third", "", mallory.from).Claim(t.Context(), "Third"))
}

func TestEntriesAndPlayersCountButExpiredCodesDoNot(t *testing.T) {
	db := open(t, t.TempDir())
	now, ann := withClock(db), client(db, "ann")
	db.Quotas.Total = 1000
	must(t, client(db, "").AddTransfer(t.Context(), "CODE", strings.Repeat("x", 800), time.Hour))
	for _, err := range []error{ann.Claim(t.Context(), "Ann"), ann.AddScore(t.Context(), entry("daily-2027-01-02", 1, "game"))} {
		if !errors.Is(err, ErrFull) {
			t.Errorf("got %v", err)
		}
	}
	*now = now.Add(time.Hour)
	must(t, ann.Claim(t.Context(), "Ann"), ann.AddScore(t.Context(), entry("main", 1, "game")), ann.Items(t.Context(), "quix").Store("save", "game"))
	p, _ := ann.Player(t.Context())
	must(t, db.Players().Forget(t.Context(), p.ID))
	if left, _ := db.Usage(t.Context()); left != 0 {
		t.Errorf("%d bytes are still counted", left)
	}
}

func TestASendersOwnWorstMakesWay(t *testing.T) {
	db := open(t, t.TempDir())
	ann := client(db, "ann")
	must(t, client(db, "bob").AddScore(t.Context(), entry("main", 1, "bob's")), ann.Claim(t.Context(), "Ann"))
	for _, key := range []int{20, 10, 30, 40} {
		must(t, ann.AddScore(t.Context(), entry("main", key, fmt.Sprint(key))))
	}
	if all, _ := db.Scores().All(t.Context(), "quix"); len(all) != 4 || all[2].Key != 20 || all[3].Key != 1 {
		t.Errorf("the table is %+v", all)
	}
}

func TestNoNumberOfPlayersFromOneAddressDeletesAnotherEntry(t *testing.T) {
	db := open(t, t.TempDir())
	must(t, client(db, "ann").AddScore(t.Context(), entry("main", 1, "honest")))
	from := client(db, "mallory").from
	for i := range kept/mostOwn + 2 {
		puppet := db.Client(fmt.Sprint(i), "", from)
		must(t, puppet.Claim(t.Context(), fmt.Sprint("Puppet ", i)))
		for j := range mostOwn {
			must(t, puppet.AddScore(t.Context(), entry("main", 1000, fmt.Sprint(i, j))))
		}
	}
	must(t, client(db, "bob").AddScore(t.Context(), entry("main", 2, "honest too")))
	if all, _ := db.Scores().All(t.Context(), "quix"); all[len(all)-1].ID != 1 {
		t.Error("the honest entry has gone")
	}
}

func TestPruningDeletesWhatItSaidAndNoMore(t *testing.T) {
	db := open(t, t.TempDir())
	now := withClock(db)
	ann, gone, back := client(db, "ann"), client(db, "gone"), client(db, "back")
	must(t, ann.Claim(t.Context(), "Ann"), ann.AddTransfer(t.Context(), "CODE", "1", time.Hour), ann.Items(t.Context(), "quix").Store("save-aside-1", "123"))
	for _, c := range []*Client{ann, gone, back} {
		must(t, c.Items(t.Context(), "quix").Store("save", "1234"))
	}
	must(t, ann.AddScore(t.Context(), entry("daily-2027-01-02", 1, "12")), ann.AddScore(t.Context(), entry("daily-2027-03-01", 1, "new")), ann.AddScore(t.Context(), entry("main", 1, "main")))
	*now = now.AddDate(0, 2, 0)
	must(t, back.NoteVisit(t.Context()))

	keepFrom := now.AddDate(0, -1, 0)
	found, err := db.Prunable(t.Context(), keepFrom)
	must(t, err, db.Prune(t.Context(), keepFrom))
	left, _ := db.Prunable(t.Context(), keepFrom)
	want := map[string]int64{"expired transfer codes": 1, "entries of old daily tables": 2, "set-aside things of absent players": 3, "absent players without a name": 4}
	for i, pile := range found {
		if int64(pile.Count) != min(want[pile.What], 1) || pile.Bytes != want[pile.What] || left[i].Count != 0 {
			t.Errorf("found %+v, and left %+v", pile, left[i])
		}
	}
	holds(t, ann.Items(t.Context(), "quix"), "save", "1234")
	holds(t, back.Items(t.Context(), "quix"), "save", "1234")
	if all, _ := db.Scores().All(t.Context(), ""); len(all) != 2 {
		t.Errorf("the entries are %+v", all)
	}
}

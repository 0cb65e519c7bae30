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
	must(t, client(db, "ann").Items("quix").Store("save", "old"))
	var writers sync.WaitGroup
	winners := make(chan string, 8)
	for i := range cap(winners) {
		writers.Go(func() {
			if swapped, _ := client(db, "ann").Items("quix").Swap("save", "old", fmt.Sprint(i)); swapped {
				winners <- fmt.Sprint(i)
			}
		})
	}
	writers.Wait()
	if len(winners) != 1 {
		t.Fatalf("%d won", len(winners))
	}
	holds(t, client(db, "ann").Items("quix"), "save", <-winners)
}

func TestAPlayerWithTooMuchSetAsideCanStillSaveAndDelete(t *testing.T) {
	db := open(t, t.TempDir())
	db.Quotas.Aside = 10
	quix, maze := client(db, "ann").Items("quix"), client(db, "ann").Items("maze")
	must(t, quix.Store("save-aside-1", "1"), quix.Store("save-aside-2", "123456789"))
	expectQuota(t, maze.Store("save-aside-1", "1"), "set aside for one player")
	must(t, maze.Store("save", "a game of any length"), client(db, "bob").Items("maze").Store("save-aside-1", "1"))

	db.Quotas.Total = 1
	_, err := quix.Swap("save-aside-1", "1", "123456789") // which is how the first is deleted
	must(t, err, quix.Store("save-aside-2", ""))
}

func TestAnAddressGrowsOnlySoMuchInADay(t *testing.T) {
	db := open(t, t.TempDir())
	now, mallory, big := withClock(db), client(db, "mallory"), strings.Repeat("x", 1000)
	db.Quotas.Growth, db.Quotas.NewPlayers = 2000, 2
	for range 10 { // it is net growth that counts
		must(t, mallory.Items("quix").Store("save", ""), mallory.Items("quix").Store("save", big))
	}
	expectQuota(t, mallory.Items("maze").Store("save", big), "a day from one address")
	expectQuota(t, mallory.AddTransfer("CODE", big, time.Hour), "a day from one address")
	expectQuota(t, mallory.AddScore(entry("main", 1, big)), "a day from one address")
	must(t, db.Client("second", "", mallory.from).Claim("Second"), db.Players().Forget(2))
	expectQuota(t, db.Client("third", "", mallory.from).Claim("Third"), "2 new players")
	must(t, client(db, "ann").Items("quix").Store("save", big))

	*now = now.Add(24 * time.Hour)
	must(t, mallory.Items("maze").Store("save", big), db.Client("third", "", mallory.from).Claim("Third"))
}

func TestEntriesAndPlayersCountButExpiredCodesDoNot(t *testing.T) {
	db := open(t, t.TempDir())
	now, ann := withClock(db), client(db, "ann")
	db.Quotas.Total = 1000
	must(t, client(db, "").AddTransfer("CODE", strings.Repeat("x", 900), time.Hour))
	for _, err := range []error{ann.Claim("Ann"), ann.AddScore(entry("daily-2027-01-02", 1, "game"))} {
		if !errors.Is(err, ErrFull) {
			t.Errorf("got %v", err)
		}
	}
	*now = now.Add(time.Hour)
	must(t, ann.Claim("Ann"), ann.AddScore(entry("main", 1, "game")), ann.Items("quix").Store("save", "game"))
	p, _ := ann.Player()
	must(t, db.Players().Forget(p.ID))
	if left, _ := db.Usage(); left != 0 {
		t.Errorf("%d bytes are still counted", left)
	}
}

func TestASendersOwnWorstMakesWay(t *testing.T) {
	db := open(t, t.TempDir())
	ann := client(db, "ann")
	must(t, client(db, "bob").AddScore(entry("main", 1, "bob's")), ann.Claim("Ann"))
	for _, key := range []int{20, 10, 30, 40} {
		must(t, ann.AddScore(entry("main", key, fmt.Sprint(key))))
	}
	if all, _ := db.Scores().All("quix"); len(all) != 4 || all[2].Key != 20 || all[3].Key != 1 {
		t.Errorf("the table is %+v", all)
	}
}

func TestNoNumberOfPlayersFromOneAddressDeletesAnotherEntry(t *testing.T) {
	db := open(t, t.TempDir())
	must(t, client(db, "ann").AddScore(entry("main", 1, "honest")))
	from := client(db, "mallory").from
	for i := range kept/mostOwn + 2 {
		puppet := db.Client(fmt.Sprint(i), "", from)
		must(t, puppet.Claim(fmt.Sprint("Puppet ", i)))
		for j := range mostOwn {
			must(t, puppet.AddScore(entry("main", 1000, fmt.Sprint(i, j))))
		}
	}
	must(t, client(db, "bob").AddScore(entry("main", 2, "honest too")))
	if all, _ := db.Scores().All("quix"); all[len(all)-1].ID != 1 {
		t.Error("the honest entry has gone")
	}
}

func TestPruningDeletesWhatItSaidAndNoMore(t *testing.T) {
	db := open(t, t.TempDir())
	now := withClock(db)
	ann, gone, back := client(db, "ann"), client(db, "gone"), client(db, "back")
	must(t, ann.Claim("Ann"), ann.AddTransfer("CODE", "1", time.Hour), ann.Items("quix").Store("save-aside-1", "123"))
	for _, c := range []*Client{ann, gone, back} {
		must(t, c.Items("quix").Store("save", "1234"))
	}
	must(t, ann.AddScore(entry("daily-2027-01-02", 1, "12")), ann.AddScore(entry("daily-2027-03-01", 1, "new")), ann.AddScore(entry("main", 1, "main")))
	*now = now.AddDate(0, 2, 0)
	must(t, back.NoteVisit())

	keepFrom := now.AddDate(0, -1, 0)
	found, err := db.Prunable(keepFrom)
	must(t, err, db.Prune(keepFrom))
	left, _ := db.Prunable(keepFrom)
	want := map[string]int64{"expired transfer codes": 1, "entries of old daily tables": 2, "set-aside things of absent players": 3, "absent players without a name": 4}
	for i, pile := range found {
		if int64(pile.Count) != min(want[pile.What], 1) || pile.Bytes != want[pile.What] || left[i].Count != 0 {
			t.Errorf("found %+v, and left %+v", pile, left[i])
		}
	}
	holds(t, ann.Items("quix"), "save", "1234")
	holds(t, back.Items("quix"), "save", "1234")
	if all, _ := db.Scores().All(""); len(all) != 2 {
		t.Errorf("the entries are %+v", all)
	}
}

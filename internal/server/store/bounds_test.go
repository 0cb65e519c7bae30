package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/internal/server/subnet"
)

// neighbour is a device in the nth /64 of one IPv6 /48.
func neighbour(db *DB, key string, n int) *Client {
	return db.Client(key, key, subnet.Of(fmt.Sprintf("2001:db8:0:%x::1", n)))
}

func TestOneHomesPrefixGrowsAsEightAddressesDo(t *testing.T) {
	db := open(t, t.TempDir())
	db.Quotas.Total, db.Quotas.Growth = 1024<<10, 64<<10 // the defaults, in kB
	for n := range 18 {
		for i := range 8 {
			neighbour(db, "", n).AddTransfer(t.Context(), fmt.Sprint(n, "-", i), strings.Repeat("x", 8<<10), time.Hour)
		}
	}
	if used, _ := db.Usage(t.Context()); used != 8*db.Quotas.Growth {
		t.Errorf("the prefix stored %d bytes", used)
	}
	must(t, client(db, "ann").Items(t.Context(), "quix").Store("save", "a newcomer's game"))
}

func TestANearlyFullStoreKeepsRoomForItsPlayersSaves(t *testing.T) {
	db := open(t, t.TempDir())
	db.Quotas.Total, db.Quotas.Growth = 100_000, 16_000
	ann, mallory := client(db, "ann"), client(db, "mallory")
	must(t, ann.Claim(t.Context(), "Ann"), mallory.Claim(t.Context(), "Mallory"))
	for n := range 200 {
		client(db, fmt.Sprint(n)).Items(t.Context(), "quix").Store("save", strings.Repeat("x", 500))
		client(db, fmt.Sprint(n)).AddTransfer(t.Context(), fmt.Sprint(n), strings.Repeat("x", 100), time.Hour)
	}
	if used, _ := db.Usage(t.Context()); used > 90_000 || used < 89_900 {
		t.Fatalf("newcomers filled the store to %d bytes", used)
	}
	if err := mallory.Items(t.Context(), "quix").Store("save", strings.Repeat("x", 9000)); !errors.Is(err, ErrFull) {
		t.Errorf("one address took the reserve: %v", err)
	}
	must(t, ann.Items(t.Context(), "quix").Store("save", strings.Repeat("x", 900)))
}

func TestOneHomesPrefixDoesNotEmptyATable(t *testing.T) {
	db := open(t, t.TempDir())
	for n := range 20 {
		must(t, client(db, fmt.Sprint(n)).AddScore(t.Context(), entry("main", 1, fmt.Sprint("honest ", n))))
	}
	for n := range 110 {
		e := entry("main", 1000, fmt.Sprint(n))
		e.Name = fmt.Sprint("Guest ", n)
		neighbour(db, "", n).AddScore(t.Context(), e)
	}
	all, _ := db.Scores().All(t.Context(), "quix")
	if honest := slices.DeleteFunc(all, func(s Score) bool { return s.Key != 1 }); len(honest) != 20 {
		t.Errorf("%d of 20 honest entries are left", len(honest))
	}
}

func TestASaveDoesNotQueueBehindThoseWhoReadTheTables(t *testing.T) {
	db := open(t, t.TempDir())
	for range publicReaders {
		conn, err := db.public.Conn(t.Context())
		must(t, err)
		defer conn.Close()
	}
	read := make(chan error, 8)
	for range cap(read) {
		go func() {
			_, err := db.Scores().Table(t.Context(), "quix", "main")
			read <- err
		}()
	}
	ann := client(db, "ann").Items(t.Context(), "quix")
	must(t, ann.Store("save", "game"))
	holds(t, ann, "save", "game")
	if len(read) > 0 {
		t.Errorf("a table was read on a connection that saves need: %v", <-read)
	}
}

func TestTheListOfTablesFollowsEntriesAndBans(t *testing.T) {
	db := open(t, t.TempDir())
	expect := func(want string) {
		t.Helper()
		if names, err := db.Scores().TableNames(t.Context(), "quix"); strings.Join(names, " ") != want || err != nil {
			t.Errorf("the tables are %q (%v), want %q", names, err, want)
		}
	}
	expect("")
	ann := client(db, "ann")
	must(t, ann.Claim(t.Context(), "Ann"), client(db, "").AddScore(t.Context(), entry("a", 1, "guest's")))
	for i, table := range []string{"a", "b", "b"} {
		must(t, ann.AddScore(t.Context(), entry(table, 1, fmt.Sprint(i))))
	}
	expect("b a")
	must(t, db.Players().SetBanned(t.Context(), 1, true))
	expect("a")
	must(t, db.Players().SetBanned(t.Context(), 1, false))
	expect("b a")
	must(t, db.Players().Forget(t.Context(), 1))
	expect("a")
	db.Scores().Remove(t.Context(), 1)
	expect("")
}

func TestPruningLetsASaveInAfterEachSmallStepAndItsRoomIsReused(t *testing.T) {
	dir := t.TempDir()
	server, operator := open(t, dir), open(t, dir)
	now := withClock(server)
	operator.Now = server.Now
	const players, size = 24, 256 << 10
	fill := func(prefix string) {
		for n := range players {
			must(t, client(server, fmt.Sprint(prefix, n)).Items(t.Context(), "quix").Store("save", strings.Repeat("x", size)))
		}
	}
	fill("gone")
	pagesBefore, _ := value[int](server.read(t.Context()), "PRAGMA page_count")
	*now = now.AddDate(1, 0, 0)

	steps, back := 0, client(server, fmt.Sprint("gone", players-1))
	used, _ := server.Usage(t.Context())
	must(t, operator.prune(t.Context(), now.AddDate(0, -1, 0), func(time.Duration) {
		steps++
		must(t, back.NoteVisit(t.Context()), client(server, "ann").Items(t.Context(), "quix").Store("save", fmt.Sprint(steps)))
		left, _ := server.Usage(t.Context())
		if used-left > stepBytes+size {
			t.Errorf("one step deleted %d bytes", used-left)
		}
		used = left
	}))
	if used > 2*size {
		t.Errorf("after %d steps, %d bytes are left", steps, used)
	}
	holds(t, back.Items(t.Context(), "quix"), "save", strings.Repeat("x", size))
	fill("new")
	if pages, _ := value[int](server.read(t.Context()), "PRAGMA page_count"); pages > pagesBefore*11/10 {
		t.Errorf("the file grew from %d to %d pages", pagesBefore, pages)
	}
}

func TestKeenGuestsDoNotPushOutAClassmatesOnlyEntry(t *testing.T) {
	db := open(t, t.TempDir())
	guests := client(db, "")
	must(t, guests.AddScore(t.Context(), entry("main", 1, "modest")))
	for n := range mostGuests + 5 {
		e := entry("main", 1000+n, fmt.Sprint(n))
		e.Name = fmt.Sprint("Keen ", n%20)
		must(t, guests.AddScore(t.Context(), e))
	}
	if all, _ := db.Scores().All(t.Context(), "quix"); len(all) != mostGuests || all[len(all)-1].ID != 1 {
		t.Errorf("%d are kept, and the last is %+v", len(all), all[len(all)-1])
	}
}

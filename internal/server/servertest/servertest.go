// Package servertest gives the tests of the server's parts a whole server to use.
package servertest

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server"
	"arcade/internal/server/limits"
	"arcade/internal/server/store"
)

// TenPoints is a game of Quix that claims two cells and resigns.
const TenPoints = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n0 right\n200 down\n500 resign\n"

// Ann and Bob are two visitors' addresses.
const Ann, Bob = "192.0.2.1:1000", "192.0.2.2:1000"

// New returns a server that takes so many submissions a minute, and its clock, which moves only when it is set.
func New(t testing.TB, perMinute int, games ...*game.Game) (*server.Server, *time.Time) {
	return In(t, t.TempDir(), perMinute, games...)
}

// In is New for a test that needs to know the data folder.
func In(t testing.TB, dir string, perMinute int, games ...*game.Game) (*server.Server, *time.Time) {
	db, err := store.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	now := time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)
	perAddress := limits.Defaults
	perAddress.Submissions = perMinute
	s := server.New(games, db, perAddress, slog.New(slog.DiscardHandler))
	s.Now = func() time.Time { return now }
	return s, &now
}

// ExpectRefusal fails the test unless the error is a refusal with that code, whose words contain the text.
func ExpectRefusal(t *testing.T, err error, code api.Code, text string) {
	t.Helper()
	if api.CodeOf(err) != code || !strings.Contains(err.Error(), text) {
		t.Errorf("got %#v (%v), want code %s and %q", err, err, code, text)
	}
}

package player

import (
	"strings"
	"testing"

	"arcade/internal/gametest/pump"
)

func TestAWriteOverATextThatHasChangedIsRefused(t *testing.T) {
	storage := Memory{"layouts": "first"}
	items := Open(pump.Game, Config{Storage: storage}).Items
	read := items.Load("layouts")
	storage["layouts"] = "another window's"
	err := items.Store("layouts", read, "mine")
	if err != ErrStale || storage["layouts"] != "another window's" {
		t.Errorf("the write returned %v and left %q", err, storage["layouts"])
	}
	err = items.Store("layouts", items.Load("layouts"), "mine")
	if err != nil || storage["layouts"] != "mine" {
		t.Errorf("a write over the current text returned %v and left %q", err, storage["layouts"])
	}
}

func TestUnknownLinesOfTheActivityAreKept(t *testing.T) {
	const unknown = "club\t7\tFriends\n"
	storage := Memory{activityItem: "arcade activity 1\nplayed\t5\n" + unknown}
	p := Open(pump.Game, Config{Storage: storage})
	p.Activity.NotePlay(6, 0, nil)
	p.Activity.NotePlay(7, 0, nil)
	if got := storage[activityItem]; strings.Count(got, unknown) != 1 || !strings.Contains(got, "played\t7\n") {
		t.Errorf("the activity is %q", got)
	}
}

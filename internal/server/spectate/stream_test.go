package spectate

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
)

func unthrottled(context.Context) match.Throttle { return nil }

const secretSeed = "31415"

func stateAfter(t *testing.T, g *game.Game, moves string) State {
	t.Helper()
	m, err := match.Throttle(nil).Replay("arcade record 1\ngame "+g.ID+"\nrules 1\nseed "+secretSeed+"\n\n"+moves, g)
	if err != nil {
		t.Fatal(err)
	}
	return State{Feed: m.Feed(), Score: m.Rules.Score(), Time: m.Now(), Over: m.Over()}
}

// A television puts a viewer's frames together, as a page does.
type television struct {
	*testing.T
	*Stream
	api.LiveGame
	grid screen.Grid
}

func tuneIn(t *testing.T, g *Game) *television {
	tv := &television{T: t, Stream: g.View(unthrottled)}
	tv.grid.Reset(Columns, Rows, screen.Style{})
	t.Cleanup(tv.Leave)
	return tv
}

// next returns how many cells the next frame has.
func (tv *television) next() (cells int) {
	tv.Helper()
	f, err := tv.Next(tv.Context())
	if err != nil {
		tv.Fatal(err)
	}
	if f.Listing != nil {
		tv.LiveGame = *f.Listing
	}
	for _, run := range f.Runs {
		tv.grid.Text(run.X, run.Y, run.Text, screen.Style{})
		cells += utf8.RuneCountInString(run.Text)
	}
	return cells
}

func (tv *television) blank() bool { return strings.TrimSpace(tv.grid.String()) == "" }

func TestAViewerSeesEachGameButNotItsSeedNorItsBoardInAPause(t *testing.T) {
	for _, kind := range []*game.Game{quix.Game, maze.Game, mines.Game, frac.Game, mahjongg.Game} {
		synctest.Test(t, func(t *testing.T) {
			var games Games
			now := stateAfter(t, kind, "")
			g := games.Add(kind, "Ann", now)
			tv := tuneIn(t, g)
			if cells := tv.next(); cells != Columns*Rows || tv.blank() {
				t.Errorf("%s begins with %d cells:\n%s", kind.ID, cells, &tv.grid)
			}
			// A Mah Jongg board's number is on its player's screen too.
			if kind != mahjongg.Game && strings.Contains(tv.grid.String(), secretSeed) {
				t.Errorf("%s shows its seed:\n%s", kind.ID, &tv.grid)
			}
			now.Paused = true
			g.Publish(now)
			tv.next()
			if tv.State != api.Paused || !tv.blank() {
				t.Errorf("%s is %s:\n%s", kind.ID, tv.State, &tv.grid)
			}
			games.Remove(g)
			tv.next()
			if tv.State != api.Stopped || !tv.blank() {
				t.Errorf("%s is %s:\n%s", kind.ID, tv.State, &tv.grid)
			}
			if _, err := tv.Next(t.Context()); err != io.EOF {
				t.Errorf("after the end of %s: %v", kind.ID, err)
			}
		})
	}
}

func TestAViewerWhoStallsSkipsToThePictureThatTheOthersHave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := new(Games).Add(quix.Game, "Ann", stateAfter(t, quix.Game, ""))
		quick, stalled := tuneIn(t, g), tuneIn(t, g)
		quick.next()
		stalled.next()
		moves := ""
		for _, more := range []string{"0 up\n0 right\n200 down\n", "400 left\n", "500 resign\n"} {
			moves += more
			g.Publish(stateAfter(t, quix.Game, moves))
			if cells := quick.next(); cells == 0 || !g.State().Over && cells > Columns*Rows/4 {
				t.Errorf("%q changed %d cells", more, cells)
			}
		}
		stalled.next()
		if stalled.grid.String() != quick.grid.String() || stalled.State != api.Finished || stalled.blank() {
			t.Errorf("one frame later the game is %s:\n%s\nwant\n%s", stalled.State, &stalled.grid, &quick.grid)
		}
	})
}

func TestFramesComeTwentyASecondAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		now := stateAfter(t, quix.Game, "")
		g := new(Games).Add(quix.Game, "Ann", now)
		tv := tuneIn(t, g)
		go func() {
			for now.Score = range 1001 {
				g.Publish(now)
				time.Sleep(time.Millisecond)
			}
		}()
		frames := 0
		for ; tv.Score < 1000; frames++ {
			tv.next()
		}
		if frames < 20 || frames > 22 {
			t.Errorf("a second of changes made %d frames", frames)
		}
		time.Sleep(time.Second) // of the test's own clock, for the goroutine to end
	})
}

func TestViewersShareOneDrawingAndAreCountedWithSpectators(t *testing.T) {
	g := new(Games).Add(quix.Game, "Ann", stateAfter(t, quix.Game, ""))
	var drawings atomic.Int32
	stopped, woken := make(chan struct{}), 0
	throttle := func(ctx context.Context) match.Throttle {
		drawings.Add(1)
		context.AfterFunc(ctx, func() { close(stopped) })
		return nil
	}
	g.OnAudience(func() { woken++ })
	spectator, first, second := g.Watch(), g.View(throttle), g.View(throttle)
	first.Next(t.Context())
	second.Next(t.Context())
	if g.Watching() != 3 || woken != 3 || drawings.Load() != 1 {
		t.Errorf("%d watching, the player woken %d times, %d drawings", g.Watching(), woken, drawings.Load())
	}
	spectator.Leave()
	spectator.Leave()
	first.Leave()
	second.Leave()
	<-stopped
	if g.Watching() != 0 {
		t.Errorf("%d are still watching", g.Watching())
	}
}

func TestAPanicInDrawingEndsOnlyTheViewing(t *testing.T) {
	broken := *quix.Game
	broken.NewView = nil
	v := new(Games).Add(&broken, "Ann", stateAfter(t, quix.Game, "")).View(unthrottled)
	defer v.Leave()
	if _, err := v.Next(t.Context()); !errors.As(err, new(*DrawError)) {
		t.Errorf("got %v", err)
	}
}

func TestARunHasItsColoursAsTheyAreSeen(t *testing.T) {
	var before, now picture
	before.grid.Reset(Columns, Rows, screen.Style{})
	now.grid.Reset(Columns, Rows, screen.Style{})
	style := screen.Style{Fg: 1, Bg: 2, Inverse: true, Underline: true}
	now.grid.Text(3, 4, "▀", style)
	now.grid.Text(4, 4, "a", style)
	now.grid.Text(6, 4, "b", screen.Style{Bold: true})
	if text, _ := json.Marshal(changes(&before, &now)); string(text) != `{"runs":[[3,4,"▀a",2,1,2],[6,4,"b",0,0,1]]}` {
		t.Errorf("got %s", text)
	}
}

package spectate

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
)

// The size of a game as viewers see it.
const (
	Columns = 80
	Rows    = 24
)

// frameTime is the least time between two pictures.
const frameTime = 50 * time.Millisecond

// longestWait is an hour. It keeps the wait of a game that stands still within a [time.Duration].
const longestWait game.Millis = 3_600_000

// A camera draws one game, once for all its viewers. It keeps only its latest
// picture, so nothing piles up for a viewer who is slow.
type camera struct {
	viewers int // guarded by the game's lock
	stop    context.CancelFunc

	mu     sync.Mutex
	latest *picture      // nil until the game has been caught up with
	err    error         // why there will be no more: io.EOF when the player has left
	next   chan struct{} // closed when either changes
}

// A picture is never changed once it is shown.
type picture struct {
	listing api.LiveGame
	grid    screen.Grid
}

func startCamera(g *Game, throttle func(context.Context) match.Throttle) *camera {
	ctx, stop := context.WithCancel(context.Background())
	c := &camera{stop: stop, next: make(chan struct{})}
	go func() { c.show(nil, c.film(ctx, g, throttle(ctx))) }()
	return c
}

// A DrawError is a panic in a game's code, which must not take the server with it.
type DrawError struct {
	Value any
	Stack string
}

func (e *DrawError) Error() string { return fmt.Sprint("the game could not be drawn: ", e.Value) }

// film shows pictures until the player or the last viewer leaves.
func (c *camera) film(ctx context.Context, g *Game, throttle match.Throttle) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &DrawError{value, string(debug.Stack())}
		}
	}()
	spectator, moved := &Spectator{Game: g}, make(chan struct{}, 1)
	defer spectator.Leave()
	opened := time.Now()
	follower := cabinet.Open(g.Kind, cabinet.Config{
		Storage: player.Memory{}, Surface: game.Surface{Width: Columns, Height: Rows, Terminal: true}, Throttle: throttle,
		// These are for games of its own, and it plays none.
		Seed: func() uint32 { return 0 }, Today: func() string { return "" }, Day: func() int { return 0 },
	})
	for ctx.Err() == nil {
		follower.Tick(game.Millis(time.Since(opened).Milliseconds()))
		now, changed := spectator.CatchUp()
		if changed {
			if err := follower.Viewer.Follow(now.Feed); err != nil {
				return err
			}
		}
		c.show(takePicture(follower, g.listing(now)), nil)
		if now.Ended {
			return io.EOF
		}
		select {
		case <-time.After(frameTime):
		case <-ctx.Done():
		}
		spectator.Notify(func() {
			select {
			case moved <- struct{}{}:
			default:
			}
		})
		select {
		case <-moved:
		case <-time.After(time.Duration(min(follower.Wait(), longestWait))*time.Millisecond - frameTime):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

func takePicture(follower *cabinet.Cabinet, listing api.LiveGame) *picture {
	p := &picture{listing: listing}
	if Hidden(listing.State) {
		p.grid.Reset(Columns, Rows, screen.Style{})
		return p
	}
	drawn := follower.Display.Grid()
	p.grid.Reset(Columns, Rows, screen.Style{Bg: drawn.At(0, 0).Bg})
	p.grid.Paste((Columns-drawn.Width)/2, (Rows-drawn.Height)/2, drawn)
	return p
}

// show replaces the picture, or with an error ends the showing.
func (c *camera) show(p *picture, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.err = err
	if err == nil {
		c.latest = p
	}
	close(c.next)
	c.next = make(chan struct{})
}

// after waits for a picture other than one that has been seen.
func (c *camera) after(ctx context.Context, seen *picture) (*picture, error) {
	for {
		c.mu.Lock()
		latest, err, next := c.latest, c.err, c.next
		c.mu.Unlock()
		if latest != seen {
			return latest, nil
		} else if err != nil {
			return nil, err
		}
		select {
		case <-next:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

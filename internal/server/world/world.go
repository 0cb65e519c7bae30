// Package world is what players share through a server: their names and
// devices, their saved games, the world tables and transfer codes. HTTP and SSH
// both serve it, and each request or channel is a [Visitor].
//
// It takes nobody's word for a score. A submission is a record, and the score is
// whatever that replays to.
package world

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"runtime"
	"time"

	"arcade/internal/charset"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/live"
	"arcade/internal/server/names"
	"arcade/internal/server/store"
)

// A World is safe for concurrent use.
type World struct {
	Games []*game.Game
	DB    *store.DB
	Races *live.Races
	// LiveGames are those that are being played over SSH and may be watched.
	LiveGames live.Games

	// These may be set or replaced before use.
	Now func() time.Time
	// CheckTime is the most processor time that one record may take to replay.
	CheckTime time.Duration
	// Message and Contact are the operator's lines for visitors.
	Message, Contact string
	// Addresses are for invitations, and for commands that are to be copied.
	Addresses Addresses
	// BlockList names the file of words that no name may contain. It need not exist.
	BlockList string

	log                *slog.Logger
	submissions, saves *limiter
	live               *liveUse
	queue              *queue
	memory             memory
	watchers           watchers
	feats              recentFeats
	metrics            *metrics
}

// Addresses are how people reach an arcade. Either may be empty.
type Addresses struct {
	Site string `json:"site"` // ends in a slash
	SSH  string `json:"ssh"`  // what follows "ssh" on a command line
}

// savesPerSubmission is how much more often a browser may store its game than send a score.
const savesPerSubmission = 4

// New returns a world that takes so many submissions and codes a minute from one address.
func New(games []*game.Game, db *store.DB, perMinute int, log *slog.Logger) *World {
	w := &World{
		Games: games, DB: db, Now: time.Now, CheckTime: 5 * time.Second, log: log,
		submissions: newLimiter(perMinute, time.Minute), saves: newLimiter(savesPerSubmission*perMinute, time.Minute),
		// However dear the records, live games keep the other half of the cores.
		queue: newQueue(max(runtime.GOMAXPROCS(0)/2, 1)),
	}
	db.Now = func() time.Time { return w.Now() }
	w.metrics, w.Races = newMetrics(w), newRaces(w)
	w.LimitLive(DefaultLiveLimits)
	return w
}

// Run keeps connected visitors up to date with their players, whichever process
// changes those. It also stores racers' moves, and deletes expired codes and races,
// until the context ends.
func (w *World) Run(ctx context.Context) {
	look, sweep := time.NewTicker(500*time.Millisecond), time.NewTicker(time.Minute)
	defer look.Stop()
	defer sweep.Stop()
	for seen := int64(-1); ; {
		select {
		case <-look.C:
			if revision, err := w.DB.Players().Revision(); err == nil && revision != seen {
				seen = revision
				w.watchers.notify()
				w.Races.FollowPlayers()
			}
			w.Races.Save()
		case <-sweep.C:
			w.DB.Sweep() // a failure leaves them for next time
		case <-ctx.Done():
			return
		}
	}
}

// Game returns the game with an ID.
func (w *World) Game(id string) (*game.Game, error) {
	if g := game.Find(w.Games, id); g != nil {
		return g, nil
	}
	return nil, w.Refuse(Missing, "%w", match.UnknownGame(id, w.Games))
}

// CheckName returns a typed name as it may be shown to others.
func (w *World) CheckName(typed string) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", w.Refuse(Invalid, "%w", err)
	}
	blocked, err := os.ReadFile(w.BlockList) // each time, so that an edit needs no restart
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		w.log.Warn("the list of blocked names was not read", "error", err)
	}
	if names.Abusive(name, charset.Decode(blocked)) {
		return "", w.Refuse(Invalid, "that name is not allowed here: please choose another")
	}
	return name, nil
}

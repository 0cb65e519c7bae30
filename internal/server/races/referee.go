// Package races makes, referees and stores races, for players in terminals and
// browsers alike. A visitor uses it through an [Entrant]. It is safe for concurrent use.
package races

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"time"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
)

// Lifetime is how long a race's code stays good.
const Lifetime = 7 * 24 * time.Hour

const (
	// keptFor is how long a race stays in memory after its last connection.
	keptFor = time.Minute
	// mostKept is how many races may stay so at once.
	mostKept = 64
)

// ErrNoRace is the error for a code that is wrong, or has expired.
var ErrNoRace = errors.New("there is no race with that code: it may be mistyped, or over seven days old")

// A Referee runs a server's races. A race is in memory while somebody is connected to it,
// and until all of it is stored. It then stays for a short while, so that coming back is cheap.
type Referee struct {
	// Created, unless it is nil, is told the game of each new race.
	Created func(game string)

	Games []*game.Game
	Store Store
	Log   *slog.Logger
	Now   func() time.Time
	// MayCreate returns why a visitor may not make a race just now, or nil.
	MayCreate func(by Racer) error
	// Name returns the name under which a visitor who asks for one is shown.
	Name func(ctx context.Context, racer Racer, asked string) (string, error)

	mu     sync.Mutex
	byCode map[string]*Race // those that are in memory
	kept   []*Race          // those that were last left, the oldest first

	lastRooms lastRooms
}

// Create makes a private race, and returns its code.
func (ref *Referee) Create(ctx context.Context, by Racer, g *game.Game, options game.Values) (code string, err error) {
	return ref.create(ctx, by, g, options, false)
}

func (ref *Referee) create(ctx context.Context, by Racer, g *game.Game, options game.Values, open bool) (code string, err error) {
	if err := ref.MayCreate(by); err != nil {
		return "", err
	}
	board, err := race.Board(g, game.Rand(mathrand.Uint64()), options)
	if err != nil {
		return "", err
	}
	for taken := true; taken; {
		code = newCode()
		data, err := ref.Store.LoadRace(ctx, code)
		taken = data != nil
		if err != nil {
			return "", err
		}
	}
	err = ref.saveRace(ctx, by.From, raceData{Code: code, Game: g.ID, Options: race.Options(g, options), Board: board.Record(), Made: ref.Now(), Open: open})
	if err == nil && ref.Created != nil {
		ref.Created(g.ID)
	}
	return code, err
}

// codeLetters leave out the vowels, so that a code spells nothing, and what is easily misread.
const codeLetters = "BCDFGHJKMNPQRSTVWXZ23456789"

func newCode() string { return randomLetters(6) }

// newSecret is short enough for an SSH guest to type. Guessing one takes 27^8 connections.
func newSecret() string { return randomLetters(8) }

func randomLetters(count int) string {
	var seed [32]byte
	rand.Read(seed[:])
	random, text := mathrand.New(mathrand.NewChaCha8(seed)), make([]byte, count)
	for i := range text {
		text[i] = codeLetters[random.IntN(len(codeLetters))]
	}
	return string(text)
}

// hold returns a race, and keeps it in memory until it is released.
func (ref *Referee) hold(ctx context.Context, code string) (*Race, error) {
	r := ref.addHolder(ctx, race.TidyCode(code))
	err := r.loaded()
	if err == nil && r.outlived() {
		err = ErrNoRace
	}
	if err == nil {
		err = r.followOwners(ctx)
	}
	if err != nil {
		ref.release(r)
		return nil, err
	}
	return r, nil
}

// addHolder lists a race before it is loaded, so that all who ask for it get the same one.
func (ref *Referee) addHolder(ctx context.Context, code string) *Race {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	if ref.byCode == nil {
		ref.byCode = map[string]*Race{}
	}
	r := ref.byCode[code]
	if r == nil {
		r = &Race{referee: ref, code: code, liveID: rand.Text()[:10]}
		// Others may be waiting for the race too, so the first to ask cannot call the loading off.
		r.loaded = sync.OnceValue(func() error { return r.load(context.WithoutCancel(ctx)) })
		r.gamesLoaded = sync.OnceValue(func() error { return r.loadGames(context.WithoutCancel(ctx)) })
		ref.byCode[code] = r
	}
	r.holders++
	return r
}

func (r *Race) outlived() bool { return r.referee.Now().Sub(r.data.Made) > Lifetime }

func (ref *Referee) release(r *Race) {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	r.holders--
	ref.closeIfIdle(r)
}

// keep has a race stay in memory for a while after it is released. The next call of
// [Referee.Save] closes whichever race makes way for it.
func (ref *Referee) keep(r *Race) {
	ref.mu.Lock()
	defer ref.mu.Unlock()
	r.keepUntil = ref.Now().Add(keptFor)
	ref.kept = append(slices.DeleteFunc(ref.kept, func(other *Race) bool { return other == r }), r)
	if len(ref.kept) > mostKept {
		ref.kept[0].keepUntil = time.Time{}
		ref.kept = slices.Delete(ref.kept, 0, 1)
	}
}

// closeIfIdle lets a race leave memory. The caller holds the referee's lock, which every
// race needs, so it does not wait for a busy race. [Referee.Save] comes back to that one.
func (ref *Referee) closeIfIdle(r *Race) {
	if r.holders > 0 || ref.byCode[r.code] != r || ref.Now().Before(r.keepUntil) {
		return
	}
	if !r.mu.TryLock() {
		return
	}
	defer r.mu.Unlock()
	if !r.unsaved() || r.outlived() {
		delete(ref.byCode, r.code)
		ref.kept = slices.DeleteFunc(ref.kept, func(other *Race) bool { return other == r })
	}
}

// inMemory holds each race that is in memory in turn, and calls visit with it.
func (ref *Referee) inMemory(visit func(*Race)) {
	ref.mu.Lock()
	all := slices.Collect(maps.Values(ref.byCode))
	ref.mu.Unlock()
	for _, r := range all {
		ref.mu.Lock()
		isCurrent := ref.byCode[r.code] == r
		r.holders++
		ref.mu.Unlock()
		if isCurrent && r.ready.Load() {
			visit(r)
		}
		ref.release(r)
	}
}

// Save stores the moves that have waited long enough, and tries failed writes
// again. A server calls it twice a second.
func (ref *Referee) Save(ctx context.Context) { ref.inMemory(func(r *Race) { r.save(ctx) }) }

// FollowPlayers brings the races in memory up to date after players have changed.
func (ref *Referee) FollowPlayers(ctx context.Context) {
	ref.inMemory(func(r *Race) {
		if err := r.followOwners(ctx); err != nil && ctx.Err() == nil {
			ref.Log.Warn("the players of a race were not read", "error", err)
		}
	})
}

// inUse follows a code and then its rematches to the first race that somebody is
// in, and returns its code, or "". An old link leads there. With nobody there it
// leads to its own race, whose standings and ghosts would otherwise be lost.
func (ref *Referee) inUse(ctx context.Context, code string) string {
	const longestSeries = 100
	for n := 0; code != "" && n < longestSeries; n++ {
		ref.mu.Lock()
		isHeld := ref.byCode[code] != nil && ref.byCode[code].holders > 0
		ref.mu.Unlock()
		if isHeld {
			return code
		}
		data, err := ref.loadRace(ctx, code)
		if err != nil {
			break
		}
		code = data.Rematch
	}
	return ""
}

// Summary returns how the race with that code stands.
func (ref *Referee) Summary(ctx context.Context, code string) (api.RaceSummary, error) {
	r, err := ref.hold(ctx, code)
	if err != nil {
		return api.RaceSummary{}, err
	}
	defer ref.release(r)
	r.save(ctx)
	return r.summary(), nil
}

// Playing reports whether the seat of a secret or a player has a game under way.
func (ref *Referee) Playing(ctx context.Context, code, secret string, player int64) bool {
	return ref.satisfies(ctx, code, func(r *Race) bool {
		r.expire()
		s := r.seatOf(secret, player)
		return s != nil && s.data.Phase == race.Running
	})
}

// hasSeat reports whether a secret or a player has a seat in a race.
func (ref *Referee) hasSeat(ctx context.Context, code, secret string, player int64) bool {
	return ref.satisfies(ctx, code, func(r *Race) bool { return r.seatOf(secret, player) != nil })
}

// satisfies reports whether a race exists and passes a test, which is called under the race's lock.
func (ref *Referee) satisfies(ctx context.Context, code string, test func(*Race) bool) bool {
	r, err := ref.hold(ctx, code)
	if err != nil {
		return false
	}
	defer ref.release(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	return test(r)
}

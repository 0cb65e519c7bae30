package live

import (
	"cmp"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/game"
)

// RaceLife is how long a race's code stays good.
const RaceLife = 7 * 24 * time.Hour

// ErrNoRace is the error for a code that is wrong, or has expired.
var ErrNoRace = errors.New("there is no race with that code: it may be mistyped, or over seven days old")

// Races is a server's races. A race is in memory while somebody is connected to it,
// and until all of it is stored.
type Races struct {
	Games []*game.Game
	Store RaceStore
	Log   *slog.Logger
	Now   func() time.Time
	// MayCreate returns why an address may not make a race just now, or nil.
	MayCreate func(from string) error
	// Name returns the name under which a visitor who asks for one is shown.
	Name func(v Visitor, asked string) (string, error)

	mu   sync.Mutex
	open map[string]*Race
}

// Create makes a race, and returns its code.
func (rs *Races) Create(from string, g *game.Game, options game.Values) (code string, err error) {
	if err := rs.MayCreate(from); err != nil {
		return "", err
	}
	board, err := race.Board(g, game.Rand(mathrand.Uint64()), options)
	if err != nil {
		return "", err
	}
	for taken := true; taken; {
		code = newCode()
		data, err := rs.Store.LoadRace(code)
		taken = data != nil
		if err != nil {
			return "", err
		}
	}
	return code, rs.saveRace(from, raceData{Code: code, Game: g.ID, Options: race.Options(g, options), Board: board.Record(), Made: rs.Now()})
}

// newCode leaves out the vowels, so that it spells nothing, and what is easily misread.
func newCode() string {
	const letters = "BCDFGHJKMNPQRSTVWXZ23456789"
	code := make([]byte, 6)
	for i := range code {
		code[i] = letters[mathrand.IntN(len(letters))]
	}
	return string(code)
}

func newSecret() string { return rand.Text() }

// hold returns a race, and keeps it in memory until it is released.
func (rs *Races) hold(code string) (*Race, error) {
	r := rs.addHolder(race.TidyCode(code))
	err := r.loaded()
	if err == nil && r.outlived() {
		err = ErrNoRace
	}
	if err == nil {
		err = r.followOwners()
	}
	if err != nil {
		rs.release(r)
		return nil, err
	}
	return r, nil
}

// addHolder lists a race before it is loaded, so that all who ask for it get the same one.
func (rs *Races) addHolder(code string) *Race {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.open == nil {
		rs.open = map[string]*Race{}
	}
	r := rs.open[code]
	if r == nil {
		r = &Race{races: rs, code: code}
		r.loaded = sync.OnceValue(r.load)
		rs.open[code] = r
	}
	r.holders++
	return r
}

func (r *Race) outlived() bool { return r.races.Now().Sub(r.Made) > RaceLife }

func (rs *Races) release(r *Race) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r.holders--
	rs.closeIfIdle(r)
}

// closeIfIdle lets a race leave memory. The caller holds the lock of races.
func (rs *Races) closeIfIdle(r *Race) {
	if r.holders > 0 || rs.open[r.code] != r {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.unsaved() || r.outlived() {
		delete(rs.open, r.code)
	}
}

// inMemory holds each race that is in memory in turn, and calls visit with it.
func (rs *Races) inMemory(visit func(*Race)) {
	rs.mu.Lock()
	open := slices.Collect(maps.Values(rs.open))
	rs.mu.Unlock()
	for _, r := range open {
		rs.mu.Lock()
		stillOpen := rs.open[r.code] == r
		r.holders++
		rs.mu.Unlock()
		r.mu.Lock()
		loaded := r.game != nil
		r.mu.Unlock()
		if stillOpen && loaded {
			visit(r)
		}
		rs.release(r)
	}
}

// Save stores the moves that have waited long enough, and tries failed writes
// again. A server calls it twice a second.
func (rs *Races) Save() { rs.inMemory((*Race).save) }

// FollowPlayers brings the races in memory up to date after players have changed.
func (rs *Races) FollowPlayers() {
	rs.inMemory(func(r *Race) {
		if err := r.followOwners(); err != nil {
			rs.Log.Warn("the players of a race were not read", "error", err)
		}
	})
}

// inUse follows a code and then its rematches to the first race that somebody is
// in, and returns its code, or "". An old link leads there. With nobody there it
// leads to its own race, whose standings and ghosts would otherwise be lost.
func (rs *Races) inUse(code string) string {
	const longestSeries = 100
	for n := 0; code != "" && n < longestSeries; n++ {
		rs.mu.Lock()
		open := rs.open[code] != nil && rs.open[code].holders > 0
		rs.mu.Unlock()
		if open {
			return code
		}
		data, err := rs.loadRace(code)
		if err != nil {
			break
		}
		code = data.Rematch
	}
	return ""
}

// A Summary is a race as an outsider sees it, without its code or its board.
type Summary struct {
	Game    string          `json:"game"`
	State   race.Phase      `json:"state"`
	Players []PlayerSummary `json:"players"`
}

// A PlayerSummary is a line of a [Summary].
type PlayerSummary struct {
	Name     string     `json:"name"`
	State    race.Phase `json:"state"`
	Score    int        `json:"score"`
	Progress int        `json:"progress"` // in percent: of the board, or else of the three minutes
	Millis   int        `json:"ms"`
	Place    int        `json:"place"`
}

// Summary returns how the race with that code stands.
func (rs *Races) Summary(code string) (Summary, error) {
	r, err := rs.hold(code)
	if err != nil {
		return Summary{}, err
	}
	defer rs.release(r)
	r.save()
	return r.summary(), nil
}

// Playing reports whether the seat of a secret or a player has a game under way.
func (rs *Races) Playing(code, secret string, player int64) bool {
	r, err := rs.hold(code)
	if err != nil {
		return false
	}
	defer rs.release(r)
	r.save()
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.seatOf(secret, player)
	return s != nil && s.Phase == race.Running
}

// Running returns the races that are being run, the oldest first.
func (rs *Races) Running() (running []Summary) {
	var open []*Race
	rs.inMemory(func(r *Race) { open = append(open, r) })
	slices.SortFunc(open, func(a, b *Race) int { return cmp.Or(a.Made.Compare(b.Made), cmp.Compare(a.code, b.code)) })
	for _, r := range open {
		if summary := r.summary(); summary.State == race.Running {
			running = append(running, summary)
		}
	}
	return running
}

package live

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"time"

	"arcade/internal/game"
	"arcade/internal/race"
)

// RaceLife is how long a race's code stays good.
const RaceLife = 7 * 24 * time.Hour

// ErrNoRace is the error for a code that is wrong, or has expired.
var ErrNoRace = errors.New("there is no race with that code: it may be mistyped, or over seven days old")

// A RaceStore keeps races across a restart.
type RaceStore interface {
	// SaveRace adds or replaces one, on behalf of an address.
	SaveRace(from, code string, expires time.Time, data []byte) error
	// LoadRace returns nil for a code that it does not have.
	LoadRace(code string) ([]byte, error)
}

// Races is a server's races. Only those that somebody is connected to are in memory.
type Races struct {
	Games []*game.Game
	Store RaceStore
	Log   *slog.Logger
	Now   func() time.Time
	// MayCreate returns why an address may not make a race just now, or nil.
	MayCreate func(from string) error
	// Name returns the name under which a visitor who asks for one is shown.
	Name func(v Visitor, asked string) (string, error)
	// PlayerName returns the name that a player has now, or "" if they are gone or banned.
	PlayerName func(id int64) string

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
		if taken = data != nil; err != nil {
			return "", err
		}
	}
	r := &Race{races: rs, game: g, raceData: raceData{Code: code, Game: g.ID, Options: race.Options(g, options), Board: board.Record(), Made: rs.Now()}}
	return code, r.save(from)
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
	code = race.TidyCode(code)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.open[code]
	if r == nil {
		var err error
		if r, err = rs.load(code); err != nil {
			return nil, err
		}
	}
	if r.game == nil || rs.Now().Sub(r.Made) > RaceLife {
		return nil, ErrNoRace
	}
	if r.holders++; rs.open == nil {
		rs.open = map[string]*Race{}
	}
	rs.open[code] = r
	return r, nil
}

func (rs *Races) load(code string) (*Race, error) {
	data, err := rs.Store.LoadRace(code)
	if err != nil {
		return nil, err
	}
	r := &Race{races: rs}
	if data == nil || json.Unmarshal(data, &r.raceData) != nil {
		return nil, ErrNoRace
	}
	r.game = game.Find(rs.Games, r.Game)
	for _, s := range r.Seats {
		if s.Player != 0 {
			r.rename(s, cmp.Or(rs.PlayerName(s.Player), "Somebody"))
		}
	}
	return r, nil
}

func (rs *Races) release(r *Race) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.holders--; r.holders == 0 {
		delete(rs.open, r.Code)
	}
}

// inUse follows a code and then its rematches to the first race that somebody is
// in, and returns its code, or "". An old link leads there. With nobody there it
// leads to its own race, whose standings and ghosts would otherwise be lost.
func (rs *Races) inUse(code string) string {
	const longestSeries = 100
	for n := 0; code != "" && n < longestSeries; n++ {
		rs.mu.Lock()
		open := rs.open[code] != nil
		rs.mu.Unlock()
		if open {
			return code
		}
		r, err := rs.load(code)
		if err != nil {
			break
		}
		code = r.Rematch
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
	return r.summary(), nil
}

// Playing reports whether the game of the seat with that secret is under way.
func (rs *Races) Playing(code, secret string) bool {
	r, err := rs.hold(code)
	if err != nil {
		return false
	}
	defer rs.release(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.expire()
	digest := sha256.Sum256([]byte(secret))
	return r.find(func(s *seat) bool { return s.Phase == race.Running && bytes.Equal(s.Secret, digest[:]) }) != nil
}

// Running returns the races that are being run, the oldest first.
func (rs *Races) Running() (running []Summary) {
	rs.mu.Lock()
	open := slices.Collect(maps.Values(rs.open))
	rs.mu.Unlock()
	slices.SortFunc(open, func(a, b *Race) int { return cmp.Or(a.Made.Compare(b.Made), cmp.Compare(a.Code, b.Code)) })
	for _, r := range open {
		if summary := r.summary(); summary.State == race.Running {
			running = append(running, summary)
		}
	}
	return running
}

package live

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/race"
)

const (
	// mostSeats counts those who came late too.
	mostSeats = 32
	// heldFor is how long somebody who has dropped out of the waiting room counts
	// toward a full race. Their seat is theirs for longer.
	heldFor = 2 * time.Minute
)

// raceData is all of a race that is stored.
type raceData struct {
	Code, Game string
	Options    game.Values
	Board      string // the record that every player starts from
	Made       time.Time
	Begun      bool
	Rematch    string
	LastID     int
	Seats      []*seat
}

// A Race is one board and its players.
type Race struct {
	races   *Races
	game    *game.Game
	holders int // guarded by the lock of races

	mu sync.Mutex
	raceData
}

func (r *Race) save(from string) error {
	stored := r.raceData
	stored.Seats = nil
	for _, s := range r.Seats {
		if s.match != nil {
			s.Record = s.match.Record()
		}
		seat := *s
		if seat.Player != 0 {
			seat.Name = ""
		}
		stored.Seats = append(stored.Seats, &seat)
	}
	data, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	return r.races.Store.SaveRace(from, r.Code, r.Made.Add(RaceLife), data)
}

// changed stores the race and tells its players. A race that cannot be stored
// goes on, since it is in memory for as long as anybody is there.
func (r *Race) changed(from string) {
	if err := r.save(from); err != nil {
		r.races.Log.Warn("a race was not stored", "error", err)
	}
	r.wakeAll()
}

func (r *Race) wakeAll() {
	for _, s := range r.Seats {
		if s.conn != nil {
			s.conn.wake()
		}
	}
}

func (r *Race) phase() race.Phase {
	switch {
	case !r.Begun:
		return race.Waiting
	case slices.ContainsFunc(r.Seats, func(s *seat) bool { return s.Phase == race.Running }):
		return race.Running
	}
	return race.Finished
}

// host returns the first to have joined of those who are here and waiting, or nil.
func (r *Race) host() *seat {
	return r.find(func(s *seat) bool { return s.conn != nil && s.Phase == race.Waiting })
}

func (r *Race) find(matches func(*seat) bool) *seat {
	if i := slices.IndexFunc(r.Seats, matches); i >= 0 {
		return r.Seats[i]
	}
	return nil
}

// addSeat seats a newcomer.
func (r *Race) addSeat(name string) (*seat, error) {
	now := r.races.Now()
	gone := func(s *seat) bool { return s.Phase == race.Waiting && s.conn == nil && now.Sub(s.Seen) > heldFor }
	active := 0
	for _, s := range r.Seats {
		if s.Phase != race.Finished && !gone(s) {
			active++
		}
	}
	if len(r.Seats) == mostSeats {
		r.Seats = slices.DeleteFunc(r.Seats, gone)
	}
	switch {
	case active >= race.MostAtOnce:
		return nil, fmt.Errorf("this race is full: %d play at once, and you can race their ghosts when one has finished", race.MostAtOnce)
	case len(r.Seats) == mostSeats:
		return nil, fmt.Errorf("this race is full: its standings hold %d players", mostSeats)
	}
	r.LastID++
	s := &seat{ID: r.LastID, Phase: race.Waiting, Progress: match.Progress{Outcome: game.Playing}}
	r.Seats = append(r.Seats, s)
	r.rename(s, name)
	return s, nil
}

// rename numbers a name that another player has.
func (r *Race) rename(s *seat, name string) {
	s.Name = name
	for n := 2; r.find(func(other *seat) bool { return other != s && other.Name == s.Name }) != nil; n++ {
		s.Name = name + " " + strconv.Itoa(n)
	}
}

// start begins the countdown: for all who are here if the race has yet to begin,
// and otherwise for one who came late.
func (r *Race) start(by *seat) error {
	if !r.Begun && by != r.host() {
		return errors.New("only the host can start the race")
	}
	at := r.races.Now().Add(duration(race.Countdown))
	for _, s := range r.Seats {
		if s == by || !r.Begun && s.conn != nil {
			s.Phase, s.Start, s.Record = race.Running, at, r.Board
		}
	}
	r.Begun = true
	return nil
}

// deadline returns when a running player's result stands as it is.
func (r *Race) deadline(s *seat) time.Time {
	if r.game.ByTime() {
		return s.Start.Add(duration(race.WinTime))
	}
	return s.Start.Add(duration(race.ScoreDeadline))
}

// expire finishes the players whose time is up.
func (r *Race) expire() {
	expired := false
	for _, s := range r.Seats {
		if s.Phase == race.Running && !r.races.Now().Before(r.deadline(s)) {
			s.Phase, expired = race.Finished, true
		}
	}
	if expired {
		r.changed("")
	}
}

// standings returns the players in order, as one of them sees them, or with nil
// an outsider. To one who came late, the others are where they were at the same
// point of their own games.
func (r *Race) standings(viewer *seat) []race.Player {
	var players []race.Player
	for _, s := range r.Seats {
		p := race.Player{ID: s.ID, Name: s.Name, Phase: s.Phase, Away: s.conn == nil, Progress: s.Progress}
		if viewer != nil && viewer.Phase == race.Running && s.Phase != race.Waiting && s.Start.Before(viewer.Start) {
			p.Progress, p.Away = s.at(viewer.Progress.Time), false
		}
		players = append(players, p)
	}
	ahead := func(a, b race.Player) int {
		switch aWaits, bWaits := a.Phase == race.Waiting, b.Phase == race.Waiting; {
		case aWaits == bWaits:
			return match.Compare(r.game, b.Progress, a.Progress)
		case aWaits:
			return 1
		}
		return -1
	}
	slices.SortStableFunc(players, ahead)
	for i := range players {
		switch p := &players[i]; {
		case p.Phase == race.Waiting:
		case i > 0 && ahead(players[i-1], *p) == 0:
			p.Place = players[i-1].Place
		default:
			p.Place = i + 1
		}
	}
	return players
}

func (r *Race) state(viewer *seat) race.State {
	state := race.State{Phase: r.phase(), You: viewer.ID, Rematch: race.NoSeat, Players: r.standings(viewer)}
	if host := r.host(); host != nil && !r.Begun {
		state.Host = host.ID
	}
	if r.Rematch != "" {
		state.Rematch = r.Rematch
	}
	for i, p := range state.Players {
		if p.Outcome != game.Won { // or the mere passing of time would be news
			state.Players[i].Time = 0
		}
	}
	return state
}

func (r *Race) summary() Summary {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.expire()
	summary := Summary{Game: r.Game, State: r.phase(), Players: []PlayerSummary{}}
	for _, p := range r.standings(nil) {
		percent := p.Done / 10
		if !r.game.ByTime() {
			if percent = int(100 * p.Time / race.ScoreTime); p.Phase == race.Finished {
				percent = 100
			}
		}
		summary.Players = append(summary.Players, PlayerSummary{p.Name, p.Phase, p.Score, percent, int(p.Time), p.Place})
	}
	return summary
}

func duration(t game.Millis) time.Duration { return time.Duration(t) * time.Millisecond }

func millis(d time.Duration) game.Millis { return game.Millis(d.Milliseconds()) }

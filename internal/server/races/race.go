package races

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/match"
)

const (
	// mostSeats counts those who came late too.
	mostSeats = 32
	// heldFor is how long somebody who has dropped out of the waiting room counts
	// toward a full race. Their seat is theirs for longer.
	heldFor = 2 * time.Minute
)

// raceData is the text that is stored for a race. Each seat is stored by itself.
type raceData struct {
	Code, Game string
	Options    game.Values
	Board      string // the record that every player starts from
	Made       time.Time
	Open       bool // anybody may find it, and it has no host
	Begun      bool
	Rematch    string
}

// A Race is one board and its players.
type Race struct {
	referee *Referee
	code    string
	liveID  string // names it to spectators, who must not learn the code
	// The first call of loaded reads the race and its standings. The first call of
	// gamesLoaded reads the seats' games, which only a connection needs.
	loaded, gamesLoaded func() error
	ready               atomic.Bool             // the race has been loaded
	listing             atomic.Pointer[listing] // as it was last shown among the live races

	// These are guarded by the referee's lock.
	holders   int
	keepUntil time.Time // in memory, without a holder

	mu      sync.Mutex
	game    *game.Game // nil until the race is loaded
	data    raceData
	saving  saveState
	lastID  int
	seats   []*seat
	removed []*seat // until they are deleted from the store
	// gatherUntil is when an open room starts. It is zero while fewer than two people are there.
	gatherUntil time.Time
}

func (r *Race) wakeAll() {
	for _, s := range r.seats {
		if s.conn != nil {
			s.conn.wake()
		}
	}
}

func (r *Race) phase() race.Phase {
	switch {
	case !r.data.Begun:
		return race.Waiting
	case slices.ContainsFunc(r.seats, func(s *seat) bool { return s.shownPhase() == race.Running }):
		return race.Running
	}
	return race.Finished
}

func (r *Race) rematchCode() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.data.Rematch
}

// host returns the first to have joined of those who are here and waiting, or nil.
func (r *Race) host() *seat {
	return r.find(func(s *seat) bool { return s.conn != nil && s.data.Phase == race.Waiting })
}

func (r *Race) find(matches func(*seat) bool) *seat {
	if i := slices.IndexFunc(r.seats, matches); i >= 0 {
		return r.seats[i]
	}
	return nil
}

// addSeat seats a newcomer.
func (r *Race) addSeat(name string) (*seat, error) {
	now := r.referee.Now()
	gone := func(s *seat) bool {
		return s.data.Phase == race.Waiting && s.conn == nil && now.Sub(s.data.Seen) > heldFor
	}
	active := 0
	for _, s := range r.seats {
		if s.data.Phase != race.Finished && !gone(s) {
			active++
		}
	}
	if len(r.seats) == mostSeats {
		for s := r.find(gone); s != nil; s = r.find(gone) {
			r.removeSeat(s, nil)
		}
	}
	switch {
	case active >= race.MostAtOnce:
		return nil, fmt.Errorf("this race is full: %d play at once, and you can race their ghosts when one has finished", race.MostAtOnce)
	case len(r.seats) == mostSeats:
		return nil, fmt.Errorf("this race is full: its standings hold %d players", mostSeats)
	}
	r.lastID++
	s := &seat{id: r.lastID, data: seatData{Phase: race.Waiting, Progress: match.Progress{Outcome: game.Playing}}}
	r.seats = append(r.seats, s)
	r.rename(s, name)
	return s, nil
}

// removeSeat takes a seat out of the race and the store. Whoever is in it is hung up on, with the reason.
func (r *Race) removeSeat(s *seat, why error) {
	i := slices.Index(r.seats, s)
	if i < 0 {
		return
	}
	if s.conn != nil {
		s.conn.hangUp(why)
	}
	r.seats = slices.Delete(r.seats, i, i+1)
	r.removed = append(r.removed, s)
	for _, other := range r.seats {
		if other.conn != nil && other.conn.watching == s {
			other.conn.watching = nil
		}
	}
	r.seatChanged(s)
}

// rename numbers a name that another player has.
func (r *Race) rename(s *seat, name string) {
	s.data.Name = name
	for n := 2; r.find(func(other *seat) bool { return other != s && other.data.Name == s.data.Name }) != nil; n++ {
		s.data.Name = name + " " + strconv.Itoa(n)
	}
}

// start begins the countdown: for all who are here if the race has yet to begin,
// and otherwise for one who came late.
func (r *Race) start(by *seat) error {
	switch {
	case r.isOpenRoom():
		return errors.New("an open race starts by itself, once somebody else has joined")
	case !r.data.Begun && by != r.host():
		return errors.New("only the host can start the race")
	}
	r.countDown(by)
	return nil
}

func (r *Race) countDown(by *seat) {
	at := r.referee.Now().Add(duration(race.Countdown))
	for _, s := range r.seats {
		if s == by || !r.data.Begun && s.conn != nil {
			s.data.Phase, s.data.Start, s.game.Record = race.Running, at, r.data.Board
			s.gameChanged = true
			r.seatChanged(s)
		}
	}
	if !r.data.Begun {
		r.data.Begun = true
		r.raceChanged(by.saving.from)
	}
}

// deadline returns when a running player's result stands as it is.
func (r *Race) deadline(s *seat) time.Time {
	if r.game.ByTime() {
		return s.data.Start.Add(duration(race.WinTime))
	}
	return s.data.Start.Add(duration(race.ScoreDeadline))
}

// expire finishes the players whose time is up.
func (r *Race) expire() {
	for _, s := range r.seats {
		if s.data.Phase == race.Running && !r.referee.Now().Before(r.deadline(s)) {
			s.data.Phase = race.Finished
			r.seatChanged(s)
		}
	}
}

// standings returns the players in order, as one of them sees them, or with nil
// an outsider. To one who came late, the others are where they were at the same
// point of their own games.
func (r *Race) standings(viewer *seat) []race.Player {
	var players []race.Player
	for _, s := range r.seats {
		p := race.Player{ID: s.id, Name: s.data.Name, Phase: s.shownPhase(), Away: s.conn == nil, Progress: s.data.Progress}
		if viewer != nil && viewer.data.Phase == race.Running && s.data.Phase != race.Waiting && s.data.Start.Before(viewer.data.Start) {
			p.Progress, p.Away = s.at(viewer.data.Progress.Time), false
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
	state := race.State{Phase: r.phase(), You: viewer.id, Rematch: race.NoSeat, Players: r.standings(viewer)}
	if host := r.host(); host != nil && !r.data.Begun && !r.data.Open {
		state.Host = host.id
	}
	if r.data.Rematch != "" {
		state.Rematch = r.data.Rematch
	}
	for i, p := range state.Players {
		if p.Outcome != game.Won { // or the mere passing of time would be news
			state.Players[i].Time = 0
		}
	}
	return state
}

func (r *Race) summary() api.RaceSummary {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.lockedSummary()
}

func (r *Race) lockedSummary() api.RaceSummary {
	summary := api.RaceSummary{Game: r.data.Game, State: r.phase(), Players: []api.RacerSummary{}}
	for _, p := range r.standings(nil) {
		percent := p.Done / 10
		if !r.game.ByTime() {
			percent = int(100 * p.Time / race.ScoreTime)
			if p.Phase == race.Finished {
				percent = 100
			}
		}
		summary.Players = append(summary.Players, api.RacerSummary{Name: p.Name, State: p.Phase, Score: p.Score, Progress: percent, Millis: int(p.Time), Place: p.Place})
	}
	return summary
}

func duration(t game.Millis) time.Duration { return time.Duration(t) * time.Millisecond }

func millis(d time.Duration) game.Millis { return game.Millis(d.Milliseconds()) }

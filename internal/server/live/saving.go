package live

import (
	"encoding/json"
	"slices"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/game"
)

const (
	// saveDelay is how long a move may wait to be stored. With a racer's heartbeat
	// and the calls of [Races.Save], it keeps what a crash loses under two seconds.
	saveDelay = time.Second
	// retryDelay is how long a write that failed waits to be tried again.
	retryDelay = 5 * time.Second
)

// A RaceStore keeps races across a restart. It is never called under a lock.
// Each write is on behalf of an address.
type RaceStore interface {
	// SaveRace adds or replaces a race, without its seats.
	SaveRace(from, code string, expires time.Time, data []byte) error
	// LoadRace returns nil for a code that it does not have.
	LoadRace(code string) ([]byte, error)
	// SaveSeat adds or replaces a seat. Kept is false if its player or its race has been deleted.
	SaveSeat(from, code string, id int, player int64, data []byte) (kept bool, err error)
	// LoadSeat returns nil for a seat that it does not have.
	LoadSeat(code string, id int) ([]byte, error)
	DeleteSeat(code string, id int) error
	// Owners lists a race's seats in the order of their IDs.
	Owners(code string) ([]Owner, error)
}

// A saveState says whether the store is behind on one race or one seat. The race's lock guards it.
type saveState struct {
	due     time.Time // of the next write, or zero if the store has everything
	from    string    // the address whose quota that write counts against
	writing bool      // so that a later write never overtakes an earlier one
}

// schedule asks for a write no later than a time.
func (s *saveState) schedule(due time.Time) {
	if s.due.IsZero() || due.Before(s.due) {
		s.due = due
	}
}

func (s *saveState) pending() bool { return s.writing || !s.due.IsZero() }

// begin reports whether the caller is to write now. If so, the caller must call end.
func (s *saveState) begin(now time.Time) bool {
	if s.writing || s.due.IsZero() || s.due.After(now) {
		return false
	}
	s.due, s.writing = time.Time{}, true
	return true
}

func (s *saveState) end(now time.Time, err error) {
	s.writing = false
	if err != nil {
		s.schedule(now.Add(retryDelay))
	}
}

// seatChanged has a seat stored as soon as the lock is released, and tells the racers.
func (r *Race) seatChanged(s *seat) {
	s.saving.schedule(r.races.Now())
	r.wakeAll()
}

// raceChanged does the same for the race's own data.
func (r *Race) raceChanged(from string) {
	r.saving.from = from
	r.saving.schedule(r.races.Now())
	r.wakeAll()
}

// unsaved reports whether anything would be lost if the race left memory.
func (r *Race) unsaved() bool {
	return r.saving.pending() || len(r.removed) > 0 || r.find(func(s *seat) bool { return s.saving.pending() }) != nil
}

// save finishes the racers whose time is up, and makes the writes that are due.
// The caller must not hold the lock.
func (r *Race) save() {
	for _, write := range r.dueWrites() {
		write()
	}
}

// dueWrites copies what is to be stored. The writes that it returns take the lock only after the store has answered.
func (r *Race) dueWrites() (writes []func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.expire()
	now := r.races.Now()
	if r.saving.begin(now) {
		writes = append(writes, r.raceWrite())
	}
	for _, s := range r.seats {
		if s.saving.begin(now) {
			writes = append(writes, r.seatWrite(s))
		}
	}
	for _, s := range r.removed {
		if s.saving.begin(now) {
			writes = append(writes, func() { r.deleteSeat(s) })
		}
	}
	return writes
}

func (rs *Races) saveRace(from string, data raceData) error {
	text, err := json.Marshal(data)
	if err != nil {
		return err
	}
	return rs.Store.SaveRace(from, data.Code, data.Made.Add(RaceLife), text)
}

func (r *Race) raceWrite() func() {
	from, data := r.saving.from, r.raceData
	return func() {
		err := r.races.saveRace(from, data)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.saving.end(r.races.Now(), err)
	}
}

func (r *Race) seatWrite(s *seat) func() {
	from, player, data := s.saving.from, s.player, s.snapshot()
	return func() {
		kept := false
		text, err := json.Marshal(data)
		if err == nil {
			kept, err = r.races.Store.SaveSeat(from, r.code, s.id, player, text)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		s.saving.end(r.races.Now(), err)
		switch {
		case err == nil && kept:
			s.storedPhase, s.resultErr = data.Phase, nil
		case err == nil:
			r.removeSeat(s, errSeatDeleted)
		case data.Phase == race.Finished && s.resultErr == nil:
			s.resultErr = err
			s.warnOfUnstoredResult()
		}
		r.wakeAll()
	}
}

// warnOfUnstoredResult tells a racer why the standings do not show them as finished.
func (s *seat) warnOfUnstoredResult() {
	if s.conn != nil && s.resultErr != nil {
		s.conn.reply(race.Notice, "Your result is not stored yet. "+game.Sentence(s.resultErr)+
			" The server keeps trying, and shows you as playing until it succeeds.")
	}
}

func (r *Race) deleteSeat(s *seat) {
	err := r.races.Store.DeleteSeat(r.code, s.id)
	r.mu.Lock()
	defer r.mu.Unlock()
	s.saving.end(r.races.Now(), err)
	if err == nil {
		r.removed = slices.DeleteFunc(r.removed, func(other *seat) bool { return other == s })
	}
}

// load reads the race and its seats from the store.
func (r *Race) load() error {
	data, err := r.races.loadRace(r.code)
	if err != nil {
		return err
	}
	owners, err := r.races.Store.Owners(r.code)
	if err != nil {
		return err
	}
	var seats []*seat
	ownerOf := map[*seat]Owner{}
	for _, owner := range owners {
		s, err := r.races.loadSeat(r.code, owner.Seat)
		if err != nil {
			return err
		}
		if s != nil {
			seats = append(seats, s)
			ownerOf[s] = owner
		}
	}
	g := game.Find(r.races.Games, data.Game)
	if g == nil {
		return ErrNoRace
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.game, r.raceData, r.seats = g, data, seats
	for _, s := range seats {
		r.lastID = s.id
		r.Begun = r.Begun || s.Phase != race.Waiting // the race's own write may have failed
		r.setOwner(s, ownerOf[s])
		if s.Name == "" {
			r.rename(s, unknownName)
		}
	}
	return nil
}

func (rs *Races) loadRace(code string) (data raceData, err error) {
	text, err := rs.Store.LoadRace(code)
	if err != nil {
		return data, err
	}
	if text == nil || json.Unmarshal(text, &data) != nil {
		return data, ErrNoRace
	}
	return data, nil
}

// loadSeat returns nil for a seat that has been deleted.
func (rs *Races) loadSeat(code string, id int) (*seat, error) {
	text, err := rs.Store.LoadSeat(code, id)
	if text == nil || err != nil {
		return nil, err
	}
	s := &seat{id: id}
	err = json.Unmarshal(text, &s.seatData)
	s.storedPhase = s.Phase
	return s, err
}

// A StoredSeat is a racer's part in a race, as their export shows it.
type StoredSeat struct {
	Code   string     `json:"code"`
	Game   string     `json:"game"`
	Made   time.Time  `json:"made"`
	Name   string     `json:"name,omitempty"` // only if they raced without a claimed name
	State  race.Phase `json:"state"`
	Score  int        `json:"score"`
	Millis int        `json:"ms"`
	Record string     `json:"record"`
}

// StoredSeat returns what the store has of a seat, or [ErrNoRace].
func (rs *Races) StoredSeat(code string, id int) (StoredSeat, error) {
	data, err := rs.loadRace(code)
	if err != nil {
		return StoredSeat{}, err
	}
	s, err := rs.loadSeat(code, id)
	if err != nil {
		return StoredSeat{}, err
	}
	if s == nil {
		return StoredSeat{}, ErrNoRace
	}
	if rs.Now().Before(s.Start) {
		s.Record = "" // it would give the board away during the countdown
	}
	return StoredSeat{code, data.Game, data.Made.UTC(), s.Name, s.Phase, s.Progress.Score, int(s.Progress.Time), s.Record}, nil
}

package races

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
)

const (
	// saveDelay is how long a move may wait to be stored. With a racer's heartbeat
	// and the calls of [Referee.Save], it keeps what a crash loses under two seconds.
	saveDelay = time.Second
	// retryDelay is how long a write that failed waits to be tried again.
	retryDelay = 5 * time.Second
)

// A Store keeps races across a restart. It is never called under a lock.
// Each write is on behalf of an address.
type Store interface {
	// SaveRace adds or replaces a race, without its seats.
	SaveRace(ctx context.Context, from, code string, expires time.Time, data []byte) error
	// LoadRace returns nil for a code that it does not have.
	LoadRace(ctx context.Context, code string) ([]byte, error)
	// SaveSeat adds or replaces a seat. Kept is false if its player or its race has been deleted.
	// If game is nil, the seat's game stays as it was.
	SaveSeat(ctx context.Context, from, code string, id int, player int64, data, game []byte) (kept bool, err error)
	// LoadSeat returns nil for a seat that it does not have.
	LoadSeat(ctx context.Context, code string, id int) ([]byte, error)
	// LoadSeatGame returns nil for a seat that has no game.
	LoadSeatGame(ctx context.Context, code string, id int) ([]byte, error)
	DeleteSeat(ctx context.Context, code string, id int) error
	// Owners lists a race's seats in the order of their IDs.
	Owners(ctx context.Context, code string) ([]Owner, error)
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
	s.saving.schedule(r.referee.Now())
	r.wakeAll()
}

// raceChanged does the same for the race's own data.
func (r *Race) raceChanged(from string) {
	r.saving.from = from
	r.saving.schedule(r.referee.Now())
	r.wakeAll()
}

// unsaved reports whether anything would be lost if the race left memory.
func (r *Race) unsaved() bool {
	return r.saving.pending() || len(r.removed) > 0 || r.find(func(s *seat) bool { return s.saving.pending() }) != nil
}

// save finishes the racers whose time is up, starts an open room whose time has come, and makes the writes that are due.
// The caller must not hold the lock.
func (r *Race) save(ctx context.Context) {
	ctx = context.WithoutCancel(ctx) // the writes may be for other racers than the caller
	for _, write := range r.dueWrites(ctx) {
		write()
	}
}

// dueWrites copies what is to be stored. The writes that it returns take the lock only after the store has answered.
func (r *Race) dueWrites(ctx context.Context) (writes []func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.expire()
	r.startIfGathered()
	now := r.referee.Now()
	if r.saving.begin(now) {
		writes = append(writes, r.raceWrite(ctx))
	}
	for _, s := range r.seats {
		if s.saving.begin(now) {
			writes = append(writes, r.seatWrite(ctx, s))
		}
	}
	for _, s := range r.removed {
		if s.saving.begin(now) {
			writes = append(writes, func() { r.deleteSeat(ctx, s) })
		}
	}
	return writes
}

func (ref *Referee) saveRace(ctx context.Context, from string, data raceData) error {
	text, err := json.Marshal(data)
	if err != nil {
		return err
	}
	return ref.Store.SaveRace(ctx, from, data.Code, data.Made.Add(Lifetime), text)
}

func (r *Race) raceWrite(ctx context.Context) func() {
	from, data := r.saving.from, r.data
	return func() {
		err := r.referee.saveRace(ctx, from, data)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.saving.end(r.referee.Now(), err)
	}
}

func (r *Race) seatWrite(ctx context.Context, s *seat) func() {
	from, player, data := s.saving.from, s.player, s.snapshot()
	var changedGame *seatGame
	if s.gameChanged {
		changedGame, s.gameChanged = s.gameSnapshot(), false
	}
	return func() {
		kept := false
		text, err := json.Marshal(data)
		var gameText []byte
		if err == nil && changedGame != nil {
			gameText, err = json.Marshal(changedGame)
		}
		if err == nil {
			kept, err = r.referee.Store.SaveSeat(ctx, from, r.code, s.id, player, text, gameText)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		s.saving.end(r.referee.Now(), err)
		if err != nil && changedGame != nil {
			s.gameChanged = true
		}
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

func (r *Race) deleteSeat(ctx context.Context, s *seat) {
	err := r.referee.Store.DeleteSeat(ctx, r.code, s.id)
	r.mu.Lock()
	defer r.mu.Unlock()
	s.saving.end(r.referee.Now(), err)
	if err == nil {
		r.removed = slices.DeleteFunc(r.removed, func(other *seat) bool { return other == s })
	}
}

// load reads the race and its seats from the store.
func (r *Race) load(ctx context.Context) error {
	data, err := r.referee.loadRace(ctx, r.code)
	if err != nil {
		return err
	}
	owners, err := r.referee.Store.Owners(ctx, r.code)
	if err != nil {
		return err
	}
	var seats []*seat
	ownerOf := map[*seat]Owner{}
	for _, owner := range owners {
		s, err := r.referee.loadSeat(ctx, r.code, owner.Seat)
		if err != nil {
			return err
		}
		if s != nil {
			seats = append(seats, s)
			ownerOf[s] = owner
		}
	}
	g := game.Find(r.referee.Games, data.Game)
	if g == nil {
		return ErrNoRace
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.game, r.data, r.seats = g, data, seats
	for _, s := range seats {
		r.lastID = s.id
		r.data.Begun = r.data.Begun || s.data.Phase != race.Waiting // the race's own write may have failed
		r.setOwner(s, ownerOf[s])
		if s.data.Name == "" {
			r.rename(s, unknownName)
		}
	}
	r.ready.Store(true)
	return nil
}

// loadGames reads the seats' games. No connection exists before it has returned, so no game has changed.
func (r *Race) loadGames(ctx context.Context) error {
	r.mu.Lock()
	seats := slices.Clone(r.seats)
	r.mu.Unlock()
	for _, s := range seats {
		loaded, err := r.referee.loadSeatGame(ctx, r.code, s.id)
		if err != nil {
			return err
		}
		r.mu.Lock()
		s.game = loaded
		r.mu.Unlock()
	}
	return nil
}

func (ref *Referee) loadSeatGame(ctx context.Context, code string, id int) (loaded seatGame, err error) {
	text, err := ref.Store.LoadSeatGame(ctx, code, id)
	if text == nil || err != nil {
		return loaded, err
	}
	err = json.Unmarshal(text, &loaded)
	return loaded, err
}

func (ref *Referee) loadRace(ctx context.Context, code string) (data raceData, err error) {
	text, err := ref.Store.LoadRace(ctx, code)
	if err != nil {
		return data, err
	}
	if text == nil || json.Unmarshal(text, &data) != nil {
		return data, ErrNoRace
	}
	return data, nil
}

// loadSeat returns nil for a seat that has been deleted.
func (ref *Referee) loadSeat(ctx context.Context, code string, id int) (*seat, error) {
	text, err := ref.Store.LoadSeat(ctx, code, id)
	if text == nil || err != nil {
		return nil, err
	}
	s := &seat{id: id}
	err = json.Unmarshal(text, &s.data)
	s.storedPhase = s.data.Phase
	return s, err
}

// ExportSeat returns what the store has of a seat, or [ErrNoRace].
func (ref *Referee) ExportSeat(ctx context.Context, code string, id int) (api.ExportedRace, error) {
	data, err := ref.loadRace(ctx, code)
	if err != nil {
		return api.ExportedRace{}, err
	}
	s, err := ref.loadSeat(ctx, code, id)
	if err != nil {
		return api.ExportedRace{}, err
	}
	if s == nil {
		return api.ExportedRace{}, ErrNoRace
	}
	s.game, err = ref.loadSeatGame(ctx, code, id)
	if err != nil {
		return api.ExportedRace{}, err
	}
	if ref.Now().Before(s.data.Start) {
		s.game.Record = "" // it would give the board away during the countdown
	}
	return api.ExportedRace{
		Code: code, Game: data.Game, Made: data.Made.UTC().Format(time.RFC3339Nano), Name: s.data.Name,
		State: s.data.Phase, Score: s.data.Progress.Score, Millis: int(s.data.Progress.Time), Record: s.game.Record,
	}, nil
}

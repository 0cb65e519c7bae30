package races

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server/fairplay"
)

// mostMoves is far more than a person can make in a race, and keeps a record within a message.
const mostMoves = 8000

// seatData is the text that is stored for a seat.
type seatData struct {
	Name   string // a claimed name is not stored, so that a change of it reaches the race
	Secret []byte // the SHA-256 of what its player comes back with
	Phase  race.Phase
	Seen   time.Time // when they last left
	Start  time.Time // of their game
	// Progress has the play time, or in a race for the fastest win the server's.
	Progress match.Progress
}

// A seatGame is the long part of a seat. It is stored by itself, and only when it has changed.
type seatGame struct {
	Record  string
	History []match.Progress // at most one a second, for those who come late
}

// A seat is one person's place in a race.
type seat struct {
	data          seatData
	game          seatGame // empty until the race's games are loaded
	id            int
	player        int64 // or 0, for a guest
	nameIsPlayers bool

	saving      saveState
	gameChanged bool       // since it was last stored
	storedPhase race.Phase // empty until the seat has been stored
	resultErr   error      // why its result is not stored yet

	conn  *Conn        // or nil
	match *match.Match // the server's own engine, once it is needed
}

// snapshot returns what is to be stored, which later moves do not change.
func (s *seat) snapshot() seatData {
	data := s.data
	if s.nameIsPlayers {
		data.Name = ""
	}
	return data
}

// gameSnapshot is snapshot for the seat's game.
func (s *seat) gameSnapshot() *seatGame {
	return &seatGame{Record: s.record(), History: slices.Clone(s.game.History)}
}

func (s *seat) record() string {
	if s.match != nil {
		return s.match.Record()
	}
	return s.game.Record
}

// shownPhase is the phase that anybody is told. A racer is shown as finished only once their result is stored.
func (s *seat) shownPhase() race.Phase {
	if s.data.Phase == race.Finished && s.storedPhase != race.Finished {
		return race.Running
	}
	return s.data.Phase
}

// at returns the player's progress at a time in their game.
func (s *seat) at(t game.Millis) match.Progress {
	after, _ := slices.BinarySearchFunc(s.game.History, t+1, func(p match.Progress, t game.Millis) int { return cmp.Compare(p.Time, t) })
	if after == 0 {
		return match.Progress{Outcome: game.Playing}
	}
	return s.game.History[after-1]
}

// engine returns the server's copy of the player's game.
func (s *seat) engine(g *game.Game) (m *match.Match, err error) {
	if s.match == nil {
		s.match, err = match.Replay(s.game.Record, g)
	}
	return s.match, err
}

// play replays the lines that follow so many moves, when the server's clock says
// that the game has run for elapsed. It reports whether rivals would see a change.
// What comes before a move that is refused stands.
func (s *seat) play(g *game.Game, count int, lines string, elapsed game.Millis) (changed bool, err error) {
	m, err := s.engine(g)
	if err != nil {
		return false, err
	}
	more, err := record.ParseMoves(lines)
	switch {
	case err != nil:
		return false, err
	case count != len(m.Moves()):
		return false, fmt.Errorf("those moves follow number %d, but the server has %d", count, len(m.Moves()))
	case count+len(more.Entries) > mostMoves:
		return false, fmt.Errorf("a race has at most %d moves", mostMoves)
	case more.End > elapsed+race.Lead:
		return false, fmt.Errorf("your clock runs ahead: it says %v, and the server's %v", more.End, elapsed)
	}
	s.gameChanged = true
	limit := race.PlayTime(g)
	for _, entry := range more.Entries {
		if entry.Time > limit {
			break
		}
		err = playEntry(m, entry)
		if err != nil {
			break
		}
	}
	if err == nil {
		m.Advance(min(more.End, limit))
	}

	before := s.data.Progress
	s.data.Progress = m.Progress()
	if g.ByTime() {
		s.data.Progress.Time = elapsed
	}
	if tooFast := fairplay.CheckPace(m, elapsed); tooFast != nil {
		s.data.Progress, err = match.Progress{Outcome: game.Lost, Time: elapsed}, tooFast
	}
	if m.Over() || m.Now() == limit {
		s.data.Phase, changed = race.Finished, true
	}
	before.Time = s.data.Progress.Time
	if before != s.data.Progress {
		if last := len(s.game.History) - 1; last >= 0 && s.game.History[last].Time/1000 == s.data.Progress.Time/1000 {
			s.game.History = s.game.History[:last]
		}
		s.game.History, changed = append(s.game.History, s.data.Progress), true
	}
	return changed, err
}

func playEntry(m *match.Match, entry record.Entry) error {
	switch {
	case entry.Time < m.Now():
		return fmt.Errorf("the move at %d is earlier than the time already reached", entry.Time)
	case entry.Move == race.Hint:
		return errors.New("there are no hints in a race")
	}
	m.Advance(entry.Time)
	changed, err := m.Play(entry.Move)
	if err == nil && !changed {
		return entry.Move.Invalid("it has no effect here")
	}
	return err
}

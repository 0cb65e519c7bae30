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
)

// mostMoves is far more than a person can make in a race, and keeps a record within a message.
const mostMoves = 8000

// seatData is the text that is stored for a seat.
type seatData struct {
	Name   string // a claimed name is not stored, so that a change of it reaches the race
	Secret []byte // the SHA-256 of what its player comes back with
	Guest  string // see [Racer.Guest]
	Phase  race.Phase
	Seen   time.Time // when they last left
	Start  time.Time // of their game
	Record string
	// Progress has the play time, or in a race for the fastest win the server's.
	Progress match.Progress
	History  []match.Progress // at most one a second, for those who come late
}

// A seat is one person's place in a race.
type seat struct {
	seatData
	id            int
	player        int64 // or 0, for a guest
	nameIsPlayers bool

	saving      saveState
	storedPhase race.Phase // empty until the seat has been stored
	resultErr   error      // why its result is not stored yet

	conn  *Conn        // or nil
	match *match.Match // the server's own engine, once it is needed
}

// snapshot returns what is to be stored, which later moves do not change.
func (s *seat) snapshot() seatData {
	data := s.seatData
	data.History = slices.Clone(s.History)
	if s.match != nil {
		data.Record = s.match.Record()
	}
	if s.nameIsPlayers {
		data.Name = ""
	}
	return data
}

// shownPhase is the phase that anybody is told. A racer is shown as finished only once their result is stored.
func (s *seat) shownPhase() race.Phase {
	if s.Phase == race.Finished && s.storedPhase != race.Finished {
		return race.Running
	}
	return s.Phase
}

// at returns the player's progress at a time in their game.
func (s *seat) at(t game.Millis) match.Progress {
	after, _ := slices.BinarySearchFunc(s.History, t+1, func(p match.Progress, t game.Millis) int { return cmp.Compare(p.Time, t) })
	if after == 0 {
		return match.Progress{Outcome: game.Playing}
	}
	return s.History[after-1]
}

// engine returns the server's copy of the player's game.
func (s *seat) engine(g *game.Game) (m *match.Match, err error) {
	if s.match == nil {
		s.match, err = match.Replay(s.Record, g)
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
	limit := race.PlayTime(g)
	for _, entry := range more.Entries {
		if entry.Time > limit {
			break
		}
		if err = playEntry(m, entry); err != nil {
			break
		}
	}
	if err == nil {
		m.Advance(min(more.End, limit))
	}

	before := s.Progress
	s.Progress = m.Progress()
	if g.ByTime() {
		s.Progress.Time = elapsed
	}
	if m.Over() || m.Now() == limit {
		s.Phase, changed = race.Finished, true
	}
	before.Time = s.Progress.Time
	if before != s.Progress {
		if last := len(s.History) - 1; last >= 0 && s.History[last].Time/1000 == s.Progress.Time/1000 {
			s.History = s.History[:last]
		}
		s.History, changed = append(s.History, s.Progress), true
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

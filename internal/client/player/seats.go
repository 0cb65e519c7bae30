package player

import (
	"slices"
	"strings"
)

const (
	// seatsItem has a line for each recent race: its code, and the secret of the player's seat.
	seatsItem = "seats"
	keptSeats = 50
	// raceItem has a race's code, and then the player's game in it, until the server has all of that.
	raceItem = "race"
)

// Seats are the player's places in recent live races, and their game in the latest.
type Seats struct{ items *Items }

// Secret returns the secret of the player's seat in a race, or "".
func (s *Seats) Secret(code string) string {
	for _, line := range s.items.loadLines(seatsItem) {
		if secret, ok := strings.CutPrefix(line, code+" "); ok {
			return secret
		}
	}
	return ""
}

// LastRace returns the code of the race that the player joined last, or "".
func (s *Seats) LastRace() (code string) {
	if lines := s.items.loadLines(seatsItem); len(lines) > 0 {
		code, _, _ = strings.Cut(lines[len(lines)-1], " ")
	}
	return code
}

// Game returns the record that KeepGame last stored, if that was for this race.
func (s *Seats) Game(code string) string {
	if kept, record, _ := strings.Cut(s.items.Load(raceItem), "\n"); kept == code {
		return record
	}
	return ""
}

// KeepGame stores the record of the player's game in a race, or with "" removes it.
func (s *Seats) KeepGame(code, record string) {
	stored := s.items.Load(raceItem)
	if record != "" {
		s.items.Store(raceItem, stored, code+"\n"+record)
	} else if strings.HasPrefix(stored, code+"\n") {
		s.items.Store(raceItem, stored, "")
	}
}

// Keep stores the secret of the player's seat in a race.
func (s *Seats) Keep(code, secret string) {
	s.items.editLines(seatsItem, func(lines []string) []string {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, code+" ") })
		return append(lines[max(len(lines)-keptSeats+1, 0):], code+" "+secret)
	})
}

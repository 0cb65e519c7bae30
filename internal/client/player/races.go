package player

import (
	"slices"
	"strings"
)

const (
	// GhostItem holds the record that the game in progress is a race against.
	GhostItem = "ghost"
	// seatsItem has a line for each recent race: its code, and the secret of the player's seat.
	seatsItem = "seats"
	keptSeats = 50
	// raceItem has a race's code, and then the player's game in it, until the server has all of that.
	raceItem = "race"
)

// Seat returns the secret of the player's seat in a race, or "".
func (p *Player) Seat(code string) string {
	for _, line := range p.Items.loadLines(seatsItem) {
		if secret, ok := strings.CutPrefix(line, code+" "); ok {
			return secret
		}
	}
	return ""
}

// LastRace returns the code of the race that the player joined last, or "".
func (p *Player) LastRace() (code string) {
	if lines := p.Items.loadLines(seatsItem); len(lines) > 0 {
		code, _, _ = strings.Cut(lines[len(lines)-1], " ")
	}
	return code
}

// RaceGame returns the record that KeepRaceGame last stored, if that was for this race.
func (p *Player) RaceGame(code string) string {
	if kept, record, _ := strings.Cut(p.Items.Load(raceItem), "\n"); kept == code {
		return record
	}
	return ""
}

// KeepRaceGame stores the record of the player's game in a race, or with "" removes it.
func (p *Player) KeepRaceGame(code, record string) {
	stored := p.Items.Load(raceItem)
	if record != "" {
		p.Items.Store(raceItem, stored, code+"\n"+record)
	} else if strings.HasPrefix(stored, code+"\n") {
		p.Items.Store(raceItem, stored, "")
	}
}

// KeepSeat stores that secret.
func (p *Player) KeepSeat(code, secret string) {
	p.Items.editLines(seatsItem, func(lines []string) []string {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, code+" ") })
		return append(lines[max(len(lines)-keptSeats+1, 0):], code+" "+secret)
	})
}

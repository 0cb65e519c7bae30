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

// KeepSeat stores that secret.
func (p *Player) KeepSeat(code, secret string) {
	p.Items.editLines(seatsItem, func(lines []string) []string {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, code+" ") })
		return append(lines[max(len(lines)-keptSeats+1, 0):], code+" "+secret)
	})
}

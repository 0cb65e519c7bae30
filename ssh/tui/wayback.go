package tui

import (
	"arcade/internal/api/race"
	"arcade/internal/client/online"
)

// isKeyless reports whether the visitor came to a server without a key. Nothing is stored
// for such a guest, so they return to a race by typing their seat's password.
func (c Config) isKeyless() bool { return c.Visitor != nil && c.Visitor.Device.IsGuest() }

// wayBack tells a keyless guest how to return to their seat.
func wayBack(racer *online.Racer) string {
	_, command := racer.Invitation()
	if command == "" {
		command = "ssh -t HOST race " + racer.Code()
	}
	return "To come back to your seat, use this private command:\n" + command + " " + racer.Password()
}

// needsWayBack reports whether the visitor is a keyless guest with a game under way in a race.
func (p *gamePage) needsWayBack() bool {
	return p.app.config.isKeyless() && p.runner.client.Online.Racer.State().Me().Phase == race.Running
}

// withWayBack puts the way back on a running race's strip wherever it fits, because
// the last frame is all that a guest has after their connection drops.
func withWayBack(texts []string, racer *online.Racer) (longer []string) {
	if racer.State().Me().Phase != race.Running {
		return texts
	}
	for _, text := range texts {
		longer = append(longer, text+"  Rejoin: race "+racer.Code()+" "+racer.Password())
	}
	return append(longer, texts...)
}

package menu

import (
	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
)

// ghostDelay is how long a player waits in an open room before they are offered a ghost.
const ghostDelay game.Millis = 20_000

// findOpen joins the game's open room, or opens one.
func (r *room) findOpen() {
	r.cabinet.Own.Pause()
	r.racer.FindOpen(await(r.cabinet, raceTitle, func(found api.NewCode) { r.racer.Join(found.Code) }))
}

// waitForAnyone says what an open room is waiting for.
func (r *room) waitForAnyone(d *game.Dialog) {
	present := 0
	for _, p := range r.racer.State().Players {
		if p.Phase == race.Waiting && !p.Away {
			present++
		}
	}
	switch {
	case present > 1:
		d.Text = "You have a rival. Others have " + seconds(race.GatherTime) + " to join, and then the countdown begins."
	case r.cabinet.Display.Clock() < r.ghostAt:
		d.Text = "Waiting for anyone. Your name is shown in the lobby and on the home page, and the race starts by itself when somebody joins." +
			" After " + seconds(ghostDelay) + ", you can race a ghost instead."
	default:
		d.Text = "Nobody has come yet. You can wait, or race a ghost, which is the autoplayer and not a person."
		d.Buttons = append(d.Buttons, committing("Race a ghost", r.raceGhost))
	}
}

func (r *room) raceGhost() {
	const steady = 1
	r.racer.Leave()
	raceAutoplayer(r.cabinet, steady)
}

func seconds(wait game.Millis) string { return game.Count(int(wait/1000), "second", "seconds") }

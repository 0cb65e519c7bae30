package menu

import (
	"slices"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// autoplayerPaces are percentages of the autoplayer's speed: for a score, and
// for a board that it would clear far faster than a person.
var autoplayerPaces = [...]struct {
	label           string
	byScore, byTime int
}{{"Gentle", 40, 20}, {"Steady", 70, 35}, {"Fast", 100, 60}}

// rivals is the choice of whom to race.
type rivals struct {
	cabinet *cabinet.Cabinet
	online  *online.Online
	names   *namePages
	room    *room
	world   *worldPages
}

func (r *rivals) page() *game.Dialog {
	d := &game.Dialog{ID: string(game.RacePage), Title: raceTitle, List: true}
	add := func(label, detail string, do func()) {
		button := link(label, do)
		button.Detail = detail
		d.Buttons = append(d.Buttons, button)
	}
	if r.online.Racer.Available() {
		add("Race anyone", "live", func() { r.names.need(r.room.findOpen) })
		add("Race a friend", "live, in private", func() { r.names.need(r.room.create) })
		add("Join a race", "by its code", func() { r.names.need(func() { r.room.askForCode("") }) })
		if code := r.cabinet.Player.Seats.LastRace(); code != "" {
			add("Back to your last race", code, func() { r.online.Racer.Join(code) })
		}
	}
	if ladder, best, ok := r.best(); ok {
		add("Your best", ladder.Title+", "+ladder.KeyText(best.Key), func() { r.raceBest(best) })
	}
	if r.online.Server != nil {
		add("Today's leader", "", r.raceLeader)
	}
	add("The autoplayer", "", func() { r.cabinet.Dialogs.Open(r.autoplayer) })
	d.Buttons = append(d.Buttons, game.Back)
	return d
}

// best returns the player's best score that has a record, from the table of their kind of game if it has one.
func (r *rivals) best() (game.Ladder, player.Score, bool) {
	scores := r.cabinet.Player.Scores.Load()
	for _, ladder := range append([]game.Ladder{currentLadder(r.cabinet)}, r.cabinet.Game.Ladders...) {
		for _, table := range scores.Tables(ladder) {
			top := scores.Top(table)
			if i := slices.IndexFunc(top, func(s player.Score) bool { return s.Replay != "" }); i >= 0 {
				return ladder, top[i], true
			}
		}
	}
	return game.Ladder{}, player.Score{}, false
}

func (r *rivals) autoplayer() *game.Dialog {
	d := &game.Dialog{Title: "The autoplayer", Text: "The game counts as any other does."}
	if !r.cabinet.Game.ByTime() {
		d.Text += " The best score after three minutes wins, and you can then play on."
	}
	for i, pace := range autoplayerPaces {
		d.Buttons = append(d.Buttons, link(pace.label, func() { raceAutoplayer(r.cabinet, i) }))
	}
	d.Buttons = append(d.Buttons, game.Back)
	return d
}

// raceAutoplayer offers a race at one of the autoplayerPaces.
func raceAutoplayer(c *cabinet.Cabinet, pace int) {
	percent := autoplayerPaces[pace].byScore
	if c.Game.ByTime() {
		percent = autoplayerPaces[pace].byTime
	}
	c.Dialogs.Report(raceTitle, c.Ghosts.RaceAutoplayer(percent))
}

func (r *rivals) raceBest(best player.Score) {
	m, err := r.cabinet.Player.Scores.Replay(best)
	if err == nil {
		err = r.cabinet.Ghosts.RaceGhost(session.GhostOf(m, "Your best"))
	}
	r.cabinet.Dialogs.Report(raceTitle, err)
}

func (r *rivals) raceLeader() {
	r.online.Server.Scores(r.cabinet.Game.ID, match.DailyTable, await(r.cabinet, raceTitle, func(standings []api.Score) {
		if len(standings) == 0 {
			r.cabinet.Dialogs.Inform(raceTitle, "Nobody has sent a score for today's board yet. Play it, and be the one to beat.")
		} else {
			r.world.race(standings[0])
		}
	}))
}

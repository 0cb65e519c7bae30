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
	cabinet    *cabinet.Cabinet
	online     *online.Online
	challenges *Challenges
	room       *room
	world      *worldPages
}

func (r *rivals) page() *game.Dialog {
	d := &game.Dialog{ID: string(game.RacePage), Title: raceTitle, List: true, Text: "A game against a ghost counts as any other does."}
	if !r.cabinet.Game.ByTime() {
		d.Text += " Against the autoplayer, the best score after three minutes wins, and you can then play on."
	}
	add := func(label, detail string, do func()) {
		button := link(label, do)
		button.Detail = detail
		d.Buttons = append(d.Buttons, button)
	}
	if r.online.Racer.Available() {
		add("Race a friend", "live", r.room.create)
		add("Join a race", "by its code", func() { r.room.askForCode("") })
		if code := r.cabinet.Player.Seats.LastRace(); code != "" {
			add("Back to your last race", code, func() { r.online.Racer.Join(code) })
		}
	}
	scores := r.cabinet.Player.Scores.Load()
	for _, ladder := range r.cabinet.Game.Ladders {
		for _, table := range scores.Tables(ladder) {
			top := scores.Top(table)
			if i := slices.IndexFunc(top, func(s player.Score) bool { return s.Replay != "" }); i >= 0 {
				add("Your best", ladder.Title+", "+ladder.KeyText(top[i].Key), func() { r.raceBest(top[i]) })
			}
		}
	}
	if r.online.Server != nil {
		add("Today's leader", "", r.raceLeader)
		add("A game from a world table", "", func() { r.cabinet.Dialogs.Open(r.world.page) })
	}
	for _, pace := range autoplayerPaces {
		percent := pace.byScore
		if r.cabinet.Game.ByTime() {
			percent = pace.byTime
		}
		add(pace.label+" autoplayer", "", func() { r.cabinet.Dialogs.Report(raceTitle, r.cabinet.Ghosts.RaceAutoplayer(percent)) })
	}
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

func (r *rivals) raceBest(best player.Score) {
	m, err := r.cabinet.Player.Scores.Replay(best)
	r.cabinet.Dialogs.Report(raceTitle, err)
	if err == nil {
		r.challenges.race(session.GhostOf(m, "Your best"))
	}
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

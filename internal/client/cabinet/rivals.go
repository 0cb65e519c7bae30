package cabinet

import (
	"slices"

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

// rivals is the choice of whom to race, and the strip that shows how that is going.
type rivals struct {
	d      *display
	ghosts *ghosts
	racer  *racer
	room   *room
	world  *worldPages

	strip Strip
}

// Rivals returns the strip to show with the game. It changes with NewStatus.
func (r *rivals) Rivals() Strip { return r.strip }

// update follows every refresh.
func (r *rivals) update() {
	if s := r.racer.session; s != nil && s != r.d.own { // the player has gone to another game
		r.racer.leave()
	}
	r.racer.flush()
	r.racer.keep()
	r.room.update()
	var strip Strip
	if r.racer.code != "" {
		strip = r.racer.strip()
	} else {
		strip = r.ghosts.strip()
	}
	if strip.Summary != r.strip.Summary || strip.Clock != r.strip.Clock || !slices.Equal(strip.Rivals, r.strip.Rivals) {
		r.strip = strip
		r.d.news |= NewStatus
	}
}

// due returns the clock time of the next update, or Never.
func (r *rivals) due() game.Millis {
	due := r.room.due()
	if r.strip.Rivals != nil && r.d.Phase() == game.InPlay {
		due = min(due, r.d.clock+heartbeat)
	}
	return due
}

func (r *rivals) page() *game.Dialog {
	d := &game.Dialog{ID: string(game.RacePage), Title: raceTitle, List: true, Text: "A game against a ghost counts as any other does."}
	if !r.d.game.ByTime() {
		d.Text += " Against the autoplayer, the best score after three minutes wins, and you can then play on."
	}
	add := func(label, detail string, do func()) {
		button := link(label, do)
		button.Detail = detail
		d.Buttons = append(d.Buttons, button)
	}
	if r.racer.server != nil {
		add("Race a friend", "live", r.racer.NewRace)
		add("Join a race", "by its code", func() { r.racer.askForCode("") })
		if code := r.d.player.LastRace(); code != "" {
			add("Back to your last race", code, func() { r.racer.JoinRace(code) })
		}
	}
	scores := r.d.player.Scores()
	for _, ladder := range r.d.game.Ladders {
		for _, table := range scores.Tables(ladder) {
			top := scores.Top(table)
			if i := slices.IndexFunc(top, func(s player.Score) bool { return s.Replay != "" }); i >= 0 {
				add("Your best", ladder.Title+", "+ladder.KeyText(top[i].Key), func() { r.raceBest(top[i]) })
			}
		}
	}
	if r.world.server != nil {
		add("Today's leader", "", r.raceLeader)
		add("A game from a world table", "", func() { r.d.dialogs.Open(r.world.page) })
	}
	for _, pace := range autoplayerPaces {
		percent := pace.byScore
		if r.d.game.ByTime() {
			percent = pace.byTime
		}
		add(pace.label+" autoplayer", "", func() { r.ghosts.raceAutoplayer(percent) })
	}
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

func (r *rivals) raceBest(best player.Score) {
	m, err := r.d.player.Replay(best)
	r.d.dialogs.Report(raceTitle, err)
	if err == nil {
		r.ghosts.race(session.GhostOf(m, "Your best"))
	}
}

func (r *rivals) raceLeader() {
	r.world.server.Scores(match.DailyTable, await(r.d, raceTitle, func(standings []Standing) {
		if len(standings) == 0 {
			r.d.dialogs.Inform(raceTitle, "Nobody has sent a score for today's board yet. Play it, and be the one to beat.")
		} else {
			r.world.race(standings[0])
		}
	}))
}

package cabinet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/api/race"
	"arcade/internal/game"
)

const (
	raceTitle = "Race"
	roomID    = "race room"
	// resultDelay lets a racer see how their game ended before the standings cover it.
	resultDelay game.Millis = 2500
)

// A room is the dialog of a live race: the waiting room, the countdown and the standings.
type room struct {
	d     *display
	racer *racer

	shown string      // all that the dialog said when it was last built
	code  string      // of the race that the rest is about
	endAt game.Millis // when the standings are due, or Never once they have been shown
}

// waiting reports whether the player is in a race, but has no game in it to look at.
func (r *room) waiting() bool { return r.racer.code != "" && r.racer.session == nil }

// update opens the dialog when it is due, and keeps it fresh. It is rebuilt only
// when it says something else, or the focus would never rest.
func (r *room) update() {
	d, racer := r.d, r.racer
	if r.code != racer.code {
		r.code, r.endAt = racer.code, 0
	}
	if racer.code == "" {
		return
	}
	watchedToTheEnd := d.Mode() == game.ModeLive && racer.state.Phase == race.Finished
	if r.endAt == 0 && racer.session != nil && !racer.session.UnderWay() || r.endAt == game.Never && watchedToTheEnd {
		r.endAt = d.clock + resultDelay
	}
	prompt, open := d.Prompt()
	switch {
	case open && prompt.ID == roomID:
		if r.endAt != 0 {
			r.endAt = game.Never
		}
		if wording(r.dialog()) != r.shown {
			d.dialogs.Rebuild()
		}
	case r.waiting() && !open && d.watched == nil:
		r.show()
	case r.endAt != 0 && d.clock >= r.endAt:
		r.endAt = game.Never
		if watchedToTheEnd {
			racer.watch(0)
			racer.viewer.stop()
		}
		if d.watched == nil {
			r.show()
			d.deactivate()
		}
	}
}

// due returns the clock time of the next update that no message will bring, or Never.
func (r *room) due() game.Millis {
	if left := r.racer.startsAt - r.d.clock; left > 0 {
		return r.d.clock + (left-1)%1000 + 1
	}
	return cmp.Or(r.endAt, game.Never)
}

func (r *room) show() {
	r.d.dialogs.Open(func() *game.Dialog {
		d := r.dialog()
		r.shown = wording(d)
		return d
	})
}

func wording(d *game.Dialog) string {
	text := d.Title + d.Text
	for _, table := range d.Tables {
		for _, cell := range slices.Concat(table.Rows...) {
			text += "\t" + cell
		}
	}
	for _, button := range d.Buttons {
		text += button.Label
	}
	return text
}

func (r *room) dialog() *game.Dialog {
	racer, state := r.racer, r.racer.state
	d := &game.Dialog{ID: roomID, Title: raceTitle + " " + racer.code, Tables: r.standings()}
	leave := game.Button{Label: "Leave the race", Do: racer.leave}
	switch me := state.Me(); {
	case me.ID == 0:
		d.Text, d.Buttons, d.Dismiss = "Connecting... A live race needs a network.", []game.Button{leave}, racer.leave
		return d
	case racer.startsAt != 0:
		d.Title = "Starting in " + strconv.Itoa(max(int(racer.startsAt-r.d.clock+999)/1000, 1))
		d.Text = race.Terms(r.d.game)
		return d
	case me.Phase == race.Waiting:
		r.invite(d)
	case me.Phase == race.Finished:
		r.results(d)
	default:
		d.Buttons = []game.Button{game.Close}
	}
	if !racer.linked {
		d.Text = "Reconnecting. Your seat is kept."
		if racer.session != nil && state.Me().Phase == race.Running {
			d.Text += " Your last moves count once they have been sent."
		}
	}
	d.Buttons = append(d.Buttons, leave)
	return d
}

// invite fills in the waiting room.
func (r *room) invite(d *game.Dialog) {
	racer, state := r.racer, r.racer.state
	start := link("Start", r.start)
	switch {
	case state.Phase != race.Waiting:
		d.Text = "This race has begun. You can play its board once, against the others' ghosts."
		d.Buttons = append(d.Buttons, start)
	case state.Host == state.You:
		d.Text = "You are the host: start when everybody is here."
		d.Buttons = append(d.Buttons, start)
	default:
		d.Text = "Waiting for " + racer.player(state.Host).Name + " to start."
	}
	d.Text += " The game is " + r.d.game.Title + ". " + race.Terms(r.d.game) + "\nFriends join with the code " + racer.code + "."
	url, command := racer.server.Invitation(racer.code)
	for _, way := range [...]string{url, command} {
		if way != "" {
			d.Text += "\n" + way
		}
	}
	d.Buttons = append(append(d.Buttons, r.shareButton()...), link("Change your name", r.askForName))
	if lines := r.d.aimAndControls(); lines != nil { // a race cannot wait while a newcomer reads them
		const title = "How to play"
		d.Buttons = append(d.Buttons, link(title, func() { r.d.dialogs.Inform(title, strings.Join(lines, "\n")) }))
	}
	switch surface := r.d.config.Surface; {
	case !surface.Terminal:
		d.QR = url
	case url != "" && !surface.ASCII: // where it takes most of the window
		d.Buttons = append(d.Buttons, link("QR code", func() {
			r.d.dialogs.Show(&game.Dialog{Title: d.Title, QR: url, Buttons: []game.Button{game.Close}})
		}))
	}
}

func (r *room) start() { r.racer.say(race.Start, "") }

func (r *room) shareButton() []game.Button {
	url, _ := r.racer.server.Invitation(r.racer.code)
	if r.d.config.ShareLink == nil || url == "" {
		return nil
	}
	return []game.Button{link("Invite a friend", func() { r.d.config.ShareLink(url) })}
}

func (r *room) askForName() {
	r.d.dialogs.Show(nameDialog(r.d, "Your name", "Save", func(name string) { r.racer.say(race.Rename, name) }))
}

// results fills in the dialog for a player who has finished.
func (r *room) results(d *game.Dialog) {
	racer, state := r.racer, r.racer.state
	d.Text = "Others are still playing."
	if state.Phase == race.Finished {
		d.Text = racer.strip().Summary
	}
	var replays []game.Button
	playing := false // and so would miss a rematch
	for _, p := range state.Players {
		playing = playing || p.Phase == race.Running && !p.Away
		watch := link(p.Name, func() { racer.watch(p.ID) })
		if p.Phase == race.Running {
			watch.Label = "Watch " + p.Name
			d.Buttons = append(d.Buttons, watch)
		} else if p.Phase == race.Finished {
			watch.Detail = resultText(r.d.game, p.Progress)
			replays = append(replays, watch)
		}
	}
	rematch := func() { racer.say(race.Rematch, "") }
	if state.Rematch != race.NoSeat {
		d.Buttons = append(d.Buttons, link("Join the rematch", rematch))
	} else if !playing {
		d.Buttons = append(d.Buttons, link("Rematch", rematch))
	}
	d.Buttons = slices.Concat(d.Buttons, listButton(r.d, "Replays", replays), r.shareButton())
}

// standings leaves the results of those who are still playing to the strip.
func (r *room) standings() []game.Table {
	state := r.racer.state
	table := game.Table{Headings: []string{"#", "Name", "Result"}}
	players := slices.Clone(state.Players)
	stage := func(p race.Player) int {
		return slices.Index([]race.Phase{race.Finished, race.Running, race.Waiting}, p.Phase)
	}
	slices.SortStableFunc(players, func(a, b race.Player) int {
		if a.Phase == race.Finished && b.Phase == race.Finished {
			return 0
		}
		return cmp.Or(stage(a)-stage(b), a.ID-b.ID)
	})
	for i, p := range players {
		place, result := "", "playing"
		switch {
		case p.Phase == race.Finished && state.Phase == race.Finished:
			place, result = strconv.Itoa(p.Place), resultText(r.d.game, p.Progress)
		case p.Phase == race.Finished:
			result = resultText(r.d.game, p.Progress)
		case p.Away:
			result = "away"
		case p.ID == state.Host:
			result = "host"
		case p.Phase == race.Waiting || r.racer.startsAt != 0:
			result = "ready"
		}
		table.Rows = append(table.Rows, []string{place, p.Name, result})
		if p.ID == state.You {
			table.Mark = i + 1
		}
	}
	if table.Rows == nil {
		return nil
	}
	return []game.Table{table}
}

package menu

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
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
	cabinet   *cabinet.Cabinet
	racer     *online.Racer
	names     *namePages
	shareLink func(url, sentence string) // nil if the front end cannot
	wayBack   func(*online.Racer) string // see [Config.WayBack]

	shown   string      // all that the dialog said when it was last built
	typed   string      // the code that the player last typed, whose refusal returns to its form
	code    string      // of the race that the rest is about
	endAt   game.Millis // when the standings are due, or Never once they have been shown
	ghostAt game.Millis // when an open room offers a ghost
}

// waiting reports whether the player is in a race, but has no game in it to look at.
func (r *room) waiting() bool { return r.racer.Code() != "" && r.racer.Session() == nil }

// update opens the dialog when it is due, and keeps it fresh. It is rebuilt only
// when it says something else, or the focus would never rest.
func (r *room) update() {
	d, racer := r.cabinet.Display, r.racer
	if r.code != racer.Code() {
		r.code, r.endAt, r.ghostAt = racer.Code(), 0, d.Clock()+ghostDelay
	}
	if racer.Code() == "" {
		return
	}
	watchedToTheEnd := d.Mode() == game.ModeLive && racer.State().Phase == race.Finished
	if r.endAt == 0 && racer.Session() != nil && !racer.Session().UnderWay() || r.endAt == game.Never && watchedToTheEnd {
		r.endAt = d.Clock() + resultDelay
	}
	prompt, open := r.cabinet.Dialogs.Prompt()
	switch {
	case open && prompt.ID == roomID:
		if r.endAt != 0 {
			r.endAt = game.Never
		}
		if wording(r.dialog()) != r.shown {
			r.cabinet.Dialogs.Rebuild()
		}
	case r.waiting() && !open && !d.Watching():
		r.show()
	case r.endAt != 0 && d.Clock() >= r.endAt:
		r.endAt = game.Never
		if watchedToTheEnd {
			racer.Watch(0)
			r.cabinet.Viewer.Stop()
		}
		if !d.Watching() {
			r.show()
			r.cabinet.Guard.Deactivate()
		}
	}
}

// due returns the clock time of the next update that no message will bring, or Never.
func (r *room) due() game.Millis {
	if left := r.racer.StartsAt() - r.cabinet.Display.Clock(); left > 0 {
		return r.cabinet.Display.Clock() + (left-1)%1000 + 1
	}
	if r.racer.State().Open() && r.ghostAt > r.cabinet.Display.Clock() {
		return r.ghostAt
	}
	return cmp.Or(r.endAt, game.Never)
}

func (r *room) show() {
	if r.endAt != 0 {
		r.endAt = game.Never
	}
	r.cabinet.Dialogs.Open(func() *game.Dialog {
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
	racer, state := r.racer, r.racer.State()
	d := &game.Dialog{ID: roomID, Title: raceTitle + " " + racer.Code(), Tables: r.standings()}
	leave := game.Button{Label: "Leave the race", Commits: true, Do: racer.Leave}
	switch me := state.Me(); {
	case me.ID == 0:
		d.Text, d.Buttons, d.Dismiss = "Connecting... A live race needs a network.", []game.Button{leave}, racer.Leave
		return d
	case racer.StartsAt() != 0:
		d.Title = "Starting in " + strconv.Itoa(max(int(racer.StartsAt()-r.cabinet.Display.Clock()+999)/1000, 1))
		d.Text = race.Terms(r.cabinet.Game)
		if r.wayBack != nil {
			d.Text += "\n" + r.wayBack(racer)
		}
		return d
	case me.Phase == race.Waiting:
		r.invite(d)
	case me.Phase == race.Finished:
		r.results(d)
	default:
		d.Buttons = []game.Button{game.Close}
	}
	if !racer.Connected() {
		d.Text = "Reconnecting. Your seat is kept."
		if racer.Session() != nil && state.Me().Phase == race.Running {
			d.Text += " Your last moves count once they have been sent."
		}
	}
	if r.wayBack != nil && state.Me().Phase != race.Finished && !state.Open() {
		d.Text = strings.TrimSpace(d.Text + "\n" + r.wayBack(racer))
	}
	d.Buttons = append(d.Buttons, leave)
	return d
}

// invite fills in the waiting room.
func (r *room) invite(d *game.Dialog) {
	racer, state := r.racer, r.racer.State()
	start := link("Start", racer.Start)
	start.Commits = true
	switch {
	case state.Phase != race.Waiting:
		d.Text = "This race has begun. You can play its board once, against the others' ghosts."
		d.Buttons = append(d.Buttons, start)
	case state.Open():
		r.waitForAnyone(d)
	case state.Host == state.You:
		d.Text = "You are the host: start when everybody is here."
		d.Buttons = append(d.Buttons, start)
	default:
		d.Text = "Waiting for " + racer.Player(state.Host).Name + " to start."
	}
	d.Text += " The game is " + r.cabinet.Game.Title + ". " + race.Terms(r.cabinet.Game) + "\nFriends join with the code " + racer.Code() + "."
	url, command := racer.Invitation()
	for _, way := range [...]string{url, command} {
		if way != "" {
			d.Text += "\n" + way
		}
	}
	d.Buttons = append(append(d.Buttons, r.shareButton()...), link("Change your name", r.askForName))
	if lines := r.cabinet.Intro.AimAndControls(); lines != nil { // a race cannot wait while a newcomer reads them
		const title = "How to play"
		d.Buttons = append(d.Buttons, link(title, func() { r.cabinet.Dialogs.Inform(title, strings.Join(lines, "\n")) }))
	}
	switch surface := r.cabinet.Display.Surface(); {
	case !surface.Terminal:
		d.QR = url
	case url != "" && !surface.ASCII: // where it takes most of the window
		d.Buttons = append(d.Buttons, link("QR code", func() {
			r.cabinet.Dialogs.Show(&game.Dialog{Title: d.Title, QR: url, Buttons: []game.Button{game.Close}})
		}))
	}
}

// withName enters a race once the player has a name. Where there can be no live race, it says why at once.
func (r *room) withName(enter func()) {
	if r.racer.Available() {
		r.cabinet.Own.Pause()
		r.names.need(enter)
	} else {
		r.racer.ExplainUnavailable()
	}
	r.cabinet.Update()
}

// create makes a race, and joins it.
func (r *room) create() {
	r.cabinet.Own.Pause()
	r.racer.Create(await(r.cabinet, raceTitle, func(created api.NewCode) { r.racer.Join(created.Code) }))
}

func (r *room) askForCode(typed string) {
	join := func(form game.Values) error {
		if race.TidyCode(form["code"]) == "" {
			return errors.New("type the code that your friend was given")
		}
		r.typed = race.TidyCode(form["code"])
		r.racer.Join(form["code"])
		return nil
	}
	r.cabinet.Dialogs.Show(&game.Dialog{
		Title:   "Join a race",
		Fields:  game.Settings{{Name: "code", Label: "Code", Kind: game.Text, Max: 12, Default: typed}},
		Buttons: []game.Button{{Label: "Join", Submit: join}, game.Cancel},
	})
}

// stopped says why the player has had to leave a race.
func (r *room) stopped(code, why string, seated bool) {
	typed := r.typed
	r.typed = ""
	if typed == code && !seated {
		r.askForCode(code)
		r.cabinet.Dialogs.Refuse(errors.New(why))
		return
	}
	again := game.Button{Label: "Change the code", Do: func() { r.askForCode(code) }}
	if seated {
		again = game.Button{Label: "Join again", Do: func() { r.racer.Join(code) }}
	}
	r.cabinet.Dialogs.Show(&game.Dialog{Title: raceTitle, Text: why, Buttons: []game.Button{game.Close, again}})
	r.cabinet.Guard.Deactivate()
}

func (r *room) shareButton() []game.Button {
	url, _ := r.racer.Invitation()
	if r.shareLink == nil || url == "" {
		return nil
	}
	return []game.Button{link("Invite a friend", func() { r.shareLink(url, "Race me at "+r.cabinet.Game.Title+".") })}
}

func (r *room) askForName() {
	r.names.ask("Save", func() { r.racer.Rename(r.cabinet.Player.Identity.Name()) })
}

// results fills in the dialog for a player who has finished.
func (r *room) results(d *game.Dialog) {
	racer, state := r.racer, r.racer.State()
	d.Text = "Others are still playing."
	if state.Phase == race.Finished {
		d.Text = racer.Strip().Summary
	}
	playing := false // and so would miss a rematch
	var rows []game.Button
	for i, p := range r.inOrder() {
		playing = playing || p.Phase == race.Running && !p.Away
		if p.Phase != race.Waiting {
			watch := link("Watch "+p.Name, func() { racer.Watch(p.ID) })
			watch.Row = i + 1
			rows = append(rows, watch)
		}
	}
	d.Text = strings.TrimSpace(d.Text + " Choose a player to watch their game.")
	if state.Rematch != race.NoSeat {
		d.Buttons = append(d.Buttons, committing("Join the rematch", racer.Rematch))
	} else if !playing {
		d.Buttons = append(d.Buttons, committing("Rematch", racer.Rematch))
	}
	d.Buttons = slices.Concat(d.Buttons, r.shareButton(), rows)
}

// inOrder returns the racers: first those who have finished, and last those who have not begun.
func (r *room) inOrder() []race.Player {
	players := slices.Clone(r.racer.State().Players)
	stage := func(p race.Player) int {
		return slices.Index([]race.Phase{race.Finished, race.Running, race.Waiting}, p.Phase)
	}
	game.Sort(players, func(a, b race.Player) int {
		if a.Phase == race.Finished && b.Phase == race.Finished {
			return 0
		}
		return cmp.Or(stage(a)-stage(b), a.ID-b.ID)
	})
	return players
}

// standings leaves the results of those who are still playing to the strip.
func (r *room) standings() []game.Table {
	state := r.racer.State()
	table := game.Table{Headings: []string{"#", "Name", "Result"}}
	for i, p := range r.inOrder() {
		place, result := "", "playing"
		switch {
		case p.Phase == race.Finished && state.Phase == race.Finished:
			place, result = strconv.Itoa(p.Place), cabinet.ResultText(r.cabinet.Game, p.Progress)
		case p.Phase == race.Finished:
			result = cabinet.ResultText(r.cabinet.Game, p.Progress)
		case p.Away:
			result = "away"
		case p.ID == state.Host:
			result = "host"
		case p.Phase == race.Waiting || r.racer.StartsAt() != 0:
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

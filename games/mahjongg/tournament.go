package mahjongg

import (
	"slices"
	"strconv"

	"arcade/games/mahjongg/profile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// entrant returns whose tournament turn a game is, or "" if it is nobody's.
func entrant(p *profile.Profile, r *rules) string {
	if t := p.Tournament; t != nil && r.tournament && r.onTurtle() && t.Board == r.number && t.Minutes == r.minutes {
		return t.Playing
	}
	return ""
}

// atTurn reports whether the game on show is a tournament turn that has not ended.
func (d *dialogs) atTurn() bool {
	return d.underWay() && d.rules.tournament && extras{}.Entrant(d.host.Load(game.Profile), d.rules) != ""
}

// openTournament shows the standings, or sets up the first tournament.
func (d *dialogs) openTournament() {
	if !d.host.Mode().Own() {
		tell(d.host, "Tournament", "This is not your own game. Start a new game before you open the tournament.")
		return
	}
	p := d.profile()
	if p == nil {
		return
	}
	t := p.Tournament
	if t == nil {
		d.setUpTournament()
		return
	}
	dialog := &game.Dialog{Title: "Tournament", Pauses: true, Text: "Board " + strconv.Itoa(int(t.Board)), Buttons: []game.Button{
		{Label: "Take a turn", Key: "t", Do: func() { d.askForEntrant(t) }},
		{Label: "New tournament", Warning: "A new tournament erases these standings. Go on?", Do: d.setUpTournament},
		{Label: "Leave", Key: "q"},
	}}
	if t.Minutes > 0 {
		dialog.Text += ", " + game.Count(t.Minutes, "minute", "minutes") + " each"
	}
	dialog.Text += ". The fewest tiles left wins."
	standings := game.Table{Headings: []string{"#", "Name", "Tiles left"}}
	for i, result := range t.Results {
		standings.Rows = append(standings.Rows, []string{strconv.Itoa(i + 1), result.Name, strconv.Itoa(result.Left)})
	}
	if d.atTurn() {
		standings.Rows = append(standings.Rows, []string{"", t.Playing, "playing"})
	} else if t.Playing != "" {
		standings.Rows = append(standings.Rows, []string{strconv.Itoa(len(t.Results) + 1), t.Playing, strconv.Itoa(turtle.Places)})
	}
	if standings.Rows != nil {
		dialog.Tables = []game.Table{standings}
	}
	d.host.Open(dialog)
}

func (d *dialogs) setUpTournament() {
	board := game.Setting{Name: "board", Label: "Board", Kind: game.Number, Max: turtle.Boards - 1, Default: strconv.Itoa(int(d.host.Seed()))}
	d.host.Open(&game.Dialog{
		Title:  "New tournament",
		Pauses: true,
		Text:   "Everyone plays the same board, with no undo, restore or hints.",
		Fields: game.Settings{d.nameField(nil), board, minutesSetting},
		Buttons: []game.Button{{Label: "Play", Submit: func(form game.Values) error {
			return d.enter(form, &profile.Tournament{Board: uint16(form.Int(board.Name)), Minutes: form.Int(minutesOption)})
		}}, cancelButton},
	})
}

// nameField offers the player's own name, unless that has had its turn in the tournament.
func (d *dialogs) nameField(t *profile.Tournament) game.Setting {
	field, name := game.NameField, d.host.Name()
	if t == nil || t.Playing != name && !slices.ContainsFunc(t.Results, func(r profile.Result) bool { return r.Name == name }) {
		field.Default = name
	}
	return field
}

func (d *dialogs) askForEntrant(t *profile.Tournament) {
	d.host.Open(&game.Dialog{
		Title:   "Take a turn",
		Pauses:  true,
		Fields:  game.Settings{d.nameField(t)},
		Buttons: []game.Button{{Label: "Play", Submit: func(form game.Values) error { return d.enter(form, nil) }}, cancelButton},
	})
}

// enter begins a turn for the player named in a form: in a new tournament, or
// given none, in the current one.
func (d *dialogs) enter(form game.Values, fresh *profile.Tournament) error {
	name := form[game.NameField.Name]
	if err := game.CheckName(name); err != nil {
		return err
	}
	d.abandon(func() {
		if d.underWay() {
			d.host.Play(game.Resign) // first, since it may be somebody else's turn
		}
		read := d.host.Load(game.Profile)
		p := d.parseProfile(read)
		if p != nil && fresh != nil {
			p.Tournament = fresh
		}
		if p == nil || p.Tournament == nil {
			return
		}
		t := p.Tournament
		if t.Playing != "" { // a turn that was left for another game before its first pair
			t.Finish(turtle.Places)
		}
		t.Playing = name
		d.host.Store(game.Profile, read, p.String()) // if it fails the player is told, and can still play
		d.start(t.Board, game.Values{minutesOption: strconv.Itoa(t.Minutes), tournamentOption: game.On, layoutOption: turtle.Layout.ID})
	})
	return nil
}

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
	read := d.host.Load(game.Profile)
	switch p := d.parseProfile(read); {
	case p == nil:
	case p.Tournament == nil:
		d.setUpTournament()
	default:
		d.host.Open(d.standings(read, p))
	}
}

// standings returns the dialog for a profile's tournament. The profile was parsed from read.
func (d *dialogs) standings(read string, p *profile.Profile) *game.Dialog {
	t := p.Tournament
	dialog := &game.Dialog{Title: "Tournament", Pauses: true, Text: "Board " + strconv.Itoa(int(t.Board)), Buttons: []game.Button{
		{Label: "Close", Key: "q"},
		{Label: "Take a turn", Key: "t", Commits: true, Do: func() { d.askForEntrant(t) }},
		{Label: "New tournament", Warning: "A new tournament erases these standings. Go on?", Do: d.setUpTournament},
	}}
	if t.Minutes > 0 {
		dialog.Text += ", " + game.Count(t.Minutes, "minute", "minutes") + " each"
	}
	dialog.Text += ". The fewest tiles left wins."
	if !d.atTurn() {
		finishAbandonedTurn(t)
	}
	table := game.Table{Headings: []string{"#", "Name", "Tiles left"}}
	for i, result := range t.Results {
		table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), result.Name, strconv.Itoa(result.Left)})
		dialog.Buttons = append(dialog.Buttons, game.Button{
			Label: "Remove " + result.Name + "'s turn", Row: i + 1,
			Warning: result.Name + " left " + strconv.Itoa(result.Left) + " tiles. Remove this turn from the standings?",
			Do: func() {
				t.Results = slices.Delete(t.Results, i, i+1)
				d.host.Store(game.Profile, read, p.String()) // if it fails the player is told
				d.openTournament()
			},
		})
	}
	if t.Results != nil {
		dialog.Text += " Pick a turn to remove it."
	}
	if t.Playing != "" {
		table.Rows = append(table.Rows, []string{"", t.Playing, "playing"})
	}
	if table.Rows != nil {
		dialog.Tables = []game.Table{table}
	}
	return dialog
}

// finishAbandonedTurn ends any turn that was left for another game before its first pair.
func finishAbandonedTurn(t *profile.Tournament) {
	if t.Playing != "" {
		t.Finish(turtle.Places)
	}
}

func (d *dialogs) setUpTournament() {
	board := game.Setting{Name: "board", Label: "Board", Kind: game.Number, Max: turtle.Boards - 1, Default: strconv.Itoa(int(d.host.Seed()))}
	d.host.Open(&game.Dialog{
		Title:  "New tournament",
		Pauses: true,
		Text:   "Everyone plays the same board, with no undo, restore or hints.",
		Fields: game.Settings{d.nameField(nil), board, minutesSetting},
		Buttons: []game.Button{{Label: "Play", Submit: func(form game.Values) error {
			name := form[game.NameField.Name]
			if err := game.CheckName(name); err != nil {
				return err
			}
			d.enter(name, &profile.Tournament{Board: uint16(form.Int(board.Name)), Minutes: form.Int(minutesOption)})
			return nil
		}}, game.Cancel},
	})
}

// nameField offers the player's own name, unless that has had its turn in the tournament.
func (d *dialogs) nameField(t *profile.Tournament) game.Setting {
	field, name := game.NameField, d.host.Name()
	if t == nil || !t.HasEntered(name) {
		field.Default = name
	}
	return field
}

func (d *dialogs) askForEntrant(t *profile.Tournament) {
	d.host.Open(&game.Dialog{
		Title:  "Take a turn",
		Pauses: true,
		Fields: game.Settings{d.nameField(t)},
		Buttons: []game.Button{{Label: "Play", Submit: func(form game.Values) error {
			name := form[game.NameField.Name]
			if err := game.CheckName(name); err != nil {
				return err
			}
			if t.HasEntered(name) {
				d.host.Open(game.Confirm("Take a turn", name+" has had a turn already. Take another?", func() { d.enter(name, nil) }))
			} else {
				d.enter(name, nil)
			}
			return nil
		}}, game.Cancel},
	})
}

// enter begins a player's turn: in a new tournament, or given none, in the current one.
func (d *dialogs) enter(name string, fresh *profile.Tournament) {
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
		finishAbandonedTurn(t)
		t.Playing = name
		d.host.Store(game.Profile, read, p.String()) // if it fails the player is told, and can still play
		d.start(t.Board, game.Values{minutesOption: strconv.Itoa(t.Minutes), tournamentOption: game.On, layoutOption: turtle.Layout.ID})
	})
}

package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/profile"
	"arcade/internal/game"
)

func (d *desk) openSetup() {
	buttons := []game.Button{
		{Label: "Tiles, colours and play", Key: "t", Stay: true, Do: func() { d.host.Show(game.PreferencesPage) }},
		{Label: "Board and timer", Key: "b", Stay: true, Do: func() { d.host.Show(game.OptionsPage) }},
	}
	if !d.host.Surface().Terminal {
		buttons = append(buttons, game.Button{Label: "Load a tile set", Key: "l", Do: d.host.PickFile})
	}
	d.host.Open(&game.Dialog{Title: "Setup", List: true, Buttons: append(buttons, closeButton)})
}

func (d *desk) openStatistics() {
	p := d.profile()
	if p == nil {
		return
	}
	var tables []game.Table
	if r := d.rules; r != nil {
		rows := [][]string{{"Hints", strconv.Itoa(r.hints)}, {"Undos", strconv.Itoa(r.undos)}, {"Moves", strconv.Itoa(r.moves)}}
		if r.moves > 0 {
			rows = append(rows, []string{"Seconds a move", profile.Ratio(int(d.host.Now()), 1000*r.moves)})
		}
		tables = []game.Table{{Title: "This game", Rows: rows}}
	}
	d.host.Open(&game.Dialog{Title: "Statistics", Tables: append(tables, p.Tables()...), Buttons: []game.Button{closeButton}})
}

func (v *view) openPairs() {
	if v.taken == 0 {
		v.tell("Pairs removed", "None yet.")
		return
	}
	table := game.Table{Headings: []string{"Move", "Places", "Tiles"}, Mark: v.taken}
	for i, pair := range v.history[:v.taken] {
		tiles := v.name(pair[0])
		if other := v.name(pair[1]); other != tiles {
			tiles += ", " + other
		}
		table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), pair.String(), tiles})
	}
	v.host.Open(&game.Dialog{Title: "Pairs removed", Tables: []game.Table{table}, Buttons: []game.Button{closeButton}})
}

// offer opens a dialog in which each button is a command.
func (v *view) offer(title, text string, choices ...choice) {
	v.host.Open(&game.Dialog{Title: title, Text: text, List: true, Buttons: append(menu(v.do, choices...), cancelButton)})
}

func (v *view) save() {
	keep := func() {
		if v.host.Store(savedItem, v.host.Record()) == nil {
			v.announce("Saved.")
		}
	}
	if v.host.Load(savedItem) == "" {
		keep()
	} else {
		v.host.Open(game.Confirm("Save", "Replace the game that you saved before?", keep))
	}
}

// deal starts a casual game, after asking if that would give this one up.
func (v *view) deal(board uint16) {
	v.abandon(func() { v.start(board, game.Values{tournamentOption: game.Off}) })
}

func (v *view) Menu() ([]game.Table, []game.Button) {
	return nil, menu(v.do,
		choice{"Next board, or again", doNew}, choice{"Save or restore", doFile}, choice{"Pairs removed", doPairs},
		choice{"Statistics", doStatistics}, choice{"Tournament", doTournament}, choice{"Setup", doSetup}, choice{"Boss screen", doBoss})
}

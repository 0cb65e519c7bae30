package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/profile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// dialogs opens the game's own dialogs, and does what their buttons say.
type dialogs struct {
	host  game.StorageHost
	rules *rules // nil on the title
}

func (d *dialogs) openStatistics() {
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
	text := ""
	if d.layout() != turtle.Layout {
		text = "Only games on the turtle are counted. Each other layout has its own top ten."
	}
	d.host.Open(&game.Dialog{Title: "Statistics", Text: text, Pauses: true, Tables: append(tables, p.Tables()...), Buttons: []game.Button{game.Close}})
}

func (d *dialogs) openPairs(names tileNames) {
	if d.rules.taken == 0 {
		tell(d.host, "Pairs removed", "None yet.")
		return
	}
	table := game.Table{Headings: []string{"Move", "Places", "Tiles"}, Mark: d.rules.taken}
	for i, pair := range d.rules.history[:d.rules.taken] {
		tiles := names.name(pair[0])
		if other := names.name(pair[1]); other != tiles {
			tiles += ", " + other
		}
		table.Rows = append(table.Rows, []string{strconv.Itoa(i + 1), d.rules.board.PairName(pair), tiles})
	}
	d.host.Open(&game.Dialog{Title: "Pairs removed", Pauses: true, Tables: []game.Table{table}, Buttons: []game.Button{game.Close}})
}

// save calls saved once the game is stored.
func (d *dialogs) save(saved func()) {
	if !d.host.Mode().Own() {
		tell(d.host, "Save", "This is not your own game, so it cannot be saved.")
		return
	}
	before := d.host.Load(game.Kept)
	keep := func() {
		err := d.host.Keep(before)
		if err == nil {
			saved()
		}
	}
	if before == "" {
		keep()
	} else {
		d.host.Open(game.Confirm("Save", "Replace the position that you saved before?", keep))
	}
}

// deal starts a casual game, after asking if that would give this one up.
func (d *dialogs) deal(board uint16) {
	d.abandon(func() { d.start(board, game.Values{tournamentOption: game.Off, layoutOption: d.layout().Option()}) })
}

// play is deal for a random board of another layout. That becomes the player's usual.
func (d *dialogs) play(l *layout.Layout) {
	d.abandon(func() {
		d.host.Choose(layoutOption, l.Option())
		d.start(uint16(d.host.Seed()), game.Values{tournamentOption: game.Off, layoutOption: l.Option()})
	})
}

// layout returns that of the game on show, or on the title the layout that Play would deal.
func (d *dialogs) layout() *layout.Layout {
	if d.rules != nil {
		return d.rules.board.Layout
	}
	if l, err := layout.Find(d.host.Chosen(layoutOption)); err == nil {
		return l
	}
	return turtle.Layout
}

func (d *dialogs) racing() bool { return d.host.Mode() == game.ModeRace && d.underWay() }

func (d *dialogs) openTimeUp() {
	d.host.Open(&game.Dialog{Title: "Time is up", Text: "You may finish the board all the same.", Buttons: []game.Button{
		{Label: "Play on", Key: "y"},
		{Label: "End the game", Key: "q", Commits: true, Do: func() { d.host.Play(game.Resign) }},
	}})
}

func tell(host game.Host, title, text string) {
	host.Open(&game.Dialog{Title: title, Text: text, Buttons: []game.Button{game.Close}})
}

// profile returns the player's, or nil after saying why it cannot be read.
func (d *dialogs) profile() *profile.Profile { return d.parseProfile(d.host.Load(game.Profile)) }

func (d *dialogs) parseProfile(text string) *profile.Profile {
	p, err := profile.Parse(text)
	if err != nil {
		tell(d.host, "Statistics", "Nothing is being counted, because "+err.Error()+".")
	}
	return p
}

func (d *dialogs) underWay() bool { return d.rules != nil && d.rules.underWay() }

// abandon calls then, first asking if that would give up a game.
func (d *dialogs) abandon(then func()) {
	switch {
	case d.atTurn():
		d.host.Open(game.Confirm("Give up", "End this turn of the tournament?", func() {
			d.host.Play(game.Resign) // which enters it in the standings, even with no pair
			then()
		}))
	case d.underWay() && d.rules.moves > 0:
		d.host.Open(game.Confirm("Give up", "Give up the game in progress?", then))
	default:
		then()
	}
}

func (d *dialogs) start(board uint16, options game.Values) {
	if err := d.host.Start(uint32(board), options); err != nil {
		tell(d.host, "New game", "The game cannot start: "+err.Error()+".")
	}
}

func (d *dialogs) restore() {
	record := d.host.Load(game.Kept)
	switch {
	case d.underWay() && d.rules.tournament:
		tell(d.host, "Restore", notInTournament)
	case record == "":
		tell(d.host, "Restore", "You have not saved a position.")
	default:
		d.abandon(func() {
			if err := d.host.Restore(moveHint); err != nil {
				tell(d.host, "Restore", "The saved position cannot be restored: "+err.Error()+".")
			}
		})
	}
}

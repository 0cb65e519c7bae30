package mahjongg

import (
	"arcade/games/mahjongg/profile"
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The items that the game stores beside the profile.
const (
	savedItem = "kept"  // the record that Save wrote; the arcade's own save follows every move
	tilesItem = "tiles" // the player's own set
)

// A desk is what the title and the game have in common: the commands that need
// no board, the look of things, and the boss screen.
type desk struct {
	host  game.StorageHost
	rules *rules // nil on the title

	look  look
	panel panel
	text  screen.Grid // the panel's, on a canvas
	boss  bool

	set       *tile.Set
	setChoice string // the preference that set was loaded for
}

var (
	closeButton  = game.Button{Label: "Close"}
	cancelButton = game.Button{Label: "Cancel"}
)

// refresh follows the preferences.
func (d *desk) refresh() {
	preferences := d.host.Preferences()
	d.look.choose(preferences)
	if choice := preferences[tilesPreference]; choice != d.setChoice {
		d.setChoice, d.set = choice, d.loadSet(choice)
	}
}

func (d *desk) loadSet(choice string) *tile.Set {
	switch choice {
	case "flags":
		return tile.Flags()
	case "blank":
		return tile.Blank()
	case "own":
		why := "you have no tile set of your own yet: load one from Setup, or draw one in the Tile Maker"
		if text := d.host.Load(tilesItem); text != "" {
			set, err := tile.Decode(text)
			if err == nil {
				return set
			}
			why = err.Error()
		}
		d.host.Prefer(tilesPreference, "standard")
		d.tell("Tile set", "You have the standard tiles, because "+why+".")
	}
	return tile.Standard()
}

// intercept takes the input that is the desk's own, and reports whether it was.
func (d *desk) intercept(in game.Input) bool {
	switch {
	case in.Event == game.File:
		d.adoptSet(in.Name, in.Data)
	case (in.Event == game.Click || in.Event == game.Hover) && d.host.Surface().Terminal && !d.host.Preferences().On(mousePreference):
	case d.boss:
		d.boss = !in.Skips()
	default:
		return false
	}
	return true
}

func (d *desk) adoptSet(name string, file []byte) {
	set, err := tile.Parse(file)
	if err != nil {
		d.tell("Tile set", game.Quote(name)+" was not loaded: "+err.Error()+".")
		return
	}
	d.host.Store(tilesItem, tile.Encode(set)) // if it fails the player is told, and has the set for now
	d.host.Prefer(tilesPreference, "own")
	d.setChoice, d.set = "own", set
	d.host.Say("Loaded the tile set " + set.Name() + ".")
}

func (d *desk) do(c command) {
	switch c {
	case doPlay:
		d.host.Begin()
	case doRestore:
		d.restore()
	case doSetup:
		d.openSetup()
	case doStatistics:
		d.openStatistics()
	case doTournament:
		d.openTournament()
	case doCommands:
		d.host.Show(game.HelpPage)
	case doMenu:
		d.host.Show(game.MenuPage)
	case doBoss:
		d.boss = true
	}
}

// menu returns a button for each command.
func menu(do func(command), choices ...choice) (buttons []game.Button) {
	for _, c := range choices {
		buttons = append(buttons, game.Button{Label: c.label, Key: letterFor(c.command), Do: func() { do(c.command) }})
	}
	return buttons
}

func (d *desk) tell(title, text string) {
	d.host.Open(&game.Dialog{Title: title, Text: text, Buttons: []game.Button{closeButton}})
}

// profile returns the player's, or nil after saying why it cannot be read.
func (d *desk) profile() *profile.Profile {
	p, err := profile.Parse(d.host.Load(game.Profile))
	if err != nil {
		d.tell("Statistics", "Nothing is being counted, because "+err.Error()+".")
	}
	return p
}

func (d *desk) underWay() bool { return d.rules != nil && d.rules.outcome == game.Playing }

// abandon calls then, first asking if that would give up a game.
func (d *desk) abandon(then func()) {
	if d.underWay() && d.rules.moves > 0 {
		d.host.Open(game.Confirm("Give up", "Give up the game in progress?", then))
	} else {
		then()
	}
}

func (d *desk) start(board uint16, options game.Values) {
	if err := d.host.Start(uint32(board), options); err != nil {
		d.tell("New game", "The game cannot start: "+err.Error()+".")
	}
}

func (d *desk) restore() {
	record := d.host.Load(savedItem)
	switch {
	case d.underWay() && d.rules.tournament:
		d.tell("Restore", notInTournament)
	case record == "":
		d.tell("Restore", "You have not saved a game.")
	default:
		d.abandon(func() {
			if err := d.host.Restore(record); err != nil {
				d.tell("Restore", "The saved game cannot be restored: "+err.Error()+".")
			}
		})
	}
}

package mahjongg

import "arcade/internal/game"

// The commands that several menus have.
var (
	layoutsChoice    = choice{"Layouts", doLayouts}
	extrasChoice     = choice{"Extras", doExtras}
	nextChoice       = choice{"Next board", doNext}
	againChoice      = choice{"Start this board again", doAgain}
	redoChoice       = choice{"Redo", doRedo}
	pairsChoice      = choice{"Pairs removed", doPairs}
	restoreChoice    = choice{"Restore the saved position", doRestore}
	tournamentChoice = choice{"Tournament", doTournament}
)

// boardChoices returns what can be done with the board on show.
func boardChoices(r *rules) []choice {
	if r.tournament || !r.underWay() {
		return []choice{pairsChoice, againChoice, nextChoice, restoreChoice}
	}
	return []choice{redoChoice, pairsChoice, againChoice, nextChoice, {"Save this position", doSave}, restoreChoice}
}

// extraChoices returns the commands that need no board, and that suit a surface.
func extraChoices(surface game.Surface) []choice {
	choices := []choice{{"Statistics", doStatistics}, tournamentChoice}
	if !surface.Terminal {
		choices = append(choices, choice{"Load a tile set", doLoadTiles})
	}
	if surface.HasKeys() {
		choices = append(choices, choice{"Boss screen", doBoss})
	}
	return choices
}

// menu returns a button for each command.
func menu(do func(command), choices ...choice) (buttons []game.Button) {
	for _, c := range choices {
		buttons = append(buttons, game.Button{Label: c.label, Key: letterFor(c.command), Do: func() { do(c.command) }})
	}
	return buttons
}

// offer opens a dialog in which each button is a command.
func offer(host game.Host, do func(command), title, text string, choices ...choice) {
	host.Open(&game.Dialog{Title: title, Text: text, List: true, Buttons: append(menu(do, choices...), game.Cancel)})
}

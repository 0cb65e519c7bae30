package mines

import (
	"strings"

	"arcade/internal/game"
)

// touchHelp stands in for the help screen where there are no keys to list.
func touchHelp() *game.Dialog {
	return &game.Dialog{
		Title: "How to play", Pauses: true, Buttons: []game.Button{game.Close},
		Text: "Dig every safe cell, or flag every mine. A count says how many mines touch its cell: in its own layer, and in the layer on each side.",
		Tables: []game.Table{{Rows: [][]string{
			{"Dig", "Tap a cell"},
			{"Flag", "Hold a cell"},
			{"See a count's cells", "Tap the count"},
			{"Dig or flag them all", "Tap it again"},
			{"Change layer", "Tap a small one, or swipe"},
			{"Turn the grid", "Drag it, in 3D"},
			{"Zoom or slide", "Use two fingers"},
		}}},
	}
}

// keyHelp names the keys, for the help screen and the foot.
type keyHelp struct {
	prompt    string      // shown when there is no message
	list      [][2]string // a label and its keys
	limitKeys [6]string
}

// refresh spells out the keys as the player has them now.
func (k *keyHelp) refresh(host game.Host, over bool) {
	keys := func(actions ...string) string {
		for i, action := range actions {
			actions[i] = host.KeyLabel(action)
		}
		return strings.Join(actions, " ")
	}
	switch {
	case host.Mode().Watched():
		k.prompt = host.Mode().Banner()
	case host.Surface().Touch && over:
		k.prompt = ""
	case host.Surface().Touch:
		k.prompt = "Tap a cell, or hold to flag it"
	case over:
		k.prompt = keys(actionReview) + " my board"
	case !host.Surface().Terminal:
		k.prompt = "Click uncovers, right flags, " + keys("nearer", "further") + " layer, " + keys(actionHelpScreen) + " help"
	default:
		k.prompt = keys(moveUncover) + " uncover  " + keys(moveFlag) + " flag  "
		if host.Mode() != game.ModeRace {
			k.prompt += keys(moveHint) + " hint  "
		}
		k.prompt += keys("nearer", "further") + " layer  " + keys(actionSolid) + " 3D  " + keys(actionHelpScreen) + " help  Esc menu"
	}

	k.list = k.list[:0]
	add := func(label, keys string) { k.list = append(k.list, [2]string{label, keys}) }
	add("Uncover", keys(moveUncover))
	add("Flag, query", keys(moveFlag, moveQuery))
	add("Hint", keys(moveHint))
	add("Cursor", keys("left", "right", "up", "down"))
	add("Layer", keys("nearer", "further"))
	add("Close, whole", keys(actionCloseUp, actionWhole))
	add("Zoom", keys(actionZoomIn, actionZoomOut))
	for i, label := range [...]string{"Left, right", "Up, down", "Roll"} {
		pair := turns[4*i:]
		add(label, keys(pair[0].name, pair[2].name))
		add("  quickly", keys(pair[1].name, pair[3].name))
	}
	add("Redefine", keys(game.KeysAction))
	for i, l := range limits {
		k.limitKeys[i] = keys(l.name+limitDown, l.name+limitUp)
	}
}

package mines

import (
	"strings"

	"arcade/internal/game"
)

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
		k.prompt = keys(actionReview) + " last position"
	case !host.Surface().Terminal:
		k.prompt = "Click uncovers, right flags, " + keys("nearer", "further") + " layer, " + keys(actionHelpScreen) + " help"
	default:
		k.prompt = keys(moveUncover) + " uncover  " + keys(moveFlag) + " flag  " + keys(moveHint) + " hint  " +
			keys("nearer", "further") + " layer  " + keys(actionHelpScreen) + " help  Esc menu"
	}

	k.list = k.list[:0]
	add := func(label, keys string) { k.list = append(k.list, [2]string{label, keys}) }
	if host.Surface().Touch {
		add("Cell", "tap")
		add("Flag", "hold")
		add("Short cut", "tap a count twice")
		add("Layer", "tap it, or swipe")
		add("Turn", "drag, in 3D")
		add("Zoom, slide", "two fingers")
		return
	}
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

package mines

import "arcade/internal/game"

// The actions that are neither moves nor in the tables below.
const (
	actionHelpScreen = "help-screen"
	actionSolid      = "solid"
	actionCloseUp    = "close-up"
	actionWhole      = "whole-grid"
	actionZoomIn     = "zoom-in"
	actionZoomOut    = "zoom-out"
	actionReview     = "last-position"
)

// An axisAction goes one way along an axis, or about it.
type axisAction struct {
	name, label string
	keys        []game.Key
	axis, by    int
}

// steps move the cursor, along the screen's axes.
var steps = []axisAction{
	{"left", "Cursor left", []game.Key{"Left", "PadLeft"}, xAxis, -1},
	{"right", "Cursor right", []game.Key{"Right", "PadRight"}, xAxis, 1},
	{"up", "Cursor up", []game.Key{"Up", "PadUp"}, yAxis, -1},
	{"down", "Cursor down", []game.Key{"Down", "PadDown"}, yAxis, 1},
	{"nearer", "Cursor nearer", []game.Key{"a", "PageUp", "PadLB"}, zAxis, -1},
	{"further", "Cursor further", []game.Key{"s", "PageDown", "PadRB"}, zAxis, 1},
}

// The speeds of turning, in degrees a second.
const (
	slowly  = 60
	quickly = 200
)

// turns rotate the grid about the screen's axes: left, right, up and down are
// where its front goes, and a roll is where its top goes.
var turns = []axisAction{
	{"turn-left", "Turn left", []game.Key{"z", "PadAimLeft"}, yAxis, slowly},
	{"turn-left-fast", "Turn left quickly", []game.Key{"Z"}, yAxis, quickly},
	{"turn-right", "Turn right", []game.Key{"x", "PadAimRight"}, yAxis, -slowly},
	{"turn-right-fast", "Turn right quickly", []game.Key{"X"}, yAxis, -quickly},
	{"turn-up", "Turn up", []game.Key{"'", "PadAimUp"}, xAxis, -slowly},
	{"turn-up-fast", "Turn up quickly", []game.Key{`"`, "@"}, xAxis, -quickly},
	{"turn-down", "Turn down", []game.Key{"/", "PadAimDown"}, xAxis, slowly},
	{"turn-down-fast", "Turn down quickly", []game.Key{"?"}, xAxis, quickly},
	{"roll-left", "Roll left", []game.Key{"o"}, zAxis, -slowly},
	{"roll-left-fast", "Roll left quickly", []game.Key{"O"}, zAxis, -quickly},
	{"roll-right", "Roll right", []game.Key{"p"}, zAxis, slowly},
	{"roll-right-fast", "Roll right quickly", []game.Key{"P"}, zAxis, quickly},
}

// A limit is one end of the range along an axis. It has a slider, a key that
// moves it down, and the same key with Shift to move it up.
type limit struct {
	name, label string
	down, up    game.Key
	axis        int
	upper       bool
}

var limits = []limit{
	{"x-from", "x from", "q", "Q", xAxis, false},
	{"x-to", "x to", "w", "W", xAxis, true},
	{"y-from", "y from", "e", "E", yAxis, false},
	{"y-to", "y to", "r", "R", yAxis, true},
	{"z-from", "z from", "t", "T", zAxis, false},
	{"z-to", "z to", "y", "Y", zAxis, true},
}

// What is added to a limit's name to name its two actions.
const (
	limitDown = "-down"
	limitUp   = "-up"
)

func (l limit) of(b box) int {
	if l.upper {
		return b.high[l.axis]
	}
	return b.low[l.axis]
}

func actions() []game.Action {
	bar := func(face string) game.Touch { return game.Touch{Zone: game.Bar, Face: face} }
	all := []game.Action{
		{Name: moveUncover, Label: "Uncover, or clear around a count", Keys: []game.Key{"Enter", "d", "PadA"}},
		{Name: moveFlag, Label: "Flag, or flag around a count", Keys: []game.Key{"f", "PadX"}},
		{Name: moveQuery, Label: "Query", Keys: []game.Key{"g", "PadB"}},
		{Name: moveHint, Label: "Hint", Keys: []game.Key{"h", "PadY"}, Touch: bar("Hint"), NotInRace: true},
	}
	for _, step := range steps {
		all = append(all, game.Action{Name: step.name, Label: step.label, Keys: step.keys, Repeats: true})
	}
	all = append(all,
		game.Action{Name: actionCloseUp, Label: "Close up on the cursor", Keys: []game.Key{"c", "PadRT"}},
		game.Action{Name: actionWhole, Label: "Show the whole grid", Keys: []game.Key{"v", "Home", "PadLT"}, InDemo: true, InPause: true},
		game.Action{Name: actionSolid, Label: "Solid grid or layers", Keys: []game.Key{"b"}, Touch: bar("3D"), InDemo: true},
		game.Action{Name: actionZoomIn, Label: "Zoom in", Keys: []game.Key{"+", "="}, Repeats: true, InDemo: true},
		game.Action{Name: actionZoomOut, Label: "Zoom out", Keys: []game.Key{"-"}, Repeats: true, InDemo: true},
	)
	for _, turn := range turns {
		all = append(all, game.Action{Name: turn.name, Label: turn.label, Keys: turn.keys, InDemo: true})
	}
	for _, l := range limits {
		label := "Lower " + l.name[:1] + " limit"
		if l.upper {
			label = "Upper " + l.name[:1] + " limit"
		}
		all = append(all,
			game.Action{Name: l.name + limitDown, Label: label + " down", Keys: []game.Key{l.down}, Repeats: true, InPause: true},
			game.Action{Name: l.name + limitUp, Label: label + " up", Keys: []game.Key{l.up}, Repeats: true, InPause: true},
		)
	}
	return append(all,
		game.Action{Name: actionHelpScreen, Label: "Help screen", Keys: []game.Key{"Space", "PadSelect"}, Touch: bar("Help")},
		game.Action{Name: actionReview, Label: "After a game: the mines, or my board", Keys: []game.Key{"l"}},
		game.Action{Name: game.PauseAction, Label: "Pause", Keys: []game.Key{"Esc", "PadStart"}},
		game.Action{Name: game.HelpAction, Label: "List the commands", Keys: []game.Key{"F1"}},
		game.Action{Name: game.KeysAction, Label: "Redefine keys", Keys: []game.Key{"k"}},
	)
}

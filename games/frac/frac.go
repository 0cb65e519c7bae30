// Package frac is Michael Glickman's PiFrac 1.0.1 for Palm OS, after FRAC by
// Max Tegmark and Per Bergland: pack falling boxes into a well, six by six and
// twelve high, so that its layers fill and vanish.
package frac

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// The moves. All but the first are also the names of their actions.
const (
	moveSlide               = "move" // DX DY, each from -1 to 1: to the right, and to the front
	moveTurn      game.Move = "turn"
	moveTurnBack  game.Move = "turn-back"
	moveLower     game.Move = "lower"
	moveDrop      game.Move = "drop"
	moveNextLevel game.Move = "next-level"
)

const (
	viewAction = "view"
	hintAction = "hint"
	flatWell   = "flat"
)

// directions are the actions that slide the block, as the viewer sees them.
var directions = map[string]step{
	"back-left": {-1, -1}, "back": {0, -1}, "back-right": {1, -1},
	"left": {-1, 0}, "right": {1, 0},
	"front-left": {-1, 1}, "front": {0, 1}, "front-right": {1, 1},
}

// The preferences that the view acts on.
var (
	wellPreference = game.Setting{Name: "well", Label: "The well", Kind: game.Choice, Choices: []string{"solid", flatWell}, Default: "solid", Only: game.Terminals,
		Help: "Flat shows it from the front and the side, as it always is without colour."}
	tallyAfterGame = game.Setting{Name: "tally", Label: "Count the blocks after a game", Kind: game.Toggle, Default: game.On, Hidden: true,
		Help: "With As the original, shows how many of each block you landed."}
	combinedKeys = game.Setting{Name: "combined-keys", Label: "Combined keys", Kind: game.Toggle, Default: game.On, Only: game.Browsers,
		Help: "Two directions together make a diagonal, and Turn with Lower held drops."}
	dropOnHold = game.Setting{Name: "hold-drops", Label: "Drop on holding Lower", Kind: game.Toggle, Default: game.On, Only: game.Browsers,
		Help: "When off, holding Lower goes on lowering."}
	repeatRate = game.Setting{Name: "repeat", Label: "Key repeat", Kind: game.Choice, Choices: []string{"slow", "normal", "fast"}, Default: "normal", Only: game.Browsers,
		Help: "How soon and how fast a held key repeats."}
)

// Game declares Frac.
var Game = &game.Game{
	ID:      "frac",
	Title:   "Frac",
	Tagline: "Pack falling boxes into a well, in three dimensions, until its layers fill and vanish.",
	Authors: "Michael Glickman, after Max Tegmark and Per Bergland",
	Machine: "Palm OS",
	Year:    2002,
	Accent:  0xc79bff,
	Rules:   1,

	Options: game.Settings{
		{Name: "level", Label: "Starting level", Kind: game.Number, Min: 1, Max: topLevel, Default: "1", Help: "How fast the blocks sink. After level 9, the speed returns to this one."},
		{Name: "dirty", Label: "Messy layers", Kind: game.Number, Min: 0, Max: len(dirtyBonus) - 1, Default: "0", Help: "Half-filled layers to start on, for a bonus."},
		{Name: "blocks", Label: "Blocks", Kind: game.Choice, Choices: []string{"ifrac", "dos"}, ChoiceLabels: []string{"Normal", "Easy"}, Default: "ifrac",
			Help: "Easy brings fewer large blocks, and is not ranked."},
	},
	Presets: []game.Preset{
		{Label: "Easy", Options: game.Values{"level": "1", "dirty": "0", "blocks": "dos"}},
		{Label: "Normal", Options: game.Values{"level": "1", "dirty": "0", "blocks": "ifrac"}},
		{Label: "Fast", Options: game.Values{"level": "5", "dirty": "0", "blocks": "ifrac"}},
		{Label: "Messy", Options: game.Values{"level": "1", "dirty": "4", "blocks": "ifrac"}},
	},
	Preferences: game.Settings{game.Original, wellPreference, tallyAfterGame, game.ResumeAtStart, combinedKeys, dropOnHold, repeatRate, game.LeftHanded},
	Actions: []game.Action{
		{Name: "left", Label: "Left", Keys: []game.Key{"Left", "Numpad4", "PadLeft"}, Touch: pad(1, 2, "←"), Repeats: true},
		{Name: "right", Label: "Right", Keys: []game.Key{"Right", "Numpad6", "PadRight"}, Touch: pad(3, 2, "→"), Repeats: true},
		{Name: "back", Label: "Back", Keys: []game.Key{"Up", "Numpad8", "PadUp"}, Touch: pad(2, 1, "↑"), Repeats: true},
		{Name: "front", Label: "Front", Keys: []game.Key{"Down", "Numpad2", "PadDown"}, Touch: pad(2, 2, "↓"), Repeats: true},
		{Name: "back-left", Label: "Back and left", Keys: []game.Key{"Numpad7", "Home"}, Repeats: true},
		{Name: "back-right", Label: "Back and right", Keys: []game.Key{"Numpad9", "PageUp"}, Repeats: true},
		{Name: "front-left", Label: "Front and left", Keys: []game.Key{"Numpad1", "End"}, Repeats: true},
		{Name: "front-right", Label: "Front and right", Keys: []game.Key{"Numpad3", "PageDown"}, Repeats: true},
		{Name: string(moveTurn), Label: "Turn", Keys: []game.Key{"x", "Numpad5", "PadB"}, Touch: pad(3, 1, "↻")},
		{Name: string(moveTurnBack), Label: "Turn back", Keys: []game.Key{"z", "PadX"}, Touch: pad(1, 1, "↺")},
		{Name: string(moveLower), Label: "Lower", Keys: []game.Key{"Enter", "Numpad0", "PadRB"}, Touch: game.Touch{Zone: game.LeftThumb, Column: 1, Row: 1}, Repeats: true},
		{Name: string(moveDrop), Label: "Drop", Keys: []game.Key{"Space", "PadA"}, Touch: game.Touch{Zone: game.LeftThumb, Column: 1, Row: 2}},
		{Name: string(moveNextLevel), Label: "Faster: go up a level", Keys: []game.Key{"l", "PadY"}, Touch: game.Touch{Zone: game.Bar, Face: "Faster"}, InDemo: true},
		{Name: viewAction, Label: "Turn the view", Keys: []game.Key{"v", "PadLB"}, Touch: game.Touch{Zone: game.Bar, Face: "View"}},
		{Name: hintAction, Label: "Hint: show a good place", Keys: []game.Key{"h"}},
		{Name: game.PauseAction, Label: "Pause", Keys: []game.Key{"p", "PadStart"}},
		{Name: game.HelpAction, Label: "List the commands", Keys: []game.Key{"?", "PadSelect"}},
		{Name: game.QuitAction, Label: "End the game", Keys: []game.Key{"q", "t"}, Touch: game.Touch{Zone: game.Bar, Face: "End"}},
	},
	Help: "Move and turn the block, then drop it on its shadow. A layer with no gaps vanishes, and several at once score more. " +
		"Red marks a hole: a gap with a cube above it.",
	Pointer: true,
	Intro: game.Intro{
		Aim:   "Pack the boxes: a layer with no gap in it vanishes.",
		Keys:  [2]string{"{left}, {right}, {back} and {front} move the box.", "{turn} turns it, and {drop} drops it on its shadow."},
		Mouse: [2]string{"{left}, {right}, {back} and {front} move, or drag.", "{turn} or a click turns the box, and {drop} drops it."},
		Touch: [2]string{"Drag to move the box, and tap to turn it.", "Tap its shadow to drop it."},
	},
	Cues: cues,

	Ladders: []game.Ladder{{Name: "main", Title: "Frac", Detail: "Levels", Reword: levelsPlayed, Bar: worldBar}},
	Rank:    rank,

	NewRules:      func(setup game.Setup) (game.Rules, error) { return newRules(setup), nil },
	NewView:       func(r game.Rules, host game.Host) game.View { return newView(r.(*rules), host) },
	NewTitle:      func(host game.Host) game.View { return &title{host: host} },
	NewAutoplayer: func(r game.Rules, seed uint32) game.Autoplayer { return newAutoplayer(r.(*rules), seed) },
}

// pad places a button under the right thumb.
func pad(column, row int, face string) game.Touch {
	return game.Touch{Zone: game.RightThumb, Column: column, Row: row, Face: face}
}

func rank(result game.Result) (game.Rank, error) {
	switch {
	case result.Options["blocks"] != "ifrac":
		return game.Rank{}, errors.New("easy blocks are not ranked")
	case result.Score == 0:
		return game.Rank{}, errors.New("a game that scored nothing is not ranked")
	}
	start := result.Options["level"] + "-" + result.Options["dirty"]
	return game.Rank{Ladder: "main", Key: result.Score, Detail: start + " (" + strconv.Itoa(result.Stats.Value("level_count")) + ")"}, nil
}

// levelsPlayed rewords a rank's detail, which is in the original's notation: "3-2 (11)" is a
// game from level 3, with 2 messy layers, to a level count of 11.
func levelsPlayed(detail string) string {
	start, count, found := strings.Cut(detail, " (")
	if !found {
		return detail
	}
	first, _, _ := strings.Cut(start, "-")
	last := strings.TrimSuffix(count, ")")
	if first == last {
		return first
	}
	return first + " to " + last
}

// worldBar keeps off the world table what is little more than a starting bonus.
func worldBar(result game.Result) error {
	least := max(worldScore, dirtyBonus[result.Options.Int("dirty")]*3/2)
	if result.Score < least {
		return errors.New("the world table takes scores of " + strconv.Itoa(least) + " or more")
	}
	return nil
}

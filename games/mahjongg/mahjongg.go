// Package mahjongg is Nels Anderson's Mah Jongg 3.3 for DOS: clear a heap of 144
// tiles, a matching pair of free ones at a time.
package mahjongg

import (
	"errors"
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/profile"
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// The options.
const (
	minutesOption    = "minutes"
	tournamentOption = "tournament"
	layoutOption     = "layout"
)

var minutesSetting = game.Setting{Name: minutesOption, Label: "Time limit", Kind: game.Number, Max: 999, Default: "0", Help: "In minutes, or 0 for none."}

// The preferences.
const (
	lookPreference       = "look"
	tilesPreference      = "tiles"
	backgroundPreference = "background"
	cursorPreference     = "cursor"
	displayPreference    = "display"
	shadePreference      = "shade"
	confirmPreference    = "confirm"
	winnablePreference   = "winnable"
	mousePreference      = "mouse"
	warnPreference       = "warn"
	fittedPreference     = "fitted"
)

// colorNames are those of [tile.Palette], in its order.
var colorNames = []string{
	"black", "navy", "forest", "teal", "maroon", "purple", "brown", "silver",
	"grey", "blue", "green", "cyan", "red", "magenta", "yellow", "white",
}

// A command is something that an action, a typed letter or a button asks for.
type command = string

// The commands. Those that are actions have the action's name.
const (
	goLeft, goRight, goUp, goDown command = "left", "right", "up", "down"

	doPick       command = "pick"
	doUndo       command = "undo"
	doRedo       command = "redo"
	doHint       command = "hint"
	doSafeHint   command = "safe-hint"
	doCanWin     command = "can-win"
	doAdvice     command = "advice"
	doNew        command = "new"
	doNext       command = "next"
	doAgain      command = "again"
	doBoardMenu  command = "board-menu"
	doExtras     command = "extras"
	doLoadTiles  command = "load-tiles"
	doSave       command = "save"
	doRestore    command = "restore"
	doPairs      command = "pairs"
	doSettings   command = "setup"
	doStatistics command = "statistics"
	doTournament command = "tournament"
	doBoss       command = "boss"
	doCommands   command = "commands"
	doMenu       command = "menu"
	doQuit       command = "end"
	doPlay       command = "play"
	doZoom       command = "zoom"
	doRewind     command = "rewind"
	doShuffle    command = "shuffle"
	doLayouts    command = "layouts"
	doImport     command = "import"
	doRemove     command = "remove"

	scrollLeft, scrollRight, scrollUp, scrollDown command = "scroll-left", "scroll-right", "scroll-up", "scroll-down"

	sayYes, sayNo, sayAlways command = "yes", "no", "always"
)

// Game declares Mah Jongg.
var Game = &game.Game{
	ID:      "mahjongg",
	Title:   "Mah Jongg",
	Tagline: "Clear a heap of tiles, a matching pair at a time: the 65,536 boards of 1988, and 24 new layouts.",
	Authors: "Nels Anderson",
	Machine: "DOS",
	Year:    1988,
	Accent:  0xff7a66,
	Rules:   layoutRules,

	Options: game.Settings{
		minutesSetting,
		{Name: tournamentOption, Label: "Tournament rules", Kind: game.Toggle, Default: game.Off, Help: "No undo, restore or hints, and the time limit is final."},
		layoutSetting(),
	},
	Presets: []game.Preset{
		{Label: "Quick", Options: game.Values{layoutOption: quickLayout}},
		{Label: "Tall", Options: game.Values{layoutOption: tallLayout}},
		{Label: "Classic", Options: game.Values{layoutOption: turtle.Layout.ID}},
	},
	Preferences: game.Settings{
		game.Original,
		{Name: tilesPreference, Label: "Tiles", Kind: game.Choice, Choices: []string{"standard", "flags", "blank", "own"}, ChoiceLabels: []string{"Chinese", "Flags", "Blank", "Your own"}, Default: "standard", Help: "Your own tiles are the last that you loaded or drew."},
		{Name: backgroundPreference, Label: "Table colour", Kind: game.Choice, Choices: colorNames, Default: "forest"},
		{Name: cursorPreference, Label: "Outline colour", Kind: game.Choice, Choices: colorNames, Default: "red", Help: "The outline follows the mouse or the arrows."},
		{Name: displayPreference, Label: "Colours", Kind: game.Choice, Choices: []string{"colour", "mono", "inverse"}, ChoiceLabels: []string{"All", "Grey", "Inverted grey"}, Default: "colour"},
		{Name: shadePreference, Label: "Shade blocked tiles", Kind: game.Toggle, Default: game.On},
		{Name: winnablePreference, Label: "Skip boards that cannot be won", Kind: game.Toggle, Default: game.Off, Help: "On the turtle this counts as a hint, except on today's board."},
		{Name: warnPreference, Label: "Ask before a hint or undo", Kind: game.Toggle, Default: game.On, Help: "Either one keeps a game out of the scores."},
		{Name: mousePreference, Label: "Use the mouse", Kind: game.Toggle, Default: game.On, Only: game.Terminals},
		game.Bell,
		{Name: lookPreference, Label: "Look", Kind: game.Choice, Choices: []string{"modern", "original"}, Default: "modern", Hidden: true},
		{Name: confirmPreference, Label: "Confirm pairs as the original does", Kind: game.Toggle, Default: game.On, Hidden: true},
		{Name: fittedPreference, Label: "A layout was chosen for this phone", Kind: game.Toggle, Default: game.Off, Hidden: true},
	},
	// No letter or digit is bound, since they are for typing.
	Actions: []game.Action{
		{Name: goLeft, Label: "Previous free tile", Keys: []game.Key{"Left", "PadLeft"}, Repeats: true},
		{Name: goRight, Label: "Next free tile", Keys: []game.Key{"Right", "PadRight"}, Repeats: true},
		{Name: goUp, Label: "Free tile above", Keys: []game.Key{"Up", "PadUp"}, Repeats: true},
		{Name: goDown, Label: "Free tile below", Keys: []game.Key{"Down", "PadDown"}, Repeats: true},
		{Name: doPick, Label: "Pick a tile", Keys: []game.Key{"Space", "PadA"}},
		{Name: sayNo, Label: "Let the tile go", Keys: []game.Key{"Delete", "PadB"}},
		{Name: game.HelpAction, Label: "How to play", Keys: []game.Key{"F1", "?", "PadSelect"}},
		{Name: doPairs, Label: "Pairs removed", Keys: []game.Key{"F2"}, InPause: true},
		{Name: doSettings, Label: "Settings", Keys: []game.Key{"F3"}, InPause: true},
		{Name: doUndo, Label: "Undo", Keys: []game.Key{"F4", "<", "PadLB"}, Touch: game.Touch{Zone: game.Bar}, Repeats: true},
		{Name: doStatistics, Label: "Statistics", Keys: []game.Key{"F5"}, InPause: true},
		{Name: doRedo, Label: "Redo", Keys: []game.Key{"F6", ">", "PadRB"}, Repeats: true},
		{Name: doTournament, Label: "Tournament", Keys: []game.Key{"F7"}, InPause: true},
		{Name: doHint, Label: "Hint", Keys: []game.Key{"F8", "/", "PadX"}},
		{Name: doAdvice, Label: "Choose a hint", Keys: []game.Key{"F9", "PadY"}, Touch: game.Touch{Zone: game.Bar, Face: "Hint"}, NotInRace: true},
		{Name: doBoss, Label: "Boss screen", Keys: []game.Key{"F10", "`"}, InPause: true},
		{Name: doNew, Label: "Another board", Keys: []game.Key{"+"}, NotInRace: true},
		{Name: doSave, Label: "Save this position", Keys: []game.Key{"["}},
		{Name: doRestore, Label: "Restore the saved position", Keys: []game.Key{"]"}},
		{Name: game.PauseAction, Label: "Pause", Keys: []game.Key{"Esc", "PadStart"}},
	},
	Pointer: true,
	Help: "A tile is free when nothing lies on it and its left or right side is open. Any season matches any other, and so does any flower. " +
		"Work on the long rows and the tall stacks first.",
	KeyHelp: "Type a letter and Enter: H hint, V hint that can still win, W can I still win, U undo, Z redo, S save, R restore, " +
		"N next board, A this board again, L layouts, X shuffle, T tournament, Q end the game.",

	Intro: game.Intro{
		Aim:   "Clear the heap by matching pairs of bright, free tiles.",
		Keys:  [2]string{"Arrows move and {pick} picks, or type a place: H5, Enter.", "{undo} takes a pair back, and {hint} gives a hint."},
		Mouse: [2]string{"Click a tile, then its twin.", "Shaded tiles are blocked."},
		Touch: [2]string{"Tap a tile, then its twin.", "Shaded tiles are blocked. Pinch to look closer."},
	},
	Cues: cues,

	Ladders:  ladders(),
	Rank:     rank,
	Daily:    daily,
	Progress: func(r game.Rules) int { return r.(*rules).progress() },

	NewRules:      newRules,
	NewView:       func(r game.Rules, host game.Host) game.View { return newView(r.(*rules), host.(game.StorageHost)) },
	NewTitle:      func(host game.Host) game.View { return &title{newSharedUI(host.(game.StorageHost), nil)} },
	NewAutoplayer: func(r game.Rules, seed uint32) game.Autoplayer { return newAutoplayer(r.(*rules), seed) },

	Extras: extras{},
}

// extras is what Mah Jongg asks of the arcade beyond what every game does.
type extras struct{}

var _ interface {
	game.Numbered
	game.FileOpener
	game.Profiler
	game.KeptProfiler
	game.ProfileMerger
	game.TurnTaker
	game.ExportGuard
} = extras{}

func (extras) Boards() int { return turtle.Boards }

func (extras) PickBoard(random uint32, preferences game.Values) uint32 {
	return uint32(boardFrom(uint16(random), preferences))
}

func (extras) Files() game.FileKind {
	return game.FileKind{Extension: ".til,.layout,.lay", MaxBytes: max(tile.MaxBytes, layout.MaxFileBytes)}
}

func (extras) Settle(profile string, r game.Rules) string { return settle(profile, r.(*rules)) }

// SettleKept is Settle for the game that Save wrote, which is never a tournament turn.
func (extras) SettleKept(text string, played game.Rules, again bool) string {
	r := played.(*rules)
	p, err := profile.Parse(text)
	if err != nil || !r.onTurtle() || r.moves == 0 {
		return text
	}
	if again {
		p.ImproveKept(r.number, r.Score())
	} else {
		p.CountKept(r.number, r.Score())
	}
	return p.String()
}

func (extras) MergeProfiles(ours, theirs string) (string, bool) {
	a, errA := profile.Parse(ours)
	b, errB := profile.Parse(theirs)
	if errA != nil || errB != nil || !a.Add(b) {
		return "", false
	}
	return a.String(), true
}

func (extras) Entrant(text string, r game.Rules) string {
	p, err := profile.Parse(text)
	if err != nil {
		return ""
	}
	return entrant(p, r.(*rules))
}

func rank(result game.Result) (game.Rank, error) {
	switch {
	case result.Outcome != game.Won:
		return game.Rank{}, errors.New("only a cleared board is ranked")
	case result.Stats.Value("hints")+result.Stats.Value("undos") > 0:
		return game.Rank{}, errors.New("a game with a hint, undo, shuffle or Restore is not ranked")
	}
	option, board := result.Options[layoutOption], strconv.Itoa(int(result.Seed))
	if title, _, spelt := layout.SplitOption(option); spelt { // whose table has no title of its own
		board = title + " " + board
	}
	return game.Rank{Ladder: ladderOf(option), Key: int(result.Time), Detail: board}, nil
}

// CheckExport keeps a tournament turn from being copied, which would be a way to restore it.
func (extras) CheckExport(setup game.Setup) error {
	if setup.Options.On(tournamentOption) {
		return errors.New("a tournament game stays where it is played")
	}
	return nil
}

// settle counts a game on the turtle in which a pair was removed, and enters any tournament turn
// in the standings. A profile that this release cannot read is left as it is.
func settle(text string, r *rules) string {
	p, err := profile.Parse(text)
	if err != nil || !r.onTurtle() || r.moves == 0 && entrant(p, r) == "" {
		return text
	}
	if r.moves > 0 {
		p.Count(r.number, r.Score())
	}
	if entrant(p, r) != "" {
		p.Tournament.Finish(r.Score())
	}
	return p.String()
}

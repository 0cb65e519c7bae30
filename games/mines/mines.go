// Package mines is !3DMine 2.03, A. W. Garrard's Minesweeper in three
// dimensions for RISC OS, with deals that need no guess and hints that explain.
//
// The rules are in rules.go, and deal a board with deal.go and deduce.go. Hints
// make the same deductions from what the player can see. In a browser the view
// paints discs through a camera (paint.go) and three layers flat (sheets.go),
// and in a terminal it draws all the layers side by side (layers.go).
package mines

import (
	"errors"
	"slices"
	"strconv"

	"arcade/internal/game"
)

// The ways to deal.
const (
	dealFair    = "fair"
	dealClassic = "classic"
)

const longestSide = 32

// A level is a board that has a preset. All but the first have a ladder too.
type level struct {
	name, title string
	size        spot
	mines       int
}

var levels = [...]level{
	{"", "Beginner", spot{8, 5, 5}, 8},
	{"small", "Small", spot{8, 5, 5}, 18},
	{"medium", "Medium", spot{8, 8, 8}, 50},
	{"large", "Large", spot{16, 16, 16}, 300},
}

func (l level) label() string {
	return l.title + ": " + sizeName(l.size) + ", " + strconv.Itoa(l.mines) + " mines"
}

func (l level) options() game.Values {
	return game.Values{
		"width": strconv.Itoa(l.size[xAxis]), "height": strconv.Itoa(l.size[yAxis]), "depth": strconv.Itoa(l.size[zAxis]),
		"mines": strconv.Itoa(l.mines), "deal": dealFair,
	}
}

// Choices of the preferences.
const (
	originalLook = "original"
	asDigits     = "digits"
	dimmed       = "dimmed"
	hidden       = "hidden"
)

var lookPreference = game.Setting{
	Name: "look", Label: "Look", Kind: game.Choice, Choices: []string{"clear", originalLook}, Default: "clear", Hidden: true,
	Help: "The original has red letters for counts, and in a browser only the solid grid.",
}

var countsPreference = game.Setting{
	Name: "counts", Label: "Counts", Kind: game.Choice, Choices: []string{asDigits, "letters"}, Default: asDigits,
	Help: "Letters run from A for 1 to Z for 26. As the original always has letters.",
}

var toolPreference = game.Setting{
	Name: "tap", Label: "A tap or click", Kind: game.Choice, Choices: []string{moveUncover, moveFlag, moveQuery}, ChoiceLabels: []string{"Dig", "Flag", "Query"},
	Default: moveUncover, Only: game.Browsers,
	Help: "The switch under the grid sets this too.",
}

var finishedPreference = game.Setting{
	Name: "finished", Label: "Finished counts", Kind: game.Choice, Choices: []string{"shown", dimmed, hidden}, Default: dimmed,
	Help: "A count is finished when its flags match it and all else around it is uncovered.",
}

// Game declares 3D Minesweeper.
var Game = &game.Game{
	ID:      "mines",
	Title:   "3D Minesweeper",
	Tagline: "Flag every mine in a solid grid, where each cell has 26 neighbours.",
	Authors: "A. W. Garrard",
	Machine: "Acorn RISC OS",
	Year:    1994,
	Accent:  ramps[blue][4],
	Rules:   1,

	Options: game.Settings{
		{Name: "width", Label: "Width", Kind: game.Number, Min: 2, Max: longestSide, Default: "8", Help: "Cells along x. The whole grid has at most 4,096."},
		{Name: "height", Label: "Height", Kind: game.Number, Min: 2, Max: longestSide, Default: "5", Help: "Cells along y."},
		{Name: "depth", Label: "Depth", Kind: game.Number, Min: 2, Max: longestSide, Default: "5", Help: "Cells along z."},
		{Name: "mines", Label: "Mines", Kind: game.Number, Min: 1, Max: mostCells - corners, Narrowed: true, Default: "8", Help: "At most the cells less the 8 corners."},
		{Name: "deal", Label: "Guessing", Kind: game.Choice, Choices: []string{dealFair, dealClassic}, ChoiceLabels: []string{"Never needed", "May be needed"},
			Default: dealFair, Help: "The original laid its mines at random, so a board could need a guess."},
	},
	Presets:     presets(),
	Preferences: game.Settings{game.Original, lookPreference, countsPreference, finishedPreference, toolPreference, game.Bell},
	Actions:     actions(),
	Pointer:     true,
	Help:        "Uncover every safe cell, or flag every mine. A count is the mines among a cell's 26 neighbours, in its own layer and the two beside it. The last flag ends the game.",
	KeyHelp:     "The mouse's left button uncovers, the right flags and the middle queries; on a count, with Shift, they clear or flag around it.",
	Intro: game.Intro{
		Aim:   "Dig every safe cell. Counts include the layers on each side.",
		Keys:  [2]string{"{left}, {right}, {up} and {down} move. {uncover} digs.", "{flag} flags, and {nearer} and {further} change the layer."},
		Mouse: [2]string{"Click to dig, and use the right button to flag.", "{nearer} and {further} change the layer. Drag to turn."},
		Touch: [2]string{"Tap to dig, and hold to flag.", "Tap a small layer to go there, a count to see its cells."},
	},
	Cues: cues,

	Ladders:  ladders(),
	Rank:     rank,
	Daily:    daily,
	Progress: func(r game.Rules) int { return progress(r.(*rules)) },
	Extras:   lateDealer{},

	NewRules:      newRules,
	NewView:       func(r game.Rules, host game.Host) game.View { return newView(r.(*rules), host) },
	NewTitle:      func(host game.Host) game.View { return newTitle(host) },
	NewAutoplayer: func(r game.Rules, seed uint32) game.Autoplayer { return newAutoplayer(r.(*rules), seed) },
}

func presets() (all []game.Preset) {
	for _, l := range levels {
		all = append(all, game.Preset{Label: l.title, Options: l.options()})
	}
	return all
}

func ladders() (all []game.Ladder) {
	for _, l := range levels[1:] {
		all = append(all, game.Ladder{Name: l.name, Title: l.label(), ByTime: true})
	}
	return all
}

// daily includes the first uncover, since a fair board depends on where that is.
func daily(rand *game.Rand) game.Opening {
	small := levels[1]
	seed := uint32(rand.Uint64())
	x, y := rand.Between(1, small.size[xAxis]-2), rand.Between(1, small.size[yAxis]-2)
	return game.Opening{Seed: seed, Options: small.options(), Moves: []game.Move{game.NewMove(moveUncover, x, y, 0)}}
}

// rank gives the most lasting reason first: the board, the deal, and then the play.
func rank(result game.Result) (game.Rank, error) {
	i := slices.IndexFunc(levels[:], func(l level) bool {
		return l.size == sizeOf(result.Options) && l.mines == result.Options.Int("mines")
	})
	// A board that is still to be dealt is taken to be fair.
	undealt := result.Stats.Value("uncovered") == 0 && result.Stats.Value("flags_left") > 0
	switch {
	case i == 0:
		return game.Rank{}, errors.New("beginner boards are not ranked")
	case i < 0:
		return game.Rank{}, errors.New("custom boards are not ranked")
	case result.Options["deal"] == dealClassic || result.Stats.Value("fair") == 0 && !undealt:
		return game.Rank{}, errors.New("a board that may need a guess is not ranked")
	case result.Stats.Value("hints") > 0:
		return game.Rank{}, errors.New("a game with hints is not ranked")
	case result.Outcome != game.Won:
		return game.Rank{}, errors.New("only a win is ranked")
	}
	return game.Rank{Ladder: levels[i].name, Key: int(result.Time)}, nil
}

// progress counts the cells cleared. Flags would tell which of them are right.
func progress(r *rules) int {
	if r.outcome == game.Won {
		return 1000
	}
	return 999 * r.cleared / (int(r.cells) - r.mines)
}

// lateDealer says that a fair board is fixed by its first uncover.
type lateDealer struct{}

func (lateDealer) OpeningMoves(setup game.Setup) int {
	if setup.Options["deal"] == dealClassic {
		return 0
	}
	return 1
}

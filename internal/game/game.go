// Package game is the contract between a game and the arcade around it.
//
// A game is a [Game] value: a declaration, from which the front ends make
// their menus, touch pad and help, and constructors for its three parts.
//
//   - [Rules] are a deterministic function of a seed, some options and a list
//     of timed moves.
//   - A [View] turns one viewer's input into moves, and draws.
//   - An [Autoplayer] makes the same moves that a person could.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package game

import "arcade/internal/screen"

// A Game declares one game.
type Game struct {
	ID      string // in records, URLs, commands and the name of its folder
	Title   string
	Tagline string // one sentence, for the home page and the lobby
	Authors string // of the original
	Machine string
	Year    int
	Accent  screen.Color // a bright colour from the original computer, for the game's pages

	// Rules is the newest version of the game's rules. NewRules must keep supporting every
	// earlier version, unchanged, because old records still use them.
	Rules int

	Options     Settings // change the rules, and are written in the record
	Presets     []Preset
	Preferences Settings // do not affect the rules, and can change during play
	Actions     []Action
	// Pointer says that the view wants hovering, dragging and zooming. If it is false, a swipe
	// is treated as one of the gamepad's direction buttons.
	Pointer bool
	// Stick is like Pointer, but applies only in browsers. It is for a view that is steered by
	// dragging. A terminal keeps the mouse for its own uses.
	Stick bool
	// Help is a few sentences for the page How to play.
	Help string
	// KeyHelp follows Help, for a player who has a keyboard.
	KeyHelp string
	// Intro is shown over the board at a player's first start.
	Intro Intro
	Cues  []Cue

	// Ladders are the game's score tables, the main one first.
	Ladders []Ladder
	// Rank places a result on a ladder, or says why the result is not ranked. It is also
	// called for games in progress. [Host.Place] passes the game as it stands, and [Host.Mark]
	// passes it as if it had been won with a score.
	Rank func(Result) (Rank, error)
	// Progress says how much of the board is done, in thousandths, to compare
	// rivals. A game needs it if its main ladder is by time.
	Progress func(Rules) int
	// Daily, if set, makes the daily board from that day's random numbers. The board must be a
	// ranked one. If Daily is nil, the daily board is a seed with the default options. Like
	// the rules, Daily must never change.
	Daily func(*Rand) Opening

	// NewRules sets a game up. Each option is present and in its own range;
	// the error is for options that do not fit together.
	NewRules func(Setup) (Rules, error)
	// NewView makes a view of rules that NewRules returned, at any point of play.
	NewView func(Rules, Host) View
	// NewTitle makes the view that is shown before play.
	NewTitle func(Host) View
	// NewAutoplayer makes a player for rules that NewRules returned. The seed is for the
	// autoplayer's own random numbers.
	NewAutoplayer func(rules Rules, seed uint32) Autoplayer

	// Extras holds what few games need. It may be nil, or any of [Numbered],
	// [FileOpener], [Profiler], [KeptProfiler], [ProfileMerger], [TurnTaker],
	// [ExportGuard] and [LateDealer].
	Extras any
}

// An Intro gives a game's aim in one line, and its controls in two more. A line has at
// most 60 characters. "{NAME}" in a line stands for the player's own key for that action.
type Intro struct {
	Aim   string
	Keys  [2]string
	Mouse [2]string // if it is empty, Keys is shown instead
	Touch [2]string
}

// An Opening is the start of a record.
type Opening struct {
	Seed    uint32
	Options Values
	Moves   []Move // made at time 0
}

// A Preset is a named set of option values. Options that it leaves out have their defaults.
type Preset struct {
	Label   string
	Options Values
}

// ByTime reports whether the game is played for the fastest win, and not the highest score.
func (g *Game) ByTime() bool { return g.Ladders[0].ByTime }

// Find returns the game with that ID, or nil.
func Find(games []*Game, id string) *Game {
	for _, g := range games {
		if g.ID == id {
			return g
		}
	}
	return nil
}

// Package player is what is kept for one player of one game: the game in
// progress, settings, keys and top scores. docs/storage.md lists the items.
//
// One rule holds for them all. A write names the version that it read, a stale
// write never wins, and what would be lost is set aside instead.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package player

import (
	"cmp"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Config says where a player's things are kept, and how.
type Config struct {
	Storage Storage
	// Tell shows the player a warning.
	Tell  func(notice string)
	Today func() string // as 2006-01-02
	Day   func() int    // since 1970, in UTC; it is needed only to sync
	// Shared is the storage of [Arcade]. If it is nil, Storage is used.
	Shared Storage
	// Name, if set, is the one that the player has claimed on a server.
	Name string
	// Witness says that the player can neither choose a random seed nor touch the
	// storage, so that a game played wholly here can be vouched for.
	Witness  bool
	Throttle match.Throttle
}

// A Player is one player's things for one game. It has their settings, and a part for everything else.
type Player struct {
	Items    *Items
	Identity *Identity
	Saves    *Saves // the main one
	Scores   *TopScores
	Activity *Activity
	Seats    *Seats
	Kept     *KeptGame
	Asides   *Asides
	Importer *Importer
	// Settings are those in force. Only ChangeSettings stores a change to them.
	Settings Settings

	// AllSaves are the main save, and then those of the daily boards.
	AllSaves [len(slots)]*Saves

	game   *game.Game
	config Config
	// stored are the preferences as FollowPreferences last found them.
	stored game.Values
}

// Open reads a player's settings. Everything else is read when it is needed,
// since another window may change it at any time.
func Open(g *game.Game, config Config) *Player {
	items := &Items{storage: config.Storage, tell: config.Tell, today: config.Today}
	p := &Player{Items: items, Settings: readSettings(g, items), game: g, config: config}
	shared := items
	if config.Shared != nil {
		shared = &Items{storage: config.Shared, tell: config.Tell, today: config.Today}
	}
	p.Identity = &Identity{items: shared, claimed: config.Name}
	for i, sl := range slots {
		p.AllSaves[i] = p.savesIn(sl)
	}
	p.Saves = p.AllSaves[0]
	p.Scores = &TopScores{game: g, items: items, throttle: config.Throttle}
	p.Activity = &Activity{game: g, items: items, scores: p.Scores}
	p.Scores.changed = p.Activity.NoteBests
	p.Seats = &Seats{items: items}
	p.Kept = &KeptGame{game: g, items: items, throttle: config.Throttle}
	p.Asides = &Asides{game: g, items: items, saves: p.Saves}
	p.Importer = &Importer{game: g, items: items, saves: p.Saves, asides: p.Asides}
	return p
}

func (p *Player) savesIn(sl slot) *Saves {
	return &Saves{game: p.game, items: p.Items, settings: &p.Settings, slot: sl, throttle: p.config.Throttle, witness: p.config.Witness, today: p.config.Day}
}

// DailySaves returns the save of a day's board.
func (p *Player) DailySaves(day int) *Saves { return p.AllSaves[dailySlot(day)] }

// LatestSaves returns the save of the daily board that was played last, if that is
// unfinished and no other game has been played since. Otherwise it returns the main save.
func (p *Player) LatestSaves() *Saves {
	item := latestItem(p.Items.storage)
	for _, saves := range p.AllSaves {
		if saves.slot.save == item {
			return saves
		}
	}
	return p.Saves
}

// IntroItem is there once the player has seen the game's introduction.
const IntroItem = "introduced"

// Introduce notes that the player is shown the game's introduction, and reports whether that is the first time.
func (p *Player) Introduce() bool {
	if p.Items.Load(IntroItem) != "" {
		return false
	}
	p.Items.Store(IntroItem, "", "yes")
	return true
}

// ReadSettings reads the settings again, once they have been imported or restored.
func (p *Player) ReadSettings() { p.Settings = readSettings(p.game, p.Items) }

// FollowPreferences takes over the preferences that another window has changed
// since it was last called. Those that are only assumed for this visit stay.
func (p *Player) FollowPreferences() {
	stored := readSettings(p.game, p.Items).Preferences
	for name, was := range p.stored {
		if stored[name] != was {
			p.Settings.Preferences[name] = stored[name]
		}
	}
	p.stored = stored
}

// ChangeSettings makes a change here, and the same one to what is stored, which
// another window may have changed too.
func (p *Player) ChangeSettings(change func(*Settings)) {
	change(&p.Settings)
	p.Items.editLines(settingsItem, func(lines []string) []string {
		stored := parseSettings(p.game, lines)
		change(&stored)
		return stored.lines(p.game)
	})
}

// A Finished is a game that has ended, and what became of it.
type Finished struct {
	Match     *match.Match
	Witnessed bool   // it was played wholly here
	Score     *Score // its entry in the top scores, or nil
	// Daily is its result if it was the first attempt at a daily board.
	Daily *api.DailyResult
	// Retry says that it was a later attempt at a daily board, and so counts for nothing.
	Retry bool
}

// Settle enters a finished game in the profile and the top scores.
func (p *Player) Settle(m *match.Match) Finished {
	name := p.Identity.Name()
	if turns, ok := p.game.Extras.(game.TurnTaker); ok {
		name = cmp.Or(turns.Entrant(p.Items.Load(game.Profile), m.Rules), name)
	}
	if profiler, ok := p.game.Extras.(game.Profiler); ok {
		p.Kept.count(m, profiler)
	}
	witnessed := p.Saves.takeWitness(m)
	score := p.Scores.enter(m, name, witnessed)
	return Finished{Match: m, Witnessed: witnessed, Score: score}
}

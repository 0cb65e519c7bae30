package game

// Numbered is for [Game.Extras] of a game whose seeds are board numbers.
type Numbered interface {
	// Boards returns the number of boards. They are numbered from 0.
	Boards() int
	// PickBoard turns a random board into one that suits the player's
	// preferences. A board that the player names is never changed.
	PickBoard(random uint32, preferences Values) uint32
}

// A FileOpener is the [Game.Extras] of a game whose title and view take a [File].
type FileOpener interface {
	Files() FileKind
}

// A FileKind describes the files that a player may give to a game.
type FileKind struct {
	Extension string // with its dot, or several with commas; a hint for the picker, and no check
	MaxBytes  int
}

// A Profiler is the [Game.Extras] of a game that keeps a [Profile] of the player.
type Profiler interface {
	// Settle returns the profile after one more finished game. It is called once for each
	// game, including a resigned game, and never for a demo. The profile is text in the game's
	// own versioned format, and starts empty.
	Settle(profile string, rules Rules) string
}

// A KeptProfiler is a [Profiler] of a game that the player can keep and restore, so
// that one game may end several times.
type KeptProfiler interface {
	// SettleKept is called in place of Settle each time that the kept game ends. If again is
	// true, the profile already counts that game, and should keep the better of the two
	// results.
	SettleKept(profile string, rules Rules, again bool) string
}

// A ProfileMerger is a [Profiler] that can combine the profiles from two devices.
type ProfileMerger interface {
	// MergeProfiles returns a profile that counts each game in either profile exactly once, if
	// that is possible.
	MergeProfiles(ours, theirs string) (merged string, ok bool)
}

// A TurnTaker is the [Game.Extras] of a game in which several people take turns on one
// player's device, as in a tournament.
type TurnTaker interface {
	// Entrant returns the name of the person who played a game, or "" if it was the player. It
	// is given the profile from before the game is settled. A top score is entered under that
	// name.
	Entrant(profile string, rules Rules) string
}

// An ExportGuard is the [Game.Extras] of a game in which some matches must stay on the
// device where they are played.
type ExportGuard interface {
	// CheckExport says why a match may not be exported, shared or imported.
	CheckExport(Setup) error
}

// A LateDealer is the [Game.Extras] of a game whose board depends on the first moves as
// well as on the seed. Minesweeper, for example, lays its mines at the first click.
type LateDealer interface {
	// OpeningMoves returns how many moves it takes to fix the board.
	OpeningMoves(Setup) int
}

// An ItemNamer is the [Game.Extras] of a game that stores items of its own.
type ItemNamer interface {
	Items() []NamedItem
}

// A NamedItem is a stored item and what a player calls it, in lower case.
type NamedItem struct{ Item, Name string }

// LastSeed returns the highest seed that the game takes.
func (g *Game) LastSeed() uint32 {
	if numbered, ok := g.Extras.(Numbered); ok {
		return uint32(numbered.Boards() - 1)
	}
	return 1<<32 - 1
}

// FitSeed turns 32 random bits into a seed that the game takes.
func (g *Game) FitSeed(bits uint32) uint32 {
	return uint32(uint64(bits) % (uint64(g.LastSeed()) + 1))
}

// SeedLabel returns what the game calls its seed: Board or Seed.
func (g *Game) SeedLabel() string {
	if _, ok := g.Extras.(Numbered); ok {
		return "Board"
	}
	return "Seed"
}

// Files describes the files that the game takes. It is zero if there are none.
func (g *Game) Files() FileKind {
	if opener, ok := g.Extras.(FileOpener); ok {
		return opener.Files()
	}
	return FileKind{}
}

package game

// Numbered is for [Game.Extras] of a game whose seeds are board numbers.
type Numbered interface {
	// Boards returns how many there are. They count from 0.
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
	// Settle returns the profile after one more finished game. It is called
	// once for each, resigned ones included, and never for a demo. The profile
	// is the game's own versioned text, at first empty.
	Settle(profile string, rules Rules) string
}

// A KeptProfiler is a [Profiler] of a game that the player can keep and restore, so
// that one game may end several times.
type KeptProfiler interface {
	// SettleKept is called in place of Settle for each ending of the kept game. Again
	// says that the profile counts that game already, and should keep its better result.
	SettleKept(profile string, rules Rules, again bool) string
}

// A ProfileMerger is a [Profiler] whose profiles from two devices need not clash.
type ProfileMerger interface {
	// MergeProfiles returns one that counts every game of two exactly once, if it can tell how.
	MergeProfiles(ours, theirs string) (merged string, ok bool)
}

// A TurnTaker is the [Game.Extras] of a game in which several people take turns at one player's place.
type TurnTaker interface {
	// Entrant returns whose turn a game is, by the profile before the game is
	// settled, or "" if it is the player's own. A top score is entered under that name.
	Entrant(profile string, rules Rules) string
}

// An ExportGuard is the [Game.Extras] of a game that keeps some matches where they are played.
type ExportGuard interface {
	// CheckExport says why a match may not be exported, shared or imported.
	CheckExport(Setup) error
}

// A LateDealer is the [Game.Extras] of a game whose board is fixed by its first
// moves, so that a seed alone is not one board.
type LateDealer interface {
	// OpeningMoves returns how many first moves that takes.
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

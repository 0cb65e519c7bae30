package game

// QuietTime is how long input must stop before a screen that opened by itself takes any.
const QuietTime Millis = 500

// A Host is the arcade as a view sees it.
type Host interface {
	// Play makes a move now, and reports whether the move had an effect. It also ends a pause.
	// It panics if the rules return an error, because that is a bug in the view.
	Play(Move) bool
	// Begin does what the Play button does. A title screen calls it when it has finished.
	Begin()
	// Start begins a new game, resigning any in progress without asking.
	// Options that are left out are as the player last chose them.
	Start(seed uint32, options Values) error

	Phase() Phase
	Mode() Mode
	// Now returns the play time. It stands still during a pause, and while the view calls
	// [Pace.Hold].
	Now() Millis
	// Clock returns a time that never stands still, for animations.
	Clock() Millis
	// Seed returns a fresh random seed.
	Seed() uint32
	// Place returns the place, from 1, that the game would take in the player's top scores if
	// it ended now. It returns 0 if the game would not be listed.
	Place() int
	// Mark says whether the game is ranked. A view warns the player before a move that would
	// make it unranked.
	Mark() Mark
	// TakeAid notes an aid in the record, for good, and reports whether it is allowed. It is
	// not in a race, or in a game that is only watched.
	TakeAid(Aid) bool
	// Aid returns the aid that the record notes, or "".
	Aid() Aid

	// Surface returns what the view is drawn on, and played with.
	Surface() Surface
	// Held reports whether a key or button of the action is down.
	Held(action string) bool
	// AskForQuiet keeps presses, clicks and drags that were meant for play from a screen
	// of the view's own. The view gets none until that clock time, and after it until
	// they have stopped for [QuietTime]. The wait ends early if the view stops holding.
	AskForQuiet(until Millis)
	// QuietAt returns the clock time at which that wait ends, if no more input comes.
	// A view passes it to [Pace.HoldUntil].
	QuietAt() Millis
	// KeyLabel names the action's first key, as the player has it bound.
	KeyLabel(action string) string
	// Preferences returns the game's preferences. Only Prefer changes them.
	Preferences() Values
	Prefer(name, value string)

	// Say tells a screen reader what just happened, in a sentence.
	Say(sentence string)
	// Ring rings the bell.
	Ring()
	// Sound plays one of the game's cues, in a browser. The attract mode is silent.
	Sound(Sound)
	// Open shows a dialog over the game. Play time goes on, unless the dialog Pauses.
	Open(*Dialog)
}

// A StorageHost is a [Host] with what a game needs to keep saves, files and
// setup dialogs of its own. The arcade's Host is always one.
type StorageHost interface {
	Host

	// Keep stores the game so far as the item [Kept]. Like [StorageHost.Store], it takes the
	// text that the view last read from that item.
	Keep(read string) error
	// Restore returns to the game that Keep stored, and plays the move mark so that the record
	// shows the restore. If a different game is in progress, it is resigned. A game counts
	// once in the statistics, however often it is restored.
	Restore(mark Move) error

	// Name returns the name that the player has given or claimed, or "".
	Name() string
	// Choose saves the player's choice of an option, as the New game page does.
	Choose(option, value string)
	// Chosen returns the value of an option that the next game will have.
	Chosen(option string) string
	// Best returns the player's best score or time on a ladder, if they have one.
	Best(ladder string) (key int, ok bool)

	// Show opens one of the arcade's own dialogs, pausing a game in play.
	Show(Page)
	// PickFile opens the browser's file picker; a terminal has none. If the
	// player picks a file, it arrives as a [File] input.
	PickFile()

	// Load returns a text that the game keeps for this player, or "". The
	// item's name is a word in lower case; [Profile] is one.
	Load(item string) string
	// Store changes an item from the text that the view read to a new one. It fails if
	// another window has changed the item since. It also fails for [Profile] and [Kept]
	// unless the mode is [Mode.Own]. If it fails, the player has been told.
	Store(item, read, text string) error
}

// The items that the arcade writes for a game.
const (
	Profile = "profile" // which a [Profiler] keeps up to date
	Kept    = "kept"    // the record that [StorageHost.Keep] wrote
)

// A Phase is what the arcade is doing with a game.
type Phase string

// The phases. Their values are those of the embed's data-state attribute.
const (
	Ready  Phase = "ready" // the title is showing
	InPlay Phase = "playing"
	Paused Phase = "paused"
	Over   Phase = "over"
)

// A Page is one of the arcade's own dialogs.
type Page string

// The pages.
const (
	MenuPage        Page = "menu"
	HelpPage        Page = "help"
	KeysPage        Page = "keys"
	NewGamePage     Page = "new"
	OptionsPage     Page = "options"     // the form of a custom game
	PreferencesPage Page = "preferences" // Settings
	RacePage        Page = "race"
	ScoresPage      Page = "scores"
	ReviewPage      Page = "review" // of the replay on show
	ResultPage      Page = "result"
)

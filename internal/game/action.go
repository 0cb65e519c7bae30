package game

// An Action declares something that the player can ask for with one key or button. The
// arcade itself carries out [PauseAction], [HelpAction], [KeysAction] and [QuitAction],
// and passes every other action to the view.
type Action struct {
	Name  string
	Label string
	// Keys are the default keys and gamepad buttons, the best known first.
	Keys []Key
	// Touch is the action's button on the screen, if its Zone is set.
	Touch Touch
	// Repeats says that holding the key repeats the action.
	Repeats bool
	// InDemo says that the action works while the autoplayer plays.
	InDemo bool
	// InPause says that the action works during a pause, and does not end it.
	InPause bool
	// NotInRace hides the action's button in a live race, where the view refuses it.
	NotInRace bool
}

// The actions that the arcade carries out. A game declares those it wants,
// with keys that do not clash with its own. Esc always pauses.
const (
	PauseAction = "pause" // pauses and opens the menu
	HelpAction  = "help"  // lists the commands
	KeysAction  = "keys"  // redefines the keys
	QuitAction  = "quit"  // resigns, after asking
)

// A Touch places an action's button on the screen.
type Touch struct {
	Zone Zone
	// Column and Row count from 1 within the left or right zone. A button in the Bar ignores
	// them.
	Column, Row int
	// Face is the word or arrow on the button. If it is empty, the action's Label is used.
	Face string
}

// A Zone is a group of buttons.
type Zone string

// The two zones under the player's thumbs are shown only on touch screens. The bar is
// shown in every browser.
const (
	LeftThumb  Zone = "left"
	RightThumb Zone = "right"
	Bar        Zone = "bar"
)

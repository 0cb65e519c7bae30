package game

// An Input is something that the player did. Its Event says which of the other fields are
// set.
type Input struct {
	Event  Event
	Action string // an action's name, or for Adjust a control's
	Key    Key

	// X and Y are in the canvas's pixels or the grid's cells, whichever the
	// view last drew, and may lie outside it.
	X, Y   int
	DX, DY int
	Button MouseButton
	Shift  bool
	Finger bool // a touch, which is less exact than a mouse and cannot hover

	Scale float64
	Value int

	// Name and Data are a file's name and contents. If the file is over the limit in
	// [Game.Files], Data may be cut short, but is still longer than the limit.
	Name string
	Data []byte
}

// An Event is a kind of input.
type Event uint8

// Terminals report no releases: there every Press is followed at once by its
// Release, and a held key arrives as more presses, after a delay.
const (
	Press   Event = iota // Action begins
	Repeat               // Action, which Repeats, is still held
	Release              // Action ends
	Type                 // Key, which no action has, was pressed
	Click                // Button went down and up at X, Y
	Hover                // the mouse is at X, Y
	Drag                 // the pointer moved by DX, DY to X, Y with Button down; two fingers are the Middle one
	Zoom                 // the wheel or a pinch asks for Scale times the size, about X, Y
	Adjust               // the control named in Action was set to Value
	File                 // the player picked or dropped the file Name, which holds Data
	Dwell                // a finger has rested at X, Y for a long press; no Click follows
	Lift                 // the pointer that was dragging went up at X, Y
)

// Skips reports whether the input should skip an animation, as a key, click or tap does.
func (in Input) Skips() bool { return in.Event == Press || in.Event == Type || in.Event == Click }

// A MouseButton is a button of the mouse. A finger is the Left one.
type MouseButton uint8

// The mouse's buttons.
const (
	Left MouseButton = iota
	Middle
	Right
)

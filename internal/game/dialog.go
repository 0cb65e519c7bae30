package game

// A Dialog is a menu, a form, a question or some tables. The browser shows it
// as HTML and the terminal as a box; neither knows what it is about.
type Dialog struct {
	// ID, if set, keeps the dialog from being open twice: opening it again returns to the open
	// one. The arcade's own dialogs use their [Page] as their ID.
	ID    string
	Title string
	// Headline, if set, is a few words that are shown large above the text, such as a result.
	Headline string
	Text     string
	// QR, if set, is a link to show as a QR code, where there is room.
	QR     string
	Tables []Table
	// Fields begin with their Default.
	Fields Settings
	// Change, if set, makes the form live: it gets all the values whenever one has
	// changed, so the form needs no button to save them. An error is shown in the dialog.
	Change func(Values) error
	// Buttons are in order of importance: the first has the focus, and Enter
	// in a field presses it.
	Buttons []Button
	// List stacks the buttons, as in a menu. Otherwise they stand in a row.
	List bool
	// Pauses stops a game in play for as long as the dialog is open.
	Pauses bool
	// Dismiss, if set, is called when the dialog is closed by Esc or Timeout.
	Dismiss func()
	// Timeout, unless it is zero, closes the dialog after that long.
	Timeout Millis
	// Capture, if set, receives the next key that is pressed. Esc closes the dialog instead.
	Capture func(Key)
}

// A Table is rows of text. Every row has the same number of cells.
type Table struct {
	Title    string
	Headings []string // or none, for a list of labels and values
	Rows     [][]string
	Mark     int // a row to highlight, from 1
}

// A Button closes its dialog and then calls Do, Submit or Edit, if it has one.
type Button struct {
	Label  string
	Detail string // shown beside the label
	Key    Key    // a short cut, in a dialog without fields
	// Stay leaves the dialog open, beneath whatever the button opens.
	Stay bool
	// Preset marks one of a row of choices, such as a tab. That row is shown before the
	// tables and the fields.
	Preset bool
	// Selected marks the Preset that is in force, as a tab or a radio button is marked.
	Selected bool
	// Row, unless it is 0, shows the button as a row of the dialog's tables instead. Rows
	// are counted from 1, through all the tables. The Label then only names the row.
	Row int
	// Commits marks a button that stray keys must never press, although it asks no question.
	Commits bool
	// Warning marks a button that destroys something, and is the question that the player must
	// confirm first. Such a button has no Key in a dialog that the player did not open.
	Warning string
	Do      func()
	// Submit gets the fields' values, once each is in its range. An error is
	// shown in the dialog, which stays open.
	Submit func(Values) error
	// Edit gets the fields as they have been typed, unchecked.
	Edit func(Values)
}

// The buttons that only close their dialog.
var (
	Close  = Button{Label: "Close"}
	Cancel = Button{Label: "Cancel"}
	Back   = Button{Label: "Back"}
)

// Harmless reports whether a stray key may press the button.
func (b Button) Harmless() bool { return !b.Commits && b.Submit == nil && b.Warning == "" }

// Confirm returns a dialog that asks a question, and calls yes if the player agrees. The
// No button has the focus, so that pressing Enter twice does no harm.
func Confirm(title, question string, yes func()) *Dialog {
	return &Dialog{Title: title, Text: question, Buttons: []Button{
		{Label: "No", Key: "n"},
		{Label: "Yes", Key: "y", Do: yes},
	}}
}

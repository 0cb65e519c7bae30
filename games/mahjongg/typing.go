package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// letters are the commands that are typed, each followed by Enter since some
// letters are also columns.
var letters = [...]struct {
	key     game.Key
	command command
}{
	{"h", doHint}, {"v", doSafeHint}, {"w", doCanWin}, {"u", doUndo}, {"z", doRedo}, {"s", doSave},
	{"r", doRestore}, {"n", doNext}, {"a", doAgain}, {"t", doTournament}, {"q", doQuit},
	{"l", doLayouts}, {"x", doShuffle},
}

var scrollKeys = map[game.Key]command{"pageup": scrollUp, "pagedown": scrollDown, "home": scrollLeft, "end": scrollRight}

func letterFor(c command) game.Key {
	for _, letter := range letters {
		if letter.command == c {
			return letter.key
		}
	}
	return ""
}

func commandFor(key game.Key) command {
	for _, letter := range letters {
		if letter.key == key {
			return letter.command
		}
	}
	return ""
}

// A commandLine is what has been typed ahead of Enter, in capitals: a stack or a letter.
type commandLine struct {
	text   string
	prompt string // as it is shown, kept so that a frame does not allocate
}

func (l *commandLine) set(text string) { l.text, l.prompt = text, text+"_ then Enter" }

// add takes a lower-case letter or a digit if there is room, and reports whether it did.
func (l *commandLine) add(key game.Key, board *layout.Layout) bool {
	longest := 1 + len(rowLabel(len(board.RowTops)-1))
	fits := len(l.text) < longest && len(key) == 1 && (key >= "a" && key <= "z" || key >= "0" && key <= "9")
	if fits {
		l.set(l.text + key.Label())
	}
	return fits
}

func (l *commandLine) backspace() { l.set(l.text[:max(len(l.text)-1, 0)]) }

// take empties the line, and returns what it held.
func (l *commandLine) take() string {
	text := l.text
	l.text = ""
	return text
}

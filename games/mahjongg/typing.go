package mahjongg

import "arcade/internal/game"

// letters are the commands that are typed, each followed by Enter since some
// letters are also columns.
var letters = [...]struct {
	key     game.Key
	command command
}{
	{"h", doHint}, {"v", doSafeHint}, {"w", doCanWin}, {"u", doUndo}, {"z", doRedo}, {"s", doSave},
	{"r", doRestore}, {"n", doNext}, {"a", doAgain}, {"t", doTournament}, {"q", doQuit},
}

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
type commandLine string

// add takes a lower-case letter or a digit if there is room, and reports whether it did.
func (l *commandLine) add(key game.Key) bool {
	fits := len(*l) < 2 && len(key) == 1 && (key >= "a" && key <= "z" || key >= "0" && key <= "9")
	if fits {
		*l += commandLine(key.Label())
	}
	return fits
}

func (l *commandLine) backspace() { *l = (*l)[:max(len(*l)-1, 0)] }

// take empties the line, and returns what it held.
func (l *commandLine) take() string {
	line := *l
	*l = ""
	return string(line)
}

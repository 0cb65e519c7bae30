package mahjongg

import (
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// letters are the commands that are typed, each followed by Enter since some
// letters are also columns.
var letters = [...]struct {
	key     game.Key
	command command
}{
	{"h", doHint}, {"v", doSafeHint}, {"w", doProspects}, {"u", doUndo}, {"z", doRedo}, {"s", doSave},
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

func (v *view) typeKey(key game.Key) {
	key = game.Key(game.Lower(string(key)))
	switch isLetter := len(key) == 1 && key >= "a" && key <= "z"; {
	case !v.underWay(): // Enter would begin a new game, so letters work at once
		v.do(commandFor(key))
	case key == "y" && v.typed == "":
		v.do(sayYes)
	case key == "n" && v.typed == "" && v.confirming():
		v.do(sayNo)
	case key == "enter":
		v.submit()
	case key == "backspace":
		v.typed = v.typed[:max(len(v.typed)-1, 0)]
	case len(v.typed) < 2 && (isLetter || len(key) == 1 && key >= "0" && key <= "9"):
		v.typed, v.steering = v.typed+key.Label(), false
	}
}

// submit is Enter.
func (v *view) submit() {
	line := v.typed
	v.typed = ""
	column, row, isStack := turtle.ParseStack(line)
	place, present := v.board.Top(column, row)
	switch c := commandFor(game.Key(game.Lower(line))); {
	case line == "" && (v.steering || v.confirming() || v.offering()):
		v.do(doPick)
	case line == "" || line == "N" && v.offering(): // there, N alone might have begun N5
		v.drop()
	case c != "":
		v.do(c)
	case !isStack:
		v.refuse(line + " is no command, and no column A to O with a row 1 to 9.")
	case !present:
		v.refuse("There is no tile at " + line + ".")
	default:
		v.cursor = nowhere
		v.pick(place)
	}
}

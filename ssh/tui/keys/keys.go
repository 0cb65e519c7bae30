// Package keys makes one keyboard of the many that terminals have.
package keys

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"arcade/internal/game"
)

// A Decoder mends the keys that Bubble Tea's parser gives.
type Decoder struct {
	// The Linux console sends F1 to F5 as ESC [ [ and a letter, which parse as two events.
	consoleFunction bool
}

var keypad = map[rune]rune{
	tea.KeyKpEnter: tea.KeyEnter, tea.KeyKpPlus: '+', tea.KeyKpMinus: '-', tea.KeyKpMultiply: '*', tea.KeyKpDivide: '/',
	tea.KeyKpDecimal: '.', tea.KeyKpComma: ',', tea.KeyKpEqual: '=',
	tea.KeyBegin: '5', tea.KeyKpBegin: '5', // without NumLock
	tea.KeyFind: tea.KeyHome, tea.KeySelect: tea.KeyEnd,
}

// Some terminals send Ctrl+H for Backspace, and some scripts Ctrl+J for Enter.
var controls = map[rune]rune{'h': tea.KeyBackspace, 'j': tea.KeyEnter}

// Decode returns the keys in a message. Esc and a key in one packet read as that
// key with Alt, which the arcade has no use for, so they count as the two. Of the
// keys with Ctrl, only C, L and Z are left.
func (d *Decoder) Decode(msg tea.Msg) []tea.KeyPressMsg {
	afterBrackets := d.consoleFunction
	d.consoleFunction = msg == tea.Msg(uv.UnknownCsiEvent("\x1b[["))
	if msg == tea.Msg(uv.UnknownCsiEvent("\x1b[G")) { // that console's 5 without NumLock
		return []tea.KeyPressMsg{press('5')}
	}
	key, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	typed, _ := utf8.DecodeRuneInString(key.Text)
	plain := press(key.Code)
	var attached []tea.KeyPressMsg // the parser gives a letter and the marks or joiners after it as one key
	switch ctrl := key.Mod.Contains(tea.ModCtrl); {
	case afterBrackets && typed >= 'A' && typed <= 'E':
		plain = press(tea.KeyF1 + typed - 'A')
	case key.Code >= tea.KeyKp0 && key.Code <= tea.KeyKp9:
		plain = press('0' + key.Code - tea.KeyKp0)
	case keypad[key.Code] != 0:
		plain = press(keypad[key.Code])
	case key.Code == tea.KeyTab:
		plain.Mod = key.Mod & tea.ModShift
	case names[key.Code] != "":
	case ctrl && controls[key.Code] != 0:
		plain = press(controls[key.Code])
	case ctrl && (key.Code == 'c' || key.Code == 'l' || key.Code == 'z'):
		plain = tea.KeyPressMsg{Code: key.Code, Mod: tea.ModCtrl}
	case ctrl:
		return nil
	case key.Text != "" && isText(typed):
		plain = press(typed)
		for _, r := range []rune(key.Text)[1:] {
			attached = append(attached, press(r))
		}
	}
	if key.Mod.Contains(tea.ModAlt) {
		return append([]tea.KeyPressMsg{press(tea.KeyEscape), plain}, attached...)
	}
	return append([]tea.KeyPressMsg{plain}, attached...)
}

// isText reports whether a character can be typed into a field. The zero-width
// non-joiner and joiner print nothing, but Persian and Indic names are spelt with them.
func isText(r rune) bool { return unicode.IsPrint(r) || unicode.Is(unicode.Join_Control, r) }

func press(code rune) tea.KeyPressMsg {
	if isText(code) {
		return tea.KeyPressMsg{Code: code, Text: string(code)}
	}
	return tea.KeyPressMsg{Code: code}
}

var names = map[rune]game.Key{
	tea.KeyUp: "Up", tea.KeyDown: "Down", tea.KeyLeft: "Left", tea.KeyRight: "Right",
	tea.KeySpace: "Space", tea.KeyEnter: "Enter", tea.KeyEscape: "Esc", tea.KeyTab: Tab,
	tea.KeyBackspace: "Backspace", tea.KeyDelete: "Delete", tea.KeyInsert: "Insert",
	tea.KeyHome: "Home", tea.KeyEnd: "End", tea.KeyPgUp: "PageUp", tea.KeyPgDown: "PageDown",
}

// Tab is the front end's own, and never reaches a game.
const Tab game.Key = "Tab"

// Name returns what games call a decoded key, or "".
func Name(key tea.KeyPressMsg) game.Key {
	switch {
	case names[key.Code] != "":
		return names[key.Code]
	case key.Code >= tea.KeyF1 && key.Code <= tea.KeyF12:
		return game.Key("F" + strconv.Itoa(int(key.Code-tea.KeyF1)+1))
	}
	return game.Key(key.Text)
}

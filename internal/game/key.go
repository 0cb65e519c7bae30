package game

import (
	"strings"
	"unicode/utf8"
)

// A Key names a key or a gamepad button. It is one of:
//
//   - a character as typed: "?", "z", "Z". A letter that is bound in one case
//     only answers to both.
//   - a key with a name: Up, Down, Left, Right, Space, Enter, Esc, Backspace,
//     Delete, Insert, Home, End, PageUp, PageDown, F1 to F12.
//   - a place on the keyboard, whatever the layout prints there: KeyA to KeyZ,
//     Digit0 to Digit9, Numpad0 to Numpad9. A terminal knows no places, and
//     takes the character that a US keyboard has there.
//   - a button of the standard gamepad: PadA, PadB, PadX, PadY, PadLB, PadRB,
//     PadLT, PadRT, PadSelect, PadStart; PadUp, PadDown, PadLeft and PadRight
//     for the direction buttons or the left stick; PadAimUp, PadAimDown,
//     PadAimLeft and PadAimRight for the right stick.
//
// Tab is not a Key: it always leaves the game.
type Key string

// IsPad reports whether the key is on a gamepad.
func (k Key) IsPad() bool { return strings.HasPrefix(string(k), "Pad") }

// IsArrow reports whether the key is one of the four arrows.
func (k Key) IsArrow() bool { return k == "Up" || k == "Down" || k == "Left" || k == "Right" }

// IsCharacter reports whether the key is named by the character that it types.
func (k Key) IsCharacter() bool { return utf8.RuneCountInString(string(k)) == 1 }

// Typed returns the character that a US keyboard has at a place such as KeyA. It returns
// any other key unchanged.
func (k Key) Typed() Key {
	for _, prefix := range [...]string{"Key", "Digit", "Numpad"} {
		if rest, ok := strings.CutPrefix(string(k), prefix); ok && len(rest) == 1 {
			return Key(Lower(rest))
		}
	}
	return k
}

// Latin lets commands that are letters work on any keyboard layout. If the key typed a
// letter of a non-Latin alphabet, Latin returns the letter that a US keyboard has at that
// place. Otherwise it returns what the key typed.
func (k Key) Latin(place Key) Key {
	const firstGreek, lastLetter = 0x370, 0x1dff // Latin's accented letters lie on either side
	r, _ := utf8.DecodeRuneInString(string(k))
	letter, isLetter := strings.CutPrefix(string(place), "Key")
	switch {
	case !isLetter || !k.IsCharacter():
		return k
	case r >= 'Α' && r <= 'Ω', r >= 'Ѐ' && r <= 'Я':
		return Key(letter)
	case r >= firstGreek && r <= lastLetter, k == ";" && letter == "Q": // the Greek layout has no letter there
		return place.Typed()
	}
	return k
}

// Label spells the key out, in ASCII unless it types something else.
func (k Key) Label() string {
	name := string(k)
	switch {
	case len(name) == 1 && name >= "a" && name <= "z":
		return string(rune(name[0] - 'a' + 'A'))
	case len(name) == 1 && name >= "A" && name <= "Z":
		return "Shift+" + name
	case strings.HasPrefix(name, "Numpad"):
		return "Keypad " + name[len("Numpad"):]
	case strings.HasPrefix(name, "PadAim"):
		return "Right stick " + Lower(name[len("PadAim"):])
	case k.IsPad():
		return name[len("Pad"):]
	case k.Typed() != k:
		return k.Typed().Label()
	}
	return name
}

package mahjongg

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// warnIfIllegible tells the player when the board cannot show every character of a
// name that they have just brought. The dialog has the name whole.
func warnIfIllegible(host game.Host, title, name string) {
	for _, r := range name {
		if !legible(r, host.Surface()) {
			tell(host, title, "The name is "+game.Quote(name)+". The board shows a question mark for each character that it cannot draw.")
			return
		}
	}
}

// legible reports whether a character, or one much like it, can be drawn in one cell.
func legible(r rune, surface game.Surface) bool {
	if r == '?' || screen.ASCII(r) != '?' {
		return true
	}
	if !surface.Terminal {
		return screen.Glyph(r) != screen.Glyph('?')
	}
	return !surface.ASCII && (r >= '¡' && r <= 'ɏ' || r >= 'Ά' && r <= 'ҁ') // Latin, Greek and Cyrillic
}

package mahjongg

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// legible reports whether a name can be drawn as it is spelt, a character to a
// cell. One that cannot is left to the dialogs, which show any.
func legible(name string, surface game.Surface) bool {
	for _, r := range name {
		switch {
		case r >= ' ' && r <= '~':
		case !surface.Terminal && screen.Glyph(r) != screen.Glyph(screen.ASCII(r)):
		case surface.Terminal && !surface.ASCII && (r >= '¡' && r <= 'ɏ' || r >= 'Ά' && r <= 'ҁ'): // Latin, Greek and Cyrillic
		default:
			return false
		}
	}
	return true
}

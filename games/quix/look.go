package quix

import "arcade/internal/screen"

const (
	night screen.Color = 0x0b0d21
	ice   screen.Color = 0x35d7f2
	amber screen.Color = 0xffc933
	blood screen.Color = 0xf0263c
)

var (
	plain  = screen.Style{Fg: 0xdfe4ff, Bg: night}
	faint  = screen.Style{Fg: 0x8a93c4, Bg: night}
	bright = screen.Style{Fg: amber, Bg: night, Bold: true}
	alarm  = screen.Style{Fg: 0xff6b7a, Bg: night, Bold: true}

	// patchColors are taken in turn, one for each fill.
	patchColors = [...]screen.Color{0x2743c9, 0xa3258f, 0x0f8574, 0xb8501a, 0x5d2fc2, 0x2f7d22}
	rainbow     = [qixLength]screen.Color{0xff4fd8, 0xff5c5c, 0xff9d33, 0xf2e34d, 0x5ceb6a, 0x33cfe8, 0x5c8aff, 0xa46bff}
)

// A tile is how one cell of the board looks.
type tile struct {
	glyph rune
	screen.Style
}

var (
	playerTile   = tile{'@', screen.Style{Fg: screen.White, Bg: 0x3a55e8, Bold: true, Inverse: true}}
	edgeTile     = tile{'+', screen.Style{Fg: ice, Bg: 0x11698c}}
	trailTile    = tile{'.', screen.Style{Fg: 0x3d2a00, Bg: amber, Bold: true}}
	burntTile    = tile{'.', screen.Style{Fg: amber, Bg: 0x6b3414}}
	lostTile     = tile{'.', screen.Style{Fg: screen.White, Bg: blood.Mix(night, 25)}}
	fuseTile     = tile{'*', screen.Style{Fg: screen.White, Bg: 0xff5a00, Bold: true}}
	sparxTile    = tile{'X', screen.Style{Fg: screen.White, Bg: blood, Bold: true}}
	harmlessTile = tile{'X', screen.Style{Fg: night, Bg: 0xffc2c9}}
)

func filledTile(color screen.Color) tile {
	return tile{':', screen.Style{Fg: color.Mix(screen.White, 30), Bg: color}}
}

// qixTile is the look of the place in a QIX's ring. A place keeps its colour as
// the QIX moves on, so that a terminal is sent only the two ends.
func qixTile(qix, place int, head bool) tile {
	color := rainbow[(3*qix+place)%len(rainbow)]
	if head {
		return tile{'Q', screen.Style{Fg: screen.White, Bg: color.Mix(night, 15), Bold: true}}
	}
	return tile{'Q', screen.Style{Fg: color, Bg: night.Mix(color, 28)}}
}

// patchNumber returns which of the patchColors a fill has.
func patchNumber(fill int16, level int) int {
	return (int(fill) + level + len(patchColors) - 2) % len(patchColors)
}

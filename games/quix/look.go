package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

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
	fuseTile     = tile{'*', screen.Style{Fg: screen.White, Bg: 0xff5a00, Bold: true}}
	sparxTile    = tile{'X', screen.Style{Fg: screen.White, Bg: blood, Bold: true}}
	harmlessTile = tile{'X', screen.Style{Fg: 0xffc2c9, Bg: edgeTile.Bg}}
)

func filledTile(color screen.Color) tile {
	return tile{':', screen.Style{Fg: color.Mix(screen.White, 30), Bg: color}}
}

// qixTile is the look of a QIX's segment, counted from its head.
func qixTile(qix, segment int) tile {
	color := rainbow[(3*qix+segment)%len(rainbow)]
	if segment == 0 {
		return tile{'Q', screen.Style{Fg: screen.White, Bg: color.Mix(night, 15), Bold: true}}
	}
	return tile{'Q', screen.Style{Fg: color, Bg: night.Mix(color, 32-4*segment)}}
}

// A boardGrid is a grid with the board's coordinates on it. Row 0 is above the
// board, and row height+1 below.
type boardGrid struct {
	*screen.Grid
	wide int // the columns in a cell
	top  int // the grid's row for row 0
}

func newBoardGrid(g *screen.Grid, surface game.Surface) boardGrid {
	if surface.Terminal {
		g.Reset(2*(width+2), height+2, plain)
		return boardGrid{g, 2, 0}
	}
	g.Reset(width+2, height+4, plain)
	return boardGrid{g, 1, 1}
}

func (s boardGrid) put(at point, t tile) {
	s.Set(at.x*s.wide, s.top+at.y, t.glyph, t.Style)
	if s.wide == 2 {
		rest := ' '
		if t.glyph == ':' {
			rest = ':'
		}
		s.Set(at.x*s.wide+1, s.top+at.y, rest, t.Style)
	}
}

func (s boardGrid) center(y int, text string, style screen.Style) { s.Center(s.top+y, text, style) }

// panel blanks a framed box in the middle of the board, and returns the
// grid's position of its first line of text.
func (s boardGrid) panel(columns, rows int) (x, y int) {
	x, y = (s.Width-columns)/2, s.top+1+(height-rows)/2
	s.Box(x-2, y-2, columns+4, rows+4, screen.Style{Fg: ice, Bg: night})
	return x, y
}

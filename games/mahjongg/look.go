package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const (
	gold     screen.Color = 0xffd23f
	ivory    screen.Color = 0xfffbee
	iceBlue  screen.Color = 0x5fdcff
	slate    screen.Color = 0x2b3442
	lacquer  screen.Color = 0xb3201b
	charcoal screen.Color = 0x101010
)

// levelColors are those of the tiles' sides, from the table up.
var levelColors = [turtle.Levels]screen.Color{0xc9a66b, 0x4f9fd8, 0xe8862e, 0xb062d6, 0xe23b3b}

// A tone is how a tile's face is lit. Blocked ones are the darker the lower they lie.
type tone uint8

const (
	freeTone tone = iota
	pickedTone
	hintedTone
	blockedTone // on the table; the three levels above have the next three
	tones       = blockedTone + 4
)

// light returns a colour of a face in that tone.
func (t tone) light(c screen.Color) screen.Color {
	switch t {
	case freeTone:
		return filter(c, ivory)
	case pickedTone:
		return filter(c, gold.Mix(screen.White, 20))
	case hintedTone:
		return filter(c, iceBlue)
	}
	return c.Mix(slate, 46-6*int(t-blockedTone))
}

// filter returns a colour as it looks through glass of another.
func filter(c, glass screen.Color) (seen screen.Color) {
	for shift := 0; shift < 24; shift += 8 {
		seen |= c >> shift & 0xff * (glass >> shift & 0xff) / 0xff << shift
	}
	return seen
}

func brightness(c screen.Color) int {
	r, g, b := c.RGB()
	return (3*int(r) + 6*int(g) + int(b)) / 10
}

// A look is the colours that the player's preferences come to.
type look struct {
	cursor                     screen.Color
	plain, faint, bright       screen.Style
	fault, button              screen.Style
	shade, monochrome, inverse bool
}

func (l *look) choose(preferences game.Values) {
	var table screen.Color
	for i, name := range colorNames {
		if name == preferences[backgroundPreference] {
			table = tile.Palette[i]
		}
		if name == preferences[cursorPreference] {
			l.cursor = tile.Palette[i]
		}
	}
	l.shade = preferences.On(shadePreference)
	l.monochrome, l.inverse = preferences[displayPreference] != "colour", preferences[displayPreference] == "inverse"

	text, accent := ivory, gold
	if brightness(table) > 0x60 {
		text, accent = charcoal, charcoal
	}
	l.plain = screen.Style{Fg: text, Bg: table}
	l.faint = screen.Style{Fg: text.Mix(table, 30), Bg: table}
	l.bright = screen.Style{Fg: accent, Bg: table, Bold: true}
	l.fault = screen.Style{Fg: screen.White, Bg: lacquer, Bold: true}
	l.button = screen.Style{Fg: text, Bg: table, Inverse: true}
}

// shown returns a colour as the chosen display shows it.
func (l *look) shown(c screen.Color) screen.Color {
	if l.monochrome {
		c = screen.Color(brightness(c)) * 0x010101
	}
	if l.inverse {
		c ^= screen.White
	}
	return c
}

// show turns a grid's colours into the display's.
func (l *look) show(g *screen.Grid) {
	for y := 0; l.monochrome && y < g.Height; y++ {
		for x, cell := range g.Row(y) {
			cell.Fg, cell.Bg = l.shown(cell.Fg), l.shown(cell.Bg)
			g.Row(y)[x] = cell
		}
	}
}

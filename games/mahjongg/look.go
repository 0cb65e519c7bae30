package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const (
	gold        screen.Color = 0xffd23f
	ivory       screen.Color = 0xfffbee
	iceBlue     screen.Color = 0x5fdcff
	slate       screen.Color = 0x2b3442
	parchment   screen.Color = 0xeee3c8
	moss        screen.Color = 0x33402f
	lacquer     screen.Color = 0xb3201b
	charcoal    screen.Color = 0x101010
	darkOutline screen.Color = 0x2a2620
)

// levelColors are those of the tiles' sides, from the table up.
var levelColors = [...]screen.Color{0xc9a66b, 0x4f9fd8, 0xe8862e, 0xb062d6, 0xe23b3b}

// levelColor begins again above the fifth level.
func levelColor(level int) screen.Color { return levelColors[level%len(levelColors)] }

// softInks take the place of [tile.Palette] in the modern look, for the table and the standard set.
var softInks = [len(tile.Palette)]screen.Color{
	0x17181f, 0x1b3a8f, 0x11593c, 0x1c8f96, 0xa81f24, 0x8a2f8f, 0x9c5a22, 0xb4b2ac,
	0x5d6068, 0x4c7fe0, 0x2f9e55, 0x5cd3e6, 0xdb2f2a, 0xe055c2, 0xf6c431, 0xffffff,
}

// A tone is how a tile's face is lit. Blocked ones are the darker the lower they lie.
type tone uint8

const (
	freeTone tone = iota
	pickedTone
	hintedTone
	blockedTone // on the table; the levels above have the next two
	tones       = blockedTone + 3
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
	return c.Mix(slate, 44-7*int(t-blockedTone))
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
	style                      tileStyle
	barShade                   int // how much darker than the table the words' ground is, in per cent
}

func (l *look) choose(preferences game.Values, surface game.Surface) {
	tables := &softInks
	l.style, l.barShade = modernLook, 30
	if preferences.On(game.Original.Name) || preferences[lookPreference] == "original" || surface.Terminal {
		l.style, l.barShade, tables = originalLook, 0, &tile.Palette
	}
	var table screen.Color
	for i, name := range colorNames {
		if name == preferences[backgroundPreference] {
			table = tables[i]
		}
		if name == preferences[cursorPreference] {
			l.cursor = tile.Palette[i]
		}
	}
	l.shade = preferences.On(shadePreference)
	l.monochrome, l.inverse = preferences[displayPreference] != "colour", preferences[displayPreference] == "inverse"

	text, accent := ivory, gold
	if brightness(table) > 0x60 {
		text, accent, l.barShade = charcoal, charcoal, l.barShade/3
	}
	l.plain = screen.Style{Fg: text, Bg: table}
	l.faint = screen.Style{Fg: text.Mix(table, 30), Bg: table}
	l.bright = screen.Style{Fg: accent, Bg: table, Bold: true}
	l.fault = screen.Style{Fg: screen.White, Bg: lacquer, Bold: true}
	l.button = screen.Style{Fg: text, Bg: table, Inverse: true}
}

// lit returns a colour of a face, on a canvas.
func (l *look) lit(c screen.Color, t tone) screen.Color {
	if l.monochrome && (t == pickedTone || t == hintedTone) {
		c ^= screen.White // a tint would be lost
	}
	if l.style == modernLook && t >= blockedTone {
		return filter(c, parchment).Mix(moss, 36-9*int(t-blockedTone))
	}
	return t.light(c)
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

package mahjongg

import (
	"slices"
	"strings"
	"unicode/utf8"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/screen"
)

// The canvas's palette is inks for the table, the words and the tiles' sides,
// then a face's colours in each tone, then all that again in shadow.
const (
	tableInk screen.Ink = iota
	barInk
	cursorInk
	textInk
	faintInk
	brightInk
	faultInk
	outlineInk
	markInk
	sideInks // a light and a dark one for each level's colour

	faceInks            = sideInks + 2*screen.Ink(len(levelColors))
	inShadow screen.Ink = 128
)

// A face's colours are a tile set's, and these.
const (
	shadedRim uint8 = uint8(len(tile.Palette)) + iota
	ivorySide
	faceColors
)

func (t tone) ink(color uint8) screen.Ink { return faceInks + uint8(t)*faceColors + color }

func sideInk(level int) screen.Ink { return sideInks + 2*screen.Ink(level%len(levelColors)) }

// markSize is the height of the arrow on a tile's open side.
const markSize = 4

// A painter paints tiles, words and buttons on a canvas with the game's palette.
type painter struct {
	*screen.Canvas
	frame   *frame
	style   tileStyle
	set     *tile.Set
	panel   *panel
	sprites []sprite
}

// newPainter starts a frame that has up to so many tiles.
func newPainter(c *screen.Canvas, f *frame, ui *sharedUI, tiles int) painter {
	l, set := &ui.look, ui.tiles.set
	c.Reset(f.width, f.height, l.plain.Bg)
	c.Stretch = f.stretch
	c.Palette = append(c.Palette, l.plain.Bg.Mix(screen.Black, l.barShade), l.cursor, l.plain.Fg, l.faint.Fg, l.bright.Fg, l.fault.Bg, darkOutline, gold)
	for _, side := range levelColors {
		c.Palette = append(c.Palette, side, side.Mix(screen.Black, 35))
	}
	colors := &tile.Palette
	if l.style == modernLook && set == tile.Standard() {
		colors = &softInks
		if f.stretch == 1 {
			set = tile.Square()
		}
	}
	for t := range tones {
		for _, color := range colors {
			c.Palette = append(c.Palette, l.lit(color, t))
		}
		c.Palette = append(c.Palette, l.lit(0xe9e2d2, t), l.lit(0xcfc3a6, t))
	}
	for len(c.Palette) < int(inShadow) {
		c.Palette = append(c.Palette, screen.Black)
	}
	for _, color := range c.Palette {
		c.Palette = append(c.Palette, color.Mix(screen.Black, 38))
	}
	for i, color := range c.Palette {
		c.Palette[i] = l.shown(color)
	}
	if len(ui.sprites) < tiles {
		ui.sprites = make([]sprite, tiles)
	}
	ui.panel.begin(nil)
	return painter{c, f, l.style, set, &ui.panel, ui.sprites}
}

func (p *painter) fill(r rect, ink screen.Ink) { p.Fill(r.x, r.y, r.width, r.height, ink) }

// rounded fills a rectangle but for its corners.
func (p *painter) rounded(r rect, ink screen.Ink) {
	p.Fill(r.x+2, r.y, r.width-4, r.height, ink)
	p.Fill(r.x+1, r.y+1, r.width-2, r.height-2, ink)
	p.Fill(r.x, r.y+2, r.width, r.height-4, ink)
}

func (p *painter) darken(x, y, width, height int) {
	left, right := max(x, 0), min(x+width, p.Width)
	for row := max(y, 0); row < min(y+height, p.Height) && left < right; row++ {
		pix := p.Pix[row*p.Width+left : row*p.Width+right]
		for i := range pix {
			pix[i] |= inShadow
		}
	}
}

// shadow darkens the rim around a tile whose face is at (x,y), most to the left and below.
func (p *painter) shadow(x, y int) {
	const reach = 3
	x -= tile.FaceLeft
	p.darken(x-reach, y+2*reach, reach+2, tile.Size-reach-1)
	p.darken(x-reach+1, y+tile.Size-1, tile.Size-reach, reach+1)
	p.darken(x+tile.FaceLeft, y-1, pitch, 2)
	p.darken(x+tile.Size-1, y+1, 2, pitch)
}

// tile paints a tile with its face at (x,y). Its sprite is kept in a slot for the next frame.
func (p *painter) tile(slot, x, y int, t layout.Tile, lit tone, level int) {
	key := spriteKey{tone: lit, level: level, style: p.style}
	if t != layout.None {
		key.picture = p.set.Tile(int(t))
	}
	s := &p.sprites[slot]
	s.become(key)
	x -= tile.FaceLeft
	for row := max(-y, 0); row < min(tile.Size, p.Height-y); row++ {
		if from, to := max(int(s.spans[row].from), -x), min(int(s.spans[row].to), p.Width-x); from < to {
			copy(p.Pix[(y+row)*p.Width+x+from:], s.pix[row][from:to])
		}
	}
}

// looseTiles paints a row of tiles that are not on the board, as many of the middle
// ones as fit. The function gives each one's level, and how far it is raised.
func (p *painter) looseTiles(area rect, y int, tiles []layout.Tile, pose func(i, count int) (level, raised int)) {
	const step = pitch + 6
	for len(tiles)*step > area.width && len(tiles) > 2 {
		tiles = tiles[1 : len(tiles)-1]
	}
	for i := len(tiles) - 1; i >= 0; i-- {
		level, raised := pose(i, len(tiles))
		x := area.x + (area.width+(2*i-len(tiles))*step)/2 + tile.FaceLeft
		p.shadow(x, y-raised)
		p.tile(i, x, y-raised, tiles[i], freeTone, level)
	}
}

// litOutlines are the outlines of the lit tiles, for sets whose own colours hide the tint.
var litOutlines = [tones]screen.Ink{pickedTone: sideInks + 2*2, hintedTone: sideInks + 2*1 + 1}

// outline paints a line around a face.
func (p *painter) outline(x, y int, ink screen.Ink) {
	const thick = 2
	x--
	p.Fill(x+1, y, pitch-1, thick, ink)
	p.Fill(x+1, y+pitch+1-thick, pitch-1, thick, ink)
	p.Fill(x, y+1, thick, pitch-1, ink)
	p.Fill(x+pitch+1-thick, y+1, thick, pitch-1, ink)
}

// arrow paints a triangle whose base has its middle at (x,y). It points down for a way of 1, and up for -1.
func (p *painter) arrow(x, y, way int) {
	for i := range markSize + 2 {
		half := markSize + 3 - i
		p.Fill(x-half, y+way*(i-1), 2*half, 1, outlineInk)
		if i > 0 && i <= markSize {
			p.Fill(x-half+2, y+way*(i-1), 2*half-4, 1, markInk)
		}
	}
}

func (p *painter) widthOf(text string) int {
	return utf8.RuneCountInString(text) * p.frame.letterWidth()
}

// write paints as much of a text as fits a width, and returns the x after it.
func (p *painter) write(x, y, width int, text string, ink screen.Ink) int {
	f, right := p.frame, x+width
	for _, r := range text {
		if x+f.letterWidth() > right {
			break
		}
		for row, dots := range screen.Glyph(r) {
			for column := 0; dots != 0; column, dots = column+1, dots<<1 {
				if dots&0x80 != 0 {
					p.Fill(x+column*f.dotX, y+row*f.dotY, f.dotX, f.dotY, ink)
				}
			}
		}
		x += f.letterWidth()
	}
	return x
}

// centred paints a line in the middle of a rectangle.
func (p *painter) centred(r rect, text string, ink screen.Ink) {
	p.write(r.x+max(r.width-p.widthOf(text)+1, 0)/2, r.y+(r.height-(screen.GlyphSize-1)*p.frame.dotY)/2, r.width, text, ink)
}

// breakLine returns the words of an ASCII text that fit a width, and the rest.
func (p *painter) breakLine(text string, width int) (line, rest string) {
	if p.widthOf(text) <= width {
		return text, ""
	}
	most := max(width/p.frame.letterWidth(), 1)
	if i := strings.LastIndexByte(text[:min(most+1, len(text))], ' '); i > 0 {
		return text[:i], text[i+1:]
	}
	return text[:most], text[most:]
}

func (p *painter) paragraphHeight(text string, width int) (height int) {
	for ; text != ""; height += p.frame.lineHeight() {
		_, text = p.breakLine(text, width)
	}
	return height
}

func (p *painter) paragraph(x, y, width int, text string, ink screen.Ink) {
	for line := ""; text != ""; y += p.frame.lineHeight() {
		line, text = p.breakLine(text, width)
		p.write(x, y+p.frame.dotY, width, line, ink)
	}
}

// headline paints large words, as large as fit, in the middle of an area's width.
func (p *painter) headline(area rect, bottom int, text string) {
	size := clamp((area.width-12)/(len(text)*screen.GlyphSize), 1, 6)
	x, y := area.x+(area.width-(len(text)*screen.GlyphSize-1)*size)/2, bottom-screen.GlyphSize*size
	p.Text(x-size/2, y+size/2, text, size, tableInk|inShadow)
	p.Text(x, y, text, size, brightInk)
}

const buttonGap = 3

// button paints a button. The one to press is bright.
func (p *painter) button(r rect, c choice, bright bool) {
	ink := textInk
	if bright {
		ink = brightInk
	}
	p.rounded(r, ink|inShadow)
	p.rounded(rect{r.x, r.y, r.width, r.height - 2}, ink)
	p.centred(rect{r.x, r.y, r.width, r.height - 2}, c.label, barInk)
	p.panel.add(r, c.command)
}

// leads reports whether the first of some buttons is the likeliest answer.
func leads(choices []choice) bool {
	return slices.Contains([]command{sayYes, doPlay, doNext}, choices[0].command)
}

func (p *painter) buttonWidth(c choice) int { return max(p.widthOf(c.label)+8, p.frame.buttonWidth) }

// rowWidth returns how wide a row of buttons is, with a gap after each.
func (p *painter) rowWidth(choices []choice) (width int) {
	for _, c := range choices {
		width += p.buttonWidth(c) + buttonGap
	}
	return width
}

func (p *painter) buttonRow(x, y int, choices []choice) {
	for i, c := range choices {
		p.button(rect{x, y, p.buttonWidth(c), p.frame.buttonHeight}, c, i == 0 && leads(choices))
		x += p.buttonWidth(c) + buttonGap
	}
}

// note paints a text and its buttons in the frame's place for them. Below a
// board, one that does not fit there reaches up over it.
func (p *painter) note(text string, ink, ground screen.Ink, choices []choice) {
	const pad = 4
	f, area := p.frame, p.frame.note
	if f.aside {
		p.fill(area, ground)
		p.paragraph(pad, area.y+pad, area.width-2*pad, text, ink)
		for i, c := range choices {
			y := area.bottom() - (len(choices)-i)*(f.buttonHeight+buttonGap)
			p.button(rect{pad, y, area.width - 2*pad, f.buttonHeight}, c, i == 0 && leads(choices))
		}
		return
	}
	buttons := p.rowWidth(choices)
	words := rect{pad, area.y, area.width - buttons - 2*pad, area.height}
	if words.width < 14*f.letterWidth() { // and so the words stand above the buttons
		words = rect{pad, area.y, area.width - 2*pad, 0}
	}
	height := p.paragraphHeight(text, words.width)
	if extra := height - words.height; extra > 0 {
		words.y, words.height = words.y-extra-2, height+2
	}
	p.fill(rect{0, words.y, area.width, area.bottom() - words.y}, ground)
	p.paragraph(words.x, words.y+(words.height-height)/2+1, words.width, text, ink)
	p.buttonRow(area.right()-buttons, area.y+(area.height-f.buttonHeight)/2, choices)
}

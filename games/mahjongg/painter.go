package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/screen"
)

// The canvas's palette is sixteen inks for the table, the text and the tiles'
// sides, then the tile set's sixteen in each tone, then all that again in shadow.
const (
	tableInk screen.Ink = iota
	cursorInk
	sideInks // a light and a dark one for each level

	faceInks screen.Ink = 16
	inShadow screen.Ink = 128
)

// The colours of a tile set that stand for a light side and a dark one.
const lightSide, darkSide = 7, 8

// A painter is a canvas with the game's palette, and a grid of text to go over it.
type painter struct {
	*screen.Canvas
	look     *look
	set      *tile.Set
	panel    *panel
	textSize int
}

// newPainter starts a frame.
func newPainter(c *screen.Canvas, f frame, ui *sharedUI) painter {
	l := &ui.look
	c.Reset(f.width, f.height, l.plain.Bg)
	c.Stretch = tile.Stretch
	c.Palette = append(c.Palette, l.cursor)
	for _, side := range levelColors {
		c.Palette = append(c.Palette, side, side.Mix(screen.Black, 35))
	}
	c.Palette = append(c.Palette, l.plain.Fg, l.faint.Fg, l.bright.Fg, l.fault.Bg)
	for t := range tones {
		for _, color := range tile.Palette {
			if l.monochrome && (t == pickedTone || t == hintedTone) {
				color ^= screen.White // a tint would be lost
			}
			c.Palette = append(c.Palette, t.light(color))
		}
	}
	for _, color := range c.Palette {
		c.Palette = append(c.Palette, color.Mix(screen.Black, 38))
	}
	wide, high := screen.GlyphSize*f.textSize, lineHeight*f.textSize
	ui.text.Reset(f.width/wide, f.height/high, l.plain)
	ui.panel.begin(&ui.text, wide, high)
	return painter{c, l, ui.tiles.set, &ui.panel, f.textSize}
}

// finish paints the text, and turns the colours into the display's.
func (p painter) finish() {
	wide, high := p.panel.cellWide, p.panel.cellHigh
	for y := range p.panel.grid.Height {
		for x, cell := range p.panel.grid.Row(y) {
			if cell.Inverse {
				cell.Fg, cell.Bg = cell.Bg, cell.Fg
			}
			if cell.Bg != p.look.plain.Bg {
				p.Fill(x*wide, y*high+p.textSize, wide, high-p.textSize, p.Ink(cell.Bg))
			}
			if cell.Rune != ' ' {
				p.Text(x*wide, y*high+3*p.textSize, string(cell.Rune), p.textSize, p.Ink(cell.Fg))
			}
		}
	}
	for i, color := range p.Palette {
		p.Palette[i] = p.look.shown(color)
	}
}

// shadow darkens what lies around a tile whose face is at (x,y).
func (p painter) shadow(x, y int) {
	const reach = 3
	left, right := max(x-rise-reach, 0), min(x+pitch+reach, p.Width)
	for row := max(y-1, 0); row < min(y+tile.Size+reach, p.Height) && left < right; row++ {
		pix := p.Row(row)[left:right]
		for i := range pix {
			pix[i] |= inShadow
		}
	}
}

// tile paints a picture with its face at (x,y), and its sides in the level's colour.
func (p painter) tile(x, y int, picture *tile.Tile, t tone, level int) {
	var face, side [len(tile.Palette)]screen.Ink
	for i := range face {
		face[i] = faceInks*screen.Ink(t+1) + screen.Ink(i)
	}
	side = face
	side[lightSide], side[darkSide] = sideInks+2*screen.Ink(level), sideInks+2*screen.Ink(level)+1

	x -= rise
	for row := max(-y, 0); row < min(tile.Size, p.Height-y); row++ {
		from, to := tile.Span(row)
		if from, to = max(from, -x), min(to, p.Width-x); from >= to {
			continue
		}
		pix, inks := p.Row(y + row)[x+from:x+to], picture[row][from:to]
		sides := len(pix)
		if row < tile.FaceTop+tile.FaceSize {
			sides = min(max(tile.FaceLeft-from, 0), sides)
		}
		recolor(pix[:sides], inks, &side)
		recolor(pix[sides:], inks[sides:], &face)
	}
}

func recolor(pix []screen.Ink, from []uint8, inks *[len(tile.Palette)]screen.Ink) {
	for i, ink := range from[:len(pix)] {
		pix[i] = inks[ink&15]
	}
}

// loose paints a tile that is not on the board.
func (p painter) loose(x, y int, t layout.Tile, level int) {
	p.shadow(x, y)
	p.tile(x, y, p.set.Tile(int(t)), freeTone, level)
}

// litOutlines are the outlines of the lit tiles, for sets whose own colours hide the tint.
var litOutlines = [tones]screen.Ink{pickedTone: sideInks + 2*2, hintedTone: sideInks + 2*1 + 1}

// outline paints a line around a face.
func (p painter) outline(x, y int, ink screen.Ink) {
	const wide, high = 3, 2 // the same to the eye
	x--
	p.Fill(x, y, pitch+1, high, ink)
	p.Fill(x, y+pitch+1-high, pitch+1, high, ink)
	p.Fill(x, y, wide, pitch+1, ink)
	p.Fill(x+pitch+1-wide, y, wide, pitch+1, ink)
}

// headline paints large words with their middle at x.
func (p painter) headline(x, y int, text string, size int) {
	x -= (len(text)*screen.GlyphSize - 1) * size / 2
	p.Text(x-size/2, y+size/2, text, size, tableInk|inShadow)
	p.Text(x, y, text, size, p.Ink(p.look.bright.Fg))
}

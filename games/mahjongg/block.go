package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// labels are the tiles in two characters each, in a tile set's order. Tiles that
// match have the same label, so the seasons are alike, and the flowers.
const labels = "  " +
	"1o2o3o4o5o6o7o8o9oWD" +
	"1|2|3|4|5|6|7|8|9|GD" +
	"1#2#3#4#5#6#7#8#9#RD" +
	"N^SvE>W<" + "SeSeSeSe" + "FlFlFlFl"

// labelColors are for the three suits with their dragons, the winds, the seasons and the flowers.
var labelColors = [...]screen.Color{0x0a2fc4, 0x006314, 0xb80d0d, screen.Black, 0x8a4500, 0x9c0090}

// levelRunes stand for the levels where colours cannot: the higher, the denser.
var levelRunes = [len(levelColors)]rune{'.', '-', '=', '#', '@'}

func levelRune(level int) rune { return levelRunes[level%len(levelRunes)] }

// A block is a tile as a terminal shows it. Its first column is its left side
// and its last row its bottom one.
type block struct {
	tile          layout.Tile // or None, face down
	level         int
	tone          tone
	outlined      bool
	aside         int // -1 or 1 moves the label to that edge, out from under a tile that lies across it
	width, height int
}

func inBlocks(surface game.Surface) bool { return !surface.ASCII && !surface.Mono }

// brackets returns what stands on either side of the label. They say all that
// the colours do.
func (b block) brackets() string {
	switch {
	case b.outlined && b.tone == pickedTone:
		return "}{"
	case b.outlined:
		return "{}"
	case b.tone == pickedTone:
		return "**"
	case b.tone == hintedTone:
		return "??"
	case b.tone == freeTone:
		return "[]"
	}
	return "  "
}

// A gridPainter draws tiles and large words in a terminal's cells.
type gridPainter struct {
	*screen.Grid
	surface game.Surface
	look    *look
	set     *tile.Set
}

func newGridPainter(g *screen.Grid, surface game.Surface, ui *sharedUI) gridPainter {
	return gridPainter{g, surface, &ui.look, ui.tiles.set}
}

func (g gridPainter) block(x, y int, b block) {
	side, last := levelColor(b.level), y+b.height-1
	face := screen.Style{Fg: g.labelColor(b.tile), Bg: b.tone.light(screen.White), Bold: b.tone < blockedTone}
	if b.tone >= blockedTone {
		face.Fg = face.Fg.Mix(screen.Black, 35)
	}
	marks, brackets := screen.Style{Fg: g.look.cursor, Bg: face.Bg, Bold: true}, b.brackets()
	switch {
	case inBlocks(g.surface):
		g.Fill(x, y, 1, b.height, '▐', screen.Style{Fg: side, Bg: side.Mix(screen.Black, 70)})
		g.Fill(x+1, last, b.width-1, 1, '▄', screen.Style{Fg: side.Mix(screen.Black, 25), Bg: face.Bg})
		if b.tone == freeTone || !g.look.monochrome {
			brackets = "  "
		}
	case g.surface.Mono:
		face = screen.Style{Fg: screen.White, Inverse: b.tone < blockedTone, Bold: b.outlined}
		marks = face
		g.Fill(x, y, 1, b.height, ' ', g.look.plain)
		g.Fill(x+1, last, b.width-1, 1, levelRune(b.level), g.look.plain)
	default:
		if !b.outlined {
			marks.Fg = screen.Black
		}
		g.Fill(x, y, 1, b.height, ' ', g.look.plain)
		g.Fill(x+1, last, b.width-1, 1, levelRune(b.level), screen.Style{Fg: screen.Black, Bg: side})
	}
	g.Fill(x+1, y, b.width-1, b.height-1, ' ', face)
	if b.width >= pictureColumns && b.height >= pictureRows && b.tile != layout.None && g.pictured(x, y, b, face, marks, brackets) {
		return
	}
	row := last - 1
	g.Set(x+1, row, rune(brackets[0]), marks)
	g.Set(x+b.width-1, row, rune(brackets[1]), marks)
	if b.outlined && inBlocks(g.surface) {
		g.Fill(x+1, y, 1, b.height-1, '▌', marks)
		g.Fill(x+b.width-1, y, 1, b.height-1, '▐', marks)
		g.Fill(x+1, last, b.width-1, 1, '▄', marks)
	}
	g.Text(x+b.width/2+b.aside*(b.width/2-1), row, labels[2*b.tile:][:2], face)
}

// pictured puts a picture on a large tile's face, if there is one for its size and
// set. The label and its brackets then go on the bottom side, where they are needed.
func (g gridPainter) pictured(x, y int, b block, face, marks screen.Style, brackets string) bool {
	area := rect{x + 1, y, b.width - 1, b.height - 1}
	drawn := inBlocks(g.surface) && b.width >= drawingColumns && b.height >= drawingRows
	switch {
	case drawn:
		g.drawing(area, b.tile, b.tone)
	case g.set == tile.Standard():
		g.picture(area, b.tile, face)
	default:
		return false
	}
	if inBlocks(g.surface) && (drawn || b.outlined) {
		face = screen.Style{Fg: screen.Black, Bg: levelColor(b.level).Mix(screen.Black, 15)}
		if b.outlined {
			face, brackets = screen.Style{Fg: marks.Fg, Bg: screen.White, Bold: true, Inverse: true}, b.brackets()
			g.Fill(x, y, 1, b.height, ' ', face)
		}
		marks = face
		g.Fill(area.x, area.bottom(), area.width, 1, ' ', face)
	}
	if middle := x + b.width/2; drawn || brackets != "  " {
		g.Set(middle-1, area.bottom(), rune(brackets[0]), marks)
		g.Text(middle, area.bottom(), labels[2*b.tile:][:2], face)
		g.Set(middle+2, area.bottom(), rune(brackets[1]), marks)
	}
	return true
}

// labelColor returns the suit's colour or, for another set than the standard
// one, the colour that the tile's picture has most of.
func (g gridPainter) labelColor(t layout.Tile) screen.Color {
	switch {
	case t == layout.None:
		return screen.Black
	case g.set == tile.Standard() && t < firstWind:
		return labelColors[(t-1)/10]
	case g.set == tile.Standard():
		return labelColors[3+(t-firstWind)/4]
	}
	var counts [len(tile.Palette)]int
	most := 0
	for _, row := range g.set.Tile(int(t))[tile.FaceTop:][:tile.FaceSize] {
		for _, ink := range row[tile.FaceLeft:][:tile.FaceSize] {
			if ink != lightSide && tile.Palette[ink] != screen.White {
				counts[ink]++
				if counts[ink] > counts[most] {
					most = int(ink)
				}
			}
		}
	}
	color := tile.Palette[most]
	return color.Mix(screen.Black, brightness(color)/4) // dark enough to read on ivory
}

// headline writes words a cell to a dot of the font, with their middle at x.
func (g gridPainter) headline(x, y int, text string) {
	const high = screen.GlyphSize - 1
	x -= len(text) * screen.GlyphSize / 2
	g.Fill(x-1, y, len(text)*screen.GlyphSize+1, high, ' ', g.look.plain)
	for i, r := range text {
		for dot := range high * screen.GlyphSize {
			column, row := dot%screen.GlyphSize, dot/screen.GlyphSize
			if screen.Glyph(r)[row]<<column&0x80 != 0 {
				g.Set(x+i*screen.GlyphSize+column, y+row, '█', g.look.bright)
			}
		}
	}
}

// samples draws a row of tiles that are not on the board.
func (g gridPainter) samples(middle, y int, tiles []layout.Tile) {
	for i, t := range tiles {
		g.block(middle+(2*i-len(tiles))*3, y, block{tile: t, level: min(i, len(tiles)-1-i), width: 5, height: 2})
	}
}

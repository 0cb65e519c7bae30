package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The rows of a terminal's screen beside the board's: the figures and the
// columns' letters above it, and below it two for the note and two of buttons.
const headRows, footRows = 3, 5

var (
	mouseButtons = []choice{{"Hint", doAdvice}, {"Undo", doUndo}, {"Redo", doRedo}, {"New", doNew}, {"File", doFile}, {"Pairs", doPairs}, {"Setup", doSetup}, {"Stats", doStatistics}, {"Quit", doQuit}}
	keyButtons   = []choice{{"F1 Commands", doCommands}, {"F7 Tournament", doTournament}, {"F10 Boss", doBoss}, {"Esc Menu", doMenu}}
)

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	if v.boss {
		drawBoss(g, surface.Width, surface.Height)
		return
	}
	s := stage{x: 3, y: headRows, pitchX: 5, pitchY: 2}
	if surface.Width >= 110 && surface.Height >= 32 {
		s.pitchX, s.pitchY = 7, 3
	}
	v.stage = s
	width, bottom := s.x+turtle.Columns*s.pitchX+2, s.y+(turtle.Rows-1)*s.pitchY
	preview := surface.Width >= width+tile.FaceSize+2 && !surface.ASCII && !surface.Mono
	if preview {
		g.Reset(width+tile.FaceSize+2, bottom+footRows, v.look.plain)
		v.drawPreview(g, width, s.y-1)
	} else {
		g.Reset(width, bottom+footRows, v.look.plain)
	}

	p := &v.panel
	p.begin(g, 1, 1)
	p.open(1, 0, width-2)
	v.writeFigures()
	if v.outcome == game.Won {
		v.drawVictory(g, surface, width, bottom)
	} else {
		v.drawBoard(g, surface)
	}
	p.open(1, bottom+1, width-2)
	if !v.writeNote() && !v.host.Mode().Watched() {
		p.words("Type a place, such as H5, and Enter. Or click, or use the arrows and Space.", v.look.faint)
	}
	if !v.host.Mode().Watched() {
		p.open(1, bottom+3, width-2)
		p.choices(mouseButtons, v.look.button)
		p.newLine()
		p.choices(keyButtons, v.look.faint)
		p.x++
		p.phrase(v.set.Name(), v.look.faint)
	}
	v.look.show(g)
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

func (v *view) drawBoard(g *screen.Grid, surface game.Surface) {
	s := &v.stage
	for column := range turtle.Columns {
		g.Set(s.x+column*s.pitchX+s.pitchX/2, s.y-1, rune('A'+column), v.look.faint)
	}
	for row, y := range turtle.RowTops {
		g.Set(1, s.y+y*s.pitchY/2, rune('1'+row), v.look.faint)
	}
	for level, places := range backToFront {
		for _, place := range places {
			if !v.visible(place) {
				continue
			}
			b := block{tile: v.dealt[place], level: level, tone: v.toneOf(place), outlined: v.outlined(place), width: s.pitchX, height: s.pitchY}
			if v.faceDown() {
				b.tile = turtle.None
			}
			if site := place.Site(); v.board.Covered(place) && site.Level == turtle.Levels-2 {
				b.aside = site.X - turtle.Peak.Site().X
			}
			x, y := s.corner(place)
			v.drawBlock(g, x, y, b, surface)
		}
	}

	// The key to the levels goes in the empty corner.
	x := s.x + (turtle.Columns-2)*s.pitchX + 2
	for level := range turtle.Levels {
		y := s.y + turtle.Levels - 1 - level
		g.Int(x+5, y, level+1, 1, v.look.faint)
		if inBlocks(surface) {
			g.Fill(x, y, 4, 1, '▄', screen.Style{Fg: levelColors[level], Bg: v.look.plain.Bg})
		} else {
			g.Fill(x, y, 4, 1, levelRunes[level], v.look.plain)
		}
	}
	g.Text(x, s.y+turtle.Levels, "levels", v.look.faint)
}

// drawPreview shows the tile set's own picture of the tile that the player is at.
func (v *view) drawPreview(g *screen.Grid, left, top int) {
	for _, place := range [...]turtle.Place{v.cursor, v.picked[0], v.hinted[0]} {
		if place == nowhere || v.board[place] == turtle.None || v.faceDown() {
			continue
		}
		picture := v.set.Tile(int(v.board[place]))
		for i := range tile.FaceSize * tile.FaceSize / 2 {
			x, y := i%tile.FaceSize, i/tile.FaceSize
			upper, lower := picture[tile.FaceTop+2*y][tile.FaceLeft+x], picture[tile.FaceTop+2*y+1][tile.FaceLeft+x]
			g.Set(left+x, top+y, '▀', screen.Style{Fg: tile.Palette[upper], Bg: tile.Palette[lower]})
		}
		return
	}
}

func (v *view) drawVictory(g *screen.Grid, surface game.Surface, width, bottom int) {
	time, middle := v.celebration(surface), bottom/2+1
	for i := range rockets * sparks {
		s := sparkAt(i, time)
		if y := middle + s.y*bottom/skySize; y > 0 && y <= bottom {
			g.Set(width/2+s.x*width/skySize, y, rune("*.+"[i%3]), screen.Style{Fg: levelColors[s.color].Mix(screen.White, 30), Bg: v.look.plain.Bg})
		}
	}
	v.drawHeadline(g, width/2, middle-4, "YOU WIN!")
	v.drawSamples(g, width/2, middle+4, parade[:], surface)
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	if t.boss {
		drawBoss(g, surface.Width, surface.Height)
		return
	}
	g.Reset(80, 24, t.look.plain)
	t.panel.begin(g, 1, 1)
	t.drawHeadline(g, 40, 2, "MAH JONGG")
	t.drawSamples(g, 40, 11, samples[:], surface)
	g.Center(14, credit, t.look.faint)
	t.panel.centre(16, playChoices, t.look.button)
	t.panel.centre(18, otherChoices, t.look.button)
	g.Center(20, "Press Enter to play", t.look.bright)
	g.Center(21, "T tournament   S setup   F5 statistics   R restore   F1 commands", t.look.faint)
	t.look.show(g)
}

// drawHeadline writes words a cell to a dot of the font, with their middle at x.
func (d *desk) drawHeadline(g *screen.Grid, x, y int, text string) {
	const high = screen.GlyphSize - 1
	x -= len(text) * screen.GlyphSize / 2
	g.Fill(x-1, y, len(text)*screen.GlyphSize+1, high, ' ', d.look.plain)
	for i, r := range text {
		for dot := range high * screen.GlyphSize {
			column, row := dot%screen.GlyphSize, dot/screen.GlyphSize
			if screen.Glyph(r)[row]<<column&0x80 != 0 {
				g.Set(x+i*screen.GlyphSize+column, y+row, '█', d.look.bright)
			}
		}
	}
}

func (d *desk) drawSamples(g *screen.Grid, middle, y int, tiles []turtle.Tile, surface game.Surface) {
	for i, t := range tiles {
		d.drawBlock(g, middle+(2*i-len(tiles))*3, y, block{tile: t, level: min(i, len(tiles)-1-i, turtle.Levels-1), width: 5, height: 2}, surface)
	}
}

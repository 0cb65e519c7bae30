package mahjongg

import (
	"arcade/games/mahjongg/layout"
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

// A terminalRenderer shows a scene in cells.
type terminalRenderer struct {
	scene      *scene
	ui         *sharedUI
	projection *projection // set by each frame
}

func (r *terminalRenderer) draw(g *screen.Grid, surface game.Surface) {
	if r.ui.boss {
		drawBoss(g, surface.Width, surface.Height)
		return
	}
	s := projection{x: 3, y: headRows, pitchX: 5, pitchY: 2}
	if surface.Width >= 110 && surface.Height >= 32 {
		s.pitchX, s.pitchY = 7, 3
	}
	*r.projection = s
	width, bottom := s.x+turtle.Columns*s.pitchX+2, s.y+(turtle.Rows-1)*s.pitchY
	preview := surface.Width >= width+tile.FaceSize+2 && !surface.ASCII && !surface.Mono
	if preview {
		g.Reset(width+tile.FaceSize+2, bottom+footRows, r.ui.look.plain)
		r.drawPreview(g, width, s.y-1)
	} else {
		g.Reset(width, bottom+footRows, r.ui.look.plain)
	}

	p := &r.ui.panel
	p.begin(g, 1, 1)
	p.open(1, 0, width-2)
	r.scene.status.write(p, &r.ui.look)
	if r.scene.rules.outcome == game.Won {
		r.drawVictory(newGridPainter(g, surface, r.ui), width, bottom)
	} else {
		r.drawBoard(newGridPainter(g, surface, r.ui))
	}
	p.open(1, bottom+1, width-2)
	if !r.scene.writeNote(p, &r.ui.look) && !r.scene.watched() {
		p.words("Type a place, such as H5, and Enter. Or click, or use the arrows and Space.", r.ui.look.faint)
	}
	if !r.scene.watched() {
		p.open(1, bottom+3, width-2)
		p.choices(mouseButtons, r.ui.look.button)
		p.newLine()
		p.choices(keyButtons, r.ui.look.faint)
		p.x++
		p.phrase(r.ui.tiles.name(), r.ui.look.faint)
	}
	r.ui.look.show(g)
}

func (r *terminalRenderer) drawBoard(g gridPainter) {
	s := r.projection
	for column := range turtle.Columns {
		g.Set(s.x+column*s.pitchX+s.pitchX/2, s.y-1, rune('A'+column), r.ui.look.faint)
	}
	for row, y := range turtle.RowTops {
		g.Set(1, s.y+y*s.pitchY/2, rune('1'+row), r.ui.look.faint)
	}
	for level, places := range backToFront {
		for _, place := range places {
			if !r.scene.visible(place) {
				continue
			}
			b := block{tile: r.scene.rules.dealt.Tiles[place], level: level, tone: r.scene.toneOf(place, &r.ui.look), outlined: r.scene.outlined(place), width: s.pitchX, height: s.pitchY}
			if r.scene.faceDown() {
				b.tile = layout.None
			}
			if site := turtle.Layout.Site(place); r.scene.rules.board.Covered(place) && site.Level == turtle.Levels-2 {
				b.aside = site.X - turtle.Layout.Site(turtle.Peak).X
			}
			x, y := s.corner(place)
			g.block(x, y, b)
		}
	}

	// The key to the levels goes in the empty corner.
	x := s.x + (turtle.Columns-2)*s.pitchX + 2
	for level := range turtle.Levels {
		y := s.y + turtle.Levels - 1 - level
		g.Int(x+5, y, level+1, 1, r.ui.look.faint)
		if inBlocks(g.surface) {
			g.Fill(x, y, 4, 1, '▄', screen.Style{Fg: levelColors[level], Bg: r.ui.look.plain.Bg})
		} else {
			g.Fill(x, y, 4, 1, levelRunes[level], r.ui.look.plain)
		}
	}
	g.Text(x, s.y+turtle.Levels, "levels", r.ui.look.faint)
}

// drawPreview shows the tile set's own picture of the tile that the player is at.
func (r *terminalRenderer) drawPreview(g *screen.Grid, left, top int) {
	for _, place := range [...]layout.Place{r.scene.cursor.place, r.scene.selection.picked[0], r.scene.selection.hinted[0]} {
		if place == nowhere || r.scene.rules.board.Tiles[place] == layout.None || r.scene.faceDown() {
			continue
		}
		picture := r.ui.tiles.set.Tile(int(r.scene.rules.board.Tiles[place]))
		for i := range tile.FaceSize * tile.FaceSize / 2 {
			x, y := i%tile.FaceSize, i/tile.FaceSize
			upper, lower := picture[tile.FaceTop+2*y][tile.FaceLeft+x], picture[tile.FaceTop+2*y+1][tile.FaceLeft+x]
			g.Set(left+x, top+y, '▀', screen.Style{Fg: tile.Palette[upper], Bg: tile.Palette[lower]})
		}
		return
	}
}

func (r *terminalRenderer) drawVictory(g gridPainter, width, bottom int) {
	time, middle := r.scene.animation.victoryAge(g.surface), bottom/2+1
	for i := range rockets * sparks {
		s := sparkAt(i, time)
		if y := middle + s.y*bottom/skySize; y > 0 && y <= bottom {
			g.Set(width/2+s.x*width/skySize, y, rune("*.+"[i%3]), screen.Style{Fg: levelColors[s.color].Mix(screen.White, 30), Bg: r.ui.look.plain.Bg})
		}
	}
	g.headline(width/2, middle-4, "YOU WIN!")
	g.samples(width/2, middle+4, victoryTiles[:])
}

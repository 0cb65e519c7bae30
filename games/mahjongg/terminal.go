package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// What stands around the board: the rows' numbers on its left, the figures and
// the columns' letters above it, and below it two rows for the note and one of buttons.
const (
	leftColumns, rightColumns = 3, 2
	headRows, footRows        = 2, 3
	victoryRows               = 16 // which even a small board is given
)

// The smallest and the largest tiles, in cells.
const (
	leastColumns, leastRows = 5, 2
	mostColumns, mostRows   = 20, 11
)

var (
	playButtons = []choice{{"Hint", doAdvice}, {"Undo", doUndo}, redoChoice, layoutsChoice, {"How to play", doCommands}, {"Menu", doMenu}}
	raceButtons = []choice{{"Undo", doUndo}, redoChoice, {"Menu", doMenu}}
)

// A terminalRenderer shows a scene in cells.
type terminalRenderer struct {
	scene      *scene
	ui         *sharedUI
	camera     *camera
	projection *projection // set by each frame
	order      drawingOrder
}

// tileCells returns the largest tile with which a layout fits some room, or else the smallest.
func tileCells(l *layout.Layout, room rect) (columns, rows int) {
	columns = clamp(2*room.width/l.Width, leastColumns, mostColumns)
	rows = clamp(2*room.height/l.Height, leastRows, mostRows)
	rows = min(rows, columns*2/3)
	if columns < pictureColumns || rows < pictureRows {
		rows = min(rows, (columns-1)/2) // a label alone looks lost on a tall tile
	}
	return min(columns, 2*rows+1), rows
}

func (r *terminalRenderer) draw(g *screen.Grid, surface game.Surface) {
	l, look, s := r.scene.rules.board.Layout, &r.ui.look, r.projection
	room := rect{leftColumns, headRows, surface.Width - leftColumns - rightColumns, surface.Height - headRows - footRows}
	*s = projection{layout: l}
	s.pitchX, s.pitchY = tileCells(l, room)
	board := s.bounds()

	// Rows that the board leaves over go to a gap on either side of it.
	spare := room.height - board.height
	below, above := clamp(spare, 0, 1), clamp(spare-1, 0, 1)
	width := max(min(board.width, room.width)+leftColumns+rightColumns, 80)
	s.window = rect{room.x, room.y + above, width - leftColumns - rightColumns, clamp(board.height, min(victoryRows, room.height-below-above), room.height)}
	r.camera.aim(s, r.scene.focus())
	foot := s.window.bottom() + below

	preview := surface.Width >= width+tile.FaceSize+2 && inBlocks(surface) && s.pitchY < drawingRows
	if preview {
		g.Reset(width+tile.FaceSize+2, foot+footRows, look.plain)
	} else {
		g.Reset(width, foot+footRows, look.plain)
	}
	p := &r.ui.panel
	p.begin(g)
	if painter := newGridPainter(g, surface, r.ui); r.scene.rules.outcome == game.Won {
		r.drawVictory(painter, width, foot-1)
	} else {
		r.drawLevelKey(painter)
		r.drawTiles(painter)
		r.drawMargins(g)
	}
	if preview {
		r.drawPreview(g, width, s.window.y-1)
	}
	p.open(1, 0, width-2)
	r.scene.status.write(p, look)
	p.open(1, foot, width-2)
	r.writeNote(p)
	p.open(1, foot+2, width-1)
	switch {
	case r.ui.dialogs.racing():
		p.choices(raceButtons, look.button)
	case !r.scene.watched():
		p.choices(playButtons, look.button)
		p.x++
		p.grid.Text(p.x, p.y, r.ui.tiles.name(), look.faint)
	}
	look.show(g)
}

func (r *terminalRenderer) writeNote(p *panel) {
	switch n, look := r.scene.note(), &r.ui.look; {
	case n.fault:
		p.words(n.text, look.fault)
	case n.text != "":
		p.words(n.text, look.plain)
		p.choices(n.choices, look.button)
	case !r.scene.watched():
		p.words("Type a place, such as H5, and Enter. Or click, or use the arrows and Space.", look.faint)
	}
}

func (r *terminalRenderer) drawTiles(g gridPainter) {
	s, board := r.projection, &r.scene.rules.board
	for _, place := range r.order.of(s) {
		// A pair lingers for a moment as it goes.
		if board.Tiles[place] == layout.None && !r.scene.animation.fades(place) {
			continue
		}
		site := board.Site(place)
		b := block{tile: r.scene.faceOf(place), level: site.Level, tone: r.scene.toneOf(place, &r.ui.look), outlined: r.scene.outlined(place), width: s.pitchX, height: s.pitchY}
		for _, above := range site.Above {
			if board.Tiles[above] != layout.None {
				b.aside = site.X - board.Site(above).X
			}
		}
		x, y := s.corner(place)
		g.block(x, y, b)
	}
}

// drawMargins clears whatever lies outside the window, and writes there the
// columns, the rows, and the ways in which more of the board is to be found.
func (r *terminalRenderer) drawMargins(g *screen.Grid) {
	s, look := r.projection, &r.ui.look
	w, board := s.window, s.bounds()
	g.Fill(0, 0, g.Width, w.y, ' ', look.plain)
	g.Fill(0, w.bottom(), g.Width, g.Height-w.bottom(), ' ', look.plain)
	g.Fill(0, w.y, w.x, w.height, ' ', look.plain)
	g.Fill(w.right(), w.y, g.Width-w.right(), w.height, ' ', look.plain)
	left, top := max(board.x, w.x), max(board.y, w.y)
	for column := range s.layout.Columns {
		if x := s.x + column*s.pitchX + s.pitchX/2; w.contains(x, top) {
			g.Text(x, top-1, columnLabel(column), look.faint)
		}
	}
	for row, halves := range s.layout.RowTops {
		if y := s.y + halves*s.pitchY/2 + (s.pitchY-1)/2; w.contains(left, y) {
			g.Text(left-1-len(rowLabel(row)), y, rowLabel(row), look.faint)
		}
	}
	x := w.right() + rightColumns
	for _, way := range [...]struct {
		more bool
		choice
	}{
		{board.right() > w.right(), choice{"End >", scrollRight}}, {board.x < w.x, choice{"< Home", scrollLeft}},
		{board.bottom() > w.bottom(), choice{"PgDn v", scrollDown}}, {board.y < w.y, choice{"PgUp ^", scrollUp}},
	} {
		if way.more {
			x -= len(way.label) + 1
			g.Text(x, 0, way.label, look.button)
			r.ui.panel.add(rect{x, 0, len(way.label), 1}, way.command)
		}
	}
}

// drawLevelKey puts the key to the levels in the top right corner, if that is empty.
func (r *terminalRenderer) drawLevelKey(g gridPainter) {
	s, look := r.projection, &r.ui.look
	levels := min(s.layout.Levels, len(levelColors))
	key := rect{s.window.right() - 8, s.window.y, 6, levels + 1}
	for place := range layout.Place(s.layout.Places()) {
		if s.outline(place).overlaps(key.inset(-1)) {
			return
		}
	}
	for level := range levels {
		y := key.y + levels - 1 - level
		g.Int(key.x+5, y, level+1, 1, look.faint)
		if inBlocks(g.surface) {
			g.Fill(key.x, y, 4, 1, '▄', screen.Style{Fg: levelColor(level), Bg: look.plain.Bg})
		} else {
			g.Fill(key.x, y, 4, 1, levelRune(level), look.plain)
		}
	}
	g.Text(key.x, key.y+levels, "levels", look.faint)
}

// drawPreview shows the tile set's own picture of the tile that the player is at.
func (r *terminalRenderer) drawPreview(g *screen.Grid, left, top int) {
	for _, place := range [...]layout.Place{r.scene.cursor.place, r.scene.selection.picked[0], r.scene.selection.hinted[0]} {
		if place == nowhere || r.scene.rules.board.Tiles[place] == layout.None || r.scene.faceOf(place) == layout.None {
			continue
		}
		picture := r.ui.tiles.set.Tile(int(r.scene.faceOf(place)))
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
			g.Set(width/2+s.x*width/skySize, y, rune("*.+"[i%3]), screen.Style{Fg: levelColor(s.color).Mix(screen.White, 30), Bg: r.ui.look.plain.Bg})
		}
	}
	g.headline(width/2, middle-4, "YOU WIN!")
	g.samples(width/2, middle+4, victoryTiles[:])
}

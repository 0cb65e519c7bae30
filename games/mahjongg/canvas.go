package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

var zoomIn, zoomOut = []choice{{"Zoom", doZoom}}, []choice{{"Whole", doZoom}}

// A canvasRenderer shows a scene in pixels.
type canvasRenderer struct {
	scene      *scene
	ui         *sharedUI
	camera     *camera
	projection *projection // set by each frame
}

func (r *canvasRenderer) paint(c *screen.Canvas, surface game.Surface) {
	if r.ui.boss {
		paintBoss(c, &r.ui.text)
		return
	}
	f := frameFor(surface, r.camera.zoomed)
	p := newPainter(c, f, r.ui)
	left, top, bottom := f.side*p.panel.cellWide, f.head*p.panel.cellHigh, f.height
	if f.foot > 0 {
		bottom = (r.ui.text.Height - f.foot) * p.panel.cellHigh
	}
	if f.margin == gutter && !r.camera.zoomed {
		*r.projection = r.camera.aim(left+gutter, top+gutter, f.width, bottom)
		r.paintCoordinates(p)
	} else {
		*r.projection = r.camera.aim(left, top, f.width, bottom)
	}
	if r.scene.rules.outcome == game.Won {
		r.paintVictory(p, surface)
	}
	r.paintTiles(p)
	if r.camera.zoomed {
		c.Fill(0, 0, left, f.height, tableInk)
		c.Fill(0, 0, f.width, top, tableInk)
		c.Fill(0, bottom, f.width, f.height, tableInk)
	}
	r.writeText(f, surface)
	p.finish()
}

// writeText writes the words and buttons around the board.
func (r *canvasRenderer) writeText(f frame, surface game.Surface) {
	panel := &r.ui.panel
	width := r.ui.text.Width - 2
	if f.side > 0 {
		width = f.side - 1
	}
	panel.open(1, 0, width)
	r.scene.status.write(panel, &r.ui.look)
	last := r.ui.text.Height - 1
	if f.side > 0 {
		last -= 2 // a narrow column needs more lines
		panel.newLine()
	} else {
		panel.open(1, r.ui.text.Height-f.foot, width)
	}
	if r.scene.writeNote(panel, &r.ui.look); panel.y < last {
		panel.open(1, last, width)
		switch {
		case r.scene.notes.latest.choices != nil: // a finger that missed Yes would hit Zoom
		case r.camera.zoomed:
			panel.choices(zoomOut, r.ui.look.button)
		case surface.Touch && r.scene.rules.underWay() && !r.scene.watched():
			panel.choices(zoomIn, r.ui.look.button)
		}
		panel.words(r.ui.tiles.name(), r.ui.look.faint)
	}
}

func (r *canvasRenderer) paintTiles(p painter) {
	for level, places := range backToFront {
		for _, place := range places {
			if r.scene.visible(place) {
				p.shadow(r.projection.corner(place))
			}
		}
		for _, place := range places {
			if !r.scene.visible(place) {
				continue
			}
			picture := r.ui.tiles.set.Tile(int(r.scene.rules.dealt.Tiles[place]))
			if r.scene.faceDown() {
				picture = tile.Blank().Tile(1)
			}
			x, y := r.projection.corner(place)
			t := r.scene.toneOf(place, &r.ui.look)
			if p.tile(x, y, picture, t, level); r.scene.outlined(place) {
				p.outline(x, y, cursorInk)
			} else if litOutlines[t] != tableInk {
				p.outline(x, y, litOutlines[t])
			}
		}
	}
}

func (r *canvasRenderer) paintCoordinates(p painter) {
	if r.scene.rules.outcome == game.Won {
		return
	}
	const inset = (pitch - screen.GlyphSize) / 2
	ink := p.Ink(r.ui.look.faint.Fg)
	for column := range turtle.Columns {
		p.Text(r.projection.x+column*pitch+inset, r.projection.y-gutter+2, string(rune('A'+column)), 1, ink)
	}
	for row, y := range turtle.RowTops {
		p.Text(r.projection.x-rise-gutter, r.projection.y+y*pitch/2+inset, string(rune('1'+row)), 1, ink)
	}
}

func (r *canvasRenderer) paintVictory(p painter, surface game.Surface) {
	time, x, y := r.scene.animation.victoryAge(surface), r.camera.middleX, r.camera.middleY
	for i := range rockets * sparks {
		s := sparkAt(i, time)
		p.Fill(x+s.x*boardWidth/skySize, y+s.y*boardHeight/skySize, 3, 2, sideInks+2*screen.Ink(s.color))
	}
	p.headline(x, y-70, "YOU WIN!", 6)
	for i := len(victoryTiles) - 1; i >= 0; i-- {
		const hopTime, hopHeight = 500, 22
		hop := 0
		if t := (int(time) + (len(victoryTiles)-i)*90) % (3 * hopTime); t < hopTime && time < victoryTime {
			hop = 4 * hopHeight * t * (hopTime - t) / (hopTime * hopTime)
		}
		p.loose(x+(2*i-len(victoryTiles))*(pitch+7)/2+rise, y+30-hop, victoryTiles[i], i%turtle.Levels)
	}
}

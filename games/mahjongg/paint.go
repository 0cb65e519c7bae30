package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

var zoomIn, zoomOut = []choice{{"Zoom", doZoom}}, []choice{{"Whole", doZoom}}

func (v *view) Paint(c *screen.Canvas, surface game.Surface) {
	if v.boss {
		v.paintBoss(c)
		return
	}
	f := frameFor(surface, v.camera.zoomed)
	e := v.easel(c, f)
	p := &v.panel
	left, top, bottom := f.side*p.cellWide, f.head*p.cellHigh, f.height
	if f.foot > 0 {
		bottom = (v.text.Height - f.foot) * p.cellHigh
	}
	if f.margin == gutter && !v.camera.zoomed {
		v.stage = v.camera.aim(left+gutter, top+gutter, f.width, bottom)
		v.paintCoordinates(e)
	} else {
		v.stage = v.camera.aim(left, top, f.width, bottom)
	}
	if v.outcome == game.Won {
		v.paintVictory(e, surface)
	}
	v.paintTiles(e)
	if v.camera.zoomed {
		c.Fill(0, 0, left, f.height, tableInk)
		c.Fill(0, 0, f.width, top, tableInk)
		c.Fill(0, bottom, f.width, f.height, tableInk)
	}

	width := v.text.Width - 2
	if f.side > 0 {
		width = f.side - 1
	}
	p.open(1, 0, width)
	v.writeFigures()
	last := v.text.Height - 1
	if f.side > 0 {
		last -= 2 // a narrow column needs more lines
		p.newLine()
	} else {
		p.open(1, v.text.Height-f.foot, width)
	}
	if v.writeNote(); p.y < last {
		p.open(1, last, width)
		switch {
		case v.note.choices != nil: // a finger that missed Yes would hit Zoom
		case v.camera.zoomed:
			p.choices(zoomOut, v.look.button)
		case surface.Touch && v.underWay() && !v.host.Mode().Watched():
			p.choices(zoomIn, v.look.button)
		}
		p.words(v.set.Name(), v.look.faint)
	}
	e.finish()
}

func (v *view) paintTiles(e easel) {
	for level, places := range backToFront {
		for _, place := range places {
			if v.visible(place) {
				e.shadow(v.stage.corner(place))
			}
		}
		for _, place := range places {
			if !v.visible(place) {
				continue
			}
			picture := v.set.Tile(int(v.dealt[place]))
			if v.faceDown() {
				picture = tile.Blank().Tile(1)
			}
			x, y := v.stage.corner(place)
			t := v.toneOf(place)
			if e.tile(x, y, picture, t, level); v.outlined(place) {
				e.outline(x, y, cursorInk)
			} else if rims[t] != tableInk {
				e.outline(x, y, rims[t])
			}
		}
	}
}

func (v *view) paintCoordinates(e easel) {
	if v.outcome == game.Won {
		return
	}
	const inset = (pitch - screen.GlyphSize) / 2
	ink := e.Ink(v.look.faint.Fg)
	for column := range turtle.Columns {
		e.Text(v.stage.x+column*pitch+inset, v.stage.y-gutter+2, string(rune('A'+column)), 1, ink)
	}
	for row, y := range turtle.RowTops {
		e.Text(v.stage.x-rise-gutter, v.stage.y+y*pitch/2+inset, string(rune('1'+row)), 1, ink)
	}
}

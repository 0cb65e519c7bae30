package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

var zoomIn, zoomOut = []choice{{"Zoom", doZoom}}, []choice{{"Zoom out", doZoom}}

// A canvasRenderer shows a scene in pixels.
type canvasRenderer struct {
	scene      *scene
	ui         *sharedUI
	camera     *camera
	projection *projection // set by each frame
	frame      frame
	order      drawingOrder
}

func (r *canvasRenderer) paint(c *screen.Canvas, surface game.Surface) {
	l, style, f := r.scene.rules.board.Layout, r.ui.look.style, &r.frame
	*f = frameFor(surface, l, style, r.camera.zoomed)
	p := newPainter(c, f, r.ui, max(l.Places(), len(victoryTiles)))
	*r.projection = projection{layout: l, turned: f.turned, pitchX: pitch, pitchY: pitch, rise: style.rise(), window: f.window()}
	r.camera.aim(r.projection, nowhere)
	r.projection.window = f.board
	if r.scene.rules.outcome == game.Won {
		r.paintVictory(&p, surface)
	} else {
		r.paintCoordinates(&p)
		r.paintTiles(&p)
		r.paintOpenSides(&p)
		r.paintLeavingPair(&p, surface)
	}
	r.paintStatus(&p)
	r.paintNote(&p, surface)
}

func (r *canvasRenderer) paintTiles(p *painter) {
	board := &r.scene.rules.board
	for places := r.order.of(r.projection); len(places) > 0; {
		// A level's shadows come first, so that none falls on a tile beside its own.
		level, count := board.Site(places[0]).Level, 0
		for ; count < len(places) && board.Site(places[count]).Level == level; count++ {
			if board.Tiles[places[count]] != layout.None {
				p.shadow(r.projection.corner(places[count]))
			}
		}
		for _, place := range places[:count] {
			if board.Tiles[place] != layout.None {
				x, y := r.projection.corner(place)
				r.paintTile(p, place, x, y)
			}
		}
		places = places[count:]
	}
}

func (r *canvasRenderer) paintTile(p *painter, place layout.Place, x, y int) {
	lit := r.scene.toneOf(place, &r.ui.look)
	p.tile(int(place), x, y, r.scene.faceOf(place), lit, r.projection.layout.Site(place).Level)
	if r.scene.outlined(place) {
		p.outline(x, y, cursorInk)
	} else if litOutlines[lit] != tableInk {
		p.outline(x, y, litOutlines[lit])
	}
}

// paintOpenSides marks the way by which each free tile of a turned board can leave.
func (r *canvasRenderer) paintOpenSides(p *painter) {
	board := &r.scene.rules.board
	if !r.frame.turned || !r.ui.look.shade {
		return
	}
	for place := range layout.Place(board.Places()) {
		if !board.Free(place) {
			continue
		}
		x, y := r.projection.corner(place)
		if isOpen(board, board.Site(place).Left) {
			p.arrow(x+pitch/2, y, -1)
		}
		if isOpen(board, board.Site(place).Right) {
			p.arrow(x+pitch/2, y+pitch+1, 1)
		}
	}
}

func isOpen(board *layout.Board, side []layout.Place) bool {
	for _, place := range side {
		if board.Tiles[place] != layout.None {
			return false
		}
	}
	return true
}

// paintLeavingPair shows the two tiles that were just removed as they fly together.
func (r *canvasRenderer) paintLeavingPair(p *painter, surface game.Surface) {
	pair := r.scene.animation.fading
	if pair == noPair || !r.scene.animation.fades(pair[0]) {
		return
	}
	x0, y0 := r.projection.corner(pair[0])
	x1, y1 := r.projection.corner(pair[1])
	if x0 < x1 { // the right one is painted first
		pair[0], pair[1], x0, y0, x1, y1 = pair[1], pair[0], x1, y1, x0, y0
	}
	way := r.scene.animation.flown(surface)
	dx, dy := (x0-x1-pitch)*way/200, (y0-y1)*way/200
	p.shadow(x0-dx, y0-dy)
	p.shadow(x1+dx, y1+dy)
	r.paintTile(p, pair[0], x0-dx, y0-dy)
	r.paintTile(p, pair[1], x1+dx, y1+dy)
}

// paintCoordinates labels the columns and rows, for a player who may type them.
func (r *canvasRenderer) paintCoordinates(p *painter) {
	f, at := &r.frame, r.projection
	if f.gutter == 0 {
		return
	}
	board := at.bounds()
	label := func(halves int, across bool, text string) {
		if across {
			p.centred(rect{at.x + halves*pitch/2, board.y - f.lineHeight() - 2, pitch, f.lineHeight()}, text, faintInk)
		} else {
			p.centred(rect{board.x - f.gutter - 1, at.y + halves*pitch/2, f.gutter, pitch}, text, faintInk)
		}
	}
	for column := range at.layout.Columns {
		label(2*column, !f.turned, columnLabel(column))
	}
	for row, top := range at.layout.RowTops {
		label(top, f.turned, rowLabel(row))
	}
}

func (r *canvasRenderer) paintStatus(p *painter) {
	const pad = 4
	s, f := r.scene.status, &r.frame
	area, line := f.status, f.lineHeight()
	p.fill(area, barInk)
	p.Fill(area.x, area.bottom()-2, area.width*r.scene.rules.progress()/1000, 2, brightInk)
	width := area.width - 2*pad
	if f.aside {
		p.write(pad, pad, width, s.board, brightInk)
		p.write(pad, pad+line, width, s.left, textInk)
		p.write(pad, pad+2*line, width, s.clock, textInk)
		return
	}
	clock := area.right() - pad - p.widthOf(s.clock)
	left := clock - p.widthOf(s.left) - 2*f.letterWidth()
	p.write(pad, pad, left-2*pad, s.board, brightInk)
	p.write(left, pad, width, s.left, textInk)
	p.write(clock, pad, width, s.clock, textInk)
}

func (r *canvasRenderer) paintNote(p *painter, surface game.Surface) {
	n, ink, ground := r.scene.note(), textInk, barInk
	if n.fault {
		ink, ground = freeTone.ink(bareFace), faultInk
	}
	if n.text == "" {
		n.text, ink = r.idleText(), faintInk
	}
	switch {
	case n.choices != nil || n.fault || !r.scene.rules.underWay() || r.scene.watched():
	case r.camera.zoomed:
		n.choices = zoomOut
	case surface.Touch && r.frame.scale*pitch < largeTile:
		n.choices = zoomIn
	}
	p.note(n.text, ink, ground, n.choices)
}

// idleText returns what stands in place of a note.
func (r *canvasRenderer) idleText() string {
	switch banner, turn := r.scene.host.Mode().Banner(), r.scene.status.turn(); {
	case banner != "":
		return banner
	case r.frame.turned && r.scene.rules.taken < 10:
		return "Free tiles slide out up or down."
	case turn != "":
		return turn
	}
	return r.ui.tiles.name()
}

func (r *canvasRenderer) paintVictory(p *painter, surface game.Surface) {
	time, sky := r.scene.animation.victoryAge(surface), r.frame.board
	x, y := sky.middle()
	for i := range rockets * sparks {
		s := sparkAt(i, time)
		p.Fill(x+s.x*sky.width/skySize, y+s.y*min(sky.height, sky.width)/skySize, 2, 2, sideInk(s.color))
	}
	p.headline(sky, y-10, "YOU WIN!")
	p.looseTiles(sky, y+tile.Size/2, victoryTiles[:], func(i, count int) (level, raised int) {
		const hopTime, hopHeight = 500, 22
		if t := (int(time) + (count-i)*90) % (3 * hopTime); t < hopTime && time < victoryTime {
			raised = 4 * hopHeight * t * (hopTime - t) / (hopTime * hopTime)
		}
		return i, raised
	})
}

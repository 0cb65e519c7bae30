package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A blockField is the field in a terminal's half blocks. Nothing on it glides or flickers, and
// its colours are flat, so that a step changes few characters.
type blockField struct {
	pixels screen.Halves
	corner point // the middle of cell (1,1), in pixels
	span   point // from there to the middle of the opposite cell
}

// inBlocks reports whether a window has the room and the colours for a blockField.
func inBlocks(s boardGrid, surface game.Surface, host game.Host) bool {
	return s.grown() && surface.HasHalfBlocks() && !inCharacters(host)
}

// newBlockField lies within the rows and columns that a boardGrid gives to its board.
func newBlockField(s boardGrid) blockField {
	inset := min(s.wide/2, 2) // for the actors that stand on the edge
	return blockField{
		pixels: screen.Halves{Grid: s.Grid},
		corner: point{s.left, 2*s.top + inset},
		span:   point{(width-1)*s.wide + 1, 2*s.rows + 1 - 2*inset},
	}
}

func (f blockField) middle(at point) point {
	return f.corner.plus(point{(at.x - 1) * f.span.x / (width - 1), (at.y - 1) * f.span.y / (height - 1)})
}

// reach returns the pixels from the middle of a cell to its side.
func (f blockField) reach() int { return f.span.x / (width - 1) / 2 }

// box fills the rectangle that two cells are corners of, and a margin around it.
func (f blockField) box(a, b point, margin int, color screen.Color) {
	from, to := f.middle(point{min(a.x, b.x), min(a.y, b.y)}), f.middle(point{max(a.x, b.x), max(a.y, b.y)})
	f.pixels.Fill(from.x-margin, from.y-margin, to.x-from.x+1+2*margin, to.y-from.y+1+2*margin, color)
}

// line draws from a cell through others, with a glow if there is room for one.
func (f blockField) line(from point, through []point, color screen.Color) {
	stroke := func(margin int, color screen.Color) {
		last := from
		for _, at := range through {
			f.box(last, at, margin, color)
			last = at
		}
	}
	if f.reach() > 1 {
		stroke(1, night.Mix(color, 35))
	}
	stroke(0, color)
}

func (f blockField) edge(edge loop) { f.line(edge[len(edge)-1], edge, ice) }

// diamond fills the pixels within so many steps of one.
func (f blockField) diamond(at point, radius int, color screen.Color) {
	for y := -radius; y <= radius; y++ {
		half := radius - max(y, -y)
		f.pixels.Fill(at.x-half, at.y+y, 2*half+1, 1, color)
	}
}

// cross draws the diagonals through a pixel.
func (f blockField) cross(at point, radius int, color screen.Color) {
	f.pixels.Line(at.x-radius, at.y-radius, at.x+radius, at.y+radius, color)
	f.pixels.Line(at.x-radius, at.y+radius, at.x+radius, at.y-radius, color)
}

func (f blockField) player(at point) {
	f.diamond(at, f.reach(), screen.White)
	if f.reach() > 1 {
		f.diamond(at, f.reach()-2, 0x3a55e8)
	}
}

func (f blockField) spark(at point, color screen.Color) {
	f.cross(at, f.reach(), color)
	if f.reach() > 1 {
		f.pixels.Fill(at.x-1, at.y-1, 3, 3, color)
		f.pixels.Set(at.x, at.y, screen.White)
	}
}

func (f blockField) flame(at point) {
	f.diamond(at, f.reach(), fuseTile.Bg)
	f.diamond(at, f.reach()-1, rainbow[3])
}

// qixSegment draws a bead of a QIX, which fills its cell.
func (f blockField) qixSegment(at point, color screen.Color, head bool) {
	reach := f.reach()
	if reach > 1 {
		glow := night.Mix(color, 45)
		f.pixels.Fill(at.x-reach, at.y-reach+1, 2*reach+1, 2*reach-1, glow)
		f.pixels.Fill(at.x-reach+1, at.y-reach, 2*reach-1, 2*reach+1, glow)
		f.diamond(at, reach, color)
	} else {
		f.pixels.Fill(at.x-reach, at.y-reach, 2*reach+1, 2*reach+1, color)
	}
	if head && reach > 0 {
		f.diamond(at, reach-1, color.Mix(screen.White, 60))
	}
}

// ground draws a dot on each open cell, and the patches, each with a lighter rim.
func (f blockField) ground(r *rules) {
	fills := r.board.squares()
	for y := 1; y < height; y++ {
		for at := (point{1, y}); at.x < width; at.x++ {
			fill, far := fills.at(at), at.plus(point{1, 1})
			if fill == 0 {
				if middle := f.middle(at); f.reach() > 1 && r.board.cells.at(at) == open {
					f.pixels.Set(middle.x, middle.y, night.Mix(faint.Fg, 15))
				}
				continue
			}
			color := patchColors[patchNumber(fill, r.level)]
			f.box(at, far, 0, color)
			for _, side := range [...][2]point{{up, right}, {left, down}} {
				if fills.at(at.plus(side[0])) != fill && f.reach() > 0 {
					f.box(at, at.plus(side[1]), 0, color.Mix(screen.White, 40))
				}
			}
			for _, side := range [...][2]point{{down, left}, {right, up}} {
				if fills.at(at.plus(side[0])) == 0 && f.reach() > 0 {
					f.box(far, far.plus(side[1]), 0, color.Mix(screen.White, 40))
				}
			}
		}
	}
}

// drawBlocks draws the board and all that is on it.
func (v *view) drawBlocks(f blockField, calm bool) {
	r, dying := v.rules, v.host.Clock() < v.dying
	start := r.board.edge[r.player.along]
	f.ground(r)
	f.line(start, r.player.trail, amber)
	if r.fuse.lit {
		f.line(start, r.player.trail[:r.fuse.at+1], fuseTile.Bg.Mix(night, 35))
	}
	if dying {
		f.line(start, r.lastDeath.trail, blood)
	}
	f.edge(r.board.edge)
	for behind := qixLength - 1; behind >= 0; behind-- {
		for i := range r.qixes {
			q := &r.qixes[i]
			// A place in the ring keeps its colour as the QIX moves on, so only the two ends change.
			f.qixSegment(f.middle(q.segment(behind)), rainbow[(3*i+int(q.front)+behind)%qixLength], behind == 0)
		}
	}
	if r.fuse.lit {
		f.flame(f.middle(r.player.trail[r.fuse.at]))
	}
	for _, spark := range r.sparx {
		color := blood
		if r.grace > 0 {
			color = harmlessTile.Bg
		}
		f.spark(f.middle(r.board.edge[spark.along]), color)
	}
	if dying {
		f.death(r.lastDeath.at, int((deathTime-(v.dying-v.host.Clock()))/frameTime), calm)
	} else {
		f.player(f.middle(r.player.at))
	}
}

// death shows the player flying apart.
func (f blockField) death(at point, frame int, calm bool) {
	f.diamond(f.middle(at), f.reach(), blood)
	if calm {
		return
	}
	for _, way := range compass {
		for _, far := range [...]int{frame/2 + 1, frame / 3} {
			if to := at.plus(point{way.x * far, way.y * far}); far > 0 && to.x >= 1 && to.x <= width && to.y >= 1 && to.y <= height {
				f.diamond(f.middle(to), f.reach()/2, amber)
			}
		}
	}
}

// drawBlocks draws the title's frame, its logo and the pictures of its cast.
func (t *title) drawBlocks(s boardGrid, beat int) {
	f := newBlockField(s)
	f.edge(t.frame)
	f.spark(f.middle(t.frame[t.frame.step(2, -beat)]), blood)
	f.spark(f.middle(t.frame[t.frame.step(34, beat)]), blood)
	eachLogoCell(beat, func(at point, color screen.Color) {
		from, to := f.middle(at), f.middle(at.plus(point{1, 1}))
		f.pixels.Fill(from.x-f.reach(), from.y-f.reach(), to.x-from.x-1, to.y-from.y-1, color)
	})
	place := func(member int) point {
		at := castPlace(s, member)
		return point{at.x - f.reach() + 1, 2*at.y + 1}
	}
	f.player(place(0))
	f.qixSegment(place(1), rainbow[0], true)
	f.spark(place(2), blood)
	f.flame(place(3))
}

// Preview gives each cell at least one pixel. Without half blocks it shows the rows around the player.
func (v *view) Preview(g *screen.Grid, surface game.Surface) {
	if !surface.HasHalfBlocks() {
		v.drawField(newBoardGrid(&v.characters, game.Surface{}), surface)
		g.Reset(width, min(surface.Height, height), plain)
		hidden := max(0, min(v.rules.player.at.y-g.Height/2, height-g.Height))
		g.Paste(-1, -2-hidden, &v.characters)
		return
	}
	pitch := max(min((surface.Width-2)/(width-1), (2*surface.Height-2)/(height-1)), 1)
	f := blockField{pixels: screen.Halves{Grid: g}, corner: point{pitch / 2, pitch / 2}, span: point{pitch * (width - 1), pitch * (height - 1)}}
	g.Reset(f.span.x+2*f.reach()+1, (f.span.y+2*f.reach()+2)/2, plain)
	v.drawBlocks(f, true)
}

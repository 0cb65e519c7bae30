package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	s := newBoardGrid(g, surface)
	if inBlocks(s, surface, v.host) {
		v.drawBlocks(newBlockField(s), surface.Calm)
	} else {
		v.drawField(s, surface)
	}
	if footer := s.row(height) + 1; footer < s.Height {
		v.drawStatus(s)
		text, style := v.message(surface)
		s.Center(footer, text, style)
	} else {
		v.drawShortStatus(s, surface)
	}
	if v.showsBonus() {
		v.drawBonus(s)
	}
}

// drawStatus shows the men, the percentage filled and the score.
func (v *view) drawStatus(s boardGrid) {
	y := s.top - 1
	v.drawMen(s, s.thick)
	x := s.Width/2 - 4
	if s.thick == 2 {
		s.Int(s.Text(x-11, y, "LEVEL ", faint), y, v.rules.level, 0, plain)
		x = s.Text(x+2, y, "FILLED ", faint)
	}
	v.drawPercent(s, x)
	v.drawScore(s)
}

// drawShortStatus is for a window with no row under the board, where messages share the top one.
func (v *view) drawShortStatus(s boardGrid, surface game.Surface) {
	x, y := s.left+16, s.top-1
	v.drawMen(s, 1)
	text, style := v.message(surface)
	if v.host.Clock() >= v.captioned {
		x = s.Int(s.Text(x, y, "LEVEL ", faint), y, v.rules.level, 0, plain) + 3
	}
	s.Text(x, y, text, style)
	v.drawPercent(s, s.right()-23)
	v.drawScore(s)
}

func (v *view) drawMen(s boardGrid, spacing int) {
	label := "LIVES "
	if inCharacters(v.host) {
		label = "MEN "
	}
	x := s.Text(s.left, s.top-1, label, faint)
	for man := range v.rules.men {
		s.Set(x+man*spacing, s.top-1, '@', plain)
	}
}

func (v *view) drawPercent(s boardGrid, x int) {
	y := s.top - 1
	s.Text(s.Text(s.Int(x, y, v.rules.board.percent(), 3, bright), y, "%", bright), y, "/75", faint)
}

func (v *view) drawScore(s boardGrid) {
	columns, y := max(digits(v.rules.score), 6), s.top-1
	s.Int(s.Text(s.right()-columns-6, y, "SCORE ", faint), y, v.rules.score, columns, bright)
}

func digits(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

// drawField draws the board and all that is on it.
func (v *view) drawField(s boardGrid, surface game.Surface) {
	now := v.host.Clock()
	v.drawPatches(s, !surface.Calm && !surface.Terminal && now < v.flashing)
	v.drawLine(s, v.rules.player.trail, trailTile)
	if v.rules.fuse.lit {
		v.drawLine(s, v.rules.player.trail[:v.rules.fuse.at+1], burntTile)
	}
	if now < v.dying {
		v.drawLine(s, v.rules.lastDeath.trail, lostTile)
	}
	s.outline(v.rules.board.edge)
	v.drawActors(s)
	if now < v.dying {
		v.drawDeath(s, int((deathTime-(v.dying-now))/frameTime), surface.Calm)
	}
}

func (v *view) drawPatches(s boardGrid, flash bool) {
	fills := v.rules.board.squares()
	for y := 1; y < height; y++ {
		for at := (point{1, y}); at.x < width; at.x++ {
			if fill := fills.at(at); fill != 0 {
				color := patchColors[patchNumber(fill, v.rules.level)]
				if flash && fill == v.rules.board.fills {
					color = color.Mix(screen.White, int(70*(v.flashing-v.host.Clock())/flashTime))
				}
				s.span(at, at.plus(point{1, 1}), filledTile(color))
			}
		}
	}
}

// drawLine draws cells that lead out from where the player left the edge.
func (v *view) drawLine(s boardGrid, line []point, look tile) {
	from := v.rules.board.edge[v.rules.player.along]
	for _, at := range line {
		s.span(from, at, look)
		from = at
	}
}

func (v *view) drawActors(s boardGrid) {
	for behind := qixLength - 1; behind >= 0; behind-- {
		for i := range v.rules.qixes {
			q := &v.rules.qixes[i]
			// A frugal grid draws every place as a head, and so never sends one twice.
			s.put(q.segment(behind), qixTile(i, (int(q.front)+behind)%qixLength, behind == 0 || s.frugal()))
		}
	}
	if v.rules.fuse.lit {
		s.put(v.rules.player.trail[v.rules.fuse.at], fuseTile)
	}
	look := sparxTile
	if v.rules.grace > 0 {
		look = harmlessTile
	}
	for _, spark := range v.rules.sparx {
		s.put(v.rules.board.edge[spark.along], look)
	}
	if v.host.Clock() >= v.dying {
		s.put(v.rules.player.at, playerTile)
	}
}

// drawDeath shows the player flying apart.
func (v *view) drawDeath(s boardGrid, frame int, calm bool) {
	at := v.rules.lastDeath.at
	s.put(at, tile{'@', screen.Style{Fg: screen.White, Bg: blood, Bold: true}})
	if calm {
		return
	}
	const debris = `|/-\|/-\` // by the compass
	for i, way := range compass {
		for _, far := range [...]int{frame/2 + 1, frame / 3} {
			to := at.plus(point{way.x * far, way.y * far})
			if far > 0 && to.x >= 1 && to.x <= width && to.y >= 1 && to.y <= height {
				x, y := s.column(to.x), s.row(to.y)
				s.Set(x, y, rune(debris[i]), screen.Style{Fg: amber, Bg: s.At(x, y).Bg, Bold: true})
			}
		}
	}
}

func (v *view) drawBonus(s boardGrid) {
	const columns, figures = 29, 9
	x, y := s.panel(columns, 12)
	amount := func(row, points int, style screen.Style) { s.Int(x+columns-figures, y+row, points, figures, style) }
	b := v.rules.bonus

	s.Text(s.Int(s.Text(x+7, y, "LEVEL ", bright), y, v.rules.level, 0, bright), y, " CLEARED", bright)

	s.Text(s.Int(x, y+2, v.rules.board.percent(), 0, plain), y+2, "% filled", plain)
	at := s.Int(x+1, y+3, b.excess, 0, faint)
	s.Int(s.Text(at, y+3, " x 500 x ", faint), y+3, v.rules.level, 0, faint)
	amount(3, b.excessPoints, plain)

	s.Text(x, y+5, "QIXes captured", plain)
	s.Text(s.Int(x+1, y+6, b.captures, 0, faint), y+6, " x 250", faint)
	amount(6, b.capturePoints, plain)

	s.Fill(x, y+8, columns, 1, '─', faint)
	s.Text(x, y+9, "BONUS", bright)
	amount(9, b.excessPoints+b.capturePoints, bright)

	s.Center(y+11, v.prompt(), faint)
}

package quix

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	s, now := newBoardGrid(g, surface), v.host.Clock()
	v.drawStatus(s)
	v.drawBoard(s, !surface.Calm && now < v.flashing)
	v.drawActors(s)
	switch {
	case now < v.dying:
		v.drawDeath(s, int((deathTime-(v.dying-now))/frameTime), surface.Calm)
	case v.over:
		v.drawGameOver(s)
	case v.bonus != nil:
		v.drawBonus(s, surface)
	}

	footer := s.Height - 1 - s.top
	switch {
	case v.host.Mode().Watched():
		s.center(footer, v.host.Mode().Banner(), bright)
	case now < v.captioned:
		s.center(footer, v.caption, plain)
	case !surface.Touch:
		s.center(footer, v.hint, faint)
	}
}

// drawStatus shows the men, the percentage filled and the score.
func (v *view) drawStatus(s boardGrid) {
	left, right, y := s.wide, (width+1)*s.wide, s.top
	x := s.Text(left, y, "MEN ", faint)
	for man := range v.men {
		s.Set(x+man*s.wide, y, '@', plain)
	}

	x = s.Width/2 - 4
	if s.wide == 2 {
		s.Int(s.Text(x-11, y, "LEVEL ", faint), y, v.level, 0, plain)
		x = s.Text(x+2, y, "FILLED ", faint)
	}
	x = s.Text(s.Int(x, y, v.board.percent(), 3, bright), y, "%", bright)
	s.Text(x, y, "/75", faint)

	digits := 6
	for rest := v.score / 1_000_000; rest > 0; rest /= 10 {
		digits++
	}
	s.Int(s.Text(right-digits-6, y, "SCORE ", faint), y, v.score, digits, bright)
}

func (v *view) drawBoard(s boardGrid, flash bool) {
	b := &v.board
	for y := 1; y <= height; y++ {
		for at := (point{1, y}); at.x <= width; at.x++ {
			switch b.cells.at(at) {
			case edge:
				s.put(at, edgeTile)
			case trail:
				s.put(at, trailTile)
			case filled:
				patch := b.patches.at(at)
				color := patchColors[(int(patch)+v.level+len(patchColors)-2)%len(patchColors)]
				if flash && patch == b.fills {
					color = color.Mix(screen.White, int(70*(v.flashing-v.host.Clock())/flashTime))
				}
				s.put(at, filledTile(color))
			}
		}
	}
}

func (v *view) drawActors(s boardGrid) {
	for segment := qixLength - 1; segment >= 0; segment-- {
		for i := range v.qixes {
			s.put(v.qixes[i].segment(segment), qixTile(i, segment))
		}
	}
	if v.fuse.lit {
		for _, at := range v.player.trail[:v.fuse.at] {
			s.put(at, burntTile)
		}
		s.put(v.player.trail[v.fuse.at], fuseTile)
	}
	look := sparxTile
	if v.grace > 0 {
		look = harmlessTile
	}
	for _, spark := range v.sparx {
		s.put(v.board.edge[spark.along], look)
	}
	if v.host.Clock() >= v.dying {
		s.put(v.player.at, playerTile)
	}
}

// drawDeath shows the line that was lost, and the player flying apart.
func (v *view) drawDeath(s boardGrid, frame int, calm bool) {
	lost := tile{'.', screen.Style{Fg: screen.White, Bg: blood.Mix(night, 5*frame)}}
	for _, at := range v.lastDeath.trail {
		s.put(at, lost)
	}
	at := v.lastDeath.at
	s.put(at, tile{'@', screen.Style{Fg: screen.White, Bg: blood, Bold: true}})
	if calm {
		return
	}
	const debris = `|/-\|/-\` // by the compass
	for i, way := range compass {
		for _, far := range [...]int{frame/2 + 1, frame / 3} {
			to := at.plus(point{way.x * far, way.y * far})
			if far > 0 && to.x >= 1 && to.x <= width && to.y >= 1 && to.y <= height {
				under := s.At(to.x*s.wide, s.top+to.y).Bg
				s.put(to, tile{rune(debris[i]), screen.Style{Fg: screen.White.Mix(amber, 8*frame), Bg: under, Bold: true}})
			}
		}
	}
}

func (v *view) drawBonus(s boardGrid, surface game.Surface) {
	const columns, figures = 29, 9
	x, y := s.panel(columns, 12)
	amount := func(row, points int, style screen.Style) { s.Int(x+columns-figures, y+row, points, figures, style) }
	b := v.bonus

	s.Text(s.Int(s.Text(x+7, y, "LEVEL ", bright), y, v.level, 0, bright), y, " CLEARED", bright)

	s.Text(s.Int(x, y+2, v.board.percent(), 0, plain), y+2, "% filled", plain)
	at := s.Int(x+1, y+3, b.excess, 0, faint)
	s.Int(s.Text(at, y+3, " x 500 x ", faint), y+3, v.level, 0, faint)
	amount(3, b.excessPoints, plain)

	s.Text(x, y+5, "QIXes captured", plain)
	s.Text(s.Int(x+1, y+6, b.captures, 0, faint), y+6, " x 250", faint)
	amount(6, b.capturePoints, plain)

	s.Fill(x, y+8, columns, 1, '─', faint)
	s.Text(x, y+9, "BONUS", bright)
	amount(9, b.excessPoints+b.capturePoints, bright)

	switch {
	case v.host.Mode().Watched():
	case surface.Touch:
		s.Center(y+11, "Tap to go on", faint)
	default:
		s.Center(y+11, "Press any key", faint)
	}
}

func (v *view) drawGameOver(s boardGrid) {
	const columns = 17
	x, y := s.panel(columns, 5)
	s.Center(y, "GAME OVER", alarm)
	s.Int(s.Text(x, y+2, "Score", faint), y+2, v.score, columns-5, bright)
	s.Int(s.Text(x, y+4, "Level", faint), y+4, v.level, columns-5, plain)
}

package mahjongg

import (
	"unicode/utf8"

	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
	"arcade/internal/screen"
)

const layoutsHeading = "Choose a layout"

// paintLayouts shows the list as cards, each with a picture.
func paintLayouts(c *screen.Canvas, surface game.Surface, ui *sharedUI) {
	const cardWidth, pictureHeight, scrollBar = 140, 92, 3
	l := &ui.layouts
	ui.frame = pageFrame(surface)
	f := &ui.frame
	p := newPainter(c, f, ui, 0)
	area, line := f.board.inset(1), f.lineHeight()
	area.width -= scrollBar
	l.arrange(area, max(area.width/(cardWidth*f.dotX), 1), pictureHeight+2*line+14)
	for i := range l.entries {
		e, card := &l.entries[i], l.cell(i).inset(2)
		if !card.overlaps(area) {
			continue
		}
		if i == l.chosen {
			p.rounded(card.inset(-1), brightInk)
		}
		p.rounded(card, barInk)
		inside := card.inset(4)
		p.miniature(rect{inside.x, inside.y, inside.width, pictureHeight}, e.Layout, &l.order)
		y := inside.bottom() - 2*line + 3
		p.write(inside.x, y, inside.width-p.widthOf(e.best), e.title, textInk)
		p.write(inside.right()-p.widthOf(e.best), y, inside.width, e.best, brightInk)
		p.write(inside.x, y+line, inside.width, e.tiles, faintInk)
		p.write(inside.right()-p.widthOf(e.difficulty), y+line, inside.width, e.difficulty, faintInk)
	}
	p.Fill(area.right(), area.y+l.scroll*area.height/l.height(), scrollBar-1, area.height*area.height/l.height(), faintInk)
	p.fill(f.status, barInk)
	p.centred(f.status, layoutsHeading, brightInk)
	p.note("", textInk, barInk, l.buttons)
}

// miniature paints a layout's blank tiles, as large as fit an area.
func (p *painter) miniature(area rect, l *layout.Layout, order *drawingOrder) {
	size := clamp(min(2*(area.width-l.Levels)/l.Width, 2*(area.height-l.Levels)/l.Height), 3, 14)
	at := projection{layout: l, pitchX: size, pitchY: size, rise: 1, window: area}
	new(camera).aim(&at, nowhere)
	for _, place := range order.of(&at) {
		r, level := at.outline(place), l.Site(place).Level
		p.fill(r, sideInk(level)+1)
		face := freeTone.ink(bareFace)
		if level == 0 && l.Levels > 1 {
			face = freeTone.ink(ivorySide)
		}
		p.Fill(r.x+1, r.y+1, size-1, size-1, face)
	}
}

// drawLayouts shows the list as a table, beside a plan of the chosen layout.
func drawLayouts(g *screen.Grid, surface game.Surface, ui *sharedUI) {
	const titleEnd, tilesEnd, difficultyEnd, listWidth = 14, 24, 31, 39
	l, look := &ui.layouts, &ui.look
	g.Reset(min(surface.Width, 150), min(surface.Height, 34), look.plain)
	ui.panel.begin(g)
	l.arrange(rect{0, 2, listWidth, g.Height - 5}, 1, 1)
	g.Text(1, 0, layoutsHeading, look.bright)
	g.Text(difficultyEnd+1, 1, "Best", look.faint)
	for i := range l.entries {
		e, y, style := &l.entries[i], l.cell(i).y, look.plain
		if !l.area.contains(0, y) {
			continue
		}
		if i == l.chosen {
			style = look.button
			g.Set(0, y, '>', look.bright)
		}
		g.Text(1, y, e.title, style)
		g.Fill(1+min(utf8.RuneCountInString(e.title), titleEnd-1), y, g.Width, 1, ' ', style)
		g.Fill(listWidth, y, g.Width, 1, ' ', look.plain)
		g.Text(tilesEnd-len(e.tiles), y, e.tiles, style)
		g.Text(tilesEnd+1, y, e.difficulty, style)
		g.Text(difficultyEnd+1, y, e.best, style)
	}
	if l.scroll+l.area.height < l.height() {
		g.Text(1, l.area.bottom(), "and more below", look.faint)
	}
	chosen := &l.entries[l.chosen]
	g.Text(listWidth+2, 0, chosen.title, look.bright)
	newGridPainter(g, surface, ui).plan(rect{listWidth + 1, 2, g.Width - listWidth - 1, l.area.height}, chosen.Layout, &l.order)
	ui.panel.open(1, g.Height-2, g.Width-2)
	ui.panel.choices(playChoice, look.button)
	ui.panel.choices(l.buttons, look.button)
	ui.panel.phrase(" Up and Down choose, Enter plays, Esc goes back.", look.faint)
	look.show(g)
}

var playChoice = []choice{{"Play", doPick}}

// plan draws a layout from above, as large as fits an area. Each stack has the
// number of its top level and, where there are colours, that level's.
func (g gridPainter) plan(area rect, l *layout.Layout, order *drawingOrder) {
	rows := clamp(min(area.width/l.Width, 2*area.height/l.Height), 1, 3)
	at := projection{layout: l, pitchX: 2 * rows, pitchY: rows, window: area}
	new(camera).aim(&at, nowhere)
	for _, place := range order.of(&at) {
		r, site := at.outline(place), l.Site(place)
		if !area.contains(r.x, r.y) || !area.contains(r.right()-1, r.bottom()-1) {
			continue
		}
		style := g.look.plain
		if !g.surface.Mono {
			style = screen.Style{Fg: screen.Black, Bg: levelColor(site.Level).Mix(screen.White, 25+20*((site.X/2+site.Y/2)%2))}
		}
		g.Fill(r.x, r.y, r.width, r.height, ' ', style)
		g.Set(r.x+rows-1, r.y+(rows-1)/2, rune("123456789ABCDEFG"[site.Level]), style)
	}
}

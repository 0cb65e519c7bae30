package quix

import (
	"strings"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// Words are painted at twice the font's size.
const (
	textScale = 2
	letter    = textScale * screen.GlyphSize
)

func (v *view) Paint(c *screen.Canvas, surface game.Surface) {
	p, now := newPicture(c, surface), v.host.Clock()
	if inGraphics(v.host) {
		v.paintGraphics(p, surface.Calm)
	} else {
		v.drawField(newBoardGrid(&v.characters, surface), surface)
		p.paintCharacters(&v.characters)
	}
	p.paintStatus(v.rules)
	p.paintMessage(v.message(surface))
	if v.showsBonus() && (now >= v.pouring || surface.Calm) {
		p.paintBonus(v.rules, v.prompt())
	}
	v.stick.paint(p)
}

func (v *view) paintGraphics(p picture, calm bool) {
	now := v.host.Clock()
	f := frame{picture: p, rules: v.rules, motion: &v.motion, poured: 1}
	if !calm {
		f.clock, f.poured = now+1, min(1-float64(v.pouring-now)/float64(pourTime), 1)
	}
	if !calm && v.rules.bonus == nil && !v.rules.over {
		f.behind = max(0, min(float64(v.rules.due-v.host.Now())/float64(v.rules.interval), 1))
		f.ahead = 1 - f.behind
	}
	f.paintGround()
	for i := range v.rules.qixes {
		f.paintQix(i)
	}
	f.paintTrail()
	f.paintSparx()
	if now < v.dying {
		f.paintDeath(1 - float64(v.dying-now)/float64(deathTime))
	} else {
		f.paintPlayer(f.playerAt())
	}
}

// paintCharacters copies the field from a browser's [boardGrid].
func (p picture) paintCharacters(g *screen.Grid) {
	var style screen.Style
	var fg, bg screen.Ink
	for y := 1; y <= height; y++ {
		for x := 1; x <= width; x++ {
			cell := g.At(x, y+1)
			if cell.Rune == ' ' {
				continue
			}
			if cell.Style != style {
				style, fg, bg = cell.Style, p.Ink(cell.Fg), p.Ink(cell.Bg)
				if style.Inverse {
					fg, bg = bg, fg
				}
			}
			left, top := p.corner(point{x, y})
			margin := (p.cell - letter + textScale) / 2
			p.Fill(left, top, p.cell, p.cell, bg)
			p.Text(left+margin, top+margin, string(cell.Rune), textScale, fg)
		}
	}
}

func (p picture) write(x, y int, text string, style screen.Style) int {
	return p.Text(x, y, text, textScale, p.Ink(style.Fg))
}

func (p picture) figure(x, y, n int, style screen.Style) int {
	return p.Int(x, y, n, textScale, p.Ink(style.Fg))
}

// amount writes a figure that ends at x.
func (p picture) amount(x, y, n int, style screen.Style) { p.figure(x-digits(n)*letter, y, n, style) }

func (p picture) center(y int, text string, style screen.Style) {
	p.write((p.Width-len(text)*letter)/2, y, text, style)
}

// paintStatus shows the score, the level and the men, and a bar for the share filled.
func (p picture) paintStatus(r *rules) {
	const manWidth = 13
	left, right, y := p.left+p.cell/2, p.right()-p.cell/2, p.top-letter-4
	barLeft, barRight, barY := left+13*letter, right-mostMen*manWidth-letter, y
	if p.turned { // the bar has a row to itself
		barLeft, barRight, y = left, right, y-letter-8
	}
	p.figure(left, y, r.score, bright)
	p.figure(p.write(left+8*letter, y, "LV", faint), y, r.level, plain)
	for man := range r.men {
		p.ring(vec{float64(right - 5 - man*manWidth), float64(y + 7)}, 4.5, 4, 0, light{iceHue, 13, 0.6, 1})
	}

	percent := r.board.percent()
	p.write(barRight-letter, barY, "%", plain)
	p.amount(barRight-letter, barY, percent, plain)
	length := barRight - barLeft - 4*letter
	p.Fill(barLeft, barY+4, length, 6, slateHue.ink(4))
	p.Fill(barLeft, barY+4, length*percent/100, 6, iceHue.ink(fullLight))
	p.Fill(barLeft+length*targetPercent/100-1, barY, 2, 14, amberHue.ink(fullLight))
}

// paintMessage writes under the field. A caption that is too long loses its second half.
func (p picture) paintMessage(text string, style screen.Style) {
	if len(text)*letter > p.Width {
		text, _, _ = strings.Cut(text, ",")
	}
	p.center(p.bottom()+3, text, style)
}

// A panel has a line of up to so many letters every lineHeight.
const panelLetters, lineHeight = 19, letter + 8

// panel blanks a framed box in the middle of the field, and returns where its lines begin and end, and the first one's top.
func (p picture) panel(lines int) (left, right, y int) {
	const margin = 12
	w, h := panelLetters*letter+2*margin, lines*lineHeight+3*margin
	x, y := (p.Width-w)/2, (p.top+p.bottom()-h)/2
	p.Fill(x-2, y-2, w+4, h+4, iceHue.ink(fullLight))
	p.Fill(x, y, w, h, slateHue.ink(1))
	return x + margin, x + w - margin, y + 2*margin
}

func (p picture) paintBonus(r *rules, prompt string) {
	left, right, y := p.panel(11)
	b := r.bonus
	line := func(n int) int { return y + n*lineHeight }

	x := (p.Width - (len("LEVEL  CLEARED")+digits(r.level))*letter) / 2
	p.write(p.figure(p.write(x, y, "LEVEL ", bright), y, r.level, bright), y, " CLEARED", bright)

	p.write(p.figure(left, line(2), r.board.percent(), plain), line(2), "% filled", plain)
	p.amount(right, line(2), b.excessPoints, plain)
	p.figure(p.write(p.figure(left, line(3), b.excess, faint), line(3), " x 500 x ", faint), line(3), r.level, faint)

	p.write(left, line(5), "Captures", plain)
	p.amount(right, line(5), b.capturePoints, plain)
	p.write(p.figure(left, line(6), b.captures, faint), line(6), " x 250", faint)

	p.Fill(left, line(7)+letter/2, right-left, 1, slateHue.ink(7))
	p.write(left, line(8), "BONUS", bright)
	p.amount(right, line(8), b.excessPoints+b.capturePoints, bright)
	p.center(line(10), prompt, plain)
}

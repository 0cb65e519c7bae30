package maze

import (
	"strings"

	"arcade/internal/game"
	"arcade/internal/screen"
)

var (
	rexPortrait   = rexWalking[7] // the largest that leaves room for words
	rexLowerTeeth = rexTeeth.upsideDown()
)

func (v *view) Paint(c *screen.Canvas, surface game.Surface) { v.petScreen.paint(c, v.Draw, surface) }

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	width := pictureWidth
	if v.scene <= jaws {
		width = viewWidth
	}
	m := newPictureGrid(g, surface, v.training(), width)
	v.petScreen.center = m.column(0, m.width, 0)
	c := corridor{pictureGrid: m, crinkly: v.asOriginal() || v.host.Preferences()[walls.Name] == "crinkly"}
	if !surface.Calm {
		c.frame = int(v.host.Clock() / exitFrameTime)
	}
	if m.grown() {
		c.frame /= grownExitDelay
	}

	switch v.scene {
	case exploring, mistsLift:
		c.draw(v.rules.maze, v.rules.chase)
		v.drawPanel(m)
		v.drawStatus(m)
		if v.scene == mistsLift {
			drawMists(m, 100-v.progress(100))
		}
	case tunnel:
		c.exit(centerX, v.progress(centerX+2))
		v.drawPanel(m)
	case eluded:
		v.drawEluded(m)
	case mistsGather:
		if v.rules.escapes > 0 {
			v.drawEluded(m)
		}
		drawMists(m, v.progress(100))
		drawMistsCaption(m)
	case carving:
		drawMists(m, 100)
		drawMistsCaption(m)
	case lunge:
		c.rex(rexWalking[len(rexWalking)-1])
		v.drawPanel(m)
	case jaws:
		shake := 0
		if beat := v.progress(20); beat < 8 && !surface.Calm && !m.grown() {
			shake = beat % 2
		}
		m.sprite(0, shake, rexJaws)
		v.drawPanel(m)
	case released:
		v.drawReleased(m.aboveLastRow())
	default:
		v.drawSentence(m)
	}

	switch t := newTrainer(m, v.rules); {
	case !v.training() || v.scene == tunnel || v.scene == eluded:
	case v.scene == mistsGather:
		t.drawCarving(0)
	case v.scene == carving:
		t.drawCarving(v.progress(len(v.rules.carved)))
	default:
		t.draw()
	}
}

// panelWidth returns the cells to the right of the view. In a short window they take in the margin, to hold the status.
func (v *view) panelWidth(m pictureGrid) int {
	if m.short() && !v.training() {
		return (m.grid.Width - m.x(viewWidth)) / m.wide
	}
	return pictureWidth - viewWidth
}

// drawHeader puts the panel's figures above a view that has the whole width.
func (v *view) drawHeader(m pictureGrid) {
	const y = headerHeight / 2
	g := m.grid
	g.Int(g.Text(1, y, "SCORE ", dim), y, v.rules.score, 0, bright)
	if banner := v.host.Mode().Banner(); banner != "" {
		g.Text(viewWidth-1-len(banner), y, banner, inverse)
	} else {
		g.Int(g.Text(viewWidth-8, y, "MAZE", dim), y, v.rules.number, 3, bright)
	}
}

func (v *view) drawPanel(m pictureGrid) {
	if m.width == viewWidth {
		v.drawHeader(m)
		return
	}
	panelWidth := v.panelWidth(m)
	m.text(viewWidth, panelWidth, 2, "SCORE", dim)
	m.number(viewWidth, panelWidth, 4, "", v.rules.score, bright)
	m.text(viewWidth, panelWidth, 8, "MAZE", dim)
	m.number(viewWidth, panelWidth, 10, "", v.rules.number, bright)
	switch {
	case v.host.Mode().Watched():
		m.text(viewWidth, panelWidth, 20, v.host.Mode().Banner(), inverse)
	case !m.surface.Touch && !v.rules.underWay() && v.rules.escapes == 0:
		m.text(viewWidth, panelWidth, 14, "← ↑ →", bright)
		m.text(viewWidth, panelWidth, 16, "MOVE", dim)
		m.text(viewWidth, panelWidth, 19, v.helpKey, bright)
		m.text(viewWidth, panelWidth, 21, "HELP", dim)
	}
}

// drawStatus writes the warning under the view or, in a short window, beside it.
func (v *view) drawStatus(m pictureGrid) {
	line := statusLines[v.rules.status]
	x, y := m.column(0, viewWidth, len(line)), m.line(lastRow)
	switch {
	case m.short() && v.training():
		x, y = m.x(viewWidth)+2, lastRow-1
	case m.short():
		x, y = m.x(viewWidth)+(m.grid.Width-m.x(viewWidth)-len(line)+1)/2, centerY+1
	case m.width == viewWidth:
		y++
	}
	m.grid.Text(x, y, line, bright)
	if strings.HasPrefix(line, "RUN") {
		m.grid.Text(x, y, "RUN", inverse)
	}
}

// drawMists hides a share of the picture, always block by block in one order.
func drawMists(m pictureGrid, percent int) {
	shades := [...]rune{'░', '░', chequer, chequer, '▓'}
	if m.grown() {
		shades = [...]rune{'.', '.', ':', ':', '%'} // a third of the bytes
	}
	for cell := range m.width * pictureHeight {
		if noise(cell, 100) < percent {
			m.put(cell%m.width, cell/m.width, shades[noise(^cell, len(shades))], dim)
		}
	}
}

func drawMistsCaption(m pictureGrid) {
	const caption = "THE MISTS OF TIME"
	m.grid.Fill(m.column(0, m.width, len(caption)+4), m.line(centerY)-1, len(caption)+4, 3, ' ', bright)
	m.center(centerY, caption, bright)
}

func (v *view) drawEluded(m pictureGrid) {
	m.center(1, " YOU HAVE ELUDED HIM ", inverse)
	m.sprite((m.width-rexPortrait.width())/2, 3, rexPortrait)
	m.center(18, "REX IS VERY ANGRY", bright)
	m.center(20, "200 POINTS", bright)
	m.number(0, m.width, 22, "SCORE ", v.rules.score, dim)
}

// drawSentence is the view from inside his mouth, which closes on the verdict
// only as far as leaves it legible.
func (v *view) drawSentence(m pictureGrid) {
	gape := 0
	if v.scene == sentenced && !m.surface.Calm && !m.grown() {
		gape = max(len(rexTeeth)-v.progress(8*len(rexTeeth)), 0)
	}
	m.sprite(0, -gape, rexTeeth)
	m.sprite(0, pictureHeight-len(rexLowerTeeth)+gape, rexLowerTeeth)
	switch v.scene {
	case rejected:
		m.center(10, " APPEAL REJECTED ", inverse)
		m.center(13, "BACK YOU GO", bright)
	case condemned:
		m.center(10, "BACK YOU GO", bright)
		switch {
		case !v.host.Mode().PlaysAgain():
		case m.surface.Touch:
			m.center(13, " TAP TO PLAY AGAIN ", inverse)
		default:
			m.center(13, " C: THIS MAZE AGAIN ", inverse)
			m.center(15, "ENTER: A NEW MAZE", dim)
		}
	default:
		m.number(0, pictureWidth, 8, "EATEN, WITH A SCORE OF ", v.rules.score, bright)
		m.center(10, "YOUR SENTENCE IS TO ROAM", bright)
		m.center(11, "THIS MAZE FOR EVER", bright)
		if v.scene == pleading && v.waitsForPlea() {
			v.drawPleas(m)
		}
	}
}

// drawPleas shows the two answers, unlit for as long as neither would be taken.
func (v *view) drawPleas(m pictureGrid) {
	const span = pictureWidth/2 - 2
	style := inverse
	if v.host.Clock() < v.host.QuietAt() {
		style = dim
	}
	if !m.surface.Touch {
		m.text(2, span, 13, " A: APPEAL ", style)
		m.text(pictureWidth/2, span, 13, " C: CONTINUE ", style)
		m.center(15, "ENTER: A NEW MAZE", dim)
		return
	}
	for i, plea := range [...]string{"← APPEAL", "PLAY AGAIN →"} {
		x := 1 + i*(span+2)
		m.fill(x, 13, span, 3, ' ', style)
		m.text(x, span, 14, plea, style)
	}
}

func (v *view) drawReleased(m pictureGrid) {
	drawRingmaster(m, ringmasterBowing)
	m.text(patterLeft, patterWidth, 6, v.verdict, inverse)
	m.text(patterLeft, patterWidth, 9, "YOU MAY GO.", bright)
	m.text(patterLeft, patterWidth, 11, "DO CALL AGAIN!", bright)
	m.number(patterLeft, patterWidth, 15, "SCORE ", v.rules.score, bright)
}

package maze

import (
	"strings"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// The score stands to the right of the view.
const panelWidth = pictureWidth - viewWidth

var (
	rexPortrait   = rexWalking[7] // the largest that leaves room for words
	rexLowerTeeth = rexTeeth.upsideDown()
)

func (v *view) Paint(c *screen.Canvas, surface game.Surface) { v.petScreen.paint(c, v, surface) }

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	m := newPictureGrid(g, surface, v.training())
	v.petScreen.center = m.column(0, pictureWidth, 0)
	c := corridor{pictureGrid: m, crinkly: v.host.Preferences()[walls.Name] == "crinkly"}
	if !surface.Calm {
		c.frame = int(v.host.Clock() / exitFrameTime)
	}

	switch v.scene {
	case exploring, mistsLift:
		c.draw(v.maze, v.chase)
		v.drawPanel(m)
		drawStatus(m, statusLines[v.status])
		if v.scene == mistsLift {
			drawMists(m, 100-v.progress(100))
		}
	case tunnel:
		c.exit(centerX, v.progress(centerX+2))
		v.drawPanel(m)
	case eluded:
		v.drawEluded(m)
	case mistsGather:
		if v.escapes > 0 {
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
		if beat := v.progress(20); beat < 8 && !surface.Calm {
			shake = beat % 2
		}
		m.sprite(0, shake, rexJaws)
		v.drawPanel(m)
	case released:
		v.drawReleased(m)
	default:
		v.drawSentence(m)
	}

	switch t := newTrainer(m, v.rules); {
	case !v.training() || v.scene == tunnel || v.scene == eluded:
	case v.scene == mistsGather:
		t.drawCarving(0)
	case v.scene == carving:
		t.drawCarving(v.progress(len(v.carved)))
	default:
		t.draw()
	}
}

func (v *view) drawPanel(m pictureGrid) {
	m.text(viewWidth, panelWidth, 2, "SCORE", dim)
	m.number(viewWidth, panelWidth, 4, "", v.score, bright)
	m.text(viewWidth, panelWidth, 8, "MAZE", dim)
	m.number(viewWidth, panelWidth, 10, "", v.number, bright)
	switch {
	case v.host.Mode().Watched():
		m.text(viewWidth, panelWidth, 20, v.host.Mode().Banner(), inverse)
	case !m.surface.Touch && !v.underWay() && v.escapes == 0:
		m.text(viewWidth, panelWidth, 14, "← ↑ →", bright)
		m.text(viewWidth, panelWidth, 16, "MOVE", dim)
		m.text(viewWidth, panelWidth, 19, v.helpKey, bright)
		m.text(viewWidth, panelWidth, 21, "HELP", dim)
	}
}

func drawStatus(m pictureGrid, line string) {
	x := m.column(0, viewWidth, len(line))
	m.grid.Text(x, lastRow, line, bright)
	if strings.HasPrefix(line, "RUN") {
		m.grid.Text(x, lastRow, "RUN", inverse)
	}
}

// drawMists hides a share of the picture, always block by block in one order.
func drawMists(m pictureGrid, percent int) {
	for cell := range pictureWidth * pictureHeight {
		if noise(cell, 100) < percent {
			m.put(cell%pictureWidth, cell/pictureWidth, [...]rune{'░', '░', chequer, chequer, '▓'}[noise(^cell, 5)], dim)
		}
	}
}

func drawMistsCaption(m pictureGrid) {
	const caption = "THE MISTS OF TIME"
	m.grid.Fill(m.column(0, pictureWidth, len(caption)+4), centerY-1, len(caption)+4, 3, ' ', bright)
	m.center(centerY, caption, bright)
}

func (v *view) drawEluded(m pictureGrid) {
	m.center(1, " YOU HAVE ELUDED HIM ", inverse)
	m.sprite((pictureWidth-rexPortrait.width())/2, 3, rexPortrait)
	m.center(18, "REX IS VERY ANGRY", bright)
	m.center(20, "200 POINTS", bright)
	m.number(0, pictureWidth, 22, "SCORE ", v.score, dim)
}

// drawSentence is the view from inside his mouth, which closes on the verdict
// only as far as leaves it legible.
func (v *view) drawSentence(m pictureGrid) {
	gape := 0
	if v.scene == sentenced && !m.surface.Calm {
		gape = max(len(rexTeeth)-v.progress(8*len(rexTeeth)), 0)
	}
	m.sprite(0, -gape, rexTeeth)
	m.sprite(0, pictureHeight-len(rexLowerTeeth)+gape, rexLowerTeeth)
	if v.scene == rejected {
		m.center(10, " APPEAL REJECTED ", inverse)
		m.center(13, "BACK YOU GO", bright)
		return
	}
	m.number(0, pictureWidth, 8, "EATEN, WITH A SCORE OF ", v.score, bright)
	m.center(10, "YOUR SENTENCE IS TO ROAM", bright)
	m.center(11, "THIS MAZE FOR EVER", bright)
	if v.scene != pleading || v.host.Mode().Watched() {
		return
	}
	appeal, resume := " A: APPEAL ", " C: CONTINUE "
	if m.surface.Touch {
		appeal, resume = " ← APPEAL ", " CONTINUE → "
	} else {
		m.center(15, "ENTER: A NEW MAZE", dim)
	}
	m.text(2, pictureWidth/2-2, 13, appeal, inverse)
	m.text(pictureWidth/2, pictureWidth/2-2, 13, resume, inverse)
}

func (v *view) drawReleased(m pictureGrid) {
	drawRingmaster(m, ringmasterBowing)
	verdict := " GAME OVER "
	if v.caught() {
		verdict = " APPEAL UPHELD "
	}
	m.text(patterLeft, patterWidth, 6, verdict, inverse)
	m.text(patterLeft, patterWidth, 9, "YOU MAY GO.", bright)
	m.text(patterLeft, patterWidth, 11, "DO CALL AGAIN!", bright)
	m.number(patterLeft, patterWidth, 15, "SCORE ", v.score, bright)
	drawInvitation(m)
}

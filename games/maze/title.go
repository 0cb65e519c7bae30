package maze

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A page is one part of the show before play.
type page int

const (
	poster page = iota
	rollUp
	instructions
	lastPoster // the poster again, for good
)

const (
	patterLeft  = 14
	patterWidth = pictureWidth - patterLeft

	lineTime game.Millis = 450 // of the patter
)

var pageTimes = [lastPoster]game.Millis{
	poster:       4500,
	rollUp:       lineTime * game.Millis(len(patter)+7),
	instructions: 8000,
}

var logo = newSprite(`
▀▀▀█▄ ██▀█▄    ██▄ ▄██ ▄█▀█▄ ██▄ ██ ▄█▀▀▀ ▀▀██▀▀ ██▀▀▀ ██▀▀█▄
 ▀▀█▄ ██ ██    ██▀█▀██ ██ ██ ██▀███  ▀▀█▄   ██   ██▀▀  ██▄▄█▀
▄▄▄█▀ ██▄█▀    ██   ██ ▀█▄█▀ ██  ██ ▄▄▄█▀   ██   ██▄▄▄ ██  ██`)

var logoMaze = newSprite(`
██▄ ▄██ ▄█▀█▄ ▀▀▀██ ██▀▀▀
██▀█▀██ ██▄██  ▄█▀  ██▀▀
██   ██ ██ ██ ██▄▄▄ ██▄▄▄`)

var rulesInBrief = [...]string{
	"FIND THE EXIT BEFORE",
	"REX FINDS YOU.",
	"",
	"HE IS SLOWER THAN YOU, BUT",
	"ALWAYS KNOWS WHERE YOU ARE.",
	"",
	"HEED THE WARNINGS!",
	"",
	"5 POINTS A STEP WHILE HE HUNTS",
	"200 POINTS FOR EACH ESCAPE",
}

var controls = [...]struct {
	move game.Move
	face string
	does string
}{
	{moveLeft, "←", "TURN LEFT"},
	{moveForward, "↑", "GO FORWARD"},
	{moveRight, "→", "TURN RIGHT"},
}

type title struct {
	host      game.Host
	petScreen petScreen
	page      page
	since     game.Millis // the clock time at which the page was turned to
	keys      [len(controls)]string
}

func newTitle(host game.Host) *title { return &title{host: host, since: host.Clock()} }

func (t *title) Input(in game.Input) {
	switch {
	case in.Event == game.Click || in.Key == "Enter" || in.Key == "PadA":
		t.host.Begin()
	case in.Skips() && t.page == lastPoster:
		t.turnTo(rollUp)
	case in.Skips():
		t.turnTo(t.page + 1)
	}
}

func (t *title) turnTo(p page) {
	t.page, t.since = p, t.host.Clock()
	for i, control := range controls {
		t.keys[i] = t.host.KeyLabel(string(control.move))
	}
}

// Update holds the demo back until the show has run. For a player who wants
// less motion, only keys turn the pages.
func (t *title) Update(pace *game.Pace) {
	if t.host.Surface().Calm {
		return
	}
	if t.page < lastPoster && t.elapsed() >= pageTimes[t.page] {
		t.turnTo(t.page + 1)
	}
	switch t.page {
	case rollUp:
		pace.Hold()
		pace.After(lineTime - t.elapsed()%lineTime)
	case poster, instructions:
		pace.Hold()
		pace.After(pageTimes[t.page] - t.elapsed())
	}
}

func (t *title) elapsed() game.Millis { return t.host.Clock() - t.since }

func (t *title) Paint(c *screen.Canvas, surface game.Surface) { t.petScreen.paint(c, t.Draw, surface) }

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	m := newPictureGrid(g, surface, false, pictureWidth).aboveLastRow()
	switch t.page {
	case rollUp:
		t.drawPatter(m.wholeScale())
	case instructions:
		t.drawInstructions(m.wholeScale())
	default:
		t.drawPoster(m)
	}
	drawInvitation(m)
}

func (t *title) drawPoster(m pictureGrid) {
	m.sprite(1, 1, logo)
	m.sprite(19, 5, logoMaze)
	m.sprite(0, 7, rexPortrait)
	const x, span = 19, 13
	m.text(x, span, 12, "BY", dim)
	m.text(x, span, 13, "MALCOLM EVANS", bright)
	m.text(x, span, 16, "AFTER THE PET", dim)
	m.text(x, span, 17, "VERSION BY", dim)
	m.text(x, span, 18, "TYNEMOUTH", bright)
	m.text(x, span, 19, "SOFTWARE", bright)
}

// drawPatter scrolls the lines up from the ringmaster's feet until all are
// showing. Then he bows.
func (t *title) drawPatter(m pictureGrid) {
	const bottom = lastRow - 3
	spoken := min(1+int(t.elapsed()/lineTime), len(patter))
	if m.surface.Calm {
		spoken = len(patter)
	}
	for i, line := range patter[:spoken] {
		m.text(patterLeft, patterWidth, bottom-(spoken-1-i), line, bright)
	}
	if t.elapsed() > lineTime*game.Millis(len(patter)+1) && !m.surface.Calm {
		drawRingmaster(m, ringmasterBowing)
	} else {
		drawRingmaster(m, ringmasterStanding)
	}
}

func (t *title) drawInstructions(m pictureGrid) {
	m.center(1, " HOW TO STAY ALIVE ", inverse)
	for i, line := range rulesInBrief {
		m.center(3+i, line, bright)
	}
	x := m.column(0, pictureWidth, 19)
	for i, control := range controls {
		key := t.keys[i]
		if m.surface.Touch {
			key = control.face
		}
		m.grid.Text(x, m.line(15+2*i), key, bright)
		m.grid.Text(x+9, m.line(15+2*i), control.does, dim)
	}
}

func drawRingmaster(m pictureGrid, pose sprite) { m.sprite(0, lastRow-1-len(pose), pose) }

// drawInvitation keeps off a terminal's last row, which is the arcade's outside play.
func drawInvitation(m pictureGrid) {
	y := lastRow
	if m.surface.Terminal {
		y--
	}
	if m.surface.Touch {
		m.center(y, " TAP TO PLAY ", inverse)
	} else {
		m.center(y, " PRESS ENTER TO PLAY ", inverse)
	}
}

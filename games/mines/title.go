package mines

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// logo is built of cells: # is covered, ! flagged, ? queried and * a mine.
var logo = [...]string{
	"####..####.",
	"....#.#...#",
	"....!.#...#",
	".###..#.*.?",
	"....#.#...#",
	"....#.#...#",
	"#?##..##!#.",
}

const logoDepth = 2

func logoLook(x, y int) look {
	switch logo[y][x] {
	case '#':
		return coveredLook
	case '!':
		return flaggedLook
	case '?':
		return queriedLook
	case '*':
		return mineLook
	}
	return emptyLook
}

type title struct {
	host      game.Host
	grid      *grid
	scene     scene
	textLayer textLayer
}

func newTitle(host game.Host) *title {
	return &title{host: host, grid: newGrid(spot{len(logo[0]), len(logo), logoDepth})}
}

func (t *title) Input(in game.Input) {
	if in.Event == game.Click {
		t.host.Begin()
	}
}

func (t *title) Update(pace *game.Pace) {
	if surface := t.host.Surface(); !surface.Calm && !surface.Terminal {
		pace.After(2 * frameTime)
	}
}

// titleRows is the height of the words under the logo.
const titleRows = 7

func writeTitle(g *screen.Grid, top int, surface game.Surface) {
	g.Center(top, "M I N E S W E E P E R", accent)
	g.Center(top+2, "after A. W. Garrard, 1994", faint)
	if surface.Touch {
		g.Center(top+4, "Tap to play", bright)
	} else {
		g.Center(top+4, "Press Enter to play", bright)
	}
}

func (t *title) Paint(c *screen.Canvas, surface game.Surface) {
	t.textLayer.reset(c, surface, mostPixels)
	top := max(t.textLayer.Height-titleRows, 2)
	camera := newCamera(t.grid.whole)
	bottom := t.textLayer.rowTop(c, top)
	camera.span = max(11.5, 14.5*float64(min(bottom, c.Width))/float64(c.Width))
	if !surface.Calm {
		camera.turn(xAxis, -8)
		camera.turn(yAxis, 32*math.Sin(float64(t.host.Clock())/1800+1)-26)
	}
	t.scene.reset(camera, c.Width, 1, bottom)
	t.scene.size = min(t.scene.size*3/2, largestDisc)
	t.scene.place(t.grid, t.grid.whole, 1, func(c cell) look {
		at := t.grid.spot(c)
		if l := logoLook(at[xAxis], at[yAxis]); at[zAxis] == 0 || l == emptyLook {
			return l
		} else if l == mineLook {
			return emptyLook
		}
		return coveredLook
	})
	t.scene.draw(c)
	writeTitle(&t.textLayer.Grid, top, surface)
	t.textLayer.print(c)
}

func (t *title) Draw(g *screen.Grid, surface game.Surface) {
	const pitch, top = 4, 1
	g.Reset(80, 23, plain)
	left := (g.Width - pitch*len(logo[0])) / 2
	for y, row := range logo {
		for x := range len(row) {
			if l := logoLook(x, y); l != emptyLook {
				r, style := character(l, surface)
				if l != mineLook && !surface.Mono {
					style = style.Inverted()
				}
				g.Fill(left+pitch*x, top+2*y, pitch, 2, r, style)
			}
		}
	}
	writeTitle(g, top+2*len(logo)+1, surface)
}

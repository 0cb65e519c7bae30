package maze

import (
	"fmt"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func window(columns, rows int) game.Surface {
	return game.Surface{Width: columns, Height: rows, Terminal: true, ASCII: true, Mono: true}
}

var trainerOn = game.Values{"columns": "80"}

func TestGoldenWindows(t *testing.T) {
	for _, size := range [][2]int{{80, 23}, {120, 40}, {200, 55}} {
		surface := window(size[0], size[1])
		text := gametest.NewPlayer(t, Game, surface, gametest.Memory{}).Screen()
		text += playIn(t, surface, nil, "R##.### ##>........ ####.##").Screen()
		text += playIn(t, surface, trainerOn, "R#>...").Screen()
		surface.ASCII = false
		text += playIn(t, surface, nil, "..R.<").Screen()
		gametest.Golden(t, fmt.Sprintf("screens/window-%dx%d", size[0], size[1]), text)
	}
}

func TestPictureFitsAndFillsEveryWindow(t *testing.T) {
	for _, options := range []game.Values{nil, trainerOn} {
		p := playIn(t, gametest.Terminal, options, "R#>....")
		rulesOf(p).status = footsteps
		for columns := 80; columns <= 300; columns += 11 {
			for rows := 23; rows <= 100; rows += 7 {
				p.Resize(window(columns, rows))
				if g := p.Grid(); g.Width > columns || g.Height > rows || g.Width < columns*3/4 && g.Height < rows*3/4 {
					t.Errorf("a window of %dx%d has a grid of %dx%d", columns, rows, g.Width, g.Height)
				}
				p.See("FOOTSTEPS APPROACHING", "SCORE")
			}
		}
	}
}

func TestInvitationKeepsOffTheLastOf23Rows(t *testing.T) {
	lines := strings.Split(gametest.NewPlayer(t, Game, window(80, 23), gametest.Memory{}).Screen(), "\n")
	gametest.Expect(t, "row 22", strings.TrimSpace(lines[21]), "PRESS ENTER TO PLAY")
}

func TestViewHasTheWholeWidthOfAnUprightPhone(t *testing.T) {
	const pads = 56
	for _, surface := range []game.Surface{gametest.Upright, gametest.SmallUpright} {
		surface.Height -= pads
		c := playIn(t, surface, nil, longPassage).Canvas()
		gametest.Expect(t, "columns", c.Width, 8*viewWidth)
		if tall := float64(c.Height*surface.Width) * c.Stretch / float64(c.Width); tall < 0.85*float64(surface.Height) || tall > float64(surface.Height)+1 {
			t.Errorf("at the whole width the picture is %.0f high, in %d", tall, surface.Height)
		}
	}
}

func TestTrainerIsStackedInANarrowEmbed(t *testing.T) {
	g := playIn(t, game.Surface{Width: 358, Height: 340, Density: 3, Touch: true}, trainerOn, longPassage).Grid()
	if g.Width != viewWidth || !strings.Contains(g.String(), "FROM ABOVE") {
		t.Errorf("the embed shows\n%s", g)
	}
}

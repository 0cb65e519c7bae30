package quix

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// playingOn returns someone in a game with these rules.
func playingOn(t testing.TB, surface game.Surface, r *rules) *gametest.Player {
	m := gametest.NewMatch(t, Game, 1, nil)
	m.Rules = r
	return gametest.Enter(t, surface, m)
}

func window(columns, rows int) game.Surface {
	return game.Surface{Width: columns, Height: rows, Terminal: true, ASCII: true, Mono: true}
}

// everySign has a patch, a burning line, a QIX and the sparx.
func everySign() *rules {
	r := quiet(point{6, 6})
	r.sparx = newSparx(2, r.board.edge)
	walk(r, "uuurrrrdddrrruuuuuuulls")
	return r
}

func cleared() *rules {
	r := quiet(point{3, 3})
	walk(r, "l"+times(12, ".")+halve)
	return r
}

func TestGoldenWindows(t *testing.T) {
	for _, size := range [][2]int{{80, 23}, {120, 40}, {200, 55}} {
		surface := window(size[0], size[1])
		title := gametest.NewPlayer(t, Game, surface, gametest.Memory{}).Screen()
		gametest.Golden(t, fmt.Sprintf("window-%dx%d", size[0], size[1]), title+playingOn(t, surface, everySign()).Screen())
	}
}

func TestBoardFitsAndFillsEveryWindow(t *testing.T) {
	p := playingOn(t, gametest.Terminal, everySign())
	for columns := 80; columns <= 300; columns += 11 {
		for rows := 23; rows <= 100; rows += 7 {
			p.Resize(window(columns, rows))
			g := p.Grid()
			if g.Width > columns || g.Height > rows || g.Width < columns*2/3 && g.Height < rows*2/3 {
				t.Errorf("a window of %dx%d has a grid of %dx%d", columns, rows, g.Width, g.Height)
			}
			p.See("The fuse is lit", "2%/75", "SCORE", "Q", "X", "*")
		}
	}
}

func TestEveryExtraManIsAnnounced(t *testing.T) {
	for men, want := range map[int]bool{5: true, 8: true, 9: false} {
		r := quiet(point{6, 6})
		r.men, r.score = men, pointsPerMan-10
		p := playing(t, r)
		p.Type("Up", "Right")
		p.Pass(2 * 135)
		p.Type("Down")
		p.Pass(135)
		gametest.Expect(t, fmt.Sprint("announced with ", men, " men"), strings.Contains(p.Said(), "An extra life"), want)
	}
}

func TestBonusWaitsUntilSteeringHasStopped(t *testing.T) {
	for name, steer := range map[string]func(*gametest.Player){
		"keys": func(p *gametest.Player) { p.Type("Left") },
		"taps": func(p *gametest.Player) { p.Point(game.Input{Event: game.Click, Finger: true}) },
	} {
		r := cleared()
		p := playing(t, r)
		for range 20 {
			p.Pass(game.QuietTime - 50)
			steer(p)
		}
		gametest.Expect(t, "level after more "+name, r.level, 1)
		gametest.Expect(t, "a prompt while "+name+" are ignored", p.Sees("Press any key"), false)
		p.Pass(game.QuietTime)
		p.See("Press any key")
		steer(p)
		gametest.Expect(t, "level after a rest and "+name, r.level, 2)
	}
}

func TestTheResultWaitsForQuiet(t *testing.T) {
	for _, c := range []struct {
		surface game.Surface
		press   func(*gametest.Player)
	}{
		{gametest.Terminal, func(p *gametest.Player) { p.Type("Enter") }},
		{gametest.Laptop, func(p *gametest.Player) { p.Type("PadA") }},
		{gametest.Upright, func(p *gametest.Player) { p.Point(game.Input{Event: game.Click, Finger: true}) }},
	} {
		r := quiet()
		r.men = 1
		walk(r, "uuus")
		p := playingOn(t, c.surface, r)
		p.Pass(500)
		for range 20 {
			c.press(p)
			p.Pass(300)
		}
		gametest.Expect(t, "phase while the player hammers", p.Phase(), game.Over)
		p.ExpectDialog("")
		p.Pass(game.QuietTime)
		p.See("GAME OVER")
		p.Press("Play again", nil)
		gametest.Expect(t, "phase after Play again", p.Phase(), game.InPlay)
	}
}

func TestUnrankedGameSaysWhy(t *testing.T) {
	p := gametest.Start(t, Game, gametest.Laptop, 1, game.Values{"sparx": "0"})
	gametest.Expect(t, "mark", p.Mark(), game.Mark{Kind: game.Unranked, Why: "Only Normal games are ranked."})
}

func TestEachEventHasItsCue(t *testing.T) {
	for _, c := range []struct {
		before string
		qixes  []point
		want   []string
	}{
		{"urd", []point{{6, 6}}, []string{fillCue}},
		{"uuuus", []point{{6, 6}}, []string{fuseCue, deathCue}},
		{halve, []point{{3, 3}, {30, 3}, {30, 5}}, []string{captureCue}},
		{"l" + times(12, ".") + halve, []point{{3, 3}}, []string{levelCue, manCue}},
	} {
		r := quiet(c.qixes...)
		p := playingOn(t, gametest.Laptop, r)
		var heard []string
		for _, key := range c.before + ".." {
			walk(r, string(key))
			r.due += r.interval
			p.Resize(gametest.Laptop)
			for _, sound := range p.Sounds() {
				heard = append(heard, sound.Cue)
			}
		}
		heard = slices.Compact(heard)
		if !slices.Equal(heard, c.want) {
			t.Errorf("after %q: heard %q, want %q", c.before, heard, c.want)
		}
	}
}

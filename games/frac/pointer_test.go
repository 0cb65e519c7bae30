package frac

import (
	"fmt"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

// observe starts a game of seed 1, and returns its view too.
func observe(t *testing.T, surface game.Surface) (*gametest.Player, *view) {
	var v *view
	p := gametest.Start(t, gametest.Observe(Game, &v), surface, 1, nil)
	return p, v
}

func TestAFingerDragsTheBlockTapsToTurnItAndTapsTheShadowToDropIt(t *testing.T) {
	p, v := observe(t, gametest.Upright)
	p.Canvas()
	cube := v.pointer.well.w
	for _, by := range []step{{2 * cube, 0}, {0, cube}, {cube / 2, 0}, {cube / 2, 0}, {-cube, -cube}} {
		p.Point(game.Input{Event: game.Drag, Finger: true, DX: by.dx, DY: by.dy})
		p.Point(game.Input{Event: game.Lift, Finger: true})
	}
	p.Point(game.Input{Event: game.Click, Finger: true, X: 200, Y: 300})
	x, y := v.pointer.well.at(v.rules.block.x, v.rules.block.y, 0)
	p.Point(game.Input{Event: game.Click, Finger: true, X: x + cube/2, Y: y + 4})
	p.ExpectMoves("move 1 0", "move 1 0", "move 0 1", "move -1 -1", "turn", "drop")
}

func TestDraggingDoesNotSteerADemo(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Upright, gametest.Memory{})
	p.Type("Esc")
	p.PressEach("More", "Watch a demo")
	p.Canvas()
	before := rulesOf(p).block
	p.Point(game.Input{Event: game.Drag, DX: 200})
	gametest.Expect(t, "the block", rulesOf(p).block, before)
}

func TestAPhoneEndsAGameFromTheBarAndPlaysAgainWithATap(t *testing.T) {
	var bar []string
	for _, action := range Game.Actions {
		if action.Touch.Zone == game.Bar {
			bar = append(bar, action.Name)
		}
	}
	gametest.Expect(t, "the bar", strings.Join(bar, " "), "next-level view quit")
	p := begin(t, gametest.Upright, nil)
	gametest.Expect(t, "the mark", p.Mark().Why, "This game counts for your top ten. The world table takes scores of 6000 or more.")
	p.Touch(game.QuitAction, true)
	p.Press("Yes", nil)
	p.Pass(gameOverTime + 1000)
	p.See("Game over")
	gametest.Expect(t, "the result shows", showsResult(p), true)
	p.Press("Close", nil)
	p.Pass(1000)
	p.Point(game.Input{Event: game.Click, Finger: true})
	gametest.Expect(t, "the phase", p.Phase(), game.InPlay)
}

func TestTheWellIsTheLargestThingOnAnUprightPhone(t *testing.T) {
	for _, stage := range [][2]int{{320, 420}, {360, 492}, {390, 696}, {768, 876}} {
		p, v := observe(t, game.Surface{Width: stage[0], Height: stage[1], Density: 2, Touch: true})
		c := p.Canvas()
		if _, height := v.pointer.well.extent(); height*100 < c.Height*65 {
			t.Errorf("on %v the well is %d of %d pixels high", stage, height, c.Height)
		}
	}
}

// listener is a host that notes the cues.
type listener struct {
	game.Host
	heard []string
}

func (l *listener) Sound(sound game.Sound) { l.heard = append(l.heard, sound.Cue) }

func TestEachEventHasItsCue(t *testing.T) {
	p, v := observe(t, gametest.Laptop)
	l := &listener{Host: v.host}
	v.host = l
	p.Type("Right", "x", "Space", "l", "v")
	v.rules.prime(1)
	p.Type("Space", "q", "y")
	gametest.Expect(t, "the cues", strings.Join(l.heard, " "), "turn landing level layer loss")
}

func TestACalmScanNeitherBlinksNorRebuilds(t *testing.T) {
	p, v := observe(t, gametest.PhoneSideways)
	v.rules.prime(1)
	v.rules.well.fill(1, cell(5, 5), dirt)
	v.rules.well.fill(2, cell(5, 5), dirt)
	p.Type("Space")
	for frame := range blinkFrames + 1 {
		gametest.Expect(t, "the layer is lit", v.scene.flash, frame < blinkFrames)
		gametest.Expect(t, "the whole stack shows", v.scene.height() >= 2, true)
		p.Pass(scanFrame)
	}
}

func TestTerminalsOfEverySize(t *testing.T) {
	for _, size := range [][2]int{{80, 23}, {120, 40}, {200, 55}, {300, 100}} {
		for prefix, bare := range map[string]bool{"plain": true, "colour": false} {
			p, v := observe(t, game.Surface{Width: size[0], Height: size[1], Terminal: true, ASCII: bare, Mono: bare})
			buildOverhang(p)
			p.See("From above", "Layer 3", "Score", "? help")
			if size[0] <= 200 {
				gametest.Golden(t, fmt.Sprintf("%s-%dx%d", prefix, size[0], size[1]), p.Screen())
			}
			if !bare && (v.halves.Height*100 < 2*size[1]*80 || countPixels(&v.halves, unsure) == 0) {
				t.Errorf("in %v the well is %d half blocks high, or has no shadow", size, v.halves.Height)
			}
		}
	}
}

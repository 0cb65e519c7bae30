package mines

import (
	"slices"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/screen"
)

func TestTheFirstTapDigsWhateverTheSwitchSays(t *testing.T) {
	for tool := range toolPreference.Choices {
		s := begin(t, gametest.Phone, nil)
		s.adjust(toolControl, tool)
		s.touch(game.Click, spot{3, 2, 0})
		s.ExpectMoves("uncover 3 2 0")
	}
}

func TestTheLargeLayerStaysWhereItIsInEveryLayer(t *testing.T) {
	for _, surface := range []game.Surface{gametest.SmallUpright, gametest.Upright, {Width: 790, Height: 338, Density: 3, Touch: true}} {
		s := begin(t, surface, nil)
		s.Canvas()
		large := &s.v.solid.sheets.sheets.all[1]
		first := large.rect
		for z := range 5 {
			s.adjust(layerControl, z)
			s.Canvas()
			gametest.Expect(t, "the large layer", *large, sheet{first, z, large.pitch})
		}
	}
}

func TestADoubleTapOnTheFirstLayerDoesNotDigInIt(t *testing.T) {
	s := begin(t, gametest.Upright, nil)
	s.adjust(layerControl, 1)
	s.Canvas()
	flat := &s.v.solid.sheets.sheets
	at := point{flat.all[0].x + flat.all[0].width/2, flat.all[0].y + flat.all[0].height - 1}
	for range 2 {
		s.Point(game.Input{Event: game.Click, Finger: true, X: at.x, Y: at.y})
		s.Canvas()
	}
	gametest.Expect(t, "the large layer", flat.all[1].z, 0)
	s.ExpectMoves()
}

func TestHeadingsAndTheNamesOfAxesHaveRoomOnADesktop(t *testing.T) {
	for width := 640; width <= 1600; width += 120 {
		s := begin(t, game.Surface{Width: width, Height: 560, Density: 1}, levels[1].options())
		s.Type("s")
		c, solid := s.Canvas(), &s.v.solid
		letter := screen.GlyphSize * solid.textLayer.dot.x
		inked := func(r rect, inks ...screen.Ink) bool {
			for y := r.y; y < r.y+r.height; y++ {
				if slices.ContainsFunc(c.Row(y)[r.x:r.x+r.width], func(ink screen.Ink) bool { return slices.Contains(inks, ink) }) {
					return true
				}
			}
			return false
		}
		for _, one := range solid.sheets.sheets.all {
			if inked(rect{one.x + one.width - 2*letter, one.y - letter, 2 * letter, letter}, steel.ink(4), amber.ink(4)) {
				t.Errorf("at a width of %d, the heading of layer %d runs to its end", width, one.z)
			}
		}
		if inked(rect{0, solid.scene.top, solid.textLayer.px(8), solid.scene.bottom - solid.scene.top}, steel.ink(3)) {
			t.Errorf("at a width of %d, the name of an axis touches the edge", width)
		}
	}
}

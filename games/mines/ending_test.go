package mines

import (
	"image"
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// solve queries one mine and flags another, and then uncovers every safe cell.
func (s *fixture) solve() {
	r, host := s.v.rules, s.v.display.host
	s.Type("Enter")
	first := slices.Index(r.mined, true)
	host.Play(r.move(moveQuery, cell(first)))
	host.Play(r.move(moveFlag, cell(first+1+slices.Index(r.mined[first+1:], true))))
	for c := range r.cells {
		if !r.mined[c] {
			host.Play(r.move(moveUncover, c))
		}
	}
	s.Pass(1)
}

func TestASolvedBoardPlacesItsLastFlagsAsOrdinaryMoves(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Terminal, gametest.Phone} {
		s := begin(t, surface, levels[1].options())
		s.solve()
		s.ExpectDialog("")
		s.See("You win")
		m, err := match.Replay(s.Match().Record(), Game)
		if err != nil {
			t.Fatal(err)
		}
		gametest.Expect(t, "the record's outcome", m.Rules.Outcome(), game.Won)
		gametest.Expect(t, "flags in the record", strings.Count(m.Record(), " flag "), 18)
		_, err = m.Rank()
		gametest.Expect(t, "why it is not ranked", err, nil)
	}
}

func TestTheOriginalLeavesTheLastFlagsToThePlayer(t *testing.T) {
	s := begin(t, gametest.Terminal, levels[1].options()).asOriginal()
	s.solve()
	s.See("Only mines are left", "Flags 17")
	gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Playing)

	watcher := gametest.NewPlayer(t, Game, gametest.Terminal, gametest.Memory{})
	if err := watcher.Watch(s.Match().Record()); err != nil {
		t.Fatal(err)
	}
	watcher.Pass(1000)
	watcher.See("Flags 17")
}

func TestAStoredOriginalLookBringsNoRitual(t *testing.T) {
	s := begin(t, gametest.Terminal, levels[1].options()).original()
	s.solve()
	gametest.Expect(t, "the original look", s.v.display.original, true)
	gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Won)
}

func TestTheLastFlagIsWarnedOfAndNotAskedAbout(t *testing.T) {
	s := beginWithTwoMines(t, gametest.Terminal)
	s.click(spot{1, 1, 0}, game.Input{Button: game.Right})
	s.See("The last flag ends the game")
	s.click(spot{6, 1, 0}, game.Input{Button: game.Right})
	s.ExpectDialog("")
	gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Won)
}

func TestTheFirstTapDigsWhateverTheSwitchSays(t *testing.T) {
	for tool := range toolPreference.Choices {
		s := begin(t, gametest.Phone, nil)
		s.adjust(toolControl, tool)
		s.touch(game.Click, spot{3, 2, 0})
		s.ExpectMoves("uncover 3 2 0")
	}
}

func TestTheFirstAndLastLayersOfAPhoneLeaveNoPlaceEmpty(t *testing.T) {
	for _, surface := range []game.Surface{gametest.SmallUpright, gametest.Upright, {Width: 790, Height: 338, Density: 3, Touch: true}} {
		s := begin(t, surface, nil)
		flat := &s.v.solid.sheets.sheets
		for _, z := range []int{0, 4} {
			s.adjust(layerControl, z)
			s.Canvas()
			var shown image.Rectangle
			for _, one := range flat.all {
				if flat.has(one) {
					shown = shown.Union(image.Rect(one.x, one.y, one.x+one.width, one.y+one.height))
				}
			}
			room := image.Rect(flat.room.x, flat.room.y, flat.room.x+flat.room.width, flat.room.y+flat.room.height)
			offCentre, cell := shown.Min.Add(shown.Max).Sub(room.Min.Add(room.Max)).Div(2), flat.all[1].pitch
			if !shown.In(room) || max(offCentre.X, -offCentre.X, offCentre.Y, -offCentre.Y) > cell/2 {
				t.Errorf("on %+v, layer %d and its neighbour take %v of %v", surface, z, shown, room)
			}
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
	gametest.Expect(t, "the first layer is under the finger", flat.all[1].z == 0 && flat.all[1].contains(at), true)
	s.ExpectMoves()
}

package mines

import (
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func (s *fixture) adjust(control string, value int) {
	s.Point(game.Input{Event: game.Adjust, Action: control, Value: value})
}

// touch taps or holds the middle of a cell in one of the three flat layers.
func (s *fixture) touch(event game.Event, at spot) {
	s.T.Helper()
	s.Canvas()
	flat := &s.v.solid.sheets.sheets
	for _, one := range flat.all {
		if first := flat.spotOn(one, 0, 0); one.z == at[zAxis] {
			x, y := at[xAxis]-first[xAxis], at[yAxis]-first[yAxis]
			s.Point(game.Input{Event: event, Finger: true, X: one.x + x*one.pitch + one.pitch/2, Y: one.y + y*one.pitch + one.pitch/2})
			return
		}
	}
	s.T.Fatalf("%v does not show", at)
}

func TestTheSwitchAndRangesWorkInAPauseAndTheSwitchSurvivesAReload(t *testing.T) {
	s := begin(t, gametest.Phone, levels[1].options())
	s.Type("Enter")
	s.Pause()
	s.adjust(toolControl, 1)
	s.adjust("x-to", 5)
	s.Type("Q")
	gametest.Expect(t, "the range", s.v.display.viewport.ranged, box{spot{1, 0, 0}, spot{5, 4, 4}})
	gametest.Expect(t, "the phase", s.Phase(), game.Paused)
	gametest.Expect(t, "the switch after a reload", gametest.NewPlayer(t, Game, gametest.Phone, s.Storage).Controls()[0].Value, 1)
}

func TestALongPressFlagsAndNeverUncovers(t *testing.T) {
	for tool := range toolPreference.Choices {
		s := beginWithTwoMines(t, gametest.Phone)
		s.touch(game.Click, spot{0, 0, 0})
		s.adjust(toolControl, tool)
		s.touch(game.Dwell, spot{1, 1, 0})
		s.touch(game.Dwell, spot{0, 0, 0}) // a count that could be cleared around
		s.touch(game.Dwell, spot{1, 1, 0})
		s.ExpectMoves("uncover 0 0 0", "flag 1 1 0", "flag 1 1 0")
	}
	s := begin(t, gametest.Phone, nil)
	s.touch(game.Dwell, spot{3, 2, 0})
	s.ExpectMoves()
}

func TestAnEndingSaysOnceThatItIsNotRanked(t *testing.T) {
	s := begin(t, gametest.Terminal, nil)
	s.Type("Enter", "Esc")
	s.PressEach("More", "End the game", "Yes")
	s.Pass(10_000)
	card, _ := s.Prompt()
	gametest.Expect(t, "the card's text", card.Text, "Beginner boards are not ranked.")
}

func TestAHintAsksOnlyBeforeItUnranksAGame(t *testing.T) {
	s := begin(t, gametest.Terminal, levels[1].options())
	gametest.Expect(t, "the mark before the first uncover", s.Mark().Kind, game.Ranked)
	s.Type("Enter", "h")
	s.SeeInFront("not ranked")
	s.Press("No", nil)
	gametest.Expect(t, "the mark after No", s.Mark().Kind, game.Ranked)
	s.Type("h", "y", "h", "h")
	s.ExpectMoves("uncover 4 2 0", "hint", "hint")
	gametest.Expect(t, "the mark after a hint", s.Mark().Kind, game.Unranked)

	s = begin(t, gametest.Terminal, nil)
	gametest.Expect(t, "why", s.Mark().Why, "Beginner boards are not ranked.")
	s.Type("Enter", "h")
	s.ExpectMoves("uncover 4 2 0", "hint")
	gametest.Expect(t, "a classic deal's mark", begin(t, gametest.Terminal, optionsFor(spot{8, 5, 5}, 18, dealClassic)).Mark().Kind, game.Unranked)
}

// listener is a host that notes the cues, in a mode of the test's choice.
type listener struct {
	game.Host
	mode  game.Mode
	heard []string
}

func (l *listener) Mode() game.Mode        { return l.mode }
func (l *listener) Sound(sound game.Sound) { l.heard = append(l.heard, sound.Cue) }

func (s *fixture) listen(mode game.Mode) *listener {
	l := &listener{Host: s.v.display.host, mode: mode}
	s.v.display.host = l
	return l
}

func TestARaceHasNoHints(t *testing.T) {
	s := begin(t, gametest.Terminal, nil)
	s.listen(game.ModeRace)
	s.Type("Enter", "h")
	s.See("There are no hints in a race.")
	s.ExpectMoves("uncover 4 2 0")
}

func TestEachEventHasItsCue(t *testing.T) {
	for last, want := range map[spot]string{{6, 1, 0}: cueWin, {7, 0, 0}: cueLoss} {
		s := beginWithTwoMines(t, gametest.Phone)
		l := s.listen(game.ModeOwn)
		s.touch(game.Click, spot{0, 0, 0})
		s.touch(game.Click, spot{3, 1, 0})
		for range 3 {
			s.touch(game.Dwell, spot{1, 1, 0})
		}
		s.adjust(layerControl, 1)
		s.v.display.host.Play(s.v.rules.move(moveFlag, s.v.rules.cell(last)))
		s.Pass(1)
		s.Resize(gametest.Phone)
		gametest.Expect(t, "the cues", strings.Join(l.heard, " "), "uncover opening flag unflag flag layer "+want)
	}
}

func TestOnlyAFairBoardIsFixedByItsFirstUncover(t *testing.T) {
	for deal, want := range map[string]int{dealFair: 1, dealClassic: 0} {
		gametest.Expect(t, deal, Game.Extras.(game.LateDealer).OpeningMoves(game.Setup{Options: game.Values{"deal": deal}}), want)
	}
}

func TestProgressCountsCellsAndGivesAwayNoMine(t *testing.T) {
	r := twoMines(t)
	must(t, r, "uncover 0 0 0", "flag 1 1 1")
	gametest.Expect(t, "one cell of 70, and a right flag", Game.Progress(r), 14)
	must(t, r, "flag 6 1 1")
	gametest.Expect(t, "a win", Game.Progress(r), 1000)
}

func TestTheLimitOnMinesIsTheGridsWhateverWasTyped(t *testing.T) {
	for _, typed := range []string{"57", "0", "-3", "5000", "99999999999999999999", "lots", ""} {
		options := gametest.Options("width=4", "height=4", "depth=4", "mines="+typed)
		const want = "must be 1 to 56 on a grid of 4x4x4"
		if _, err := match.New(Game, 1, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", typed, err)
		}
		p := gametest.NewPlayer(t, Game, gametest.Terminal, gametest.Memory{})
		p.Show(game.OptionsPage)
		p.Press("Start", options)
		p.SeeInFront(want)
	}
}

// The player goes between layers by tapping them, and never touches a control.
func TestTheSmallBoardIsWonByTouchWithCellsThatFitAFinger(t *testing.T) {
	for _, stage := range [][4]int{{320, 464, 2, 38}, {360, 536, 3, 42}, {390, 740, 3, 46}, {790, 338, 3, 46}, {768, 920, 2, 48}} {
		surface := game.Surface{Width: stage[0], Height: stage[1], Density: float64(stage[2]), Touch: true}
		s := begin(t, surface, levels[1].options())
		s.touch(game.Click, spot{4, 2, 0})
		flat, fine := &s.v.solid.sheets.sheets, s.v.solid.textLayer.fine
		if current, ghost := float64(flat.all[1].pitch)/fine, float64(flat.all[0].pitch)/fine; flat.scrolls() || current < float64(stage[3]) || ghost < 18 {
			t.Errorf("on %v the cells are %.0f and %.0f pixels, and %v of them fit", stage, current, ghost, flat.fits)
		}
		for adviser, turns := newAdviser(s.v.rules), 0; !s.v.rules.over() && turns < 400; turns++ {
			h := adviser.advise()
			at, z := s.v.rules.spot(h.cell), s.v.rules.spot(s.v.display.focus.cursor)[zAxis]
			switch {
			case at[zAxis] != z:
				s.touch(game.Click, spot{0, 0, z + min(max(at[zAxis]-z, -1), 1)})
			case !h.mined:
				s.touch(game.Click, at)
			default:
				s.touch(game.Dwell, at)
			}
			s.Pass(doubleTapTime)
		}
		gametest.Expect(t, "the outcome", s.v.rules.outcome, game.Won)
	}
}

func TestALargeLayerScrollsAndASmallOneIsSwipedAway(t *testing.T) {
	swipe := func(s *fixture, dx, dy int) {
		s.Canvas()
		s.Point(game.Input{Event: game.Drag, Finger: true, X: 250 + dx, Y: 400 + dy, DX: dx, DY: dy})
		s.Point(game.Input{Event: game.Lift, Finger: true})
	}
	s := begin(t, gametest.Upright, levels[3].options())
	swipe(s, -900, -900)
	s.touch(game.Click, spot{15, 15, 0})
	s.ExpectMoves("uncover 15 15 0")

	s = begin(t, gametest.Upright, nil)
	swipe(s, 0, -200)
	gametest.Expect(t, "the stepper", s.Controls()[1].Text, "Layer 1")
}

func TestOneRowOfControlsAndThreeButtons(t *testing.T) {
	var shown []string
	for _, control := range begin(t, gametest.SmallUpright, nil).Controls() {
		if !control.Folded {
			shown = append(shown, control.Name)
		}
	}
	for _, action := range Game.Actions {
		if action.Touch.Zone != "" {
			shown = append(shown, action.Touch.Face)
		}
	}
	gametest.Expect(t, "what shows", strings.Join(shown, " "), "tool layer Hint 3D Help")
}

func TestHelpOnAPhonePausesAndListsTheGestures(t *testing.T) {
	p := begin(t, gametest.SmallUpright, nil)
	p.Touch(actionHelpScreen, true)
	p.ExpectDialog("How to play")
	gametest.Expect(t, "phase", p.Phase(), game.Paused)
}

func TestTheAxesAreNamedOnTheStageHoweverTheGridIsTurned(t *testing.T) {
	s := begin(t, gametest.SmallUpright, nil).original()
	for range 40 {
		s.v.display.viewport.camera.turn(yAxis, 17)
		s.v.display.viewport.camera.turn(zAxis, 11)
		c, scene := s.Canvas(), &s.v.solid.scene
		for y := scene.top; y < scene.bottom; y++ {
			if row := c.Row(y); row[0] == steel.ink(3) || row[c.Width-1] == steel.ink(3) {
				t.Fatalf("a name reaches the edge, in row %d", y)
			}
		}
	}
}

func TestTerminalsOfEverySize(t *testing.T) {
	for name, size := range map[string]point{"80x23": {80, 23}, "120x40": {120, 40}, "200x55": {200, 55}, "": {300, 100}} {
		for prefix, bare := range map[string]bool{"plain-": true, "colour-": false} {
			s := begin(t, game.Surface{Width: size.x, Height: size.y, Terminal: true, ASCII: bare, Mono: bare}, levels[1].options())
			s.Type("Enter", "Up", "Up", "f", "Down")
			s.click(spot{7, 4, 4}, game.Input{Button: game.Middle})
			if name != "" {
				gametest.Golden(t, prefix+name, s.Screen())
			}
			s.ExpectMoves("uncover 4 2 0", "flag 4 0 0", "query 7 4 4")
			if l := s.v.flat.layers; l.fits != l.size || s.v.flat.page.Width*3 < size.x*2 {
				t.Errorf("in %v, %v cells fit and take %d columns", size, l.fits, s.v.flat.page.Width)
			}
		}
	}
}

func TestTheBoardOfAGameGivenUpBeforeItsDealCanBePlayed(t *testing.T) {
	p := begin(t, gametest.Laptop, nil)
	p.Match().MustPlay(game.Resign)
	gametest.Expect(t, "over", p.Match().Opening().Over(), false)
}

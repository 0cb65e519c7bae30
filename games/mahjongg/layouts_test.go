package mahjongg

import (
	"slices"
	"strings"
	"testing"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// tinyFile is a layout of four tiles in a row.
const tinyFile = "kmahjongg-layout-v1.1\nw8\nh2\nd1\n12121212\n43434343\n"

const pebbleOne = "arcade record 1\ngame mahjongg\nrules 2\nseed 1\noption minutes 0\noption tournament off\noption layout pebble\n"

// removeTyped types pairs of any layout.
func removeTyped(p *gametest.Player, pairs ...layout.Pair) {
	for _, pair := range pairs {
		write(p, strings.Replace(rulesOf(p).board.PairName(pair), "-", " ", 1)+" ")
	}
}

func rulesOf(p *gametest.Player) *rules { return p.Match().Rules.(*rules) }

// getStuck starts boards of a layout, taking the first free pair each time, until
// one has none left and a shuffle can, or cannot, save it.
func getStuck(t *testing.T, id string, savable bool) *gametest.Player {
	for seed := range uint32(500) {
		m := gametest.NewMatch(t, Game, seed, game.Values{layoutOption: id})
		board := &m.Rules.(*rules).board
		for pairs := board.AppendPairs(nil); pairs != nil; pairs = board.AppendPairs(nil) {
			m.MustPlay(pairMove(board.Layout, pairs[0]))
		}
		if _, ok := board.Shuffle(1); !m.Over() && ok == savable {
			return gametest.Enter(t, gametest.PlainTerminal, m)
		}
	}
	t.Fatalf("no board of %s gets stuck so", id)
	return nil
}

func TestTwoHundredDealsOfEachLayoutReplayToAWin(t *testing.T) {
	for _, l := range layout.Builtin() {
		for seed := range uint32(gametest.Sweep(200, 5)) {
			m := gametest.NewMatch(t, Game, seed, game.Values{layoutOption: l.ID})
			for _, pair := range m.Rules.(*rules).order {
				m.MustPlay(pairMove(l, pair))
			}
			if again := replay(t, m.Record()); again.Result().Outcome != game.Won {
				t.Fatalf("%s %d ends with %d tiles", l.ID, seed, again.Result().Score)
			}
		}
	}
}

func TestTheTurtleIsWrittenAsReleasedAndAnyOtherLayoutUnderRules2(t *testing.T) {
	const released = boardOne + "option minutes 0\noption tournament off\n"
	for option, want := range map[string]string{"turtle": released, " Turtle": released, "pebble": pebbleOne, "PEBBLE": pebbleOne} {
		got := gametest.NewMatch(t, Game, 1, game.Values{layoutOption: option}).Record()
		gametest.Expect(t, "the headers for "+option, strings.Split(got, "\n\n")[0]+"\n", want)
	}
}

func TestARecordThatMixesTheRulesSaysWhatIsWrong(t *testing.T) {
	for record, want := range map[string]string{
		boardOne + "option layout pebble\n":                "line 5: option layout needs rules 2",
		strings.Replace(boardOne, "rules 1", "rules 2", 1): "played under rules 1",
		strings.Replace(pebbleOne, "pebble", "dragon", 1):  `there is no layout "dragon"`,
		pebbleOne + "\n0 pair H5 E6\n":                     `"H5" is not a whole number`,
		pebbleOne + "\n0 pair 0 36\n":                      "the places of this layout are 0 to 35",
		pebbleOne + "\n0 pair -1 3\n":                      "the places of this layout are 0 to 35",
		pebbleOne + "\n0 shuffle 2\n":                      "it takes 0 arguments",
	} {
		if _, err := match.Replay(record, Game); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryLayoutIsWonByTheMouseAndByTyping(t *testing.T) {
	for _, l := range layout.Builtin()[:gametest.Sweep(24, 3)] {
		typist := begin(t, 3, game.Values{layoutOption: l.ID})
		removeTyped(typist, rulesOf(typist).order...)
		expectLeft(typist, 0)
		for _, surface := range []game.Surface{gametest.Upright, gametest.HugeTerminal} {
			p, v := observe(t, surface, 3, game.Values{layoutOption: l.ID})
			if surface.Terminal {
				p.Grid()
			} else {
				p.Canvas()
			}
			for _, pair := range v.rules.order {
				p.Point(middleOf(v, l.Name(pair[0]), game.Click))
				p.Point(middleOf(v, l.Name(pair[1]), game.Click))
			}
			expectLeft(p, 0)
		}
	}
}

func TestSafeHintsAndTheAutoplayerWinEveryLayout(t *testing.T) {
	for _, l := range layout.Builtin() {
		m := gametest.NewMatch(t, Game, 7, game.Values{layoutOption: l.ID})
		m.Autoplay(10 * minute)
		gametest.Expect(t, "the autoplayer on "+l.ID, m.Result().Outcome, game.Won)

		p := begin(t, 7, game.Values{layoutOption: l.ID})
		write(p, "h y") // which may leave the order of the deal, and so puts the solver to work
		write(p, "w ")
		p.Pass(5000)
		if !p.Sees("Yes, you can still win.") && !p.Sees("You cannot win") && (l.Places() <= 144 || !p.Sees("Not sure")) {
			t.Errorf("on %s there is no answer:\n%s", l.ID, p.Screen())
		}
		write(p, "u ")
		for range l.Places() / 2 {
			write(p, "v y")
		}
		expectLeft(p, 0)
	}
}

func TestWithNoPairLeftAShuffleIsOfferedUnranksAndCanBeWon(t *testing.T) {
	p := getStuck(t, "pagoda", true)
	p.See("No free tiles match.  Undo   Shuffle   New")
	r := rulesOf(p)
	tiles := func() []layout.Tile { return slices.Sorted(slices.Values(r.board.Tiles[:])) }
	before := tiles()
	p.ClickOn("Shuffle", game.Left)
	p.See("Shuffled.")
	expectMark(p, game.Unranked)
	if !slices.Equal(tiles(), before) {
		t.Errorf("the tiles %v became %v", before, tiles())
	}
	write(p, "u u ") // pairs from before the shuffle go back among the shuffled tiles
	removeTyped(p, solution(&r.board)...)
	expectLeft(p, 0)
	gametest.Expect(t, "the replay", replay(t, p.Match().Record()).Hash(), p.Match().Hash())
}

func TestAShuffleThatCannotHelpSaysSoAndCostsNothing(t *testing.T) {
	p := getStuck(t, "pagoda", false)
	p.ClickOn("Shuffle", game.Left)
	p.See("No shuffle can clear this shape.  Undo   New")
	expectMark(p, game.Ranked)

	p = begin(t, 1, nil)
	write(p, "x ")
	p.See("never shuffled")
}

// win clears the board in five seconds, and opens the scores.
func win(p *gametest.Player) {
	p.Pass(5000)
	removeTyped(p, rulesOf(p).order...)
	closeResult(p)
	p.Show(game.ScoresPage)
	p.Press("Mine", nil)
}

func TestEachLayoutHasItsOwnTopTenAndLeavesTheTurtlesStatisticsAlone(t *testing.T) {
	p := begin(t, 1, game.Values{layoutOption: "pebble"})
	win(p)
	p.SeeInFront("Pebble", "0:05")
	if _, err := p.Match().WorldRank(); err == nil {
		t.Error("it has a world table")
	}
	if profile, _ := p.Storage.Load(game.Profile); profile != "" {
		t.Errorf("the statistics became %q", profile)
	}
	p.Dismiss()
	write(p, "l")
	p.See("Pebble         36 tiles easy   0:05\n", "Turtle        144 tiles hard\n")
}

func TestTheListAsksBeforeGivingUpStopsTheClockAndIsRemembered(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "h5 e6 yl ")
	p.Pass(minute)
	p.Tap("Esc")
	p.SeeInFront("142 tiles  0:00")
	write(p, "l ")
	p.Type("Down", "Enter")
	p.ExpectDialog("Give up")
	p.Press("Yes", nil)
	p.See("Pebble ", "36 tiles")
	write(p, "n ")
	p.See("Pebble ")

	write(p, "q y")
	p = gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	p.Begin()
	p.See("Pebble ")
	p.Tap("F7")
	p.Press("Play", game.Values{"name": "Ann", "board": "1"})
	p.See("Board 1*  144 tiles")
}

func TestTheListIsScrolledAndTappedOnAPhoneQuicklyOrSlowly(t *testing.T) {
	for _, tap := range []game.Event{game.Click, game.Dwell} {
		p, v := observe(t, gametest.Upright, 1, nil)
		write(p, "l ")
		p.Canvas()
		p.Point(game.Input{Event: game.Drag, DY: -10_000})
		p.Canvas()
		x, y := v.ui.layouts.cell(len(v.ui.layouts.entries) - 1).middle()
		p.Point(game.Input{Event: tap, X: x, Y: y, Finger: true})
		gametest.Expect(t, "the layout", rulesOf(p).board.ID, "frac")
	}
}

func TestANewPlayerOnAPhoneGetsARankedLayoutThatStandsUpright(t *testing.T) {
	for surface, leastTile := range map[game.Surface]float64{gametest.SmallUpright: smallTile, gametest.Upright: largeTile} {
		var v *view
		p := gametest.NewPlayer(t, gametest.Observe(Game, &v), surface, player.Memory{})
		p.Begin()
		if across, _ := shownScale(p, surface); v.rules.onTurtle() || v.projection.turned || across*pitch < leastTile {
			t.Errorf("at %+v the first game is on %s, turned %v, with tiles of %.0f", surface, v.rules.board.ID, v.projection.turned, across*pitch)
		}
		expectMark(p, game.Ranked)
		p.Daily()
		gametest.Expect(t, "today's layout", v.rules.board.ID, turtle.Layout.ID)
	}
}

func TestAPhoneKeepsTheLayoutThatThePlayerChose(t *testing.T) {
	firstLayout := func(surface game.Surface, storage player.Storage) string {
		p := gametest.NewPlayer(t, Game, surface, storage)
		p.Begin()
		return rulesOf(p).board.ID
	}
	gametest.Expect(t, "on a laptop", firstLayout(gametest.Laptop, player.Memory{}), "turtle")
	gametest.Expect(t, "with a stored layout", firstLayout(gametest.Upright, player.Memory{"settings": settingsHeader + "option layout crab\n"}), "crab")
	gametest.Expect(t, "after games on the turtle", firstLayout(gametest.Upright, player.Memory{game.Profile: "arcade mahjongg profile 1\ngames 1\n"}), "turtle")

	p := gametest.NewPlayer(t, Game, gametest.Upright, player.Memory{})
	p.Type("l", "Home", "Enter")
	p.Resign()
	gametest.Expect(t, "after choosing the turtle", firstLayout(gametest.Upright, p.Storage), "turtle")
}

func TestAnImportedLayoutIsKeptTravelsInItsRecordAndHasItsOwnTopTen(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{})
	for _, name := range []string{"tiny_row.layout", "tiny_row.layout", "tiny_row.txt"} {
		p.Offer(name, []byte(tinyFile))
	}
	gametest.Expect(t, "its lines in the list", strings.Count(p.Screen(), "4 tiles yours"), 1)

	p = gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	p.Type("l", "End", "Enter")
	p.See("Tiny row 1  4 tiles")
	win(p)
	p.SeeInFront("Tiny row 1")
	elsewhere := replay(t, p.Match().Record())
	if _, err := elsewhere.WorldRank(); elsewhere.Result().Outcome != game.Won || err == nil {
		t.Errorf("its record replays to %+v, and the world's table answers %v", elsewhere.Result(), err)
	}

	p.Dismiss()
	p.Offer("pair.layout", []byte("kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n"))
	p.See("4 tiles yours  0:05", "2 tiles yours\n")
	write(p, "r")
	p.Press("Tiny row", nil)
	p.Press("Yes", nil)
	if kept, _ := p.Storage.Load(layoutsItem); strings.Contains(kept, "iny") || !strings.Contains(kept, "air") {
		t.Errorf("what is kept is %q", kept)
	}
}

func TestABadLayoutFileSaysWhyAndANewerListIsLeftAlone(t *testing.T) {
	const newer = "arcade layouts 2\n"
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{layoutsItem: newer})
	p.Offer("odd.layout", []byte("kmahjongg-layout-v1.1\nw6\nh2\nd1\n121212\n434343\n"))
	p.SeeInFront(`"odd.layout" was not loaded`, "odd number of tiles, 3")
	p.Dismiss()
	p.Offer("tiny.layout", []byte(tinyFile))
	p.SeeInFront("is not kept", "newer release")
	p.Dismiss()
	p.Tap("Enter")
	expectLeft(p, 4)
	kept, _ := p.Storage.Load(layoutsItem)
	gametest.Expect(t, "the stored list", kept, newer)
}

func TestOptionsShowAndKeepAnImportedLayout(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{})
	p.Offer("tiny_row.layout", []byte(tinyFile))
	p.Type("Enter")
	p.Show(game.OptionsPage)
	prompt, _ := p.Prompt()
	field := prompt.Fields[slices.IndexFunc(prompt.Fields, func(s game.Setting) bool { return s.Name == layoutOption })]
	if field.Default != "(imported)" || !slices.Contains(field.Choices, field.Default) {
		t.Errorf("the form has %q of %q", field.Default, field.Choices)
	}
	p.Press("Start", game.Values{"seed": "9"})
	p.See("Tiny row 9  4 tiles")
}

package tui

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/match"
	"arcade/internal/server/spectate"
	"arcade/ssh/tui/theme"
)

func playing(t *testing.T, config Config) *driver {
	config.Game, config.Start = testGames[0], func(c *client.Client) { c.Cabinet.Input.Begin() }
	return drive(t, config)
}

// win pumps until a dialog opens by itself.
func (d *driver) win() {
	d.t.Helper()
	for i := 0; i < 100 && !d.shows(`one moment`); i++ {
		d.mash("Up")
	}
	d.see(`Play again(?s:.*)one moment`)
}

// find returns where some text begins.
func (d *driver) find(text string) tea.Mouse {
	d.t.Helper()
	d.see(text)
	lines := strings.Split(d.frame().String(), "\n")
	y := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
	before, _, _ := strings.Cut(lines[y], text)
	return tea.Mouse{X: len([]rune(before)), Y: y, Button: tea.MouseLeft}
}

func (d *driver) click(at tea.Mouse) {
	d.send(tea.MouseClickMsg(at))
	d.send(tea.MouseReleaseMsg(at))
}

func TestADialogThatOpensByItselfWaitsForInputToStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := playing(t, newConfig(80, 24))
		d.win()
		review := d.find("Review")
		if look := d.frame().At(review.X, review.Y); look.Fg != theme.Steel {
			t.Errorf("an inactive button is %+v", look)
		}
		for _, input := range []func(){
			func() { d.mash("w", " ") }, func() { d.mash("Tab") }, func() { d.click(review) }, func() { d.mash("Enter", "Esc") },
		} {
			d.pass(300 * time.Millisecond)
			input()
			d.see(`Play again(?s:.*)one moment`)
		}
		d.pass(600 * time.Millisecond)
		d.see(`Review(?s:.*)Enter choose`)
		d.click(review)
		d.see(`Left Right seek`)
	})
}

func TestADoubleClickDoesNotAnswerTheQuestionThatItOpened(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := playing(t, newConfig(80, 24))
		d.app.pages.top().(*gamePage).cabinet.Dialogs.Show(&game.Dialog{Buttons: []game.Button{game.Cancel, {Label: "Discard", Warning: "For good?"}}})
		d.pass(600 * time.Millisecond)
		discard := d.find("Discard")
		if look := d.frame().At(discard.X, discard.Y); look.Fg != theme.Rose {
			t.Errorf("a button that destroys is %+v", look)
		}
		d.click(discard)
		d.click(d.find("Yes"))
		d.see(`\[ No \]`)
	})
}

func TestAHeldEnterOpensAGameAndDoesNotStartIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, newConfig(80, 24))
		d.mash("Enter", "Enter", "Enter")
		d.see(`Enter play  Esc menu`)
		d.keys("Enter")
		d.see(`Fill the balloon\.`)
	})
}

func TestTheFirstStartsLinesTakeOnlyTheLastRow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, height := range []int{24, 40} {
			d := drive(t, newConfig(80, height))
			d.keys("Enter", "Enter")
			d.see(`\[ +\](?s:.*)\n Fill the balloon\. Up pumps\. P pauses\..*\n$`)
			d.keys("Up")
			d.see(`\[o `)
			d.pass(3 * introLineTime)
			d.seeNo(`Up pumps`)
		}
	})
}

func TestWithNoRowToSpareTheFirstStartsLinesComeBeforeTheBoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, newConfig(80, 23))
		d.keys("Enter", "Enter")
		d.see(`Fill the balloon\.(?s:.*)Up pumps(?s:.*)Any key start`)
		d.keys("Up")
		d.see(`\[ +\]`)
		d.seeNo(`Up pumps`)
		d.keys("Up")
		d.see(`\[o `)
	})
}

func TestTheBarNamesTheGamesOwnKeyForHelp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config, g := newConfig(80, 30), variant("pump", "Pump")
		g.Actions = []game.Action{{Name: game.HelpAction, Label: "Help", Keys: []game.Key{"F1"}}}
		config.Games, config.Storage = []*game.Game{g}, func(*game.Game) player.Storage { return player.Memory{} }
		config.Game, config.Start = g, func(c *client.Client) { c.Cabinet.Input.Begin() }
		drive(t, config).see(`Esc menu  F1 how to play`)
	})
}

func TestTheMarkShowsInAnyWindowAndOnlyTheCardSaysWhatBecameOfTheScore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, height := range []int{23, 24, 40} {
			d := playing(t, newConfig(80, height))
			d.see(`ranked\n$`)
			d.win()
			d.see(`A new personal best`)
			d.keys("Esc")
			d.see(`Enter play again  Esc menu\n$`)
			d.seeNo(`best|top ten`)
		}
		d := drive(t, newConfig(80, 24))
		d.keys("d", "Up")
		d.see(`daily\n$`)
	})
}

func TestNotSavedStaysUntilASaveSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, height := range []int{23, 30} {
			config := newConfig(80, height)
			disk := config.Storage(testGames[0]).(*disk)
			disk.full = true
			d := playing(t, config)
			d.see(`Not saved: permission denied`)
			d.keys("Up", "Up", "Esc")
			d.see(`Not saved`)
			d.keys("q")
			d.see(`could not be saved\. Leave it`)
			disk.full = false
			d.keys("n", "Esc", "Up", "Esc")
			d.seeNo(`Not saved`)
			d.keys("q")
			d.see(`Pump +\(in progress\)(?s:.*)Enter continue`)
		}
	})
}

func TestChoicesAndTheGameToContinueAreRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		player.Edit(config.Preferences, preferencesItem, func(string) string { return "later on\n" })
		d := drive(t, config)
		d.keys("c", "a", "2", "Enter", "Up", "Esc", "q")

		d = drive(t, config)
		if display := d.app.prefs.display(); !display.Mono || !display.ASCII {
			t.Errorf("the display is %+v", display)
		}
		d.see(`> 2 Blimp +\(in progress\)`)
		d.keys("c", "a")
		if text, _ := config.Preferences.Load(preferencesItem); text != "later on\ngame blimp\n" {
			t.Errorf("the item is %q", text)
		}
	})
}

func TestANameGivenOnceIsOfferedInEveryGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := playing(t, newConfig(80, 24))
		openName := func() {
			d.keys("Esc")
			d.choose("Settings")
			d.pass(600 * time.Millisecond)
			d.click(d.find(`Name`))
		}
		openName()
		d.keys("carl", "Left", "o", "Enter", "Esc", "q", "2", "Enter")
		openName()
		d.see(`\[carol +\]`)
	})
}

func TestADirectStartSaysHowToRefuseSpectators(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.LiveGames, config.Player.Watchable = new(spectate.Games), true
		d := playing(t, config)
		d.see(`Others can watch.*Spectators`)
		if len(config.LiveGames.List()) != 1 {
			t.Error("the game is not on show")
		}
		d.keys("Esc")
		d.choose("Settings")
		d.pass(600 * time.Millisecond)
		toggle := d.find("Spectators")
		toggle.X = d.find("< o").X
		d.click(toggle)
		d.see(`Spectators +< off >`)
		if len(config.LiveGames.List()) != 0 {
			t.Error("the game is still on show")
		}
	})
}

func TestADirectStartOnTodaysBoardDoesNotSayThatItIsWatched(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.LiveGames, config.Player.Watchable = new(spectate.Games), true
		config.Game, config.Start = testGames[0], func(c *client.Client) { c.Cabinet.Own.Daily() }
		drive(t, config).see(`Spectators see only your other games`)
		if len(config.LiveGames.List()) != 0 {
			t.Error("today's board is on show")
		}
	})
}

func TestATipWaitsUntilAPausedGameGoesOn(t *testing.T) {
	for _, rows := range []int{23, 24} {
		synctest.Test(t, func(t *testing.T) {
			config := newConfig(80, rows)
			config.LiveGames, config.Player.Watchable = new(spectate.Games), true
			config.Game, config.Start = testGames[0], func(c *client.Client) { c.Cabinet.Input.Begin(); c.Cabinet.Own.Pause() }
			d := drive(t, config)
			d.see(`Paused.*Enter resume`)
			d.pass(2 * tipTime)
			d.model.tick()
			d.keys("Enter")
			d.model.tick()
			d.see(`Others can watch`)
		})
	}
}

func TestTheDemoPlaysAndStopsAfterAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, newConfig(140, 40))
		for range 3 {
			d.pass(300 * time.Millisecond)
			d.model.tick()
		}
		d.see(`Pump: demo(?s:.*)\[o`)
		d.pass(DemoTime)
		if d.model.wait() != never {
			t.Errorf("an idle lobby wakes in %v", d.model.wait())
		}
		d.mash("x")
		if d.model.wait() > time.Second {
			t.Error("a key does not start it again")
		}
	})
}

func TestARecordIsWatchedOrPlayedOnFrom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for choice, want := range map[string]string{"Watch it": `Left Right seek`, "Play on": `\[o (?s:.*)ranked`, "Practise": `\[o (?s:.*)practice`} {
			config := newConfig(80, 24)
			config.Record, _ = match.New(testGames[0], 1, nil)
			config.Record.MustPlay("pump")
			d := drive(t, config)
			d.choose(choice)
			d.see(want)
			if player.HasSave(config.Storage(testGames[0])) != (choice == "Play on") {
				t.Errorf("%s: the save is wrong", choice)
			}
		}
	})
}

func TestTheReaderReachesSearchesAndPlaysFromEveryPage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, newConfig(80, 23))
		d.keys("m")
		d.seeNo(`Gamepad`)
		d.keys("c", "Up")
		d.choose("Fair")
		d.see(`Welcome to the fair`)
		d.keys("/", "THE cassette", "Enter")
		d.see(`Manual: The original`)
		if at := d.find("cassette"); !d.frame().At(at.X, at.Y).Inverse {
			t.Error("the match is not marked")
		}
		d.keys("/", "diskette", "Enter")
		d.see(`No page has "diskette"`)
		d.keys("/", "two strokes", "Enter")
		d.see(`P play from here`)
		if at := d.find("oo "); d.frame().At(at.X, at.Y).Bg != 0 {
			t.Error("the figure is not in its game's colours")
		}
		d.keys("p")
		d.see(`\[oo (?s:.*)practice`)
		d.keys("Esc", "q")
		d.see(`Manual: Pump`)
	})
}

func TestAGuestIsAskedBeforeQuittingLosesAGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.Storage = func(*game.Game) player.Storage { return player.Memory{} }
		d := playing(t, config)
		d.keys("Up", "Esc", "q", "q")
		d.see(`game of Pump will not be`)
		d.keys("n", "Enter")
		d.send(tea.WindowSizeMsg{Width: 79, Height: 24})
		d.see(`too small`)
		d.keys("q")
		d.see(`game of Pump will not be`)
		if d.ended != nil {
			t.Fatal("the visit ended with no question")
		}
		d.keys("y")
		if d.ended != errLeft {
			t.Errorf("after a yes, the visit's end is %v", d.ended)
		}
	})
}

func TestScoresNeedNoRoomForAGameButOptionsDo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, newConfig(40, 12))
		d.keys("s")
		d.see(`Scores ─(?s:.*)not played`)
		d.keys("Esc")
		d.see(`Blimp`)
		d.keys("o")
		d.see(`too small`)
	})
}

func TestDailyWithNoGameOpensAtTodaysBoards(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.Daily = true
		d := drive(t, config)
		d.keys("Enter")
		d.see(`daily`)
	})
}

func TestTheContentsSetAPageUnderOnlyThoseThatHoldIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.Games, config.Manuals = nil, func() []manual.Text {
			return []manual.Text{{Title: "Home", Markdown: "    " + strings.Repeat("wide ", 20)}, {Title: "Linux", URL: "linux/"}, {Title: "Firewall", URL: "linux/firewall/"}, {Title: "Day 2", URL: "recipes/bread/day-2/"}}
		}
		d := drive(t, config)
		d.see(`Left Right wide lines`)
		d.keys("c")
		d.see(`\n   Linux *\n     Firewall *\n   Day 2`)
	})
}

package client_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
	"arcade/internal/record"
)

func contains(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s is %q, want %q in it", what, text, part)
		}
	}
}

func prompt(p *gametest.Player) *game.Dialog {
	p.T.Helper()
	prompt, open := p.Prompt()
	if !open {
		p.T.Fatal("no dialog is open")
	}
	return prompt.Dialog
}

func viaMenu(p *gametest.Player, labels ...string) {
	p.T.Helper()
	p.Show(game.MenuPage)
	for _, label := range labels {
		p.Press(label, nil)
	}
}

func TestAViewCannotReplaceAGameThatItDoesNotShow(t *testing.T) {
	a := openWindow(t, pump.Game, gametest.Laptop, player.Memory{})
	finish(a.Player, 3)
	a.Dismiss()
	b := playing(t, a.Storage)
	b.Type("Up")
	b.Pause()
	a.host.Start(9, nil)
	a.ExpectDialog("New game")
	a.Press("Continue it", nil)
	gametest.Expect(t, "the first window's game", a.Match().Record(), b.Match().Record())
}

func TestShareNeverHandsOutAPositionOlderThanTheSave(t *testing.T) {
	for _, resume := range []string{game.On, game.Off} {
		storage, shared := player.Memory{"save": header + "\n0 pump\n", "settings": "arcade settings 1\npreference resume " + resume}, 0
		a := gametest.NewPlayer(t, pump.Game, gametest.Laptop, storage, func(c *client.Config) {
			c.Menu.Links = func(m *match.Match, _ string) []game.Button {
				return []game.Button{{Label: "Link", Do: func() { shared = m.Rules.Score() }}}
			}
		})
		viaMenu(a, "More", "Share and transfer")
		storage["save"] = header + "\n0 pump\n5 pump\n"
		a.Press("Link", nil)
		if shared == 0 { // it caught up first, and said so
			told(t, a, "another window")
			viaMenu(a, "More", "Share and transfer", "Link")
		}
		gametest.Expect(t, "the shared score", shared, 2)
	}
}

func withLibrary(storages map[string]player.Memory) func(*client.Config) {
	return func(c *client.Config) {
		c.Cabinet.Games = []*game.Game{pump.Game, mahjongg.Game}
		c.Cabinet.StorageOf = func(id string) player.Storage { return storages[id] }
	}
}

func TestAnImportShowsWhatItChangesAndAllOfItCanBeUndone(t *testing.T) {
	const ann, bo = "main\t4\tAnn\t1986-09-01\t\t\n", "main\t7\tBo\t1986-09-02\t\t\n"
	here := map[string]player.Memory{
		"pump":     {"save": header + "\n0 pump\n250000 pause\n", "scores": "arcade scores 1\n" + ann, "settings": "arcade settings 1\nname Player\noption size 3\n"},
		"mahjongg": {"profile": "ours"},
		"later":    {},
		"arcade":   {},
	}
	file := map[string]map[string]string{
		"pump":     {"save": header + "\n9 pump\n65000 pause\n", "scores": "arcade scores 1\n" + ann + bo, "settings": "arcade settings 1\nname Bo\n"},
		"mahjongg": {"profile": "theirs", "tiles": "new"},
		"later":    {"thing": "kept"},
	}
	p := gametest.NewPlayer(t, pump.Game, gametest.Laptop, here["pump"], withLibrary(here))
	before := fmt.Sprint(here)
	p.Client.Menu.ImportItems(file)
	d := prompt(p)
	contains(t, "the summary", d.Text, "New here: Mah Jongg tile set.", "Merged with yours: Pump top scores, Pump settings.")
	contains(t, "the clashes", fmt.Sprint(d.Fields), "Mah Jongg statistics", "Pump game Here: 1 point, 4:10 played. In the file: 1 point, 1:05 played.")
	p.Press("Cancel", nil)
	gametest.Expect(t, "storage after Cancel", fmt.Sprint(here), before)

	p.Client.Menu.ImportItems(file)
	p.Press("Import", game.Values{d.Fields[1].Name: "replace"})
	contains(t, "the answer", prompt(p).Text, "has been imported", "Backups")
	gametest.Expect(t, "play time", p.Match().Now(), 65_000)
	gametest.Expect(t, "statistics", here["mahjongg"]["profile"], "ours")
	gametest.Expect(t, "scores", here["pump"]["scores"], "arcade scores 1\n"+ann+bo)
	gametest.Expect(t, "an unknown game's item", here["later"]["thing"], "kept")
	contains(t, "settings", here["pump"]["settings"], "name Bo", "option size 3")

	later := gametest.NewPlayer(t, pump.Game, gametest.Laptop, here["pump"], withLibrary(here), func(c *client.Config) {
		c.Cabinet.Today = func() string { return "1986-09-28" }
	})
	viaMenu(later, "More", "Share and transfer", "Backups")
	gametest.Expect(t, "detail", prompt(later).Tables[0].Rows[0][1], "1 point, 4:10 played")
	later.Press("Your Mah Jongg statistics of Thursday", nil)
	later.Press("Restore", nil)
	gametest.Expect(t, "statistics", here["mahjongg"]["profile"]+" "+here["mahjongg"]["profile-aside-1"], "theirs ours")
	later.Press("Your Mah Jongg statistics from today", nil)
	later.Press("Delete", nil)
	later.Press("No", nil)
	gametest.Expect(t, "set aside after No", here["mahjongg"]["profile-aside-1"], "ours")
	later.Press("Delete", nil)
	later.Press("Yes", nil)
	gametest.Expect(t, "set aside after Yes", here["mahjongg"]["profile-aside-1"], "")
	later.Press("Your Pump game of Thursday", nil)
	later.Press("Restore", nil)
	gametest.Expect(t, "play time", later.Match().Now(), 250_000)
}

func TestTwoFracSavesThatDifferInAPauseAreDifferentGames(t *testing.T) {
	const start = "arcade record 1\ngame frac\nrules 1\nseed 1\n\n"
	for name, other := range map[string]string{
		"an earlier pause": "5 pause\n10 drop\n20 pause\n",
		"dearer pauses":    "10 drop\n20 pause\n21 pause\n22 pause\n23 pause\n",
	} {
		p := gametest.NewPlayer(t, frac.Game, gametest.Terminal, player.Memory{"save": start + "10 drop\n20 pause\n"})
		p.Import(start + other)
		gametest.Expect(t, name, dialogTitle(p), "Another game")
	}
}

func TestATypedBoardNumberIsForOneGame(t *testing.T) {
	p := gametest.NewPlayer(t, mines.Game, gametest.Laptop, player.Memory{})
	p.Show(game.OptionsPage)
	p.Press("Start", game.Values{"seed": "1000"})
	gametest.Expect(t, "seed", p.Match().Setup().Seed, 1000)
	viaMenu(p, "New game", "Custom", "Start")
	gametest.Expect(t, "the next is random", p.Match().Setup().Seed != 1000, true)
}

func TestOptionsAndPresetsSayWhichAreRanked(t *testing.T) {
	p := gametest.NewPlayer(t, quix.Game, gametest.Laptop, player.Memory{})
	p.Show(game.OptionsPage)
	contains(t, "the text", prompt(p).Text, "Only Normal games")
	for _, g := range allGames {
		for i, preset := range g.Presets {
			p = gametest.NewPlayer(t, g, gametest.Laptop, player.Memory{})
			p.Show(game.NewGamePage)
			warned := prompt(p).Buttons[i].Detail == "not ranked"
			p.Press(preset.Label, nil)
			gametest.Expect(t, g.ID+"'s "+preset.Label+" says that it is not ranked", warned, p.Mark().Kind == game.Unranked)
		}
	}
}

func TestTheMarkSaysWhetherAGameCounts(t *testing.T) {
	p := gametest.NewPlayer(t, quix.Game, gametest.Laptop, player.Memory{})
	gametest.Expect(t, "on the title", p.Mark(), game.Mark{})
	p.Begin()
	gametest.Expect(t, "by default", p.Mark().Kind, game.Ranked)
	p.MustStart(1, game.Values{"men": "9"})
	gametest.Expect(t, "with changed options", p.Mark().Kind, game.Unranked)
	contains(t, "why", p.Mark().Why, "Only Normal games")
	p.Daily()
	gametest.Expect(t, "on today's board", p.Mark().Kind, game.DailyRun)

	p = gametest.Start(t, frac.Game, gametest.Laptop, 1, nil)
	contains(t, "Frac's bar", strings.ReplaceAll(p.Mark().Why, ",", ""), "6000")
	p.Type("Space", "q", "y")
	contains(t, "at the end", p.Mark().Why, "Place 1 in your top ten.", "world table")
}

func TestAGameAfterPracticeIsThePlayersOwn(t *testing.T) {
	storage := player.Memory{}
	p := open(t, storage)
	p.Practise(header + "\n0 pump\n")
	gametest.Expect(t, "mark", p.Mark().Kind, game.Practice)
	gametest.Expect(t, "phase", p.Phase(), game.Paused)
	p.Type("Enter", "Up", "q", "y")
	p.SeeInFront("2 points", "not saved or ranked")
	gametest.Expect(t, "items stored", len(storage), 0)
	p.Press("Play again", nil)
	p.Type("Up", "q", "y")
	p.SeeInFront("A new personal best.")
	contains(t, "scores", storage["scores"], "main\t1\t")
}

func TestAReplayOutlastsPlayAndTheMenu(t *testing.T) {
	p := open(t, player.Memory{})
	p.Watch(fourStrokes)
	for _, stop := range []func(){p.Begin, func() { p.Show(game.MenuPage) }} {
		stop()
		p.Pass(5000)
		gametest.Expect(t, "time while stopped", p.Match().Now(), 0)
		if _, open := p.Prompt(); open {
			p.Dismiss()
		} else {
			p.Begin()
		}
	}
	p.Pass(1000)
	gametest.Expect(t, "mode", p.Mode(), game.ModeReplay)
	gametest.Expect(t, "time", p.Match().Now(), 1000)
}

func TestATapEndsADemo(t *testing.T) {
	p := open(t, player.Memory{})
	viaMenu(p, "More", "Watch a demo")
	p.Point(game.Input{Event: game.Click})
	gametest.Expect(t, "mode", p.Mode(), game.ModeTitle)
	viaMenu(p, "Close")
	p.ExpectDialog("")
}

func TestARecordOfAnotherGameLeadsThere(t *testing.T) {
	opened := ""
	p := gametest.NewPlayer(t, mahjongg.Game, gametest.Laptop, player.Memory{}, withLibrary(nil), func(c *client.Config) {
		c.Menu.OpenGame = func(id, record string) { opened = id + " " + record }
	})
	gametest.Expect(t, "error", p.Import(header), nil)
	gametest.Expect(t, "opened", opened, "pump "+header)
}

func TestAnImportThatCouldNotBeReadBackIsRefused(t *testing.T) {
	text := header + "note " + strings.Repeat("x", record.MaxBytes-len(header+"note \n\n0 pump\n")) + "\n\n0 pump\n"
	m, err := match.Replay(text, pump.Game)
	if err != nil {
		t.Fatal(err)
	}
	storage := player.Memory{}
	_, err = player.Install(m, 20_000, storage, nil)
	contains(t, "the error", fmt.Sprint(err), "8 MB")
	gametest.Expect(t, "items stored", len(storage), 0)
}

// failing is a storage that refuses to store while it is full.
type failing struct {
	player.Memory
	full bool
}

func (f *failing) Swap(item, old, text string) (bool, error) {
	if f.full {
		return false, errors.New("the disk is full")
	}
	return f.Memory.Swap(item, old, text)
}

func TestNotSavedStandsUntilASaveSucceeds(t *testing.T) {
	storage := &failing{player.Memory{}, true}
	p := playing(t, storage)
	p.Type("Up", "Esc", "Esc", "Up")
	gametest.Expect(t, "unsaved", p.Unsaved(), true)
	told(t, p, "Not saved")
	storage.full = false
	p.Pause()
	gametest.Expect(t, "unsaved", p.Unsaved(), false)
	gametest.Expect(t, "notice", p.Notice(), "")
}

func TestActivitySumsUpForTheFrontPage(t *testing.T) {
	storage := player.Memory{}
	p := open(t, storage)
	for _, keys := range [][]game.Key{{"Up", "Up"}, {"Up"}} {
		p.Daily()
		p.Type(append(keys, "q", "y")...)
	}
	want := "arcade activity 1\nplayed\t20000\nbegun\t20000\t3946890121\nresume\t20000\nbest\tMost strokes\t2\nresult\t20000\tgiven_up\t2\n"
	gametest.Expect(t, "activity", storage["activity"], want)

	released := maps.Clone(storage)
	delete(released, "activity")
	open(t, released)
	gametest.Expect(t, "from top scores alone", released["activity"], "arcade activity 1\nbest\tMost strokes\t2\n")
}

func TestAWindowThatWasLeftRunningGivesWayToTheOneBeingPlayed(t *testing.T) {
	storage := player.Memory{}
	left := playing(t, storage)
	left.Type("Up")
	left.Pass(2000)
	played := playing(t, storage)
	for range 3 {
		left.Pass(4000)
		played.Type("Up")
		played.Pass(4000)
	}
	gametest.Expect(t, "the played window", fmt.Sprint(played.Phase(), " ", played.Match().Rules.Score()), "playing 4")
	gametest.Expect(t, "the other", left.Phase(), game.Paused)
	gametest.Expect(t, "set aside", storage["save-aside-1"], "")
}

package frac

import (
	"strings"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// storing returns a storage with some lines of settings, as a release writes them.
func storing(lines ...string) gametest.Memory {
	return gametest.Memory{"settings": "arcade settings 1\n" + strings.Join(append(lines, ""), "\n")}
}

const storedOriginal = "preference original on"

// endAfterTwoDrops resigns a game, and waits until its last position has been shown.
func endAfterTwoDrops(t *testing.T, storage gametest.Memory) *gametest.Player {
	p := gametest.NewPlayer(t, Game, gametest.Terminal, storage)
	p.MustStart(1, nil)
	p.Pass(2000)
	p.Type("Space", "Right", "Space", "t", "y")
	p.Pass(gameOverTime)
	return p
}

func showsResult(p *gametest.Player) bool {
	prompt, open := p.Prompt()
	return open && prompt.ID == string(game.ResultPage)
}

func TestTheResultFollowsAGameWithNoTally(t *testing.T) {
	for name, storage := range map[string]gametest.Memory{
		"by default":                  storing(),
		"with the tally switched off": storing(storedOriginal, "preference tally off"),
	} {
		p := endAfterTwoDrops(t, storage)
		gametest.Expect(t, "the tally shows "+name, p.Sees("3x3x3"), false)
		gametest.Expect(t, "the result shows "+name, showsResult(p), true)
	}
}

func TestTheOriginalsTallyShowsFor20SecondsOrUntilAKey(t *testing.T) {
	p := endAfterTwoDrops(t, storing(storedOriginal))
	p.Pass(19_999)
	p.See("1x1x1         0", "2x2x1         1", "3x3x1         1", "Blocks        2", "Time       0:02")
	p.ExpectDialog("")
	p.Pass(1)
	gametest.Expect(t, "the result shows after 20 seconds", showsResult(p), true)

	p = endAfterTwoDrops(t, storing(storedOriginal))
	p.Type("Enter")
	gametest.Expect(t, "the result shows after a key", showsResult(p), true)
	gametest.Expect(t, "the tally shows after a key", p.Sees("3x3x3"), false)
}

func TestTheKeyThatEndsAGameInATerminalDoesNotCloseTheTally(t *testing.T) {
	p := begin(t, gametest.Terminal, asOriginal)
	rulesOf(p).well.fill(11, cell(2, 0), dirt)
	for range 100 {
		p.Type("Space")
		p.Pass(30)
	}
	p.Pass(1000)
	p.See("3x3x3")
}

func TestADemosTallyShowsFor4Seconds(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Terminal, storing(storedOriginal))
	p.Cabinet.Viewer.Demo()
	rulesOf(p).score = maximumScore
	for !p.Match().Over() {
		p.Pass(1)
	}
	p.Pass(gameOverTime + 3999)
	p.See("Maximum score", "3x3x3")
	p.Pass(1)
	gametest.Expect(t, "the tally shows after 4 seconds", p.Sees("3x3x3"), false)
}

// Each way of leaving is used six times, on a game that has 3520 points.
func TestOnlyTheOriginalFinesAPauseHoweverTheGameIsLeft(t *testing.T) {
	reopen := func(p *gametest.Player) *gametest.Player {
		return gametest.NewPlayer(t, Game, gametest.Laptop, p.Storage)
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	replay := func(record string) *match.Match {
		m, err := match.Replay(record, Game)
		must(err)
		return m
	}
	cutOff := func(p *gametest.Player) { p.Storage.(gametest.Memory)["save"] = p.Match().Record() }
	ways := map[string]func(*gametest.Player) *gametest.Player{
		"a pause":                       func(p *gametest.Player) *gametest.Player { p.Pause(); return p },
		"a change of mind about ending": func(p *gametest.Player) *gametest.Player { p.Type("q", "n"); return p },
		"a reload":                      func(p *gametest.Player) *gametest.Player { p.Pause(); return reopen(p) },
		"a lost connection":             func(p *gametest.Player) *gametest.Player { cutOff(p); return reopen(p) },
		"an export": func(p *gametest.Player) *gametest.Player {
			cutOff(p)
			record, err := player.Export(Game, p.Storage, nil)
			must(err)
			p.Storage.(gametest.Memory)["save"] = record
			gametest.Expect(t, "the export ends with a pause", strings.HasSuffix(record, " pause\n"), p.Preferences().On(game.Original.Name))
			return reopen(p)
		},
		"an import": func(p *gametest.Player) *gametest.Player {
			_, err := player.Install(replay(p.Match().Record()), 20_000, p.Storage, nil)
			must(err)
			return reopen(p)
		},
		"a sync": func(p *gametest.Player) *gametest.Player {
			delete(p.Storage.(gametest.Memory), "save") // as in a browser that has just been linked
			delete(p.Storage.(gametest.Memory), "save-synced")
			_, err := p.Cabinet.Player.Saves.SyncWith("Ann").Compare(player.SaveAnswer{Version: "1", Record: p.Match().Record()})
			must(err)
			return reopen(p)
		},
	}
	for way, leave := range ways {
		for setting, want := range map[string][2]int{"preference original off": {0, 3520}, storedOriginal: {6, 0}} {
			p := gametest.NewPlayer(t, Game, gametest.Laptop, storing(setting))
			p.MustStart(1, game.Values{"dirty": "4"})
			p.Type("Space")
			for range 6 {
				p.Pass(100)
				p = leave(p)
				p.Cabinet.Own.Resume()
			}
			r := replay(p.Match().Record()).Rules.(*rules)
			gametest.Expect(t, "pauses and score after "+way+", with "+setting, [2]int{r.pauses, r.score}, want)
		}
	}
}

func TestFreePausesAreNeverMentioned(t *testing.T) {
	p := gametest.Start(t, Game, gametest.Terminal, 1, nil)
	rulesOf(p).pauses = 2 // as in a game that an earlier release saved
	gametest.Expect(t, "the pauses left show", p.Sees("P:"), false)
	rulesOf(p).pauses = freePauses
	p.Pause()
	gametest.Expect(t, "a fine is threatened", strings.Contains(p.Mark().Why, "pause"), false)
}

func TestTheLayersAreShownWithTheNumberThatEndsTheLevel(t *testing.T) {
	p := gametest.Start(t, Game, gametest.Terminal, 1, nil)
	p.See("Layers     0/2")
	rulesOf(p).prime(3)
	p.Type("Space")
	p.See("Layers     3/5")
}

func TestATableShowsTheLevelsPlayed(t *testing.T) {
	for stored, want := range map[string]string{"1-0 (1)": "1", "3-2 (11)": "3 to 11", "3 to 11": "3 to 11"} {
		gametest.Expect(t, stored, Game.Ladders[0].DetailText(stored), want)
	}
}

package client_test

import (
	"strings"
	"testing"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

const header = "arcade record 1\ngame pump\nrules 1\nseed 1\n"

func open(t *testing.T, storage player.Storage) *gametest.Player {
	return gametest.NewPlayer(t, pump.Game, gametest.Laptop, storage)
}

func playing(t *testing.T, storage player.Storage) *gametest.Player {
	p := open(t, storage)
	p.Begin()
	return p
}

// moves returns the game's record from its first move on, on one line.
func moves(p *gametest.Player) string {
	_, moves, _ := strings.Cut(p.Match().Record(), "\n\n")
	return strings.ReplaceAll(strings.TrimSpace(moves), "\n", ", ")
}

func dialogTitle(p *gametest.Player) string {
	if prompt, ok := p.Prompt(); ok {
		return prompt.Title
	}
	return ""
}

func TestPlayTimeStandsStillInAPause(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Pass(300)
	p.Type("Esc")
	gametest.Expect(t, "phase", p.Phase(), game.Paused)
	gametest.Expect(t, "a paused game's wait", p.Wait(), game.Never)
	p.Pass(60_000)
	p.Type("Up", "Esc")
	p.Pass(50)
	p.Type("Up")
	gametest.Expect(t, "moves", moves(p), "300 pause, 350 pump")
}

func TestLeavingAddsOnePauseOnly(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Pass(300)
	p.Pause()
	p.Begin()
	p.Pause()
	gametest.Expect(t, "moves", moves(open(t, p.Storage)), "300 pause")
}

func TestALateTickDoesNotMakeTheGameJump(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Tick(600_000)
	gametest.Expect(t, "play time: to the step that was due, and a little", p.Match().Now(), 1200)
}

func TestTheRateOfTicksDoesNotMatter(t *testing.T) {
	for _, frame := range []game.Millis{4, 7, 16, 100} {
		p := playing(t, player.Memory{})
		for clock := frame; clock <= 2800; clock += frame {
			p.Tick(clock)
		}
		gametest.Expect(t, "play time", p.Match().Now(), 2800)
	}
}

func TestAHeldKeyRepeatsUntilItsRelease(t *testing.T) {
	p := playing(t, player.Memory{})
	p.KeyDown("Up", "ArrowUp")
	p.Pass(300)
	p.KeyUp("Up", "ArrowUp")
	p.Pass(300)
	gametest.Expect(t, "moves", moves(p), "0 pump, 220 pump, 290 pump, 600 end")
}

func TestPositionalKeysGoByPlaceAndTypedOnesByCharacter(t *testing.T) {
	p := playing(t, player.Memory{})
	p.KeyDown("z", "KeyW") // as on AZERTY
	p.KeyDown("w", "KeyZ")
	gametest.Expect(t, "score", p.Match().Rules.Score(), 1)
	p.KeyDown("Q", "KeyA") // with Caps Lock on
	gametest.Expect(t, "dialog", dialogTitle(p), "End the game")

	p = gametest.NewPlayer(t, pump.Game, gametest.Terminal, player.Memory{})
	p.Type("Enter", "w", "W")
	gametest.Expect(t, "score in a terminal", p.Match().Rules.Score(), 2)
}

func TestKeysThatMeanNothingAreLeftToThePage(t *testing.T) {
	p := open(t, player.Memory{})
	gametest.Expect(t, "PageDown on the title", p.KeyDown("PageDown", "PageDown"), false)
	p.Begin()
	gametest.Expect(t, "F5 in play", p.KeyDown("F5", "F5"), false)
	gametest.Expect(t, "Space in play, which would scroll", p.KeyDown("Space", "Space"), true)
}

func TestARedefinedKeyReplacesTheLettersButNotTheArrows(t *testing.T) {
	p := open(t, player.Memory{})
	p.Show(game.KeysPage)
	p.Press("Pump", nil)
	p.KeyDown("p", "KeyP") // which was the pause key
	contains(t, "the question", prompt(p).Text, `P is a key for "Pause"`)
	p.Press("Yes", nil)
	prompt, _ := p.Prompt()
	gametest.Expect(t, "pump", prompt.Tables[0].Rows[0][1], "P, Up")
	gametest.Expect(t, "pause", prompt.Tables[0].Rows[1][1], "no key")

	p = playing(t, p.Storage)
	for _, key := range [][2]game.Key{{"p", "KeyP"}, {"w", "KeyW"}, {"Up", "ArrowUp"}, {"PadUp", ""}} {
		p.KeyDown(key[0], key[1])
	}
	gametest.Expect(t, "score on the next visit", p.Match().Rules.Score(), 3)

	p.Show(game.KeysPage)
	p.Press("Restore the defaults", nil)
	prompt, _ = p.Prompt()
	gametest.Expect(t, "pump", prompt.Tables[0].Rows[0][1], "Up, W")
}

func TestOptionsAreCheckedAndRemembered(t *testing.T) {
	p := open(t, player.Memory{})
	p.Show(game.OptionsPage)
	for want, form := range map[string]game.Values{
		"Size must be 2 to 50.":                                  {"size": "99"},
		`The board number must be 0 to 4294967295, not "seven".`: {"seed": "seven"},
	} {
		p.Press("Start", form)
		prompt, _ := p.Prompt()
		gametest.Expect(t, "problem", prompt.Problem, want)
	}
	p.Press("Start", game.Values{"size": "3", "seed": "77"})
	gametest.Expect(t, "seed", p.Match().Result().Seed, 77)
	gametest.Expect(t, "phase", p.Phase(), game.InPlay)

	p = open(t, p.Storage)
	p.Type("Enter", "q", "y")
	p = open(t, p.Storage)
	p.Begin()
	gametest.Expect(t, "size of the next game", p.Match().Result().Options["size"], "3")
}

func TestEscNeverDiscardsAGame(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Type("Up", "Esc", "[", "A", "Esc", "q", "Esc", "Esc")
	p.Press("New game", nil)
	p.Type("Esc", "Esc")
	gametest.Expect(t, "phase", p.Phase(), game.InPlay)
	gametest.Expect(t, "score", p.Match().Rules.Score(), 1)
}

func TestTheBellCanBeSilenced(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Type("Up")
	gametest.Expect(t, "rang", p.News()&cabinet.Bell != 0, true)
	p.Resize(gametest.Terminal)
	p.Prefer(game.Values{"bell": "off"})
	p.Type("Up")
	gametest.Expect(t, "score", p.Match().Rules.Score(), 2)
	gametest.Expect(t, "rang", p.News()&cabinet.Bell != 0, false)
}

func TestTheAttractModeKeepsNothingAndThenRests(t *testing.T) {
	storage := player.Memory{}
	p := open(t, storage)
	p.Pass(13_000)
	gametest.Expect(t, "demo", p.Mode().Watched(), true)
	gametest.Expect(t, "phase", p.Phase(), game.Ready)
	p.Type("x")
	gametest.Expect(t, "demo after a key", p.Mode().Watched(), false)
	p.Pass(10 * 60_000)
	gametest.Expect(t, "wait", p.Wait(), game.Never)
	gametest.Expect(t, "items stored", len(storage), 0)
}

func TestAGameEndsAtTwentyFourHours(t *testing.T) {
	p := playing(t, player.Memory{"save": header + "\n86399000 end\n"})
	p.Pass(5000)
	gametest.Expect(t, "moves", moves(p), "86399000 pause, 86400000 resign")
	gametest.Expect(t, "told", strings.Contains(p.Notice(), "24 hours"), true)
}

func TestABrowserHasNoBeepsBesideItsSoundButton(t *testing.T) {
	p := gametest.NewPlayer(t, pump.Game, gametest.Phone, player.Memory{})
	p.Show(game.PreferencesPage)
	var labels []string
	for _, field := range prompt(p).Fields {
		labels = append(labels, field.Label)
	}
	gametest.Expect(t, "the settings", strings.Join(labels, ", "), "Resume at start")
}

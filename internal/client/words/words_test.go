package words_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/client/words"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

func start(t testing.TB) *gametest.Typist { return gametest.StartInWords(t, pump.Game, 1, nil) }

// timedPump is ranked by time, and so keeps its clock in words.
func timedPump() *game.Game {
	g := *pump.Game
	g.Ladders = []game.Ladder{{Name: "main", Title: "Fastest", ByTime: true}}
	g.Progress = func(game.Rules) int { return 0 }
	return &g
}

func TestCommandsAreTakenInAnyCaseWithCommasOrSpaces(t *testing.T) {
	for _, line := range []string{"pump 3", "PUMP,3", "  Pump ,\t3 \r", "\ufeffp 3"} {
		gametest.Expect(t, line, start(t).Ask(line), "Now 2 puffs.")
	}
}

func TestARefusedLineSaysWhyAndChangesNothing(t *testing.T) {
	for line, want := range map[string]string{
		"jump":      `"jump" is not a command. Type help`,
		"pump hard": "Type it as: pump [N].",
		"pump 0":    "a number from 1 to 200",
		"resign 3":  "Type it as: resign.",
		"look up":   "Type look by itself.",
		"play":      "A game is in progress.",
		"back":      "no question to leave",
		"pump\x1b":  "not plain UTF-8",
		"pump\xff":  "not plain UTF-8",
		"pump" + strings.Repeat(" ", words.MaxLine-3): "at most 1 kB",
	} {
		typist := start(t)
		before := typist.Player.Match().Record()
		typist.Expect(line, want)
		gametest.Expect(t, "the record", typist.Player.Match().Record(), before)
	}
	start(t).Expect("pump"+strings.Repeat(" ", words.MaxLine-5)+"2", "Now 1 puff.")
}

func TestAgainRepeatsTheLastAnswerAndHelpListsEveryCommandOnce(t *testing.T) {
	typist := start(t)
	answer := typist.Ask("pump 4")
	gametest.Expect(t, "again", typist.Ask("again"), answer)
	gametest.Expect(t, "once more", typist.Ask("again"), answer)
	help := "\n" + typist.Ask("help")
	for _, command := range []string{"pump [N], or p:", "wait [N]:", "resign:", "look:", "again:", "menu:", "quit:"} {
		gametest.Expect(t, command, strings.Count(help, "\n"+command), 1)
	}
}

func TestTimePassesOnlyWithACommand(t *testing.T) {
	typist := start(t)
	typist.Expect("pump 6", "Now 5 puffs.")
	typist.Player.Pass(60_000)
	typist.Expect("look", "holds 5 of 10")
	typist.Expect("wait 3", "Now 2 puffs.")
	gametest.Expect(t, "play time", typist.Player.Match().Now(), 4000)
}

func TestASteppedGameStaysUnrankedInPicturesAndInEveryRecord(t *testing.T) {
	typist := start(t)
	typist.Expect("pump 9", "Now 8 puffs.")
	typist.Ask("quit")

	p := gametest.NewPlayer(t, pump.Game, gametest.Terminal, typist.Player.Storage)
	gametest.Expect(t, "the mark", p.Mark().Kind, game.Unranked)
	p.Type("Enter", "Up", "Up")
	m := p.Match()
	gametest.Expect(t, "the outcome", m.Rules.Outcome(), game.Won)
	gametest.Expect(t, "top scores", len(p.Cabinet.Player.Scores.Load().Top("main")), 0)
	for _, text := range []string{m.Record(), m.BareRecord(), session.GhostOf(m, "Ann"), m.Feed().String()} {
		again, err := match.Replay(text, pump.Game)
		if err == nil {
			_, err = again.WorldRank()
		}
		if !errors.Is(err, match.ErrStepped) {
			t.Errorf("ranking gave %v, for\n%s", err, text)
		}
	}
	gametest.Expect(t, "a fresh game on its board is stepped", m.Opening().Stepped(), false)
}

func TestLookingAtAGameFromPicturesLeavesItRanked(t *testing.T) {
	p := gametest.Start(t, pump.Game, gametest.Terminal, 1, nil)
	p.Type("Up", "Up")
	before := p.Match()
	unmarked, _ := match.Replay(before.Record(), pump.Game)
	typist := gametest.InWords(p)
	typist.Expect("look", "holds 2 of 10")
	gametest.Expect(t, "the mark", p.Mark().Kind, game.Ranked)
	typist.Ask("pump")
	gametest.Expect(t, "the mark after a move", p.Mark().Kind, game.Unranked)
	gametest.Expect(t, "it is the same game to a device that has the earlier save", p.Match().Continues(unmarked), true)
}

func TestAGameThatIsRankedByTimeKeepsItsClockAndItsRank(t *testing.T) {
	typist := gametest.StartInWords(t, timedPump(), 1, nil)
	typist.Expect("pump 5", "Now 5 puffs.")
	typist.Player.Pass(2500)
	typist.Expect("pause", "Paused")
	typist.Player.Pass(60_000)
	typist.Expect("pump 7", "Won in 0:02.5", "Place 1 in your top ten.")
}

func TestTheResultIsAQuestionAndLeadsToTheNextGame(t *testing.T) {
	typist := start(t)
	typist.Expect("pump 10", "Now 10 puffs.\nPump.\n10 points.\n", "is not ranked", "\n1. Play again.\n")
	typist.Expect("pump", "The game is over.")
	typist.Expect("99", "Answer with a number from 1 to")
	typist.Expect("1", "A new game.", "holds 0 of 10")
	typist.Expect("resign", "You have given up.", "0 points.")
	typist.Expect("close", "Type play")
	typist.Expect("play", "A new game.")
}

func TestAFormIsFilledInByNumbers(t *testing.T) {
	typist := start(t)
	typist.Expect("menu", "1. Resume.\n2. New game.")
	typist.Ask("2")
	typist.Expect("CUSTOM", "1. Size: 10.\n2. Board number: empty.\n3. Start.")
	typist.Expect("1", "Type 2 to 50")
	typist.Expect("51", "Size must be 2 to 50.")
	gametest.Expect(t, "the answer", typist.Ask("7"), "Size: 7.")
	gametest.Expect(t, "the answer", typist.Ask("2, x"), "Board number: x.")
	typist.Expect("start", "The board number must be", "1. Size: 7.")
	typist.Ask("2 42")
	typist.Expect("3", "holds 0 of 7")
	gametest.Expect(t, "the seed", typist.Player.Match().Setup().Seed, 42)
}

func TestSettingsChangeAtOnceAndANameKeepsItsCapitals(t *testing.T) {
	typist := start(t)
	typist.Ask("menu")
	typist.Expect("settings", "1. Beeps: on.")
	gametest.Expect(t, "the answer", typist.Ask("1"), "Beeps: off.")
	gametest.Expect(t, "the preference", typist.Player.Preferences()["bell"], game.Off)
	typist.Expect("name", "Type the name, or choose:")
	typist.Expect("Ann Lee", "Name, Ann Lee.")
}

func TestARowOfScoresIsAnAnswerAndItsReplayWaitsForTheListener(t *testing.T) {
	p := gametest.Start(t, pump.Game, gametest.Terminal, 1, gametest.Options("size=3"))
	p.Type("Up", "Up", "Up")
	typist := gametest.InWords(p)
	typist.Ask("menu")
	typist.Ask("scores")
	var number string
	for line := range strings.Lines(typist.Ask("mine")) {
		if before, _, found := strings.Cut(line, ". Place 1, "); found {
			number = before
		}
	}
	typist.Expect(number, "Watch")
	typist.Expect("watch", "You are watching.", "holds 0 of 3")
	p.Pass(60_000)
	typist.Expect("pump", "only watching")
	typist.Expect("wait", "Now 1 puff.")
	typist.Expect("wait 9", "Now 3 puffs.", "no more moves")
}

func TestACountdownSaysOnlyWhatHasChanged(t *testing.T) {
	typist, title := start(t), "Starting in 3"
	dialogs := typist.Player.Cabinet.Dialogs
	dialogs.Open(func() *game.Dialog { return &game.Dialog{ID: "room", Title: title, Text: "The terms."} })
	gametest.Expect(t, "the first news", typist.Hear(), "Starting in 3.\nThe terms.")
	title = "Starting in 2"
	dialogs.Rebuild()
	gametest.Expect(t, "the next", typist.Hear(), "Starting in 2.")
	gametest.Expect(t, "and then", typist.Hear(), "")
}

// FuzzConsole types any lines. Each gets an answer in plain text, and the record still replays.
func FuzzConsole(f *testing.F) {
	for _, script := range []string{
		"pump 3\nwait\nlook\nagain\nhelp\nresign\n2\nwait 200\nback\n1",
		"menu\n2\ncustom\n1 3\n2\n7\nstart\nPUMP,200\nclose\nplay",
		"menu\nsettings\n1\nname\n\x1b[2J\nback\nback\nmore\n1\n1\nquit\npause\npump -1",
		"menu\ntoday\n1\npump\nmenu\nscores\n2\n3\n\xff\n,,,\n9999999999999999999999",
	} {
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		p := gametest.NewPlayer(t, pump.Game, gametest.Words, player.Memory{})
		p.MustStart(1, nil)
		typist := gametest.InWords(p)
		for _, line := range strings.Split(script, "\n") {
			parsed, err := words.Parse(line)
			if slices.ContainsFunc(parsed, func(word string) bool { return word == "" || strings.ContainsAny(word, " ,ABZ") }) {
				t.Fatalf("%q was parsed as %q", line, parsed)
			}
			answer := typist.Ask(line)
			if !utf8.ValidString(answer) || strings.ContainsFunc(answer, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Fatalf("%q was answered with %q", line, answer)
			}
			leaves := slices.Equal(parsed, []string{"quit"}) || slices.Equal(parsed, []string{"exit"})
			if answer == "" && (err != nil || len(parsed) > 0) && !leaves {
				t.Fatalf("%q got no answer:\n%s", line, typist.Transcript)
			}
		}
		if m := p.Match(); m != nil {
			if again, err := match.Replay(m.Record(), pump.Game); err != nil || again.Hash() != m.Hash() {
				t.Fatalf("the record does not replay (%v):\n%s", err, m.Record())
			}
		}
	})
}

func TestTheMenusPagesCanBeTypedWithoutTheMenu(t *testing.T) {
	for command, want := range map[string]string{"settings": "Settings.", "scores": "Scores.", "new": "New game.", "New game": "New game."} {
		typist := start(t)
		typist.Expect(command, want)
		typist.Expect("back", "Back in the game.")
		typist.Expect("pump 3", "Now ")
		typist.Ask("resign")
		typist.Expect(command, want) // over the result card
	}
}

func TestTodayOpensTheDailyBoard(t *testing.T) {
	typist := start(t)
	typist.Expect("today", "A new game.")
	gametest.Expect(t, "today's board", typist.Player.Cabinet.Calendar.IsToday(typist.Player.Match()), true)
	typist.Expect("pump 3", "Now ")
}

func TestReviewWaitsForTheEndAndOutlastsTheResultCard(t *testing.T) {
	typist := start(t)
	typist.Expect("review", `"review" is not available now.`)
	typist.Expect("pump 3", "Now ")
	typist.Expect("resign", "Review.")
	typist.Ask("back")
	typist.Ask("review")
	gametest.Expect(t, "the review of a game with no reviewer", typist.Player.Cabinet.Display.Mode(), game.ModeReplay)
}

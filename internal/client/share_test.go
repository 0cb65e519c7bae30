package client_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"arcade/internal/api"
	"arcade/internal/client"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/match"
)

// notary is a server that only notes what it is sent.
type notary struct {
	online.Server
	witnessed []bool
	reply     func(string, error)
}

func (n *notary) Submit(_, _ string, witnessed bool, reply func(string, error)) {
	n.witnessed, n.reply = append(n.witnessed, witnessed), reply
}

func (n *notary) Deposit(string, func(api.NewCode, error)) {}

func onServer(t *testing.T, g *game.Game, storage player.Storage, server online.Server) *gametest.Player {
	p := gametest.NewPlayer(t, g, gametest.Terminal, storage, func(c *client.Config) { c.Cabinet.Witness = true })
	p.Online.Connect(server, online.Config{})
	return p
}

func TestOnlyAGameThatNeverLeftIsWitnessed(t *testing.T) {
	type user = *gametest.Player
	for name, c := range map[string]struct {
		play func(p user)
		want bool
	}{
		"dealt here":    {func(p user) { p.Begin() }, true},
		"a chosen seed": {func(p user) { p.Start(77, nil) }, false},
		"a seed typed in the options": {func(p user) {
			p.Show(game.OptionsPage)
			p.Press("Start", game.Values{"seed": "77"})
		}, false},
		"the day's board": {func(p user) { p.Show(game.MenuPage); p.Press("Today", nil); p.Type("Up") }, false},
		"exported":        {func(p user) { p.Begin(); player.Export(pump.Game, p.Storage, nil) }, false},
		"given a code": {func(p user) {
			p.Begin()
			p.Show(game.MenuPage)
			p.PressEach("More", "Share and transfer")
			p.Press("Get a code for this game", nil)
		}, false},
		"replaced by an import of its own seed": {func(p user) { p.Begin(); p.Import(header + "\n0 pump\n") }, false},
	} {
		n := new(notary)
		p := onServer(t, pump.Game, player.Memory{}, n)
		c.play(p)
		p.Pause()
		p = onServer(t, pump.Game, p.Storage, n) // on another visit
		p.Type("Enter", "Up", "q", "y")
		p.Press("Enter the world table", nil)
		p.Press("Enter", game.Values{"name": "Ann"})
		gametest.Expect(t, name, n.witnessed[0], c.want)
	}
}

func TestImportAsksBeforeSettingAnotherGameAside(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Type("Up")
	p.Import(header + "\n0 pump\n10 pump\n")
	gametest.Expect(t, "dialog for the same game, further on", dialogTitle(p), "")
	gametest.Expect(t, "score", p.Match().Rules.Score(), 2)

	p.Import(header + "option size 3\n")
	p.PressEach("Start", "Yes")
	gametest.Expect(t, "score", p.Match().Rules.Score(), 0)

	p.Online.Connect(new(notary), online.Config{})
	p.Show(game.MenuPage)
	p.PressEach("More", "Share and transfer")
	for _, label := range []string{"Backups", "Your Pump game from today", "Restore"} {
		p.Press(label, nil)
	}
	gametest.Expect(t, "score", p.Match().Rules.Score(), 2)
}

type exportGuard struct {
	check func(game.Setup) error
}

func (g exportGuard) CheckExport(s game.Setup) error { return g.check(s) }

func TestASealedGameNeitherLeavesNorArrives(t *testing.T) {
	sealed := *pump.Game
	sealed.Extras = exportGuard{check: func(game.Setup) error { return errors.New("it stays here") }}
	p := onServer(t, &sealed, player.Memory{}, new(notary))
	p.Begin()
	_, err := player.Export(&sealed, p.Storage, nil)
	gametest.Expect(t, "export is refused", err != nil, true)
	gametest.Expect(t, "import is refused", p.Import(header) != nil, true)
	p.Show(game.MenuPage)
	p.PressEach("More", "Share and transfer")
	prompt, _ := p.Prompt()
	gametest.Expect(t, "text", prompt.Text, "It stays here.")
	gametest.Expect(t, "first button", prompt.Buttons[0].Label, "Enter a code")
}

func TestTheDailyBoardDependsOnTheDayAndTheGameAlone(t *testing.T) {
	other := *pump.Game
	other.ID = "dump"
	today := match.DailyOpening(pump.Game, 20_000).Seed
	gametest.Expect(t, "the same as tomorrow's", match.DailyOpening(pump.Game, 20_001).Seed == today, false)
	gametest.Expect(t, "the same as another game's", match.DailyOpening(&other, 20_000).Seed == today, false)

	p := open(t, player.Memory{"settings": "arcade settings 1\noption size 3\n"})
	p.Show(game.MenuPage)
	p.Press("Today", nil)
	gametest.Expect(t, "seed", p.Match().Result().Seed, today)
	gametest.Expect(t, "has the default options", strings.Contains(p.Match().Record(), "size 10"), true)
}

func TestTodaysBoardInProgressOpensPaused(t *testing.T) {
	p := open(t, player.Memory{})
	p.Daily()
	p.Type("Up")
	p.Pause()
	p = open(t, p.Storage)
	p.Daily()
	gametest.Expect(t, "phase", p.Phase(), game.Paused)
	gametest.Expect(t, "score", p.Match().Rules.Score(), 1)
}

func TestASealedGameHasOneHistory(t *testing.T) {
	sealed := *pump.Game
	sealed.Extras = exportGuard{check: func(s game.Setup) error {
		if s.Seed == 9 {
			return errors.New("it stays here")
		}
		return nil
	}}
	storage := player.Memory{}
	first := onServer(t, &sealed, storage, nil)
	first.Start(9, nil)
	gametest.Expect(t, "an import over it is refused", first.Import(header) != nil, true)

	second := onServer(t, &sealed, storage, nil)
	second.Begin()
	first.Type("Up", "Up")
	first.Pause()
	second.Pause()
	gametest.Expect(t, "the second window's score", second.Match().Rules.Score(), 2)
	gametest.Expect(t, "set aside", storage["save-aside-1"], "")
}

func TestTheWitnessLastsInTheTopScoresButNotThroughAFork(t *testing.T) {
	for forked, want := range map[bool]bool{false: true, true: false} {
		n := new(notary)
		p := onServer(t, pump.Game, player.Memory{}, n)
		p.Begin()
		if scout := onServer(t, pump.Game, p.Storage, n); forked {
			scout.Type("Enter", "Up", "Esc")
		}
		p.Type(slices.Repeat([]game.Key{"Up"}, 10)...)

		p = onServer(t, pump.Game, p.Storage, n)
		p.Show(game.ScoresPage)
		p.Press("Mine", nil)
		p.PressEach("Player, 10", "Send to the world table")
		p.Press("Enter", game.Values{"name": "Ann"})
		gametest.Expect(t, "witnessed", n.witnessed[0], want)
	}
}

func TestOnlyLongRecordsWaitTheirTurn(t *testing.T) {
	for end, want := range map[string]int{"60000": 0, "80000000": 1} {
		waits := 0
		gametest.NewPlayer(t, pump.Game, gametest.Terminal, player.Memory{"save": header + "\n" + end + " end\n"}, func(c *client.Config) {
			c.Cabinet.Throttle = func(work match.Work) error { waits++; return match.Throttle(nil).Do(work) }
		})
		gametest.Expect(t, "waits", waits, want)
	}
}

func (*notary) Scores(_, _ string, reply func([]api.Score, error)) { reply(nil, nil) }

package play_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/play"
)

// notary is a server that only notes what it is sent.
type notary struct {
	play.World
	witnessed []bool
}

func (n *notary) Submit(_, _ string, witnessed bool, _ func(string, error)) {
	n.witnessed = append(n.witnessed, witnessed)
}

func (n *notary) Deposit(string, func(string, error)) {}

func onServer(t *testing.T, g *game.Game, storage play.Storage, world play.World) *gametest.Player {
	p := gametest.NewPlayer(t, g, gametest.Terminal, storage, func(c *play.Config) { c.Witness = true })
	p.Connect(world)
	return p
}

func TestOnlyAGameThatNeverLeftIsWitnessed(t *testing.T) {
	type player = *gametest.Player
	for name, c := range map[string]struct {
		play func(p player)
		want bool
	}{
		"dealt here":    {func(p player) { p.Begin() }, true},
		"a chosen seed": {func(p player) { p.Start(77, nil) }, false},
		"a seed typed in the options": {func(p player) {
			p.Show(game.OptionsPage)
			p.Press("Start a game", game.Values{"seed": "77"})
		}, false},
		"the day's board": {func(p player) { p.Show(game.MenuPage); p.Press("Today's board", nil) }, false},
		"exported":        {func(p player) { p.Begin(); play.Export(Pump, p.Storage) }, false},
		"given a code": {func(p player) {
			p.Begin()
			p.Show(game.MenuPage)
			p.Press("Share and transfer", nil)
			p.Press("Get a code for this game", nil)
		}, false},
		"replaced by an import of its own seed": {func(p player) { p.Begin(); p.Import(header + "\n0 pump\n") }, false},
	} {
		n := new(notary)
		p := onServer(t, Pump, play.Memory{}, n)
		c.play(p)
		p.Pause()
		p = onServer(t, Pump, p.Storage, n) // on another visit
		p.Type("Enter", "Up", "q", "y")
		p.Press("Keep", nil)
		p.Press("Send to the world table", nil)
		p.Press("Send", nil)
		expect(t, name, n.witnessed[0], c.want)
	}
}

func TestImportAsksBeforeSettingAnotherGameAside(t *testing.T) {
	p := playing(t, play.Memory{})
	p.Type("Up")
	p.Import(header + "\n0 pump\n10 pump\n")
	expect(t, "dialog for the same game, further on", dialogTitle(p), "")
	expect(t, "score", p.Match().Rules.Score(), 2)

	p.Import(header + "option size 3\n")
	p.Press("Yes", nil)
	expect(t, "score", p.Match().Rules.Score(), 0)

	p.Connect(new(notary))
	p.Show(game.MenuPage)
	p.Press("Share and transfer", nil)
	p.Press("Take up a game that was set aside", nil)
	expect(t, "score", p.Match().Rules.Score(), 2)
}

type exportGuard struct {
	outcomeLog
	check func(game.Setup) error
}

func (g exportGuard) CheckExport(s game.Setup) error { return g.check(s) }

func TestASealedGameNeitherLeavesNorArrives(t *testing.T) {
	sealed := *Pump
	sealed.Extras = exportGuard{check: func(game.Setup) error { return errors.New("it stays here") }}
	p := onServer(t, &sealed, play.Memory{}, new(notary))
	p.Begin()
	_, err := play.Export(&sealed, p.Storage)
	expect(t, "export is refused", err != nil, true)
	expect(t, "import is refused", p.Import(header) != nil, true)
	p.Show(game.MenuPage)
	p.Press("Share and transfer", nil)
	prompt, _ := p.Prompt()
	expect(t, "text", prompt.Text, "It stays here.")
	expect(t, "first button", prompt.Buttons[0].Label, "Enter a code")
}

func TestTheDailyBoardDependsOnTheDayAndTheGameAlone(t *testing.T) {
	other := *Pump
	other.ID = "dump"
	today := play.DailyOpening(Pump, 20_000).Seed
	expect(t, "the same as tomorrow's", play.DailyOpening(Pump, 20_001).Seed == today, false)
	expect(t, "the same as another game's", play.DailyOpening(&other, 20_000).Seed == today, false)

	p := open(t, play.Memory{"settings": "arcade settings 1\noption size 3\n"})
	p.Show(game.MenuPage)
	p.Press("Today's board", nil)
	expect(t, "seed", p.Match().Result().Seed, today)
	expect(t, "has the default options", strings.Contains(p.Match().Record(), "size 10"), true)
}

func TestASealedGameHasOneHistory(t *testing.T) {
	sealed := *Pump
	sealed.Extras = exportGuard{check: func(s game.Setup) error {
		if s.Seed == 9 {
			return errors.New("it stays here")
		}
		return nil
	}}
	storage := play.Memory{}
	first := onServer(t, &sealed, storage, nil)
	first.Start(9, nil)
	expect(t, "an import over it is refused", first.Import(header) != nil, true)

	second := onServer(t, &sealed, storage, nil)
	second.Begin()
	first.Type("Up", "Up")
	first.Pause()
	second.Pause()
	expect(t, "the second window's score", second.Match().Rules.Score(), 2)
	expect(t, "set aside", storage["save-aside-1"], "")
}

func TestTheWitnessLastsInTheTopScoresButNotThroughAFork(t *testing.T) {
	for forked, want := range map[bool]bool{false: true, true: false} {
		n := new(notary)
		p := onServer(t, Pump, play.Memory{}, n)
		p.Begin()
		if scout := onServer(t, Pump, p.Storage, n); forked {
			scout.Type("Enter", "Up", "Esc")
		}
		p.Type(slices.Repeat([]game.Key{"Up"}, 10)...)

		p = onServer(t, Pump, p.Storage, n)
		p.Show(game.ScoresPage)
		for _, button := range []string{"Replays", "Player", "Send to the world table", "Send"} {
			p.Press(button, nil)
		}
		expect(t, "witnessed", n.witnessed[0], want)
	}
}

func TestOnlyLongRecordsWaitTheirTurn(t *testing.T) {
	for end, want := range map[string]int{"60000": 0, "80000000": 1} {
		waits := 0
		gametest.NewPlayer(t, Pump, gametest.Terminal, play.Memory{"save": header + "\n" + end + " end\n"}, func(c *play.Config) {
			c.Slowly = func(work func()) { waits++; work() }
		})
		expect(t, "waits", waits, want)
	}
}

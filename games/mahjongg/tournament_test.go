package mahjongg

import (
	"strings"
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

// firstTurn begins a tournament of one minute on board 1.
func firstTurn(t *testing.T, surface game.Surface, name string) *gametest.Player {
	p := gametest.NewPlayer(t, Game, surface, player.Memory{})
	p.Tap("F7")
	p.Press("Play", game.Values{"name": name, "board": "1", minutesOption: "1"})
	return p
}

// openStandings goes from the end of a turn to the standings.
func openStandings(p *gametest.Player) {
	p.T.Helper()
	closeResult(p)
	p.ClickOn("Standings", game.Left)
}

// afterAnnsTurn shows the standings of a tournament in which Ann has left 142 tiles.
func afterAnnsTurn(t *testing.T) *gametest.Player {
	p := firstTurn(t, gametest.PlainTerminal, "Ann")
	write(p, "h5 e6 ")
	p.Pass(minute)
	openStandings(p)
	return p
}

func expectResults(p *gametest.Player, want string) {
	p.T.Helper()
	stored, _ := p.Storage.Load(game.Profile)
	_, results, _ := strings.Cut(stored, "tournament 1 1\n")
	gametest.Expect(p.T, "the stored standings", results, want)
}

func TestTheStandingsOpenOnClose(t *testing.T) {
	p := afterAnnsTurn(t)
	prompt, _ := p.Prompt()
	gametest.Expect(t, "the button with the focus", prompt.Buttons[prompt.Focus].Label, "Close")
}

func TestANewTournamentAsksBeforeItErasesTheStandings(t *testing.T) {
	p := afterAnnsTurn(t)
	write(p, "n5")
	p.Press("New tournament", nil)
	p.SeeInFront("erases these standings")
	write(p, " n5 n5 n5 ")
	expectResults(p, "result 142 Ann\n")
}

func TestStrayKeysAfterATurnEnterNobody(t *testing.T) {
	keys := []game.Key{"Enter", "Enter", "Space", "F7", "Down", "Right"}
	for seed := range 20 {
		rand := game.Rand(seed)
		p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{}, func(c *client.Config) { c.Cabinet.QuietTime = game.QuietTime })
		p.Cabinet.Rename("Bo") // which the form would offer for the next turn
		p.Tap("F7")
		p.Press("Play", game.Values{"name": "Ann", "board": "1", minutesOption: "1"})
		p.Pass(minute)
		for range 60 {
			p.Pass(game.Millis(rand.Between(100, 1200)))
			key := keys[rand.Below(len(keys))]
			used := p.Tap(key)
			if prompt, open := p.Prompt(); open && !used && key == "Enter" { // the arrows may have moved the focus anywhere
				p.Press(prompt.Buttons[rand.Below(len(prompt.Buttons))].Label, nil)
			}
		}
		expectResults(p, "result 144 Ann\n")
	}
}

func TestATurnIsRemovedAfterAQuestion(t *testing.T) {
	p := afterAnnsTurn(t)
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Bo"})
	p.Pass(minute)
	openStandings(p)
	p.Press("Remove Ann's turn", nil)
	p.Press("No", nil)
	expectResults(p, "result 142 Ann\nresult 144 Bo\n")
	p.Press("Remove Ann's turn", nil)
	p.Press("Yes", nil)
	expectResults(p, "result 144 Bo\n")
	p.SeeInFront("1 Bo 144")
}

func TestASecondTurnUnderOneNameIsAskedAbout(t *testing.T) {
	for answer, want := range map[string]string{"No": "result 142 Ann\n", "Yes": "result 142 Ann\nplaying ann\n"} {
		p := afterAnnsTurn(t)
		p.Press("Take a turn", nil)
		p.Press("Play", game.Values{"name": "ann"})
		p.SeeInFront("ann has had a turn already")
		p.Press(answer, nil)
		expectResults(p, want)
	}
}

func TestATurnWithNoPairStaysInTheStandings(t *testing.T) {
	for how, end := range map[string]func(*gametest.Player){
		"time runs out":     func(p *gametest.Player) { p.Pass(minute); p.Dismiss() },
		"the next board":    func(p *gametest.Player) { write(p, "n y") },
		"the arcade's menu": func(p *gametest.Player) { p.MustStart(7, nil) },
	} {
		t.Run(how, func(t *testing.T) {
			p := firstTurn(t, gametest.PlainTerminal, "Ann")
			end(p)
			p.Tap("F7")
			p.SeeInFront("1 Ann 144")
			p.Press("Take a turn", nil)
			p.Press("Play", game.Values{"name": "Bo"})
			write(p, "h5 e6 yq y")
			openStandings(p)
			p.SeeInFront("1 Bo 142\n2 Ann 144")
			p.Dismiss()
			p.Tap("F5")
			p.SeeInFront("Games played 1\n")
		})
	}
}

func TestATournamentWinIsEnteredUnderTheEntrantsName(t *testing.T) {
	p := firstTurn(t, gametest.PlainTerminal, "Ann")
	remove(p, solution(turtle.Deal(1))...)
	closeResult(p)
	p.Show(game.ScoresPage)
	p.Press("Mine", nil)
	p.SeeInFront("Ann")
}

func TestANameIsDrawnProperlyOrNotAtAll(t *testing.T) {
	for _, c := range []struct {
		surface    game.Surface
		name, want string
	}{
		{gametest.Terminal, "Zoë", "left  Zoë"},
		{gametest.Terminal, "太郎", "left  Tournament"},
		{gametest.PlainTerminal, "Zoë", "left  Zoe"},
		{gametest.Laptop, "Zoe", "left  Zoe"},
		{gametest.Laptop, "太郎", "left  Tournament"},
	} {
		firstTurn(t, c.surface, c.name).See(c.want)
	}
}

func TestThePlayersNameIsOfferedUntilItHasHadItsTurn(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{})
	offered := func() string { prompt, _ := p.Prompt(); return prompt.Fields[0].Default }
	p.Cabinet.Rename("Ann")
	p.Tap("F7")
	gametest.Expect(t, "the first name offered", offered(), "Ann")
	p.Press("Play", nil)
	p.Tap("F7")
	p.Press("Take a turn", nil)
	gametest.Expect(t, "the second", offered(), "")
}

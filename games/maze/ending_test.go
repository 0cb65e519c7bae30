package maze

import (
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func showsResult(p *gametest.Player) bool {
	prompt, open := p.Prompt()
	return open && prompt.ID == string(game.ResultPage)
}

// eatenWithAScore returns a player with the default preferences, some time after Rex ate them in maze 2.
func eatenWithAScore(t *testing.T) *gametest.Player {
	p := playIn(t, gametest.Laptop, nil, "R#>X")
	p.Type("Up")
	p.Pass(6000)
	build(rulesOf(p), "R<")
	p.Type("Up")
	p.Pass(5000)
	return p
}

func TestTheResultFollowsTheSentenceWithNoQuestion(t *testing.T) {
	p := eatenWithAScore(t)
	p.See("EATEN, WITH A SCORE OF 200")
	gametest.Expect(t, "a plea is asked for", p.Sees("APPEAL"), false)
	gametest.Expect(t, "the result shows", showsResult(p), true)
}

func TestTheSameMazeCanBePlayedAgainOnceTheResultIsClosed(t *testing.T) {
	for name, again := range map[string]func(*gametest.Player){
		"C": func(p *gametest.Player) { p.Type("c") },
		"the menu's button": func(p *gametest.Player) {
			p.Show(game.MenuPage)
			p.PressEach("More", "This maze again")
		},
	} {
		p := eatenWithAScore(t)
		p.Dismiss()
		again(p)
		gametest.Expect(t, "phase after "+name, p.Phase(), game.InPlay)
		gametest.Expect(t, "maze after "+name, rulesOf(p).number, 2)
	}
}

func TestTheOriginalWaitsForAPleaBeforeTheResult(t *testing.T) {
	for _, plea := range []game.Key{"a", "c", "Enter"} {
		p := eatenWith(t, gametest.Terminal, nil)
		p.Pass(60_000)
		p.ExpectDialog("")
		p.See("A: APPEAL")
		p.Type(plea)
		p.Pass(3000)
		gametest.Expect(t, "the result shows after "+string(plea), showsResult(p), true)
	}
}

func TestContinuedGameIsRankedAndANormalGameStartsInTheFirstMaze(t *testing.T) {
	p := eatenWith(t, gametest.Phone, nil)
	p.See("PLAY AGAIN")
	p.Touch("right", true)
	p.Touch("right", false)
	p.Pass(1000)
	p.Dismiss()
	p.See("TAP TO PLAY AGAIN")
	p.Point(game.Input{Event: game.Click})
	gametest.Expect(t, "maze", rulesOf(p).number, 2)
	gametest.Expect(t, "mark", p.Mark().Kind, game.Ranked)

	p.Show(game.NewGamePage)
	p.Press("Normal", nil)
	gametest.Expect(t, "maze of a new game", rulesOf(p).number, 1)
}

func TestUnrankedGameSaysWhy(t *testing.T) {
	for option, why := range map[string]string{"columns=80": "A game with the map", "speed=slow": "Only the normal speed"} {
		if mark := gametest.Start(t, Game, gametest.Laptop, 1, gametest.Options(option)).Mark(); !strings.HasPrefix(mark.Why, why) {
			t.Errorf("%s is marked %+v", option, mark)
		}
	}
}

func TestTappingOnDoesNotAnswerTheSentence(t *testing.T) {
	for name, tap := range map[string]func(*gametest.Player){
		"the picture": func(p *gametest.Player) { p.Point(game.Input{Event: game.Click}) },
		"a button":    func(p *gametest.Player) { p.Touch("right", true); p.Touch("right", false) },
		"A":           func(p *gametest.Player) { p.Type("a") },
		"Enter":       func(p *gametest.Player) { p.Type("Enter") },
	} {
		p := asOriginal(playIn(t, gametest.Laptop, nil, "R<"))
		p.Type("Up")
		for range 30 {
			p.Pass(game.QuietTime - 50)
			tap(p)
		}
		if !p.Sees("A: APPEAL") {
			t.Errorf("tapping %s led on to\n%s", name, p.Screen())
		}
	}
}

func TestTappingOnDoesNotSkipTheEscape(t *testing.T) {
	p := playIn(t, gametest.Laptop, nil, "R#>X")
	for range 10 {
		p.Type("Up")
		p.Pass(300)
	}
	p.See("YOU HAVE ELUDED HIM")
	p.ExpectMoves("forward")
}

func TestAPlayerWhoNeverStopsTappingCanPlayTheNextMaze(t *testing.T) {
	p := playIn(t, gametest.Laptop, nil, "R#>X")
	p.Type("Up")
	for range 25 { // for longer than the escape and the mists last
		p.Pass(300)
		p.Type("Left")
	}
	p.Pass(1000)
	if moves := p.Moves(); len(moves) < 2 {
		t.Errorf("the only moves are %v", moves)
	}
}

package client_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"arcade/games/mines"
	"arcade/internal/api"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

func TestTheWorldTableIsAskedAboutOnceAndThenTakesNoTap(t *testing.T) {
	p := newPhone(t, 0)
	finish(p.Player, 3)
	p.Press("Enter the world table", nil)
	p.SeeInFront("will be public", "The server keeps")
	p.Press("Enter", game.Values{"name": "Bob"})
	p.settle()
	p.SeeInFront("That name is taken.")
	gametest.Expect(t, "what was typed", prompt(p.Player).Fields[0].Default, "Bob")
	p.Press("Enter", game.Values{"name": "Maria"})
	p.settle()
	p.SeeInFront("3 points", "Second in the world.")
	gametest.Expect(t, "the claimed name", p.profile.Name, "Maria")

	finish(p.Player, 4)
	p.settle()
	gametest.Expect(t, "the card", fmt.Sprint(entries(p.Player)), "[Play again Review Close]")
	gametest.Expect(t, "the scores sent", fmt.Sprint(p.entered), "[Maria Maria]")
	gametest.Expect(t, "the top scores", fmt.Sprint(topScores(p.Player)), "[Maria 4 Maria 3]")
}

func TestNoToTheWorldTableIsRememberedUntilSettingsChangesIt(t *testing.T) {
	p := newPhone(t, 0)
	finish(p.Player, 3)
	p.PressEach("Enter the world table", "No thanks")
	finish(p.Player, 4)
	gametest.Expect(t, "asked again", slices.Contains(entries(p.Player), "Enter the world table"), false)
	gametest.Expect(t, "scores sent", len(p.entered), 0)
	viaMenu(p.Player, "Settings")
	p.Set(game.Values{"World table": game.On})
	p.Press("Enter", game.Values{"name": "Maria"})
	p.settle()
	finish(p.Player, 5)
	gametest.Expect(t, "scores sent", len(p.entered), 1)
}

func TestOfflineTheNameWaitsToBeClaimed(t *testing.T) {
	p := newPhone(t, 0)
	p.offline = true
	finish(p.Player, 3)
	p.Press("Enter the world table", nil)
	p.Press("Enter", game.Values{"name": "Maria"})
	p.settle()
	gametest.Expect(t, "the score, for the outbox", fmt.Sprint(p.entered), "[Maria]")
	gametest.Expect(t, "the server's name", p.profile.Name, "")
	p = openPage(t, p.Storage, p.saveServer, 100)
	p.look()
	gametest.Expect(t, "the server's name on the next visit", p.profile.Name, "Maria")
}

func TestAScoreWaitsForASlowServer(t *testing.T) {
	p := open(t, player.Memory{"identity": "arcade identity 1\nname Maria\nworld on\n"})
	finish(p, 3)
	server := new(saveServer)
	p.Online.Connect(server, online.Config{})
	gametest.Expect(t, "the scores sent", fmt.Sprint(server.entered), "[Maria]")
}

func TestOneNameServesEveryGameAndIsTakenFromAnEarlierRelease(t *testing.T) {
	line := func(name string) string { return "turtle\t9000\t" + name + "\t1986-09-01\t\t\n" }
	stored := map[string]player.Memory{"pump": {}, "arcade": {}, "mahjongg": {
		"settings": "arcade settings 1\nname Maria\n", "scores": "arcade scores 1\n" + line("Maria") + line("Player") + line("Grandpa"),
	}}
	p := gametest.NewPlayer(t, pump.Game, gametest.Laptop, stored["pump"], withLibrary(stored))
	finish(p, 3)
	gametest.Expect(t, "a score in another game", topScores(p)[0], "Maria 3")
	viaMenu(p, "Settings", "Name")
	p.Press("Save", game.Values{"name": "Mia"})
	gametest.Expect(t, "the item", stored["arcade"]["identity"], "arcade identity 1\nname Mia\n")
	gametest.Expect(t, "this game's scores", topScores(p)[0], "Mia 3")
	gametest.Expect(t, "the other game's", stored["mahjongg"]["scores"], "arcade scores 1\n"+line("Mia")+line("Mia")+line("Grandpa"))
}

func TestAnImportFillsInTheNameButNeverReplacesIt(t *testing.T) {
	for ours, want := range map[string]string{"": "Bo", "arcade identity 1\nname Ann\n": "Ann"} {
		stored := map[string]player.Memory{"pump": {}, "arcade": {"identity": ours}}
		p := gametest.NewPlayer(t, pump.Game, gametest.Laptop, stored["pump"], withLibrary(stored))
		p.Client.Menu.ImportItems(map[string]map[string]string{"arcade": {"identity": "arcade identity 1\nname Bo\nworld on\n"}})
		p.Press("Import", nil)
		identity := p.Cabinet.Player.Identity
		gametest.Expect(t, "the name and the answer", fmt.Sprint(identity.Name(), " ", identity.SendsScores()), want+" true")
	}
}

// A codeServer knows one transfer code, and one entry of the world table.
type codeServer struct{ quietServer }

func (*codeServer) Collect(code string, reply func(string, error)) {
	if code != "RIGHT" {
		reply("", api.Refuse(api.Missing, errors.New("no game has that code")))
		return
	}
	reply(header+"\n0 pump\n", nil)
}

func (*codeServer) Record(_ int64, reply func(string, error)) { reply(fourStrokes, nil) }

func TestAWrongCodeLeavesItsFormOpen(t *testing.T) {
	p := onServer(t, pump.Game, player.Memory{}, new(codeServer))
	viaMenu(p, "More", "Share and transfer", "Enter a code")
	p.Press("Fetch the game", game.Values{"code": "WRONG"})
	p.SeeInFront("No game has that code.")
	gametest.Expect(t, "what was typed", prompt(p).Fields[0].Default, "WRONG")
	p.Press("Fetch the game", game.Values{"code": "RIGHT"})
	gametest.Expect(t, "the game's score", p.Match().Rules.Score(), 1)
}

func TestAReplayNamesItsPlayer(t *testing.T) {
	p := onServer(t, pump.Game, player.Memory{}, new(codeServer))
	viaMenu(p, "Scores", "World", "Sam, 1220", "Watch")
	gametest.Expect(t, "from a table", p.Caption(), "Sam's replay")
	p.Watch(header + "player Zoë\n\n0 pump\n")
	gametest.Expect(t, "from a link", p.Caption(), "Zoë's replay")
	p.Watch(fourStrokes)
	gametest.Expect(t, "with no name", p.Caption(), "")
}

func TestTheIntroductionNamesThePlayersOwnKeys(t *testing.T) {
	g := *pump.Game
	g.Intro = game.Intro{Aim: "Fill it.", Keys: [2]string{"{pump} pumps.", "{pause} pauses."}}
	p := gametest.NewPlayer(t, &g, gametest.Terminal, player.Memory{"settings": "arcade settings 1\nkey pump x\n"})
	gametest.Expect(t, "the lines", fmt.Sprint(p.Cabinet.Intro.AimAndControls()), "[Fill it. X pumps. P pauses.]")
}

func TestNewsOfAWaitingGameGoesWhenPlayResumes(t *testing.T) {
	idle := open(t, player.Memory{})
	stroke(idle, 10)
	stroke(open(t, idle.Storage), 10)
	idle.Type("Left")
	told(t, idle, "has caught up")
	idle.Begin()
	gametest.Expect(t, "the notice in play", idle.Notice(), "")
}

func TestADailyBoardThatEntersNoTableDoesNotOfferOne(t *testing.T) {
	s := sit(t, mines.Game, gametest.Phone, player.Memory{})
	s.Daily()
	s.makeAMove()
	s.host.Play(game.Resign)
	s.Pass(10_000)
	gametest.Expect(t, "the card", prompt(s.Player).ID, string(game.ResultPage))
	gametest.Expect(t, "offered", slices.Contains(entries(s.Player), "Enter the world table"), false)
}

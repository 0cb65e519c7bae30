package mahjongg

import (
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestNextAndAgainAskBeforeGivingUpAndMarkTheBoard(t *testing.T) {
	p := begin(t, 65535, nil)
	write(p, "a ")
	p.SeeInFront("Board 65535 ") // untouched, so not played
	write(p, "n ")
	p.SeeInFront("Board 0 ")
	write(p, "n h5 e6 ya n")
	expectLeft(p, 142)
	write(p, "a y")
	p.SeeInFront("Board 1*  144 tiles")
	remove(p, solution(turtle.Deal(1))...)
	closeResult(p)
	write(p, "a")
	p.SeeInFront("Board 1 WON  144 tiles")

	p.Pass(9000)
	write(p, "h n h5 e6 yi6 k2 yu ")
	p.Tap("F5")
	p.SeeInFront("Hints 1\nUndos 1\nMoves 2\nSeconds a move 4.5", "Games played 2\nGames won 1\nAverage score 71.0\nBest score 0\nWorst score 142", "Boards won\n1\n")
	p.Dismiss()
	p.Tap("F2")
	p.SeeInFront("1 H5-E6 winter, autumn")
}

func TestASecondEnterGivesUpNoGame(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "h5 e6 yn ")
	p.SeeInFront("Give up the game in progress?")
	prompt, _ := p.Prompt()
	p.Press(prompt.Buttons[prompt.Focus].Label, nil)
	p.SeeInFront("Board 1 ")
	expectLeft(p, 142)
}

func TestASavedGameIsRestoredOnAnotherVisit(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "r ")
	p.SeeInFront("You have not saved a position.")
	p.Dismiss()
	write(p, "h5 e6 ys i6 k2 ys n")
	write(p, "r y")
	expectLeft(p, 142)
	write(p, "q y")

	p = gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	write(p, "r")
	expectLeft(p, 142)
	write(p, "u ")
	expectLeft(p, 144)
}

func TestATileSetIsKeptAndABadFileIsRefused(t *testing.T) {
	p := begin(t, 1, nil)
	p.Offer("mine.til", append([]byte("My tiles"), make([]byte, 33600-8)...))
	p.Offer("short.til", make([]byte, 5000))
	p.SeeInFront(`"short.til" was not loaded`, "5000 bytes")
	gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage).SeeInFront("My tiles")
}

func TestATournamentKeepsItsStandingsFromVisitToVisit(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{})
	write(p, "t")
	p.Press("Play", game.Values{"name": "\x1b[2J"})
	p.SeeInFront("A name is 1 to 16")
	p.Press("Play", game.Values{"name": "Ann", "board": "1", minutesOption: "2"})
	write(p, "h5 e6 y")
	for _, forbidden := range []string{"u ", "h ", "v ", "w ", "s ", "r "} {
		write(p, forbidden)
		p.SeeInFront(notInTournament)
		p.Dismiss()
	}
	p.Pause()

	p = gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	p.Begin()
	p.SeeInFront("142 tiles", "left  Ann")
	p.Pass(2 * minute)
	openStandings(p)
	p.SeeInFront("Board 1, 2 minutes each", "1 Ann 142")
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Bo"})
	write(p, "h5 e6 yi6 k2 y")

	// The next player sits down before Bo has finished.
	p.Tap("F7")
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Cy"})
	p.Press("Yes", nil)
	write(p, "h5 e6 yq y")
	openStandings(p)
	p.SeeInFront("1 Bo 140\n2 Ann 142\n3 Cy 142")
	write(p, "qa")
	if p.Match().Result().Options.On(tournamentOption) {
		t.Error("playing again is another turn")
	}

	p.Tap("F7")
	p.Press("New tournament", nil)
	p.Press("Yes", nil)
	p.Press("Play", game.Values{"name": "Di", "board": "8"})
	p.Tap("F7")
	if prompt, _ := p.Prompt(); len(prompt.Tables[0].Rows) != 1 || prompt.Tables[0].Rows[0][1] != "Di" {
		t.Errorf("a new tournament has the standings %v", prompt.Tables)
	}
}

func TestStatisticsFromANewerReleaseAreLeftAlone(t *testing.T) {
	const newer = "arcade mahjongg profile 2\n"
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{game.Profile: newer})
	p.Start(1, nil)
	write(p, "h5 e6 ")
	giveUp(p)
	p.Tap("F5")
	p.SeeInFront("newer release")
	if kept, _ := p.Storage.Load(game.Profile); kept != newer {
		t.Errorf("they became %q", kept)
	}
}

func TestAnOpenGamePicksUpASetFromAnotherWindow(t *testing.T) {
	p := begin(t, 1, nil)
	for _, name := range []string{"First", "Second"} {
		p.Pause()
		file := make([]byte, 33600)
		copy(file, name)
		gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage).Offer("new.til", file)
		p.Begin()
		p.See(name)
	}
}

func TestASetsNameIsNotDrawnWithQuestionMarks(t *testing.T) {
	p := begin(t, 1, nil)
	p.Offer("cafe.til", append([]byte("Caf\x82"), make([]byte, 33600-4)...))
	p.See("Cafe")
}

func TestLinkingADeviceAddsItsStatistics(t *testing.T) {
	const head = "arcade mahjongg profile 1\n"
	here := player.Memory{game.Profile: head + "games 1\nwins 1\nwon 5\n"}
	setAside, err := player.Absorb(Game, here, map[string]string{game.Profile: head + "games 2\ntotal 30\nbest 10\nworst 20\nplayed 6 7\n"})
	if err != nil || setAside != nil {
		t.Fatal(setAside, err)
	}
	gametest.Expect(t, "the profile", here[game.Profile], head+"games 3\nwins 1\ntotal 30\nbest 0\nworst 20\nwon 5\nplayed 6 7\n")
}

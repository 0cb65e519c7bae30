package mahjongg

import (
	"testing"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/play"
)

func TestNextAndAgainAskBeforeGivingUpAndMarkTheBoard(t *testing.T) {
	p := begin(t, 65535, nil)
	p.write("a ")
	p.see("Board 65535 ") // untouched, so not played
	p.write("n ")
	p.see("Board 0 ")
	p.write("n h5 e6 ya n")
	p.left(142)
	p.write("a y")
	p.see("Board 1*  144 tiles")
	p.remove(solution(turtle.Deal(1))...)
	p.Pass(victoryTime)
	p.Press("Discard", nil)
	p.write("a")
	p.see("Board 1 WON  144 tiles")

	p.Pass(9000)
	p.write("h n h5 e6 yi6 k2 yu ")
	p.Tap("F5")
	p.see("Hints 1\nUndos 1\nMoves 2\nSeconds a move 4.5", "Games played 2\nGames won 1\nAverage score 71.0\nBest score 0\nWorst score 142", "Boards won\n1\n")
	p.Dismiss()
	p.Tap("F2")
	p.see("1 H5-E6 winter, autumn")
}

func TestASavedGameIsRestoredOnAnotherVisit(t *testing.T) {
	p := begin(t, 1, nil)
	p.write("r ")
	p.see("You have not saved a game.")
	p.Dismiss()
	p.write("h5 e6 ys i6 k2 ys n")
	p.write("r y")
	p.left(142)
	p.write("q y")

	p = arrive(t, gametest.PlainTerminal, p.Storage)
	p.write("r")
	p.left(142)
	p.write("u ")
	p.left(144)
}

func TestATileSetIsKeptAndABadFileIsRefused(t *testing.T) {
	p := begin(t, 1, nil)
	p.Offer("mine.til", append([]byte("My tiles"), make([]byte, 33600-8)...))
	p.Offer("short.til", make([]byte, 5000))
	p.see(`"short.til" was not loaded`, "5000 bytes")
	arrive(t, gametest.PlainTerminal, p.Storage).see("My tiles")
}

func TestATournamentKeepsItsStandingsFromVisitToVisit(t *testing.T) {
	p := arrive(t, gametest.PlainTerminal, play.Memory{})
	p.write("t")
	p.Press("Play", game.Values{"name": "\x1b[2J"})
	p.see("A name is 1 to 16")
	p.Press("Play", game.Values{"name": "Ann", "board": "1", minutesOption: "2"})
	p.write("h5 e6 y")
	for _, forbidden := range []string{"u ", "h ", "v ", "w ", "s ", "r "} {
		p.write(forbidden)
		p.see(notInTournament)
		p.Dismiss()
	}
	p.Pause()

	p = arrive(t, gametest.PlainTerminal, p.Storage)
	p.Begin()
	p.see("142 tiles", "left  Ann")
	p.Pass(2 * minute)
	p.see("Board 1, 2 minutes each", "1 Ann 142")
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Bo"})
	p.write("h5 e6 yi6 k2 y")

	// The next player sits down before Bo has finished.
	p.Tap("F7")
	p.Press("Take a turn", nil)
	p.Press("Play", game.Values{"name": "Cy"})
	p.Press("Yes", nil)
	p.write("h5 e6 yq y")
	p.see("1 Bo 140\n2 Ann 142\n3 Cy 142")
	p.write("qa")
	if p.Match().Result().Options.On(tournamentOption) {
		t.Error("playing again is another turn")
	}

	p.Tap("F7")
	p.write("n")
	p.Press("Play", game.Values{"name": "Di", "board": "8"})
	p.Tap("F7")
	if prompt, _ := p.Prompt(); prompt.Tables != nil {
		t.Errorf("a new tournament has the standings %v", prompt.Tables)
	}
}

func TestStatisticsFromANewerReleaseAreLeftAlone(t *testing.T) {
	const newer = "arcade mahjongg profile 2\n"
	p := arrive(t, gametest.PlainTerminal, play.Memory{game.Profile: newer})
	p.Start(1, nil)
	p.write("h5 e6 yq y")
	p.Tap("F5")
	p.see("newer release")
	if kept, _ := p.Storage.Load(game.Profile); kept != newer {
		t.Errorf("they became %q", kept)
	}
}

package client_test

import (
	"strings"
	"testing"

	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
)

// openPage opens a page of a linked browser, which has not heard from its server yet.
// Its random numbers count up from seed.
func openPage(t *testing.T, storage player.Storage, server *saveServer, seed uint32) phone {
	seeded := func(c *client.Config) { c.Cabinet.Seed = func() uint32 { seed++; return seed } }
	p := phone{gametest.NewPlayer(t, pump.Game, gametest.Laptop, storage, seeded), &saveServer{storage: server.storage, profile: server.profile}}
	p.Online.Connect(p.saveServer, browser)
	return p
}

// closeTab pauses as a closing page does. The upload arrives, and the page never learns so.
func (p phone) closeTab() {
	p.lossy = true
	p.Pause()
	p.settle()
}

func winPump(p *gametest.Player) {
	p.T.Helper()
	p.Begin()
	for range 10 {
		if p.Phase() == game.InPlay {
			p.Type("Up")
		}
	}
	gametest.Expect(p.T, "the phase after ten strokes", p.Phase(), game.Over)
}

func TestAGameWonAfterItsTabWasClosedStaysFinished(t *testing.T) {
	for _, where := range []string{"in a terminal", "offline"} {
		for history, syncedBefore := range map[string]bool{"first upload": false, "later upload": true} {
			t.Run(where+", "+history, func(t *testing.T) {
				p := newPhone(t, 1)
				if syncedBefore {
					stroke(p.Player, 10)
					p.settle()
				}
				p.Begin()
				p.settle()
				p.Pass(10)
				p.Type("Up")
				p.closeTab()
				gametest.Expect(t, "the server has the closed tab's game", p.storage["save"], p.Match().Record())
				if where == "offline" {
					winPump(open(t, p.Storage))
				} else {
					winPump(open(t, p.storage))
				}
				p = openPage(t, p.Storage, p.saveServer, 100)
				p.look()
				gametest.Expect(t, "saved in the browser", player.HasSave(p.Storage), false)
				gametest.Expect(t, "saved on the server", player.HasSave(p.storage), false)
			})
		}
	}
}

func TestResumingWithoutAMoveDoesNotBringAFinishedGameBack(t *testing.T) {
	p := newPhone(t, 1)
	stroke(p.Player, 10)
	p.settle()
	winPump(open(t, p.storage))
	p.Begin()
	p.Pass(50)
	p.settle()
	gametest.Expect(t, "saved on either", player.HasSave(p.Storage) || player.HasSave(p.storage), false)
}

func TestTwoGamesTakesItsAnswerThoughTheOtherWindowSavesMeanwhile(t *testing.T) {
	for choice, want := range map[string]string{"This window's": "7 pump", "The other window's": "30 pump"} {
		mine := playing(t, player.Memory{})
		other := open(t, mine.Storage)
		stroke(other, 10)
		stroke(mine, 7)
		mine.ExpectDialog("Two games")
		stroke(other, 20)
		mine.Type("Left")
		mine.Press(choice, nil)
		contains(t, "the game on show after "+choice, moves(mine), want)
		contains(t, "the saved game after "+choice, moves(open(t, mine.Storage)), want)
	}
}

func TestTwoDevicesQuestionTakesItsAnswerThoughAnotherWindowSavesMeanwhile(t *testing.T) {
	p := newPhone(t, 1)
	stroke(p.Player, 10)
	stroke(open(t, p.storage), 7)
	p.look()
	p.ExpectDialog("Two games")
	stroke(open(t, p.Storage), 20)
	p.Press("The other device's", nil)
	p.settle()
	gametest.Expect(t, "the phone's game", moves(p.Player), "7 pump, 7 pause")
	aside, _ := p.Storage.Load("save-aside-1")
	contains(t, "the game set aside", aside, "30 pump")
}

func raceGhostOf(p *gametest.Player, name string) {
	p.T.Helper()
	if err := p.RaceGhost(header + "player " + name + "\n\n100 pump\n200 resign\n"); err != nil {
		p.T.Fatal(err)
	}
	stroke(p, 10)
}

func expectRival(p *gametest.Player, name string) {
	p.T.Helper()
	var names []string
	for _, rival := range p.Rivals().Rivals {
		names = append(names, rival.Name)
	}
	contains(p.T.(*testing.T), "the racers", strings.Join(names, ", "), name)
}

func TestAGhostTravelsWithItsGame(t *testing.T) {
	t.Run("from a closing browser to a terminal and another browser", func(t *testing.T) {
		p := newPhone(t, 1)
		raceGhostOf(p.Player, "Bea")
		p.closeTab()
		expectRival(open(t, p.storage), "Bea")
		laptop := openPage(t, player.Memory{}, p.saveServer, 100)
		laptop.look()
		expectRival(laptop.Player, "Bea")
	})
	t.Run("from a terminal, and leaves with the game", func(t *testing.T) {
		p := newPhone(t, 1)
		terminal := open(t, p.storage)
		raceGhostOf(terminal, "Cy")
		p.look()
		expectRival(p.Player, "Cy")
		winPump(p.Player)
		p.settle()
		gametest.Expect(t, "the server's ghost", p.storage[player.GhostItem], "")
	})
	for choice, want := range map[string]string{"This device's": "Bea", "The other device's": "Cy"} {
		t.Run("after choosing "+choice, func(t *testing.T) {
			p := newPhone(t, 1)
			raceGhostOf(p.Player, "Bea")
			stroke(p.Player, 1)
			terminal := open(t, p.storage)
			raceGhostOf(terminal, "Cy")
			stroke(terminal, 2)
			p.look()
			p.Press(choice, nil)
			p.settle()
			expectRival(p.Player, want)
			expectRival(open(t, p.storage), want)
		})
	}
}

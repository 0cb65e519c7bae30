package races_test

import (
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

func TestOnlyItsSecretLeadsBackToAGuestsSeat(t *testing.T) {
	a := newArena(t, pump.Game)
	first := a.open(player.Memory{})
	a.start(first)
	first.pump(2)
	first.disconnect()
	a.open(player.Memory{}).expectText("This race has begun") // from the same address, under the same name
	gametest.Expect(t, "the score", a.open(first.Storage).Match().Rules.Score(), 2)
	a.expectStandings("running, 1 Player 2, 0 Player 2 0")
}

func TestAPlayerHasOneSeatOnAllTheirDevices(t *testing.T) {
	a := newArena(t, pump.Game)
	ann := races.Racer{Player: 7, Name: "Ann"}
	terminal := a.openAs(ann, player.Memory{})
	a.start(terminal)
	terminal.pump(2)

	browser := a.openAs(ann, player.Memory{})
	terminal.expectText("in another window")
	gametest.Expect(t, "the score in the browser", browser.Match().Rules.Score(), 2)
	gametest.Expect(t, "the lobby offers the race", a.races.Playing(a.t.Context(), a.code, "stale", ann.Player), true)
	browser.Begin()
	browser.Type("q", "y")
	terminal.Press("Join again", nil)
	terminal.expectText("[[1 Ann 2]]")
	a.expectStandings("finished, 1 Ann 2")
}

func TestASeatTakenBeforeLinkingGivesNoSecondGo(t *testing.T) {
	a := newArena(t, pump.Game)
	ann := races.Racer{Player: 7, Name: "Ann"}
	terminal := a.openAs(ann, player.Memory{})
	a.start(terminal)
	terminal.Type("Up", "q", "y")
	browser := a.join("Bo")
	browser.disconnect()
	a.openAs(ann, browser.Storage).expectText("[1 Ann 1]")
}

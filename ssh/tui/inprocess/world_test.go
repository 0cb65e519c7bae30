package inprocess

import (
	"slices"
	"testing"

	"arcade/internal/client/online"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func (d *device) offersWorld() bool {
	prompt, _ := d.Prompt()
	return slices.ContainsFunc(prompt.Buttons, func(b game.Button) bool { return b.Label == "Enter the world table" })
}

func TestEntriesInATableAreNoYesForALinkedDevice(t *testing.T) {
	for name, before := range map[string]func(*device){
		"switched it off": func(d *device) {
			d.play(12)
			d.press("Enter the world table")
			d.answer("Ann")
			d.Cabinet.Player.Identity.SetSendsScores(false)
		},
		"played for a club and left it": func(d *device) {
			d.play(12)
			d.makeClub("Ann", "Office")
			d.press("Close", "Leave", "Yes")
		},
	} {
		w := newWorld(t)
		first, second := w.device("first", gametest.Phone), w.device("second", gametest.Phone)
		before(first)
		first.settle()
		first.Online.Account.NewLink(func(link online.LinkCode, _ error) {
			second.Online.Account.Link(link.Code, func(_ string, err error) { gametest.Expect(t, "the link's error", err, nil) })
		})
		first.settle()
		second.settle()
		*w.now = w.now.AddDate(0, 0, 1)
		second.open().play(13)
		gametest.Expect(t, name+": asked", second.offersWorld(), true)
		gametest.Expect(t, name+": sends scores", second.Cabinet.Player.Identity.SendsScores(), false)
	}
}

func TestLeavingAClubIsNoYesToTheWorldTable(t *testing.T) {
	ann := newWorld(t).device("ann", gametest.Phone)
	ann.play(12)
	ann.makeClub("Ann", "Office")
	ann.press("Close", "Leave", "Yes")
	gametest.Expect(t, "answered", ann.open().Cabinet.Player.Identity.Answered(), false)
}

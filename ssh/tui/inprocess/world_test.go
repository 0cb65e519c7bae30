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

func TestALinkedDeviceAsksAboutTheWorldTableUnlessItsPlayerHasSaidYes(t *testing.T) {
	for name, c := range map[string]struct {
		before  func(*device)
		saidYes bool
	}{
		"said yes": {func(d *device) {
			d.play(12)
			d.press("Enter the world table")
			d.answer("Ann")
		}, true},
		"only claimed a name": {func(d *device) { d.Online.Claim("Ann", func(error) {}) }, false},
		"only played for a club": {func(d *device) {
			d.play(12)
			d.makeClub("Ann", "Office")
		}, false},
	} {
		w := newWorld(t)
		first, second := w.device("first", gametest.Phone), w.device("second", gametest.Phone)
		c.before(first)
		first.settle()
		first.Online.Account.NewLink(func(link online.LinkCode, _ error) {
			second.Online.Account.Link(link.Code, func(_ string, err error) { gametest.Expect(t, "the link's error", err, nil) })
		})
		first.settle()
		second.settle()
		*w.now = w.now.AddDate(0, 0, 1)
		second.open().play(13)
		gametest.Expect(t, name+": asked", second.offersWorld(), !c.saidYes)
		gametest.Expect(t, name+": sends scores", second.Cabinet.Player.Identity.SendsScores(), c.saidYes)
	}
}

func TestLeavingAClubIsNoYesToTheWorldTable(t *testing.T) {
	ann := newWorld(t).device("ann", gametest.Phone)
	ann.play(12)
	ann.makeClub("Ann", "Office")
	ann.press("Close", "Leave", "Yes")
	gametest.Expect(t, "answered", ann.open().Cabinet.Player.Identity.Answered(), false)
}

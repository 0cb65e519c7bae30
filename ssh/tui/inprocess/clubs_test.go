package inprocess

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestTheMenuManagesAClub(t *testing.T) {
	w := newWorld(t)
	ann, bob := w.device("ann", gametest.Phone), w.device("bob", gametest.Terminal)
	code := ann.makeClub("Ann", "Office")
	bob.joinClub("Bob", "WRONG")
	bob.expectText("No club has that code")
	bob.answer(code)
	gametest.Expect(t, "the members", bob.rows(), "1 Ann - 0; 1 Bob - 0")

	ann.showClubs()
	gametest.Expect(t, "the clubs", ann.rows(), "Office 2")
	ann.press("Office", "Bob", "Remove from the club", "Yes")
	gametest.Expect(t, "the members", ann.rows(), "1 Ann - 0")
	ann.press("New code", "Yes")
	if invitation, _ := ann.Prompt(); invitation.Headline == code || len(invitation.Headline) != len(code) {
		t.Errorf("the code %s is now %s", code, invitation.Headline)
	}
	ann.press("Close", "Leave", "Yes")
	ann.expectText("A club is a private table")

	// Having left, and never said yes to the world table, she sends nothing.
	ann.play(10)
	results, _ := ann.visitor.Scores.Results(t.Context(), 0)
	gametest.Expect(t, "results on the server", len(results), 0)
}

func TestAResultFromBeforeJoiningCountsAndANameLeadsToItsPlayer(t *testing.T) {
	w := newWorld(t)
	ann := w.device("ann", gametest.Phone)
	ann.play(12)
	ann.makeClub("Ann", "Office")
	ann.press("Close")
	gametest.Expect(t, "the standings", ann.rows(), "1 Ann 1 1")

	bob := w.device("bob", gametest.Terminal)
	bob.Client.Menu.Show(game.ScoresPage)
	bob.settle()
	bob.press("Ann, 12", "Player's page")
	bob.expectText("Streak: 1 day.")
	gametest.Expect(t, "her results", bob.rows(), "Sat 2 Jan Pump 12")
}

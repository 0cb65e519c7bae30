package inprocess

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/scores"
)

// In Pump a stroke scores a point, ten puffs of air end the game, and one puff leaks each second.

// begin opens today's board, and loses so many strokes to the leak.
func (d *device) begin(leaked int) {
	d.open().Daily()
	for range leaked {
		d.Type("Up")
		d.Pass(1000)
	}
}

func (d *device) finish() {
	for range 10 {
		d.Pass(d.pace)
		d.Type("Up")
	}
	d.settle()
}

// play plays today's board to its end, for a score of 10 or more.
func (d *device) play(score int) {
	d.begin(score - 10)
	d.finish()
}

// expectClub compares the standings in the menu, each as "place name today week".
func (d *device) expectClub(want string) {
	d.T.Helper()
	d.showClubs()
	d.press("Office")
	gametest.Expect(d.T, "the standings on "+d.world.now.Weekday().String(), d.rows(), want)
}

// expectStreak compares the device's own streaks, and those on the server's page of its player.
func (d *device) expectStreak(current, best int) {
	d.T.Helper()
	w, want := d.world, [2]int{current, best}
	name := d.open().Cabinet.Player.Identity.Name()
	ownCurrent, ownBest := d.Cabinet.History().Streaks(scores.Day(*w.now))
	gametest.Expect(d.T, name+"'s streaks on the device", [2]int{ownCurrent, ownBest}, want)
	page, _ := w.arcade.Scores.PlayerPage(d.T.Context(), name)
	gametest.Expect(d.T, name+"'s streaks on the server", [2]int{page.Streak, page.BestStreak}, want)
}

// turnTo sets the clock to a time on a day of January 2027, whose 4th is a Monday.
func (w *world) turnTo(day, hour, minute int) {
	*w.now = time.Date(2027, 1, day, hour, minute, 0, 0, time.UTC)
}

func (w *world) expectTable(day int, want string) {
	w.t.Helper()
	_, table, _ := w.arcade.Scores.Table(w.t.Context(), pump.Game.ID, fmt.Sprintf("daily-2027-01-%02d", day))
	var rows []string
	for _, s := range table {
		rows = append(rows, fmt.Sprint(s.Place, " ", s.ShownName(), " ", s.Key))
	}
	gametest.Expect(w.t, fmt.Sprint("the table of day ", day), strings.Join(rows, "; "), want)
}

// The points are worked out in the comments: one for finishing, and one for each member beaten.
func TestAWeekInAClub(t *testing.T) {
	const monday, tuesday, wednesday, thursday, friday, saturday, sunday, nextMonday = 4, 5, 6, 7, 8, 9, 10, 11
	w := newWorld(t)
	w.turnTo(monday, 9, 0)
	ann, bob, cy := w.device("ann", gametest.Phone), w.device("bob", gametest.Terminal), w.device("cy", gametest.Phone)
	code := ann.makeClub("Ann", "Office")
	bob.joinClub("Bob", code)
	cy.joinClub("Cy", code)

	// Monday: Ann 1+2, Bob 1+1, Cy 1+0.
	ann.play(12)
	bob.play(11)
	cy.play(10)
	cy.expectClub("1 Ann 3 3; 2 Bob 2 2; 3 Cy 1 1")
	cy.expectText("You are 3rd of 3 in Office, with 1 point.")

	// Tuesday: Cy misses the day, and Ann's second attempt is practice. Bob 1+1, Ann 1+0.
	w.turnTo(tuesday, 9, 0)
	ann.play(10)
	bob.play(13)
	ann.play(15)
	gametest.Expect(t, "the second attempt", ann.Mark().Kind, game.Practice)
	bob.expectClub("1 Ann 1 4; 1 Bob 2 4; 3 Cy - 1")
	w.expectTable(tuesday, "1 Bob 13; 2 Ann 10")

	// Wednesday: Cy's streak is over. Ann and Cy tie, and Bob finishes after midnight. Bob 1+2, Ann 1+0, Cy 1+0.
	w.turnTo(wednesday, 9, 0)
	cy.expectStreak(0, 1)
	ann.play(11)
	cy.play(11)
	w.turnTo(wednesday, 23, 59)
	bob.begin(4)
	w.turnTo(thursday, 0, 1)
	bob.finish()
	bob.expectClub("1 Bob - 7; 2 Ann - 5; 3 Cy - 2")
	w.expectTable(wednesday, "1 Bob 14; 2 Ann 11; 3 Cy 11")

	// Thursday: Ann plays offline, so for now it is Cy 1+1 and Bob 1+0.
	w.turnTo(thursday, 9, 0)
	ann.offline = true
	ann.play(15)
	bob.play(10)
	cy.play(12)
	cy.expectClub("1 Bob 1 8; 2 Ann - 5; 3 Cy 2 4")

	// Friday: her result arrives, and is worth 1+2 for Thursday. The others keep their points.
	w.turnTo(friday, 9, 0)
	ann.offline = false
	ann.open().expectClub("1 Ann - 8; 1 Bob - 8; 3 Cy - 4")
	w.expectTable(thursday, "1 Ann 15; 2 Cy 12; 3 Bob 10")
	// Bob gives up, which earns nothing. Ann 1+2, Cy 1+1.
	ann.play(13)
	cy.play(10)
	bob.begin(3)
	bob.Type("q", "y")
	bob.settle()
	ann.expectClub("1 Ann 3 11; 2 Bob 0 8; 3 Cy 2 6")

	// Saturday: Bob's streak of four is over. Ann links a terminal, which has her streak, and plays there.
	// Her phone's attempt is then practice. Bob 1+2, Cy 1+1, Ann 1+0.
	w.turnTo(saturday, 9, 0)
	bob.expectStreak(0, 4)
	annsTerminal := w.device("ann's key", gametest.Terminal)
	account, _ := ann.visitor.Device.Account()
	linkCode, _ := account.NewLink(t.Context())
	annsTerminal.Online.Account.Link(linkCode, func(_ string, err error) { gametest.Expect(t, "linking", err, nil) })
	annsTerminal.settle()
	annsTerminal.expectStreak(5, 5)
	annsTerminal.play(10)
	ann.play(16)
	gametest.Expect(t, "the phone's attempt", ann.Mark().Kind, game.Practice)
	bob.play(12)
	cy.play(11)
	annsTerminal.expectClub("1 Ann 1 12; 2 Bob 3 11; 3 Cy 2 8")

	// Sunday: Cy 1+2, Ann 1+1, Bob 1+0.
	w.turnTo(sunday, 23, 59)
	ann.play(12)
	bob.play(11)
	cy.play(13)
	bob.expectClub("1 Ann 2 14; 2 Bob 1 12; 3 Cy 3 11")

	// A minute later the new week begins, and every streak still stands.
	w.turnTo(nextMonday, 0, 0)
	cy.expectClub("1 Ann - 0; 1 Bob - 0; 1 Cy - 0")
	cy.expectText("You have no points in Office yet this week. Ann won last week.")
	ann.expectStreak(7, 7)
	annsTerminal.expectStreak(7, 7)
	bob.expectStreak(2, 4)
	cy.expectStreak(5, 5)
}

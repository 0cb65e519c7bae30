package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"arcade/games/frac"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/scores"
	"arcade/internal/server/servertest"
)

// fillIn types into a form of the scores page, and sends it.
func (b *tab) fillIn(formWith string, fields map[string]string) {
	b.t.Helper()
	find := fmt.Sprintf(`document.querySelector("main form:has([name=%s])")`, formWith)
	b.until("Boolean(" + find + ")")
	for name, text := range fields {
		b.run(fmt.Sprintf(`%s.elements[%q].value = %q`, find, name, text))
	}
	b.run(find + ".requestSubmit()")
}

// sendDaily sends a game of so many seconds on today's board, as the browser's player.
func (b *tab) sendDaily(s *server, g *game.Game, person int, seconds game.Millis) {
	b.t.Helper()
	record := servertest.Play(match.Daily(g, scores.Day(time.Now())), person, seconds*1000)
	request, _ := http.NewRequest("POST", s.url+"api/scores", strings.NewReader(record))
	request.Header.Set("X-Arcade-Token", b.stored("site /", "token"))
	response, err := http.DefaultClient.Do(request)
	if err != nil || response.StatusCode != http.StatusCreated {
		b.t.Fatalf("%s: %+v (%v)", g.ID, response, err)
	}
	response.Body.Close()
}

func TestAClubIsMadeSharedAndJoinedOnTheScoresPage(t *testing.T) {
	t.Parallel()
	s, ann, bob := serve(t), newTab(t), newTab(t).asPhone()
	bob.do(chromedp.EmulateViewport(375, 812, chromedp.EmulateMobile, chromedp.EmulateTouch))
	look := func(b *tab, name string) {
		b.screenshot("scores-" + name)
		b.audit("scores/ " + name)
		if eval[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
			t.Errorf("%s is wider than the window", name)
		}
	}
	ann.open(s.url + "scores/#clubs")
	ann.mainHas("New club")
	look(ann, "clubs")
	ann.fillIn("club", map[string]string{"player": "Ann", "club": "The Office"})
	ann.mainHas("no points in The Office")

	bob.open(eval[string](ann, `document.querySelector(".card code").textContent`))
	bob.fillIn("player", map[string]string{"player": "ann"})
	bob.mainHas("belongs to another player")
	look(bob, "invitation")
	bob.fillIn("player", map[string]string{"player": "Bob Wolfeschlege"})
	bob.mainHas("no points in The Office")

	ann.sendDaily(s, quix.Game, 1, 40)
	ann.sendDaily(s, frac.Game, 1, 30)
	ann.sendDaily(s, mines.Game, 1, 3600)
	bob.sendDaily(s, quix.Game, 2, 15)
	bob.sendDaily(s, mines.Game, 2, 3)
	ann.reload()
	ann.mainHas("You are 1st of 2 in The Office")
	look(ann, "club")
	bob.reload()
	bob.mainHas("2 of 5 played today")
	look(bob, "club-phone")

	ann.open(s.url + "scores/")
	ann.until(`document.querySelectorAll(".card").length === 5`)
	look(ann, "today")
	bob.open(s.url + "scores/")
	bob.until(`document.querySelector("[data-accent=quix] .own")?.innerText.includes("Bob")`)
	bob.until(`document.querySelector("[data-accent=mines] .own")?.innerText.includes("given up")`)
	look(bob, "today-phone")
	bob.run(`document.querySelector("[data-accent=frac] td a").click()`)
	bob.mainHas("Best streak")
	look(bob, "player-phone")

	for fragment, want := range map[string]string{"game=quix&table=nope": "no table “nope”", "game=pong": "no game “pong”", "player=Cy": "No player has the name"} {
		bob.run(fmt.Sprintf(`location.hash = %q`, fragment))
		bob.mainHas(want)
	}
	bob.run(`location.hash = "game=quix&table=daily"`)
	bob.until(`document.querySelector("caption")?.innerText.includes("The board of") && Boolean(document.querySelector(".own"))`)
	look(bob, "table-phone")

	bob.open(s.url)
	bob.mainHas("in The Office")
	bob.screenshot("scores-home-phone")
	bob.open(s.url + "quix/play/")
	bob.state("ready")
	bob.tapEach("Menu", "Scores", "Clubs", "The Office")
	bob.dialogSays("in The Office")
	bob.screenshot("scores-menu-phone")
}

func TestHomeShowsADailyResultFromAnotherDevice(t *testing.T) {
	t.Parallel()
	s, ann := serve(t), newTab(t)
	ann.open(s.url + "scores/#clubs")
	ann.fillIn("club", map[string]string{"player": "Ann", "club": "The Office"})
	ann.mainHas("no points in The Office")
	ann.sendDaily(s, mines.Game, 1, 3600) // which the browser's own storage knows nothing of
	ann.open(s.url)
	ann.shows("1 of 5 played. Streak: 1 day.")
}

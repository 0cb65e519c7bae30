package e2e

import (
	"fmt"
	"testing"
	"time"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/scores"
)

func TestTodaysLeaderIsWatchedOnlyAfterOnesOwnAttempt(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	board := fmt.Sprintf("arcade record 1\ngame quix\nrules 1\nseed %d\n\n", match.DailyOpening(&game.Game{ID: "quix"}, scores.Day(time.Now())).Seed)
	post := func(route, body string) {
		b.run(fmt.Sprintf(`window.answer = null; void fetch(%q, {method: "POST", body: %q, headers: {"X-Arcade-Token": window.token ?? ""}})
			.then(r => r.json()).then(answer => { window.answer = answer; window.token ??= answer.token })`, s.url+"api/"+route, body))
		b.until(`window.answer && !window.answer.error`)
	}
	b.open(s.url + "live/")
	post("scores?name=Ann", board+"0 up\n0 right\n200 down\n500 resign\n")
	post("players?name=Bo", "")
	b.run(`localStorage.setItem("arcade:site /:token", window.token)`)

	const watch = `document.querySelector("button[aria-label^='Watch Ann']")`
	b.forgive("403")
	b.open(s.url + "scores/#game=quix&table=daily-" + time.Now().UTC().Format(time.DateOnly))
	b.until(watch)
	b.run(watch + `.click()`)
	b.mainHas("finish the board yourself")
	b.run(`window.token = localStorage.getItem("arcade:site /:token")`)
	post("scores", board+"0 up\n100 resign\n")
	b.leave(watch + `.click()`)
	b.until(`location.pathname.endsWith("/quix/play/")`)
}

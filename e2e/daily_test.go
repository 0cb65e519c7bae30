package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// A phone with three weeks of results plays today's board on a static host, and then practises an earlier one.
func TestTheDailyIsRememberedOnAStaticHost(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	b.do(chromedp.EmulateViewport(375, 740, chromedp.EmulateScale(1), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.open(url)
	b.run(`const today = Math.floor(Date.now() / 864e5);
		["quix", "maze", "mines", "mahjongg"].forEach((id, n) => {
			let text = "arcade activity 1\n";
			for (let ago = 21; ago > 0; ago--) {
				if (ago === 6 || ago % 5 < n - 1) continue;
				const key = (ago * 37 % 11 + 6) * (n > 1 ? 15000 : 230), won = n > 1 && ago % 4 > 0;
				text += ["result", today - ago, won ? "won" : "lost", n > 1 && !won ? 400 : key].join("\t") + "\n";
			}
			localStorage["arcade:" + id + ":activity"] = text;
		})`)
	b.leave(`document.querySelector('[data-daily="frac"]').click()`)
	b.state("playing")
	b.press(" ")
	b.until(`localStorage.getItem("arcade:frac:save") === null && Object.keys(localStorage).some(key => /frac:daily-(even|odd)$/.test(key) && localStorage[key].includes("drop"))`)
	b.tapEach("Menu", "More", "End the game", "Yes")
	b.dialogSays("Streak: 5 days (best: 15).")
	b.screenshot("daily-card")
	b.tapEach("Close", "Menu", "Scores")
	b.dialogSays("given up at")
	b.screenshot("daily-scores")
	b.tap("Calendar")
	b.screenshot("daily-calendar")
	b.tap("Statistics")
	b.dialogSays("Quix: 20 played")
	b.screenshot("daily-statistics")

	b.open(url)
	b.shows("1 of 5 played. Streak: 5 days. Finish one to keep it.")
	b.shows("🛑 Frac: given up at")
	b.expect("the page fits the phone", `document.documentElement.scrollWidth <= innerWidth`)
	b.expect("a day has a dot for each board", `[...document.querySelectorAll("[aria-current=date] i")].filter(e => e.offsetHeight > 0).length === 1`)
	b.audit("the calendar")
	b.run(`document.querySelector(".today").scrollIntoView()`)
	b.screenshot("daily-today")
	b.run(`document.querySelector("[data-history]").scrollIntoView()`)
	b.screenshot("daily-history")
	b.run(`document.querySelector("[data-trends]").scrollIntoView()`)
	b.screenshot("daily-trends")
	b.tap("The month before")
	b.run(`document.querySelector("[data-days] button").click()`)
	b.leave(`document.querySelector("[data-day] a").click()`)
	b.state("playing")
	b.shows("practice")
}

func TestSearchFindsTheStreakAndTheDailyBoard(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	for _, words := range []string{"streak", "daily board"} {
		b.open(url)
		b.press("/")
		b.until(`document.activeElement.type === "search"`)
		b.press(strings.Split(words, "")...)
		b.until(`document.querySelector("dialog.search li a")?.href.includes("/daily/")`)
	}
}

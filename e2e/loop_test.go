package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheLoopIsPlayedOnAPhone(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	b.doNow(screens[0].emulate())
	b.beforeLoad(`navigator.share = async (data) => { window.shared = data }`)
	b.openSaved(s.url, "quix", tenPoints)
	b.until(`localStorage.getItem("arcade:site /:server")`)
	b.tap("Menu")
	b.screenshot("loop-menu")
	b.tapEach("More", "End the game", "Yes")
	b.reach("Play again")
	b.expect("the card has the result, in the lower half of the screen",
		`(e => e.textContent === "10 points" && e.getBoundingClientRect().top > innerHeight / 2)(document.querySelector(".result .headline"))`)
	b.screenshot("loop-result")
	b.audit("the result card")

	b.tap("Share")
	b.until(`window.shared?.text.includes("10 at Quix") && shared.url.includes("quix/play/#ghost=")`)
	b.tap("Enter the world table")
	b.answer("Maximiliane", "Enter")
	b.dialogSays("place 1")
	if table := s.table("quix"); fmt.Sprint(table) != "[{1 10 Maximiliane false}]" {
		t.Errorf("the table is %v", table)
	}

	b.tapEach("Menu", "Scores", "Mine")
	b.until(`(e => e.innerText.includes("Maximiliane") && e.scrollWidth <= e.clientWidth)(document.querySelector(".sheet"))`)
	b.screenshot("loop-scores")
	b.audit("the scores")
	b.tapEach("Close", "Last result", "Play again")
	b.state("playing")

	b.tapEach("Menu", "Settings")
	b.screenshot("loop-settings")
	b.do(chromedp.TapXY(b.middle(`document.querySelector("[name=original]")`)))
	b.until(`localStorage.getItem("arcade:quix:settings").includes("preference original on")`)
	b.tapEach("Done", "New game")
	b.screenshot("loop-new")
	b.do(chromedp.TapXY(b.middle(`document.querySelector(".presets button:not([aria-current])")`)))
	b.state("playing")
}

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func (term *terminal) giveName(name string) {
	term.see(`same in every game`)
	term.send(name, keyEnter)
}

func TestAnOpenRoomIsJoinedFromTheHomePageAndStartsByItself(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t).asPhone()
	b.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch))
	term := s.ssh(modernTerminal, "race", "frac", "--anyone")
	term.giveName("Ann")
	term.see(`Waiting for anyone`)

	lobby := s.ssh(modernTerminal)
	lobby.see(`Ann is waiting to race at Frac\. Press Y to join`)

	b.open(s.url)
	b.mainHas("Ann is waiting to race at Frac.")
	b.screenshot("home-open-room")
	b.audit("the home page with an open room")
	b.leave(`document.querySelector("[data-rooms] a").click()`)
	b.answer("Bo", "Continue")
	term.see(`You have a rival`)
	b.state("playing")
	term.see(`\[Ann 0\]  Bo 0`)
}

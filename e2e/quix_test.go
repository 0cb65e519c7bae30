package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestQuixPlaysOfflineAfterOneVisitAndResumes(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url := b.goOffline()
	b.screenshot("home")

	b.click("Manual of Quix")
	b.until(`document.querySelector("article").innerText.includes("sparx")`)
	b.state("ready")
	b.screenshot("quix-manual")
	b.click("Play")
	b.state("playing")
	b.press("ArrowUp", "ArrowRight")
	b.until(`/\d+ right\n/.test(localStorage.getItem("arcade:quix:save"))`)
	b.press("Escape")
	b.state("paused")
	b.screenshot("quix-menu")
	saved := b.stored("quix", "save")

	b.reload()
	b.state("paused")
	b.click("Play")
	b.state("playing")
	b.press("ArrowDown")
	b.until(`/\d+ down\n/.test(localStorage.getItem("arcade:quix:save"))`)
	if resumed := b.stored("quix", "save"); !strings.HasPrefix(resumed, saved) {
		t.Errorf("after the reload the record is\n%s\nwhich does not go on from\n%s", resumed, saved)
	}

	b.open(url)
	b.shows("Continue Quix")
}

// calmQuix is a game whose QIX starts far from the player, and stays away for
// the first seconds.
const calmQuix = "arcade record 1\ngame quix\nrules 1\nseed 42\noption sparx 0\noption speed slow\n"

// openSaved opens a game's own page on a save, paused.
func (b *tab) openSaved(url, game, record string) {
	b.t.Helper()
	b.open(url)
	b.run(`localStorage.setItem("arcade:` + game + `:save", ` + "`" + record + "`)")
	b.open(url + game + "/play/")
	b.state("paused")
}

func TestQuixFillsAnAreaByTouch(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	// One cell off the edge, where the fuse cannot light: two swipes close a shape. The field is turned,
	// so that the edge is to the right.
	b.openSaved(b.goOffline(), "quix", calmQuix+"\n0 up\n0 stop\n600 end\n")
	b.do(chromedp.TapXY(b.middle(`document.querySelector("canvas")`)))
	b.state("playing")
	b.flick(0, -60)
	b.flick(60, 0)
	b.said("percent filled")
	b.until(`document.querySelector("canvas").clientHeight > 37 * 16`)
	b.screenshot("quix-phone")
}

func TestQuixFillsAnAreaOverSSHWithoutAKey(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal)
	term.see(`Quix +Atari ST, 1986`)
	term.send(keyEnter)
	term.see(`Press Enter to play`)

	// The options: no sparx, slow, and the seed of calmQuix.
	term.send(keyEsc)
	term.choose("New game")
	term.see(`Race.*Custom.*Back`)
	term.send(keyDown, keyRight, keyEnter) // from the presets to Race, and on to Custom
	term.see(`Only Normal games are ranked`)
	term.send(keyDown, keyDown, "0", keyDown, keyLeft, keyDown, "42", keyEnter)
	term.see(`SCORE +0`)

	term.send(keyUp, keyRight)
	term.see(`\. @`)
	term.send(keyDown)
	term.see(`SCORE +[1-9]\d*0`)
}

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// fracSlabs is a game of Frac whose first blocks, on a clean board, are 2x2x1, 3x1x3 and 1x1x3.
const fracSlabs = "arcade record 1\ngame frac\nrules 1\nseed 1\n"

// fracSaved waits for the save to hold some moves in order, whatever their times.
func (b *tab) fracSaved(moves ...string) {
	b.t.Helper()
	b.until(`/\n\d+ ` + strings.Join(moves, `\n\d+ `) + `\n/.test(localStorage.getItem("arcade:frac:save"))`)
}

// fracDialog waits for the open dialog to match a regular expression.
func (b *tab) fracDialog(pattern string) {
	b.t.Helper()
	b.until(`/` + pattern + `/.test(document.querySelector("[data-game] dialog[open]")?.innerText)`)
}

func TestFracPlaysOfflineByKeysToTheResult(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.openSaved(b.goOffline(), "frac", fracSlabs+"option dirty 4\n\n1 end\n")
	b.click("Play")
	b.state("playing")
	b.press("PageDown", "ArrowRight", "Enter", " ", "x", "z", "v", "ArrowLeft", "l")
	b.fracSaved("move 1 1", "move 1 0", "lower", "drop", "turn", "turn-back", "move 0 1", "next-level")
	b.screenshot("frac-desktop")

	b.press("p")
	b.state("paused")
	b.screenshot("frac-pause")
	if save := b.stored("frac", "save"); strings.Contains(save, "pause") {
		t.Errorf("a free pause was recorded:\n%s", save)
	}
	b.press("p")
	b.state("playing")
	b.press("t", "y")
	b.state("over")
	b.fracDialog(`3,?5\d\d[^]*Play again`)
	b.screenshot("frac-result")
}

func TestFracPlaysOfflineByTouch(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	b.openSaved(b.goOffline(), "frac", fracSlabs+"\n0 drop\n")
	b.do(chromedp.TapXY(b.middle(`document.querySelector("canvas")`)))
	b.state("playing")
	for _, button := range []string{"Right", "Front", "Left", "Back", "Turn", "Turn back", "Lower", "Drop", "Faster"} {
		b.tap(button)
	}
	b.fracSaved("move 1 0", "move 0 1", "move -1 0", "move 0 -1", "turn", "turn-back", "lower", "drop", "next-level")

	x, y := b.middle(`document.querySelector("canvas")`)
	b.stroke([4]float64{x, y, 80, 0})
	b.do(chromedp.TapXY(x, y))
	b.fracSaved("move 1 0", "move 1 0", "turn")
	b.screenshot("frac-phone")
	b.tap("End")
	b.tap("Yes")
	b.state("over")
}

func TestFracTalliesALongGameInChromiumAsItDoesNatively(t *testing.T) {
	t.Parallel()
	demo := arcade(t, "", "demo", "frac", "--seed", "2", "--limit", "20m")
	var native struct {
		Score int
		Stats struct{ Blocks, Layers int }
	}
	if err := json.Unmarshal([]byte(arcade(t, demo, "replay", "-")), &native); err != nil || native.Stats.Layers < 100 {
		t.Fatalf("%+v, %v", native, err)
	}
	b := newTab(t)
	b.openSaved(b.goOffline(), "frac", demo)
	b.click("Menu")
	b.click("More")
	b.click("Blocks landed")
	b.fracDialog(fmt.Sprintf(`20:00\s+%d\s+%d\s+%d\s`, native.Stats.Blocks, native.Score, native.Stats.Layers))
}

func TestFracPlaysOverSSH(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for _, env := range [][]string{modernTerminal, plainTerminal} {
		term := s.ssh(env, "frac", "--seed", "1")
		term.see(`Next, 3 high`)
		term.send(" z")
		term.see(`\[\]\[\]!!`)
		term.send(" ")
		term.see(`\(\)\(\)\(\)`)
		term.send("l")
		term.see(`Level +2`)
		term.send("p")
		term.see(`Resume`)
		term.send("p")
		term.see(`Layers +0/5`)
		term.send("qy")
		term.see(`Play again`)
	}
}

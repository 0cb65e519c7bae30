package e2e

import (
	"strings"
	"testing"

	"arcade/internal/poll"
)

// atTheExit is a game in which the exit is two cells ahead, and Rex far away.
const atTheExit = `arcade record 1
game maze
rules 1
seed 374

0 forward
100 forward
300 right
500 forward
700 forward
900 forward
1100 forward
1300 forward
1500 forward
1700 forward
1900 right
2000 end
`

// facingRex is a game in which Rex is one cell ahead.
const facingRex = "arcade record 1\ngame maze\nrules 1\nseed 3\n\n0 forward\n15600 end\n"

func TestMazeIsEscapedOfflineByEar(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url := b.goOffline()
	b.open(url + "maze/")
	b.until(`document.querySelector("article").innerText.includes("mists of time")`)
	b.state("ready")
	b.screenshot("maze-manual")
	b.click("Play")
	b.state("playing")
	b.said("Facing west")
	b.screenshot("maze-start")
	b.press("ArrowLeft")
	b.said("Facing south")

	b.press("Escape")
	b.state("paused")
	b.openSaved(url, "maze", atTheExit)
	b.screenshot("maze-exit")
	b.click("Play")
	b.key("ArrowUp", "", true)
	b.said("You have eluded him")
	b.key("ArrowUp", "", false)
	b.until(`/\n2\d\d\d forward\n2\d\d\d forward\n/.test(localStorage.getItem("arcade:maze:save"))`)
}

func TestMazePlaysByButtonAndSwipeThroughToTheSentence(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	url := b.goOffline()
	b.run(`localStorage.setItem("arcade:maze:settings", "arcade settings 1\npreference original on\n")`)
	b.openSaved(url, "maze", facingRex)
	b.click("Play")
	b.said("Rex has eaten you")
	b.screenshot("maze-phone")
	b.state("over")

	// The pleas light up once the player has left off, and Turn right is then to play again.
	b.run(`window.green = (column, row, canvas = document.querySelector("canvas")) =>
		canvas.getContext("2d").getImageData(canvas.width * column / 34, canvas.height * row / 26, 1, 1).data[1]; 0`)
	b.until(`[2.5, 15.5, 18.5, 31.5].every((column) => green(column, 14.5) > 200) && green(17, 14.5) < 50`)
	b.screenshot("maze-sentence")
	b.tap("Turn right")
	b.state("playing")
	if save := b.stored("maze", "save"); !strings.Contains(save, "seed 3\n") {
		t.Errorf("the new game is not in the same maze:\n%s", save)
	}
	b.said("Facing west")
	b.flick(-80, 0)
	b.said("Facing south")
	b.tap("Turn right")
	b.said("Facing west")
	b.tap("Go forward")
	b.until(`/\d+ forward\n/.test(localStorage.getItem("arcade:maze:save"))`)
}

func TestMazeIsEscapedOverSSH(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal, "maze", "--seed", "17503", "--set", "columns=80")
	term.see(`CARVING THE MAZE`)
	term.send(" ")
	term.see(`FROM ABOVE`)
	term.see(`REX LIES IN WAIT`)

	// This exit is due north of the start. Forward is sent as a held key would be.
	term.send(keyRight)
	if !poll.Until(patience, func() bool {
		term.send(keyUp)
		return strings.Contains(term.screen(), "YOU HAVE ELUDED HIM")
	}) {
		t.Fatalf("there was no escape:\n%s", term.screen())
	}
	term.see(`200 POINTS`)
}

func TestMazeEndsInRexsJawsInPlainASCII(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(plainTerminal, "maze", "--seed", "3", "--set", "speed=fast")
	term.see(`THE MISTS OF TIME|REX LIES IN WAIT`)
	term.send("7")
	term.see(`FOOTSTEPS APPROACHING`)
	term.see(`YOUR SENTENCE IS TO ROAM`)
	if i := strings.IndexFunc(term.output(), func(r rune) bool { return r > '~' }); i >= 0 {
		t.Errorf("a plain terminal was sent %q", term.output()[i:i+3])
	}
}

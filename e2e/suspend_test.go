package e2e

import (
	"os/exec"
	"testing"
)

const keyCtrlZ = "\x1a"

func TestCtrlZPausesALocalGameAndReturnsToTheShell(t *testing.T) {
	t.Parallel()
	term := newTerminal(t, exec.Command("sh", "-i"), append([]string{"PS1=ready:", "ARCADE=" + binary(t)}, modernTerminal...))
	term.see(`ready:`)
	term.send(`"$ARCADE" play quix --data "$HOME"`, keyEnter)
	term.see(`SCORE`)
	term.send(keyCtrlZ)
	term.see(`Stopped(?s:.*)ready:`)
	if term.emulator.IsAltScreen() || term.emulator.CursorHidden() {
		t.Error("the terminal was not restored")
	}
	term.send("fg", keyEnter)
	term.see(`SCORE(?s:.*)Paused`)
	term.send("q") // which arrives without Enter only if the terminal is raw again
	term.see(`End this game here`)
	term.send("y")
	term.see(`Play again`)
	term.send("\x03")
	term.see(`You scored 0 at Quix\.(?s:.*)ready:`)
}

func TestCtrlZDoesNotStopTheServer(t *testing.T) {
	t.Parallel()
	term := serve(t).ssh(modernTerminal, "quix")
	term.see(`SCORE`)
	term.send(keyCtrlZ, keyEsc)
	term.see(`> Resume`)
}

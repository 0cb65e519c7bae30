package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"arcade/internal/poll"
)

// Each game is played in one window, and then on in the next size.
func TestEveryGameIsPlayedInThreeWindowsAndAcrossAResize(t *testing.T) {
	t.Parallel()
	s, sizes := serve(t), [][2]int{{80, 23}, {120, 40}, {200, 55}}
	moves := map[string][]string{
		"quix": {keyLeft}, "maze": {keyUnused, keyLeft}, "mines": {keyEnter}, "frac": {keyRight, "x"}, "mahjongg": {"h5", keyEnter, "e6", keyEnter, "y"},
	}
	later := map[string][]string{
		"quix": {keyRight}, "maze": {keyRight}, "mines": {"h"}, "frac": {keyLeft, "x"}, "mahjongg": {"h", keyEnter},
	}
	for _, id := range gameIDs(t) {
		for i, size := range sizes {
			t.Run(fmt.Sprintf("%s at %dx%d", id, size[0], size[1]), func(t *testing.T) {
				t.Parallel()
				key, next := newKey(t), sizes[(i+1)%len(sizes)]
				term := newWindow(t, s.sshCommand(append([]string{"-t"}, key...), id, "--seed", "1"), modernTerminal, size[0], size[1])
				// play presses keys until the saved record has grown by a move. An opening animation may take the first.
				played := 0
				play := func(keys []string, height int) {
					t.Helper()
					grown := poll.Until(patience, func() bool {
						term.send(keys...)
						term.send(keyUnused, keyEsc)
						term.see(fmt.Sprintf(`^(.*\n){%d}.*Esc back *\n?$`, height-1)) // the menu's keys are on the last row
						record := s.ask(key, "", "export", id).stdout
						term.send(keyEnter)
						poll.Until(patience, func() bool { return !strings.Contains(term.screen(), "Esc back") })
						_, entries, _ := strings.Cut(record, "\n\n")
						before := played
						played = strings.Count(entries, "\n") - strings.Count(entries, " pause\n")
						return played > before
					})
					if !grown {
						t.Fatalf("no move was played:\n%s", term.screen())
					}
				}
				term.see(`Others can watch`)
				play(moves[id], size[1])
				term.resize(next[0], next[1])
				if next[1] > 24 {
					term.see(fmt.Sprintf(`(?m)^.{%d,}ranked *$`, next[0]-10))
				}
				play(later[id], next[1])
			})
		}
	}
}

func TestLocalPlayOpensARecordOrTodaysBoard(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "game.arcade")
	if err := os.WriteFile(file, []byte(tenPoints), 0o644); err != nil {
		t.Fatal(err)
	}
	play := func(args ...string) *terminal {
		return newWindow(t, exec.Command(binary(t), append([]string{"play", "--data", t.TempDir()}, args...)...), modernTerminal, 80, 30)
	}
	term := play(file)
	term.choose("Play on from it")
	term.see(`SCORE(?s:.*)Paused`)
	play("quix", "--daily").see(`SCORE(?s:.*)daily`)
	play("missing.arcade").see(`missing.arcade: no such file`)
}

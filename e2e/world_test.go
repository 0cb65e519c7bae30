package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"arcade/internal/poll"
)

// tenPoints is a ranked game of Quix in which two cells have been claimed.
const tenPoints = "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n0 right\n200 down\n500 pause\n"

// sshAs connects with a key.
func (s *server) sshAs(key []string, args ...string) *terminal {
	s.t.Helper()
	return newTerminal(s.t, s.sshCommand(append([]string{"-t"}, key...), args...), modernTerminal)
}

// ask runs a command with a key and without a terminal.
func (s *server) ask(key []string, stdin string, args ...string) result {
	s.t.Helper()
	return runCommand(s.t, s.sshCommand(append([]string{"-T"}, key...), args...), stdin)
}

// choose moves down a menu to an entry, and presses it.
func (term *terminal) choose(label string) {
	term.t.Helper()
	term.see(label + `| more v `)              // it may be further down a long list
	const focus = `(?m)(?:^|[ │|])> (\S.*?)  ` // and not the "E>" of a tile behind the list
	for at, left := term.see(focus)[1], 50; !strings.HasPrefix(at, label); at = term.see(focus)[1] {
		left--
		if left == 0 {
			term.t.Fatalf("the list has no %q:\n%s", label, term.screen())
		}
		term.send(keyDown)
		if !poll.Until(patience, func() bool { return term.see(focus)[1] != at }) {
			term.t.Fatalf("the focus stays at %q:\n%s", at, term.screen())
		}
	}
	term.send(keyEnter)
}

type score struct {
	ID, Score int
	Name      string
	Witnessed bool
}

func (s *server) table(game string) (scores []score) {
	s.t.Helper()
	response, err := http.Get(s.url + "api/scores/" + game)
	if err == nil {
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&scores)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return scores
}

// submit posts a small finished game with that seed, and returns the status, or 0.
func (s *server) submit(name string, seed int) int {
	record := strings.Replace(tenPoints, "seed 42", fmt.Sprint("seed ", seed), 1) + "500 resign\n"
	request, _ := http.NewRequest("POST", s.url+"api/scores?name="+name, strings.NewReader(record))
	request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", seed)) // one address may have only ten entries
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	io.Copy(io.Discard, response.Body)
	return response.StatusCode
}

// sendToTheWorld ends the game on show, and submits it under the name Zoë.
func (term *terminal) sendToTheWorld() {
	term.t.Helper()
	term.send("q")
	term.see(`End this game here`)
	term.send("y")
	term.see(`\[ Enter the world table \][^\[]+\[ Close \]`)
	term.send("\x1b[Z", keyLeft, keyEnter) // Shift+Tab goes round to Close
	term.see(`will be public`)
	term.send("Zoë", keyEnter)
	term.see(`(?i)place 1 in the world table`)
}

func TestAGameGoesFromBrowserToTerminalToTableAndBack(t *testing.T) {
	t.Parallel()
	s, b, key := serve(t), newTab(t), newKey(t)
	b.openSaved(s.url, "quix", tenPoints)
	b.press("Enter", "ArrowLeft", "Escape")
	b.recorded(`\d+ left\n`)
	b.click("More")
	b.click("Share and transfer")
	b.screenshot("share")
	b.click("Get a code for this game")
	b.until(`document.querySelector("dialog h2").textContent.startsWith("Your code")`)
	code := eval[string](b, `document.querySelector("dialog h2").textContent.split(" ").at(-1)`)

	term := s.sshAs(key)
	term.see(`Q quit`)
	term.send(keyEnter)
	term.see(`Press Enter to play`)
	term.send(keyEsc)
	term.choose("More")
	term.choose("Share and transfer")
	term.choose("Enter a code")
	term.see(`Fetch the game`)
	term.send(strings.ToLower(code), keyEnter)
	term.see(`SCORE +10(?s:.*)Paused`)
	term.sendToTheWorld()

	if table := s.table("quix"); !slices.Equal(table, []score{{1, 10, "Zoë", false}}) {
		t.Errorf("the table is %v", table)
	}
	if r := s.ask(nil, "", "scores", "quix"); !strings.Contains(r.stdout, "1  Zoë   10") {
		t.Errorf("over SSH it is %+v", r)
	}

	b.reload()
	b.state("paused")
	b.click("Menu")
	b.click("Scores")
	b.click("World")
	b.until(`/Zoë\s+10/.test(document.querySelector("dialog table")?.innerText)`)
	b.run(`document.querySelector("dialog tbody button").click()`)
	b.click("Watch")
	b.until(`document.querySelector("[data-game]").dataset.showing === "REPLAY"`)
	b.until(`(s => s.value === s.max && s.max > 0)(document.querySelector(".slider input"))`)
	b.screenshot("replay")
}

func TestAGamePlayedWhollyOverSSHIsWitnessed(t *testing.T) {
	t.Parallel()
	s := serve(t)
	term := s.ssh(modernTerminal, "quix")
	// A cut of two cells along the edge, again if the QIX gets it.
	poll.Until(patience, func() bool {
		term.see(`SCORE`)
		term.send(keyUp, keyRight)
		term.see(`\. @|Hit by`)
		term.send(keyDown)
		return term.see(`SCORE +[1-9]|Hit by`)[0] != "Hit by"
	})
	term.sendToTheWorld()
	if table := s.table("quix"); len(table) != 1 || !table[0].Witnessed {
		t.Errorf("the table is %v", table)
	}
}

func TestAKeyKeepsItsGameThroughADroppedLineAndARestart(t *testing.T) {
	t.Parallel()
	data, key := t.TempDir(), newKey(t)
	s := serve(t, "--data", data)
	if r := s.ask(key, "\ufeff"+strings.ReplaceAll(calmQuix, "\n", "\r\n"), "import"); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	term := s.sshAs(key, "quix")
	term.see(`Paused`)
	term.send(keyEnter, keyLeft)
	term.see(`(?m)^ +@ \+`)
	term.cmd.Process.Kill()
	if !poll.Until(patience, func() bool { return strings.HasSuffix(s.ask(key, "", "export", "quix").stdout, " pause\n") }) {
		t.Fatal("the game was not saved when the line dropped")
	}

	term = s.sshAs(key, "quix")
	term.see(`(?ms)^ +@ \+.*Paused`)
	term.send(keyEnter, keyRight)
	term.see(`\+ @ \+`)
	s.stop()
	s = serve(t, "--data", data)
	if saved := s.ask(key, "", "export", "quix").stdout; !strings.Contains(saved, " left\n") || !strings.Contains(saved, " right\n") {
		t.Errorf("after the restart the save is\n%s", saved)
	}
	if r := s.ask(newKey(t), "", "export", "quix"); r.status != 1 || !strings.Contains(r.stderr, "no saved game") {
		t.Errorf("another key gets %+v", r)
	}
}

func TestOfferingAKeyWithoutProvingItGetsNothing(t *testing.T) {
	t.Parallel()
	s, key := serve(t), newKey(t)
	s.ask(key, calmQuix, "import")
	if err := os.Remove(key[len(key)-1]); err != nil {
		t.Fatal(err)
	}
	key[len(key)-1] += ".pub" // which anyone may have
	r := s.ask(append(key, "-v"), "", "export", "quix")
	if !strings.Contains(r.stderr, "Server accepts key") || !strings.Contains(r.stderr, "without a key") || r.stdout != "" {
		t.Errorf("%+v", r)
	}
}

func TestAKilledServerLosesNoAcceptedScoreAndLittlePlay(t *testing.T) {
	t.Parallel()
	data, key := t.TempDir(), newKey(t)
	s := serve(t, "--data", data, "--trust-proxy", "127.0.0.1")
	term := s.sshAs(key, "quix", "--seed", "42", "--set", "sparx=0")
	term.see(`SCORE`)
	term.send(keyLeft)
	poll.Until(patience, func() bool { return strings.Contains(s.ask(key, "", "export", "quix").stdout, " left\n") })

	var writers sync.WaitGroup
	accepted := make(chan string, 100)
	for writer := range 4 {
		writers.Go(func() {
			for seed := writer; seed < 80; seed += 4 {
				if name := fmt.Sprint("P", seed); s.submit(name, seed) == http.StatusCreated {
					accepted <- name
					if seed >= 30 {
						s.cmd.Process.Kill()
					}
				}
			}
		})
	}
	writers.Wait()
	close(accepted)
	if s.stop() != -1 || len(accepted) < 8 {
		t.Fatalf("the server was not killed in the middle: %d accepted", len(accepted))
	}

	listed := arcade(t, "", "scores", "list", "--data", data)
	for name := range accepted {
		if !strings.Contains(listed, " "+name+"\n") {
			t.Errorf("%s is lost", name)
		}
	}
	if saved := serve(t, "--data", data).ask(key, "", "export", "quix").stdout; !strings.Contains(saved, " left\n") {
		t.Errorf("the save is\n%s", saved)
	}
}

func TestPlayGoesOnWhenTheSavesAreFull(t *testing.T) {
	t.Parallel()
	s := serve(t, "--max-saves-mb", "1")
	// A save that leaves no room for a newcomer, who may not use the last tenth of the store.
	// Its key counts for 256 bytes.
	if r := s.ask(newKey(t), calmQuix+"\n"+strings.Repeat("0 pause\n", (9<<20/10-200-256)/8), "import"); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	term := s.sshAs(newKey(t), "quix", "--set", "sparx=0")
	term.see(`Not saved: the server has no room left`)
	term.send(keyLeft)
	term.see(`(?m)^ +@ \+`)
}

func TestASpectatorSeesTheGameDrawnForTheirOwnTerminal(t *testing.T) {
	t.Parallel()
	s := serve(t)
	player := s.ssh(modernTerminal, "quix", "--seed", "42", "--set", "sparx=0")
	player.see(`SCORE`)
	shy := s.ssh(modernTerminal)
	shy.see(`Q quit`)
	shy.send("p", "Shy", keyEnter, "p", keyDown, keyRight, keyEnter, keyEnter) // Refuse spectators, and play
	shy.see(`Press Enter to play`)
	shy.send(keyEnter)
	shy.see(`SCORE`)

	watcher := s.ssh(plainTerminal, "watch")
	if list := watcher.see(`(?s)Live games.*Esc back`)[0]; strings.Contains(list, "Shy") {
		t.Errorf("a player who opted out is listed:\n%s", list)
	}
	watcher.send(keyEnter)
	watcher.see(`A guest is playing`)
	player.send(keyLeft)
	watcher.see(`(?m)^ +@ \+`)
	if coloured.MatchString(watcher.output()) {
		t.Error("the spectator got the player's colours")
	}

	watcher.cmd.Process.Signal(syscall.SIGSTOP) // as slow as a spectator can be
	player.send(keyRight)
	player.see(`(?m)\+ @ *$`)
	watcher.cmd.Process.Signal(syscall.SIGCONT)
	watcher.see(`(?m)\+ @ *$`)
	player.send(keyEsc)
	watcher.see(`^\s*A guest has paused`) // and nothing of the board
	player.send("\x03")
	watcher.see(`A guest has stopped playing`)
}

func TestTheOperatorRemovesScoresAndBacksUpWhileServing(t *testing.T) {
	t.Parallel()
	data, restored, file := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "backup.tar.gz")
	s := serve(t, "--data", data)
	for seed, name := range []string{"Ann", "Rude", "Bob", "Rude"} {
		s.submit(name, seed)
	}
	arcade(t, "", "scores", "remove", "--name", "Rude", "--data", data)
	arcade(t, "", "scores", "remove", "1", "--data", data)
	arcade(t, "", "backup", file, "--data", data)
	if r := runCommand(t, exec.Command("tar", "-xzf", file, "-C", restored), ""); r.status != 0 {
		t.Fatal(r.stderr)
	}

	again := serve(t, "--data", restored)
	_, fingerprint, _ := strings.Cut(s.banner, "host key")
	if want := []score{{3, 10, "Bob", false}}; !slices.Equal(s.table("quix"), want) || !slices.Equal(again.table("quix"), want) || !strings.HasSuffix(again.banner, fingerprint) {
		t.Errorf("the tables are %v and %v, and the banners\n%s%s", s.table("quix"), again.table("quix"), s.banner, again.banner)
	}
}

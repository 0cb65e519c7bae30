package e2e

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"arcade/internal/poll"
)

func (b *tab) dialogSays(text string) {
	b.t.Helper()
	b.until(`document.querySelector("dialog").innerText.includes("` + text + `")`)
}

// answer types into a dialog's one field, and presses a button.
func (b *tab) answer(text, button string) {
	b.t.Helper()
	b.reach(button)
	b.run(`document.querySelector("dialog input").value = "` + text + `"`)
	b.click(button)
}

func TestASavedGameFollowsItsPlayerToTheTerminalAndBack(t *testing.T) {
	t.Parallel()
	s, b, key := serve(t, "--motd", "Frac night is <b>Friday</b>", "--contact", "the front desk"), newTab(t), newKey(t)
	s.ask(newKey(t), "", "name", "Bob")
	b.open(s.url)
	b.until(`/Frac night is <b>Friday.*Contact: the front desk/s.test(document.body.innerText)`)

	b.openSaved(s.url, "quix", calmQuix)
	b.press("Enter", "Escape")
	b.clickEach("Settings", "Devices")
	b.click("Claim a name")
	b.answer("b0b", "Claim it")
	b.dialogSays("another player")
	b.answer("Zoë", "Claim it")
	b.dialogSays("You are Zoë")
	b.screenshot("account")
	b.click("Link another device")
	b.dialogSays("Your code")
	code := eval[string](b, `document.querySelector("dialog h2").textContent.split(" ").at(-1)`)
	if r := s.ask(key, "", "link", code); !regexp.MustCompile(`(?s)You are Zoë.*Chrome on.*SSH key`).MatchString(r.stdout) {
		t.Fatalf("%+v", r)
	}
	saved := func(move string) {
		t.Helper()
		if !poll.Until(patience, func() bool {
			return regexp.MustCompile(move + `(?s:.*) pause\n$`).MatchString(s.ask(key, "", "export", "quix").stdout)
		}) {
			t.Fatalf("the server never had %s", move)
		}
	}

	b.reload()
	b.state("paused")
	b.press("Enter", "ArrowLeft")
	b.recorded(`\d+ left\n`)
	b.open(s.url) // leaving in the middle of play is pause enough
	saved("left")

	term := s.sshAs(key, "quix")
	term.see(`(?ms)@ \+.*Paused`)
	term.send(keyEnter, keyRight)
	term.see(`\+ @ \+`)
	term.send("\x03")
	saved("right")

	b.open(s.url + "quix/play/")
	b.recorded(`left\n[^]*right\n`)
	b.state("paused")
	b.press("Enter", "Escape")
	b.clickEach("Settings", "Devices")
	b.click("Your devices")
	b.dialogSays("SSH key")
	b.screenshot("devices")
	b.click("Back")
	b.click("Delete this player")
	b.click("Yes")
	b.dialogSays("has deleted")
	if r := s.ask(key, "", "whoami"); !strings.Contains(r.stdout, "no name") || b.stored("quix", "save") == "" {
		t.Errorf("the key gets %+v, and the browser has %q", r, b.stored("quix", "save"))
	}
}

func TestMetricsHaveAnAddressOfTheirOwn(t *testing.T) {
	t.Parallel()
	s := serve(t, "--metrics", "127.0.0.1:0", "--log-format", "json")
	s.submit("Ann", 1)
	page := func(url string) string {
		response, err := http.Get(url)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		return string(text)
	}
	const want = `arcade_scores_total{game="quix"} 1`
	if own := page(regexp.MustCompile(`http\S+/metrics`).FindString(s.banner)); !strings.Contains(own, want) || strings.Contains(page(s.url+"metrics"), want) {
		t.Errorf("the metrics are public, or are\n%s", own)
	}
	s.stop()
	var line struct{ Msg, Name string }
	for log := json.NewDecoder(strings.NewReader(s.log.String())); line.Msg != "score"; { // the first backup may come before it
		if err := log.Decode(&line); err != nil {
			t.Fatalf("the log has no score in JSON (%v):\n%s", err, s.log.String())
		}
	}
	if line.Name != "Ann" {
		t.Errorf("the score is logged as %q's", line.Name)
	}
}

func TestEverySavedGameFollowsFromTheMomentOfLinking(t *testing.T) {
	t.Parallel()
	s, b, key := serve(t), newTab(t), newKey(t)
	s.ask(key, "", "name", "Ann")
	s.ask(key, boardOne, "import")
	code := strings.TrimSpace(s.ask(key, "", "link").stdout)

	b.openSaved(s.url, "quix", calmQuix)
	b.open(s.url + "mines/play/")
	b.state("ready")
	b.click("Menu")
	b.clickEach("More", "Share and transfer")
	b.click("Enter a code")
	b.answer(code, "Fetch the game")
	b.dialogSays("Devices")

	b.reload()
	b.state("ready")
	b.click("Menu")
	b.clickEach("Settings", "Devices")
	b.click("Enter a code from another device")
	b.answer(code, "Link")
	b.until(`localStorage.getItem("arcade:mahjongg:save")?.includes("seed 1")`)
	if !poll.Until(patience, func() bool { return strings.Contains(s.ask(key, "", "export", "quix").stdout, "seed 42") }) {
		t.Error("the server never had the game of Quix")
	}
}

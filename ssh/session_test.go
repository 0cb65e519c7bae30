package ssh

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/poll"
)

func TestAPanicEndsOneVisitAlone(t *testing.T) {
	v := startServer(t)
	c := v.guest()
	bystander := c.play()
	for _, place := range []string{"setup", "step", "move", "draw", "pause"} {
		s := c.openTerminal(80, 24).start("probe --set panic=" + place)
		if place != "setup" {
			s.see(`moves 0`)
			s.send("u")
		}
		if place == "pause" { // which leaving is
			s.send("\x03")
		}
		s.ends(1, "something went wrong")
		if strings.Contains(s.stderr.String(), "probe") {
			t.Errorf("the visitor was told %q", &s.stderr)
		}
		v.logged(`level=ERROR msg=panic .*panic="probe\\x1b in ` + place + `" stack=".*probe_test.go`)
		bystander.seeSteps(1)
	}
	list := c.openTerminal(80, 24).start("watch")
	list.see(`1 playing`)
	if strings.Count(list.screen(), "A guest") != 1 {
		t.Errorf("a game that panicked is still on show:\n%s", list.screen())
	}
}

func TestTheLogQuotesAndClipsWhatClientsSend(t *testing.T) {
	v := startServer(t)
	v.as("a\nlevel=ERROR \x1b[2J", gossh.PublicKeys(newSigner(t))).ask("\x07" + strings.Repeat("x", 50_000))
	v.logged(`user="a\\nlevel=ERROR \\x1b\[2J" command=\.\.\. `)
	if log := v.log.String(); len(log) > 1000 || !regexp.MustCompile(`^(time=[ -~]*\n)+$`).MatchString(log) {
		t.Errorf("%.1000q", log)
	}
}

func TestNoWayOfTypingACodePutsItInTheLog(t *testing.T) {
	const code = "BCDFGHJK"
	v := startServer(t)
	commands := []string{"%s", "lnk %s", "LINK %s", `"link" %s`, "link %s", "link %s now", "import %s", "club %s", "club join %s", "text club join %s",
		"text %s", "race %s", "text race BCDFGH %s", "scores %s", "probe --seed %s", "probe --set %s=1"}
	for _, command := range commands {
		v.as("ann", gossh.PublicKeys(newSigner(t))).ask(fmt.Sprintf(command, code))
	}
	v.logged(fmt.Sprintf(`(?s)(msg=visit.*){%d}`, len(commands)))
	if log := v.log.String(); strings.Contains(strings.ToUpper(log), code) {
		t.Errorf("the log has the code:\n%s", log)
	}
}

func TestNoEscapeSequenceInANameReachesAnotherTerminal(t *testing.T) {
	const trick = "\x1b]0;owned\a"
	v := startServer(t)
	s := v.as(trick, gossh.PublicKeys(newSigner(t))).openTerminal(80, 24).start("")
	s.see(`Q quit`)
	s.send("p")
	s.see(`─ Your name`)
	s.send("Eve" + trick + "\x1b[31m\u202e\r")
	if !poll.Until(patience, func() bool { return !strings.Contains(s.screen(), "─ Your name") }) {
		t.Fatal(s.screen())
	}
	s.send("1")
	s.see(`Enter play +Esc menu`)
	s.send("\r")
	s.see(`moves 0`)
	s.seeSteps(1)

	spectator := v.guest().openTerminal(80, 24).start("watch")
	spectator.see(`Eve +Probe`)
	spectator.send("\r")
	spectator.see(`Eve is playing`)
	if found := regexp.MustCompile(`owned|\[31m|\x{202e}`).FindString(spectator.raw.String()); found != "" {
		t.Errorf("the spectator was sent %q", found)
	}
}

func noQuestions(t *testing.T) gossh.AuthMethod {
	return gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			t.Errorf("the visitor was asked %q", questions)
		}
		return nil, nil
	})
}

func TestOnlyGuestGetsInWithoutTryingAnything(t *testing.T) {
	v := startServer(t)
	v.as("someone", noQuestions(t)).play()
	if _, err := v.dial("someone"); err == nil {
		t.Error("a client was let in before it could show its key")
	}
}

// unproved offers a public key, and does not sign.
type unproved struct{ gossh.Signer }

func (unproved) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("the private key is elsewhere")
}

func TestAKeyThatIsOfferedAndNotProvedIsNobodys(t *testing.T) {
	v, key := startServer(t), newSigner(t)
	owner := v.as("owner", gossh.PublicKeys(key))
	s := owner.play()
	s.send("u\x03")
	s.ends(0, "")
	if save, _ := owner.ask("export probe"); !strings.Contains(save, " up\n") {
		t.Fatalf("the owner's save is %q", save)
	}
	if save, status := v.as("owner", gossh.PublicKeys(unproved{key}), noQuestions(t)).ask("export probe"); status == 0 {
		t.Errorf("another got %q", save)
	}
}

func TestStoppingSavesEveryGameAndWaitsForNoClient(t *testing.T) {
	data := t.TempDir()
	inData := func(c *Config) { c.DataDir = data }
	v, attentive, stalled := startServer(t, inData), gossh.PublicKeys(newSigner(t)), gossh.PublicKeys(newSigner(t))
	v.guest() // which never opens a channel
	v.as("stalled", stalled).stall()
	if !poll.Until(patience, func() bool { return len(v.goroutines("(*window).reserve")) > 0 }) {
		t.Fatal("the server never had to wait for its client")
	}
	s := v.as("attentive", attentive).play()
	s.send("u")
	s.see(`moves 1`)

	await(t, func() error { v.stop(); return nil })
	if left := v.goroutines("tui.Run+"); left != nil {
		t.Errorf("a visit outlived the server:\n%s", left)
	}
	s.ends(1, "the server is stopping")

	v = startServer(t, inData)
	for want, key := range map[string]gossh.AuthMethod{`\d+ up\n\d+ pause\n`: attentive, `noise on\n(?s:.*)\d+ pause\n`: stalled} {
		if save, _ := v.as("again", key).ask("export probe"); !regexp.MustCompile(want).MatchString(save) {
			t.Errorf("the save is %q, want %s", save, want)
		}
	}
}

//go:build orca

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"

	"arcade/internal/poll"
)

// A screenReader is the real Orca and a Chromium, on a screen and a session bus of their own.
// Keys go through the X server, so that Orca gets each one first, as it does a person's.
type screenReader struct {
	t       *testing.T
	browser *tab
	env     []string
	log     string // Orca's, which has a line for all that it says
	heard   int    // the bytes of speech that earlier expectations have used up
}

// orcaSettings makes Orca write its log a line at a time, which --debug-file does not.
const orcaSettings = `import orca.debug, orca.settings
orca.debug.debugFile = open(%q, "w", buffering=1)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.sayAllOnLoad = False
orca.settings.enableKeyEcho = False
`

func newScreenReader(t *testing.T) *screenReader {
	home := t.TempDir()
	r := &screenReader{t: t, log: filepath.Join(home, "orca.log")}
	r.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8", "GSETTINGS_BACKEND=memory",
		"SPEECHD_CMD=false", "ACCESSIBILITY_ENABLED=1"} // there is no sound device to start a synthesiser for
	r.env = append(r.env, "DISPLAY=:"+r.startAndRead("Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"))
	r.env = append(r.env, "DBUS_SESSION_BUS_ADDRESS="+r.startAndRead("dbus-daemon", "--session", "--nofork", "--print-address", "--address=unix:dir="+home))
	err := os.WriteFile(filepath.Join(home, "orca-customizations.py"), fmt.Appendf(nil, orcaSettings, r.log), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	r.start(exec.Command("orca", "--user-prefs", home, "--disable", "braille"))
	t.Cleanup(func() {
		if t.Failed() || testing.Verbose() {
			t.Logf("Orca said:\n%s", r.speech())
		}
	})
	r.hear("Screen reader on")

	r.browser = newTab(t, chromedp.Flag("headless", false), chromedp.Flag("kiosk", true), chromedp.Flag("enable-automation", false), chromedp.Flag("test-type", true),
		chromedp.Flag("force-renderer-accessibility", true), chromedp.Env(r.env...))
	// There is no window manager to give the window the focus, and Chromium begins in its address bar.
	r.xdotool("search", "--sync", "--onlyvisible", "--name", "about:blank", "windowfocus", "--sync")
	r.hear("Chromium frame")
	r.xdotool("mousemove", "700", "500", "click", "1")
	r.hear("document web")
	return r
}

// start runs a program until the test ends, with all that it starts in turn.
func (r *screenReader) start(cmd *exec.Cmd) {
	r.t.Helper()
	cmd.Env, cmd.Stderr, cmd.SysProcAttr = r.env, r.t.Output(), &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = patience
	if err := cmd.Start(); err != nil {
		r.t.Fatalf("%v: run make orca, which installs what is needed or says how to", err)
	}
	r.t.Cleanup(func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		cmd.Wait()
	})
}

// startAndRead starts a server, and returns the line that it prints when it is ready.
func (r *screenReader) startAndRead(name string, args ...string) string {
	r.t.Helper()
	cmd := exec.Command(name, args...)
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		r.t.Fatal(err)
	}
	r.start(cmd)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		r.t.Fatalf("%s did not start: %v", name, err)
	}
	return strings.TrimSpace(line)
}

func (r *screenReader) xdotool(args ...string) {
	r.t.Helper()
	cmd := exec.Command("timeout", append([]string{fmt.Sprint(patience.Seconds()), "xdotool"}, args...)...)
	cmd.Env = r.env
	if output, err := cmd.CombinedOutput(); err != nil {
		r.t.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
}

var speechLine = regexp.MustCompile(`SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{`)

// speech returns all that Orca has said, with a line for each utterance.
func (r *screenReader) speech() string {
	log, _ := os.ReadFile(r.log) // which Orca may not have made yet
	var said strings.Builder
	for _, match := range speechLine.FindAllSubmatch(log, -1) {
		said.WriteString(strings.Join(strings.Fields(string(match[1])), " ") + "\n")
	}
	return said.String()
}

// hear waits until Orca has said some texts, in order, after all that was heard before.
func (r *screenReader) hear(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		r.hearOneOf(text)
	}
}

// hearOneOf waits until Orca has said one of some texts, after all that was heard before.
func (r *screenReader) hearOneOf(texts ...string) {
	r.t.Helper()
	said := poll.Until(patience, func() bool {
		speech := r.speech()[r.heard:]
		for _, text := range texts {
			if at := strings.Index(speech, text); at >= 0 {
				r.heard += at + len(text)
				return true
			}
		}
		return false
	})
	if !said {
		r.t.Fatalf("Orca never said %q", texts)
	}
}

// press presses a key, by its name in X, and waits to hear some texts.
func (r *screenReader) press(key string, texts ...string) {
	r.t.Helper()
	r.xdotool("key", key)
	r.hear(texts...)
}

// command types a line in the command field, and waits until the page has taken it.
func (r *screenReader) command(line string) {
	r.t.Helper()
	r.xdotool("type", line)
	r.browser.until(fmt.Sprintf(`document.activeElement.value === %q`, line))
	r.xdotool("key", "Return")
	r.browser.until(`document.activeElement.value === ""`)
}

//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"arcade/internal/poll"
)

// A firefox is a headless Firefox, driven by WebDriver's commands over Marionette,
// its own transport: each message is a length, a colon and JSON.
type firefox struct {
	t       *testing.T
	conn    net.Conn
	replies *bufio.Reader
}

// firefoxPreferences leave it only loopback: it resolves no name and asks no service.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("browser.region.network.url", "");
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.startup.page", 0);
user_pref("app.normandy.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
`

func findFirefox(t *testing.T) string {
	for _, name := range []string{os.Getenv("FIREFOX"), "firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("there is no Firefox: run make test, which installs it or says how to, or set FIREFOX")
	return ""
}

func newFirefox(t *testing.T) *firefox {
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(findFirefox(t), "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Stderr = io.Discard // a pipe, so that Wait is also for the processes that it starts
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		cmd.Wait()
	})

	f := &firefox{t: t}
	if !poll.Until(patience, func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return f.conn != nil
	}) {
		t.Fatal("Firefox never listened for commands")
	}
	t.Cleanup(func() { f.conn.Close() })
	f.replies = bufio.NewReader(f.conn)
	f.receive(new(any)) // its greeting
	f.call("NewSession", object{})
	return f
}

func (f *firefox) receive(into any) {
	f.t.Helper()
	f.conn.SetDeadline(time.Now().Add(2 * patience))
	var length int64
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	if err == nil {
		err = json.NewDecoder(io.LimitReader(f.replies, length)).Decode(into)
	}
	if err != nil {
		f.t.Fatal(err)
	}
}

// call returns the value of a WebDriver command.
func (f *firefox) call(command string, parameters object) any {
	f.t.Helper()
	message, _ := json.Marshal([]any{0, 1, "WebDriver:" + command, parameters})
	fmt.Fprintf(f.conn, "%d:%s", len(message), message)
	var reply [4]any // kind, serial number, error, result
	f.receive(&reply)
	if reply[2] != nil {
		f.t.Fatalf("%s %v: %v", command, parameters, reply[2])
	}
	result, _ := reply[3].(object)
	return result["value"]
}

func TestEveryGameStartsTakesInputAndResumesInFirefox(t *testing.T) {
	t.Parallel()
	w := webDriver{t, newFirefox(t).call}
	w.playEveryGame()
	w.until(`document.documentElement.dataset.offline === "ready"`)
}

//go:build webkit

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"arcade/internal/poll"
)

// A webKit is WebKitGTK's MiniBrowser on a screen of its own, driven by WebDriver over HTTP.
type webKit struct {
	t   *testing.T
	url string // of the session
}

func newWebKit(t *testing.T) *webKit {
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	if browsers == nil {
		t.Fatal("there is no MiniBrowser: run make webkit, which installs it or says how to")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0") // the driver cannot choose a port itself
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().(*net.TCPAddr)
	listener.Close()

	home := t.TempDir()
	cmd := exec.Command("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", "WebKitWebDriver", fmt.Sprint("--port=", address.Port))
	cmd.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	var said bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &said, &said, patience // a pipe, so that Wait is also for the processes that it starts
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		cmd.Wait()
		if t.Failed() {
			t.Logf("the browser said:\n%s", &said)
		}
	})
	if !poll.Until(patience, func() bool {
		conn, err := net.Dial("tcp", address.String())
		return err == nil && conn.Close() == nil
	}) {
		t.Fatal("WebKitWebDriver never listened for commands")
	}

	w := &webKit{t, "http://" + address.String() + "/session"}
	options := object{"webkitgtk:browserOptions": object{"binary": browsers[0], "args": []string{"--automation"}}}
	session := w.post("", object{"capabilities": object{"alwaysMatch": options}})
	w.url += fmt.Sprint("/", session.(object)["sessionId"])
	return w
}

func (w *webKit) post(path string, parameters object) any {
	w.t.Helper()
	body, _ := json.Marshal(parameters)
	client := http.Client{Timeout: 2 * patience}
	response, err := client.Post(w.url+path, "application/json", bytes.NewReader(body))
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	var reply struct{ Value any }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s %s: %v %v", path, body, reply.Value, err)
	}
	return reply.Value
}

func (w *webKit) call(command string, parameters object) any {
	w.t.Helper()
	return w.post(map[string]string{
		"Navigate": "/url", "Refresh": "/refresh", "ExecuteScript": "/execute/sync", "PerformActions": "/actions",
		"ElementClick": fmt.Sprint("/element/", parameters["id"], "/click"),
	}[command], parameters)
}

func TestEveryGameStartsTakesInputAndResumesInWebKit(t *testing.T) {
	t.Parallel()
	webDriver{t, newWebKit(t).call}.playEveryGame()
}

func TestACopiedLinkCanBePastedInWebKit(t *testing.T) {
	t.Parallel()
	w := webDriver{t, newWebKit(t).call}
	click := func(find string) {
		t.Helper()
		w.until(find)
		for _, id := range w.eval(find).(object) {
			w.call("ElementClick", object{"id": id})
		}
	}
	url, _ := host(t, plainSite(t))
	w.call("Navigate", object{"url": url + "quix/play/"})
	w.play("ready")
	for _, button := range []string{"Menu", "More", "Share and transfer", "Copy a link to this board"} {
		click(named(button))
	}
	w.until(`document.querySelector("dialog").innerText.includes("The link is copied")`)

	w.eval(`document.body.replaceChildren(document.createElement("textarea"))`)
	click(`document.querySelector("textarea")`)
	const control = "\ue009"
	w.call("PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": []object{
		{"type": "keyDown", "value": control}, {"type": "keyDown", "value": "v"},
		{"type": "keyUp", "value": "v"}, {"type": "keyUp", "value": control},
	}}}})
	w.until(`document.querySelector("textarea").value.startsWith("` + url + `quix/play/#play=")`)
}

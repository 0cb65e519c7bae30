package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"arcade/internal/poll"
)

// hostRaceAsTess makes a race of Frac over SSH, and returns its code.
func (s *server) hostRaceAsTess() (term *terminal, code string) {
	s.t.Helper()
	key := newKey(s.t.(*testing.T))
	s.ask(key, "", "name", "Tess")
	term = s.sshAs(key, "race", "frac")
	return term, term.see(`with the code (\w{6})`)[1]
}

func TestAPublicServerWithoutAnAddressWarnsAndGivesTheCodeAlone(t *testing.T) {
	t.Parallel()
	s, b := serve(t, "--trust-proxy", "127.0.0.1"), newTab(t)
	term, code := s.hostRaceAsTess()
	b.open(s.url + "frac/play/#race=" + code)
	b.answer("Bo", "Continue")
	b.dialogSays("Tess")
	shown := term.screen() + eval[string](b, `document.querySelector("dialog").innerText`)
	if strings.Contains(shown, "127.0.0.1") || strings.Contains(shown, "localhost") {
		t.Errorf("the invitations are\n%s", shown)
	}
	s.stop()
	if log := s.log.String(); !strings.Contains(log, "set --url") || !strings.Contains(log, "set --ssh-host") {
		t.Errorf("the log has no warning:\n%s", log)
	}
}

func TestANamedPlayerRacesBehindAProxysPasswordAndInvitesByThePublicURL(t *testing.T) {
	t.Parallel()
	const public = "https://arcade.test/games/"
	data := t.TempDir()
	s, b := serve(t, "--data", data, "--url", public, "--ssh-host", "play.test:22"), newTab(t)
	target, _ := url.Parse(s.url)
	forward := httputil.NewSingleHostReverseProxy(target)
	var recognised atomic.Bool
	forward.ModifyResponse = func(r *http.Response) error {
		if r.Request.URL.Path == "/api/players/me" && r.StatusCode == http.StatusOK {
			recognised.Store(true)
		}
		return nil
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "secret" {
			w.Header().Set("WWW-Authenticate", `Basic realm="class"`)
			http.Error(w, "a password is needed", http.StatusUnauthorized)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	b.open(strings.Replace(proxy.URL, "//", "//class:secret@", 1) + "/healthz") // the browser remembers the password

	b.open(proxy.URL + "/")
	b.until(`document.querySelector("[data-command]").textContent === "ssh play.test"`)
	b.run(`fetch("api/players?name=Ann", {method: "POST"}).then(r => r.json()).then(({token}) => localStorage.setItem("arcade:site /:token", token))`)
	b.until(`localStorage.getItem("arcade:site /:token")`)
	_, code := s.hostRaceAsTess()
	b.open(proxy.URL + "/frac/play/#race=" + code)
	b.answer("Ann", "Continue") // the page was given only a token, and has no name stored
	b.dialogSays(public + "frac/play/#race=" + code)
	b.dialogSays("ssh -t play.test race " + code)
	b.until(fmt.Sprintf(`new URL(document.querySelector("dialog .qr").src).searchParams.get("link").startsWith(%q)`, public))
	operate(t, data, 0, `browser .*#1 Ann +"race"`, "who")
	if !poll.Until(patience, recognised.Load) {
		t.Error("the page never read its player through the proxy")
	}
}

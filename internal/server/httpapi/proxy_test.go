package httpapi

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/coder/websocket"
)

func TestAForwardedAddressMayHaveAPort(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	for header, want := range map[string]string{
		"192.0.2.7:50123":     "192.0.2.7",
		"[2001:db8::7]:50123": "2001:db8::7",
		"[2001:db8::7]":       "2001:db8::7",
		"2001:db8::7":         "2001:db8::7",
		"198.51.100.1, 192.0.2.7:1, 10.0.0.2:44444": "192.0.2.7",
		"unknown": "10.0.0.1",
	} {
		r := httptest.NewRequest("GET", "/api/live", nil)
		r.RemoteAddr = "10.0.0.1:1000"
		r.Header.Set("X-Forwarded-For", header)
		if got := clientOf(r, proxies); got != want {
			t.Errorf("%s: got %s, want %s", header, got, want)
		}
	}
}

func TestAPlayerIsKnownBesideAProxysPassword(t *testing.T) {
	ann := newClient(t, 30).player(1, "Ann")
	r := ann.request("GET players/me", "")
	r.SetBasicAuth("class", "secret")
	r.Header.Set("X-Arcade-Token", ann.token)
	w := httptest.NewRecorder()
	ann.handler.ServeHTTP(w, r)
	if w.Code != http.StatusOK {
		t.Errorf("got %d %s", w.Code, w.Body)
	}
	ann.do("GET players/me", "", 200, `"name":"Ann"`) // with a Bearer token
}

func TestASocketOpensFromTheSiteWhateverAProxyDoesToHost(t *testing.T) {
	c := newClient(t, 30)
	c.server.PublicURL = "https://public.example/arcade/"
	site := httptest.NewServer(c.handler)
	defer site.Close()
	for origin, allowed := range map[string]bool{
		"https://public.example":      true,
		"https://inner.example:8443":  true,
		"https://another.example":     false,
		"https://inner.example.other": false,
	} {
		socket, _, err := websocket.Dial(t.Context(), site.URL+"/api/live/none/socket",
			&websocket.DialOptions{Host: "inner.example", HTTPHeader: http.Header{"Origin": {origin}}})
		if (err == nil) != allowed {
			t.Errorf("from %s: %v", origin, err)
		}
		if err == nil {
			socket.CloseNow()
		}
	}
}

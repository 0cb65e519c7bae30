// Package httpapi serves the paths under /api/, and their WebSockets.
package httpapi

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"arcade/internal/api"
	"arcade/internal/server/store"
	"arcade/internal/server/world"
)

var statuses = map[world.Reason]int{
	world.Invalid:     http.StatusUnprocessableEntity,
	world.Missing:     http.StatusNotFound,
	world.Repeated:    http.StatusConflict,
	world.Stale:       http.StatusPreconditionFailed,
	world.Stranger:    http.StatusUnauthorized,
	world.Banned:      http.StatusForbidden,
	world.TooLarge:    http.StatusRequestEntityTooLarge,
	world.TooOften:    http.StatusTooManyRequests,
	world.TooMany:     http.StatusTooManyRequests,
	world.OverQuota:   http.StatusTooManyRequests,
	world.Busy:        http.StatusServiceUnavailable,
	world.Unavailable: http.StatusServiceUnavailable,
}

// routes are the handlers under /api/.
type routes struct {
	*http.ServeMux
	world   *world.World
	proxies []netip.Prefix
}

// Handler serves the paths under /api/, which docs/api.md describes. It believes
// X-Forwarded-For only from the proxies in those networks.
func Handler(w *world.World, proxies []netip.Prefix) http.Handler {
	a := &routes{http.NewServeMux(), w, proxies}
	a.route("GET /"+api.AboutFile, http.StatusOK, func(*http.Request, *world.Visitor) (any, error) {
		return struct {
			Server  bool   `json:"server"`
			Message string `json:"message,omitempty"`
			Contact string `json:"contact,omitempty"`
			SSH     string `json:"ssh,omitempty"`
		}{true, w.Message, w.Contact, w.Addresses.SSH}, nil
	})
	a.route("GET /api/scores/{game}", http.StatusOK, func(r *http.Request, _ *world.Visitor) (any, error) {
		_, scores, err := w.Table(r.PathValue("game"), r.URL.Query().Get("table"))
		return scores, err
	})
	a.route("POST /api/scores", http.StatusCreated, func(r *http.Request, v *world.Visitor) (any, error) {
		score, err := v.Submit(r.Context(), r.URL.Query().Get("name"), r.Body, false)
		return struct {
			store.Score
			Verdict string `json:"verdict"`
		}{score, world.Verdict(score)}, err
	})
	a.route("GET /api/records/{id}", http.StatusOK, func(r *http.Request, v *world.Visitor) (any, error) {
		return v.Record(r.PathValue("id"))
	})
	a.route("POST /api/transfers", http.StatusCreated, func(r *http.Request, v *world.Visitor) (any, error) {
		code, err := v.Deposit(r.Context(), r.Body)
		return map[string]string{"code": code}, err
	})
	a.route("GET /api/transfers/{code}", http.StatusOK, func(r *http.Request, v *world.Visitor) (any, error) {
		return v.Collect(r.PathValue("code"))
	})
	a.playerRoutes()
	a.raceRoutes()
	a.liveRoutes()
	return a
}

// route serves a pattern. The visitor lasts until the answer has been sent.
func (a *routes) route(pattern string, status int, answer func(*http.Request, *world.Visitor) (any, error)) {
	a.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
		defer a.world.CountVisit("http")()
		var body any
		v, err := a.visitor(r)
		if err == nil {
			defer v.Close()
			body, err = answer(r, v)
		}
		respond(out, status, body, err)
	})
}

func (a *routes) visitor(r *http.Request) (*world.Visitor, error) {
	if token := tokenOf(r); token != "" {
		return a.world.WithToken(clientOf(r, a.proxies), token)
	}
	return a.world.Guest(clientOf(r, a.proxies)), nil
}

// tokenOf leaves other schemes alone: they are for a proxy in front.
func tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// A failure is the body of any answer but success.
type failure struct {
	Error string `json:"error"`
	// Code is what clients act on. A gateway may send any status and any words of its own.
	Code world.Reason `json:"code"`
	// Entered says of a score that it is in its table, as when the answer to an earlier try was lost.
	Entered bool `json:"entered,omitempty"`
}

// respond sends a string as plain text, has a function write its own JSON, and
// sends anything else as JSON.
func respond(out http.ResponseWriter, status int, body any, err error) {
	h := out.Header()
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	if err != nil {
		status, body = http.StatusInternalServerError, failure{Error: err.Error(), Code: world.Unavailable}
	}
	if refusal, ok := errors.AsType[*world.Refusal](err); ok {
		body = failure{Error: err.Error(), Code: refusal.Reason, Entered: errors.Is(err, store.ErrRepeated)}
		status = statuses[refusal.Reason]
		switch status {
		case http.StatusTooManyRequests, http.StatusServiceUnavailable:
			h.Set("Retry-After", "60")
		case http.StatusUnauthorized:
			h.Set("WWW-Authenticate", "Bearer")
		}
	}
	h.Set("Content-Type", "application/json")
	if _, isText := body.(string); isText {
		h.Set("Content-Type", "text/plain; charset=utf-8")
	}
	out.WriteHeader(status)
	switch body := body.(type) {
	case string:
		io.WriteString(out, body)
	case func(io.Writer) error:
		if body(out) != nil {
			panic(http.ErrAbortHandler) // so that a part cannot pass for the whole
		}
	default:
		json.NewEncoder(out).Encode(body)
	}
}

// clientOf returns a request's address: the last in its chain that is not a
// trusted proxy's. Whatever stands before that, the client could have made up.
func clientOf(r *http.Request, proxies []netip.Prefix) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	client := peer.Addr()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(client.Unmap()) }) {
			break
		}
		client = address
	}
	return client.String()
}

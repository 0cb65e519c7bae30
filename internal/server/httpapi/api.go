// Package httpapi serves the paths under /api/, and their WebSockets.
package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"

	"arcade/internal/api"
	"arcade/internal/server"
)

var statuses = map[api.Code]int{
	api.Invalid:     http.StatusUnprocessableEntity,
	api.Missing:     http.StatusNotFound,
	api.Repeated:    http.StatusConflict,
	api.Stale:       http.StatusPreconditionFailed,
	api.Practice:    http.StatusConflict,
	api.Locked:      http.StatusForbidden,
	api.Stranger:    http.StatusUnauthorized,
	api.Banned:      http.StatusForbidden,
	api.TooLarge:    http.StatusRequestEntityTooLarge,
	api.TooOften:    http.StatusTooManyRequests,
	api.TooMany:     http.StatusTooManyRequests,
	api.OverQuota:   http.StatusTooManyRequests,
	api.Busy:        http.StatusServiceUnavailable,
	api.Unavailable: http.StatusServiceUnavailable,
}

// routes are the handlers under /api/.
type routes struct {
	mux     *http.ServeMux
	server  *server.Server
	proxies []netip.Prefix
}

// Handler serves the paths under /api/, which docs/api.md describes. It believes
// X-Forwarded-For only from the proxies in those networks.
func Handler(s *server.Server, proxies []netip.Prefix) http.Handler {
	a := &routes{http.NewServeMux(), s, proxies}
	a.route("GET /"+api.AboutFile, http.StatusOK, func(*http.Request, *server.Visitor) (any, error) {
		return api.About{Server: true, Message: s.Notices.Greeting(s.Now()), Contact: s.Contact, SSH: s.Addresses.SSH, URL: s.PublicURL, Public: s.Public}, nil
	})
	a.route("GET /api/scores/{game}", http.StatusOK, func(r *http.Request, _ *server.Visitor) (any, error) {
		_, scores, err := s.Scores.Table(r.Context(), r.PathValue("game"), r.URL.Query().Get("table"))
		return scores, err
	})
	a.route("POST /api/scores", http.StatusCreated, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Scores.Submit(r.Context(), r.URL.Query().Get("name"), r.Body, false)
	})
	a.route("GET /api/records/{id}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Scores.Record(r.Context(), r.PathValue("id"))
	})
	a.route("POST /api/transfers", http.StatusCreated, func(r *http.Request, v *server.Visitor) (any, error) {
		code, err := v.Transfers.Deposit(r.Context(), r.Body)
		return api.NewCode{Code: code}, err
	})
	a.route("GET /api/transfers/{code}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Transfers.Collect(r.Context(), r.PathValue("code"))
	})
	a.playerRoutes()
	a.clubRoutes()
	a.raceRoutes()
	a.liveRoutes()
	return a.mux
}

// route serves a pattern. The visitor lasts until the answer has been sent.
func (a *routes) route(pattern string, status int, answer func(*http.Request, *server.Visitor) (any, error)) {
	a.mux.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
		defer a.server.Metrics.CountVisit("http")()
		v, err := a.visitor(r)
		if err == nil {
			defer v.Close()
			err = admitRead(r, v)
		}
		if err != nil {
			respond(out, status, nil, err)
			return
		}
		body, err := answer(r, v)
		counted := &countingWriter{out: out}
		defer func() { v.Allowance.CountAnswer(counted.bytes) }()
		respond(counted, status, body, err)
	})
}

func (a *routes) visitor(r *http.Request) (*server.Visitor, error) {
	if token := tokenOf(r); token != "" {
		// A page that is closing hangs up as soon as it has sent its game, and must still be recognised.
		return a.server.WithToken(context.WithoutCancel(r.Context()), clientOf(r, a.proxies), token)
	}
	return a.server.Guest(clientOf(r, a.proxies)), nil
}

// respond sends a string as plain text, has a function write its own JSON, and
// sends anything else as JSON.
func respond(out http.ResponseWriter, status int, body any, err error) {
	h := out.Header()
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	if err != nil {
		status, body = http.StatusInternalServerError, api.Refuse(api.Unavailable, err)
	}
	if refusal, ok := errors.AsType[*api.Refusal](err); ok {
		body = refusal
		status = statuses[refusal.Code]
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

package site

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"arcade/internal/store"
	"arcade/internal/world"
)

// AboutFile tells a page whether there is a server. A build writes it to say
// no, and the API answers in its place, so that asking is never an error.
const AboutFile = "api/about.json"

var statuses = map[world.Reason]int{
	world.Invalid:     http.StatusUnprocessableEntity,
	world.Missing:     http.StatusNotFound,
	world.Repeated:    http.StatusConflict,
	world.TooLarge:    http.StatusRequestEntityTooLarge,
	world.TooOften:    http.StatusTooManyRequests,
	world.Unavailable: http.StatusServiceUnavailable,
}

// API serves the paths under /api/, which docs/commands.md describes. It believes
// X-Forwarded-For only from the proxies in those networks.
func API(w *world.World, proxies []netip.Prefix) http.Handler {
	mux := http.NewServeMux()
	route := func(pattern string, status int, answer func(r *http.Request, from string) (any, error)) {
		mux.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
			body, err := answer(r, clientOf(r, proxies))
			respond(out, status, body, err)
		})
	}
	route("GET /"+AboutFile, http.StatusOK, func(*http.Request, string) (any, error) {
		return map[string]bool{"server": true}, nil
	})
	route("GET /api/scores/{game}", http.StatusOK, func(r *http.Request, _ string) (any, error) {
		_, scores, err := w.Table(r.PathValue("game"), r.URL.Query().Get("table"))
		return scores, err
	})
	route("POST /api/scores", http.StatusCreated, func(r *http.Request, from string) (any, error) {
		score, err := w.Submit(r.Context(), from, r.URL.Query().Get("name"), r.Body, false)
		return struct {
			store.Score
			Verdict string `json:"verdict"`
		}{score, world.Verdict(score)}, err
	})
	route("GET /api/records/{id}", http.StatusOK, func(r *http.Request, _ string) (any, error) {
		return w.Record(r.PathValue("id"))
	})
	route("POST /api/transfers", http.StatusCreated, func(r *http.Request, from string) (any, error) {
		code, err := w.Deposit(r.Context(), from, r.Body)
		return map[string]string{"code": code}, err
	})
	route("GET /api/transfers/{code}", http.StatusOK, func(r *http.Request, from string) (any, error) {
		return w.Collect(from, r.PathValue("code"))
	})
	return mux
}

// respond sends a string as plain text, and anything else as JSON.
func respond(out http.ResponseWriter, status int, body any, err error) {
	h := out.Header()
	h.Set("Cache-Control", "no-store")
	h.Set("X-Content-Type-Options", "nosniff")
	if err != nil {
		status, body = http.StatusInternalServerError, map[string]string{"error": err.Error()}
	}
	if refusal, ok := errors.AsType[*world.Refusal](err); ok {
		if status = statuses[refusal.Reason]; refusal.Reason == world.TooOften || refusal.Reason == world.Unavailable {
			h.Set("Retry-After", "60")
		}
	}
	if text, ok := body.(string); ok {
		h.Set("Content-Type", types[".arcade"])
		out.WriteHeader(status)
		io.WriteString(out, text)
		return
	}
	h.Set("Content-Type", types[".json"])
	out.WriteHeader(status)
	json.NewEncoder(out).Encode(body)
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

package httpapi

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// pipes is a listener whose connections keep to a test's own clock.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error   { close(p); return nil }
func (p pipes) Addr() net.Addr { return nil }

func TestASlowClientLosesItsPlace(t *testing.T) {
	const get = "GET / HTTP/1.1\r\nHost: a\r\n"
	for name, c := range map[string]struct {
		sends string
		reads bool
		after time.Duration
	}{
		"says nothing":            {"", true, 10 * time.Second},
		"never ends its headers":  {get, true, 10 * time.Second},
		"never ends its body":     {get + "Content-Length: 9\r\n\r\n1234", true, time.Minute},
		"asks for nothing more":   {get + "\r\n", true, 2 * time.Minute},
		"never takes its reply":   {get + "\r\n", false, 5 * time.Minute},
		"sends oversized headers": {get + "Cookie: " + strings.Repeat("x", 100<<10), true, 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				server := newServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { io.Copy(w, r.Body) }))
				closed, listener := make(chan time.Time, 1), make(pipes)
				server.ConnState = func(_ net.Conn, state http.ConnState) {
					if state == http.StateClosed {
						closed <- time.Now()
					}
				}
				go server.Serve(listener)
				defer server.Close()

				client, conn := net.Pipe()
				defer client.Close()
				began := time.Now()
				listener <- conn
				go io.WriteString(client, c.sends)
				if c.reads {
					go io.Copy(io.Discard, client)
				}
				if got := (<-closed).Sub(began).Truncate(time.Second); got != c.after {
					t.Errorf("the connection was closed after %v, want %v", got, c.after)
				}
			})
		})
	}
}

// A racer's last moves are stored as the handler of their socket returns.
func TestAStoppingServerWaitsForItsSocketsButNotForEver(t *testing.T) {
	for _, takes := range []time.Duration{time.Second, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			hasEnded := make(chan struct{})
			defer close(hasEnded)
			socket := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				conn, _, _ := http.NewResponseController(w).Hijack()
				defer conn.Close()
				<-r.Context().Done()
				select {
				case <-time.After(takes):
				case <-hasEnded:
				}
			})
			ctx, stop := context.WithCancel(t.Context())
			listener, stopped := make(pipes), make(chan error)
			go func() { stopped <- Serve(ctx, listener, socket, slog.New(slog.DiscardHandler)) }()

			client, conn := net.Pipe()
			defer client.Close()
			listener <- conn
			io.WriteString(client, "GET / HTTP/1.1\r\nHost: a\r\n\r\n")
			synctest.Wait()
			began := time.Now()
			stop()
			err := <-stopped
			if got, want := time.Since(began), min(takes, shutdownGrace); got != want || err != nil {
				t.Errorf("the server stopped after %v (%v), want %v", got, err, want)
			}
		})
	}
}

package httpapi

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

// shutdownGrace is how long requests may take to finish once the server is stopping.
const shutdownGrace = 3 * time.Second

// newServer returns an HTTP server on which no client can keep its place by being slow.
func newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      5 * time.Minute, // a module over a bad mobile link
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
}

// Serve answers a listener's requests until the context ends. It then waits a few
// seconds for the handlers to return, so that they can still use the database.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	var handlers sync.WaitGroup // Shutdown does not wait for the handler of a WebSocket
	server := newServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		handlers.Add(1)
		defer handlers.Done()
		handler.ServeHTTP(out, r)
	}))
	server.BaseContext = func(net.Listener) context.Context { return ctx }
	server.ErrorLog = slog.NewLogLogger(log.Handler(), slog.LevelWarn)
	defer server.Close()

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	grace, finished := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer finished()
	if err := server.Shutdown(grace); err != nil {
		return nil // The time is up, and Close ends what is left.
	}
	go func() {
		handlers.Wait()
		finished()
	}()
	<-grace.Done()
	return nil
}

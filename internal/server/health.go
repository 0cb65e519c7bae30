package server

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"
)

// healthLife is how long one trial write answers for, so that asking costs no writes beyond that.
const healthLife = time.Second

// healthPatience is how long a trial write may wait for its turn.
const healthPatience = 5 * time.Second

// A healthCheck is the last trial write.
type healthCheck struct {
	began  time.Time
	result func() error // waits for the write
}

// Health returns the handler of /healthz, which fails while the database cannot be written.
func (s *Server) Health() http.Handler {
	var mu sync.Mutex
	var last healthCheck
	current := func() healthCheck {
		mu.Lock()
		defer mu.Unlock()
		if now := s.Now(); now.Sub(last.began) >= healthLife {
			last = healthCheck{now, sync.OnceValue(s.tryWrite)}
		}
		return last
	}
	return http.HandlerFunc(func(out http.ResponseWriter, _ *http.Request) {
		out.Header().Set("Cache-Control", "no-store")
		if current().result() != nil {
			http.Error(out, "the database cannot be written", http.StatusServiceUnavailable)
			return
		}
		io.WriteString(out, "ok\n")
	})
}

func (s *Server) tryWrite() error {
	ctx, cancel := context.WithTimeout(context.Background(), healthPatience)
	defer cancel()
	err := s.DB.CheckWritable(ctx)
	if err != nil {
		s.Log.Error("the database cannot be written", "error", err)
	}
	return err
}

// Package ssh serves the arcade's terminal front end to anyone who connects.
// It offers no shell, no forwarding and no file transfer.
package ssh

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	charmssh "charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/api"
	"arcade/internal/client/launch"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/server"
	"arcade/internal/server/datafolder"
)

// HostKeyFile lies in the data folder, and is made on the first start.
const HostKeyFile = datafolder.HostKey

// When the server stops, visitors get lastScreenTime to take their last screen.
// The games of those who had to be cut off then get savingTime.
const (
	lastScreenTime = 3 * time.Second
	savingTime     = time.Second
)

// Config is what a server is made from.
type Config struct {
	Games     []*game.Game // those on offer, which may be fewer than the server keeps, or none
	Originals []launch.OriginalFlags
	Manuals   func() []manual.Text
	Arcade    *server.Server
	DataDir   string
	Limits    Limits
	Log       *slog.Logger
}

// A Server is the arcade over SSH.
type Server struct {
	config  Config
	wish    *charmssh.Server
	limiter *connLimiter
	closing context.Context // ends when the server begins to stop
	visits  sync.RWMutex    // each visit holds it for reading
}

// NewServer reads the host key, or makes one.
func NewServer(config Config) (*Server, error) {
	if err := os.MkdirAll(config.DataDir, 0o700); err != nil {
		return nil, fmt.Errorf("%w; choose a writable folder with --data", err)
	}
	s := &Server{config: config, limiter: newConnLimiter(config.Limits)}
	keyFile := filepath.Join(config.DataDir, HostKeyFile)
	key, err := hostKey(keyFile)
	if err != nil {
		return nil, fmt.Errorf("host key %s: %w", keyFile, err)
	}
	s.wish, err = wish.NewServer(
		wish.WithHostKeyPEM(key),
		// Any key will do. A visitor without one passes a challenge of no questions.
		wish.WithPublicKeyAuth(func(charmssh.Context, charmssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(func(charmssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithMiddleware(s.serveSession, s.limiter.refuse),
	)
	if err != nil {
		return nil, fmt.Errorf("host key %s: %w", keyFile, err)
	}
	s.wish.ServerConfigCallback = func(ctx charmssh.Context) *gossh.ServerConfig {
		config := admitGuests(ctx)
		config.AuthLogCallback = s.limiter.onLogin(ctx)
		return config
	}
	s.wish.HandshakeTimeout = config.Limits.Handshake
	s.limiter.refused = func(why string) { s.config.Arcade.Metrics.CountRefusal(api.TooMany) }
	s.wish.ConnCallback = s.limiter.accept
	s.wish.ChannelHandlers = map[string]charmssh.ChannelHandler{"session": s.limiter.openChannel}
	return s, nil
}

// admitGuests lets the user "guest" in with no authentication at all, which is
// all that a client in batch mode and without a key will try. For other users
// that would stop a client from ever showing its key.
func admitGuests(charmssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{
		NoClientAuth: true,
		NoClientAuthCallback: func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
			if conn.User() != "guest" {
				return nil, charmssh.ErrPermissionDenied
			}
			return &gossh.Permissions{}, nil
		},
	}
}

// Fingerprint returns that of the host key, as OpenSSH shows it.
func (s *Server) Fingerprint() string {
	return gossh.FingerprintSHA256(s.wish.HostSigners[0].PublicKey())
}

// Serve takes visitors until the context ends, then ends every visit.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.closing = ctx
	served := make(chan error, 1)
	go func() { served <- s.wish.Serve(listener) }()
	select {
	case err := <-served:
		return err
	case <-ctx.Done():
	}

	listener.Close() // in case Serve has not yet got as far as noting it
	<-served
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastScreenTime)
	defer cancel()
	if err := s.wish.Shutdown(grace); errors.Is(err, context.DeadlineExceeded) {
		s.wish.Close()
	}
	saved := make(chan struct{})
	go func() {
		s.visits.Lock()
		defer s.visits.Unlock()
		close(saved)
	}()
	select {
	case <-saved:
	case <-time.After(savingTime):
		s.config.Log.Warn("stopped before every game was saved")
	}
	return nil
}

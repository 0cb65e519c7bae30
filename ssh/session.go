package ssh

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	charmssh "charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"arcade/ssh/tui"
)

// A session is one visitor's channel.
type session struct {
	charmssh.Session
	*Server
	out     io.Writer
	pty     *charmssh.Pty // nil without a terminal
	resizes chan tui.Size
}

// serveSession is the last middleware: nothing comes after it.
func (s *Server) serveSession(charmssh.Handler) charmssh.Handler {
	return func(channel charmssh.Session) {
		conn := channel.Context().Value(charmssh.ContextKeyConn).(*gossh.ServerConn)
		v := &session{Session: channel, Server: s, out: newStallGuard(channel, s.Limits.Stall, conn)}
		if pty, windows, ok := channel.Pty(); ok {
			v.pty, v.resizes = &pty, make(chan tui.Size, 1)
			go v.followWindow(windows)
		}

		began := time.Now()
		err := v.run(channel.Command())
		s.Log.Info("visit", "from", channel.RemoteAddr().String(), "user", clip(channel.User()), "command", clip(channel.RawCommand()),
			"lasted", time.Since(began).Round(time.Second), "error", err)
		if err != nil {
			wish.Errorln(channel, "arcade:", err)
			channel.Exit(exitStatus(err))
		}
	}
}

// clip keeps a client from filling the log. The log's handler does the quoting.
func clip(text string) string { return text[:min(len(text), 100)] }

// followWindow keeps the latest size ready. The library blocks until each is
// taken, so they must be even when nothing is drawn.
func (v *session) followWindow(windows <-chan charmssh.Window) {
	for window := range windows {
		select {
		case <-v.resizes:
		default:
		}
		v.resizes <- tui.Size{Width: window.Width, Height: window.Height}
	}
}

var errClosing = errors.New("the server is stopping; if you have a key, your game is saved")

// visit runs the front end, from wherever in it the visit says.
func (v *session) visit(visit tui.Visit) error {
	if v.pty == nil {
		return usageError{errors.New("this needs a terminal: connect with ssh -t, or try the command help")}
	}
	ctx, stop := context.WithCancelCause(v.Context())
	defer stop(nil)
	defer context.AfterFunc(v.closing, func() { stop(errClosing) })()

	visit.In, visit.Out, visit.Env = v.Session, v.out, append(v.Environ(), "TERM="+v.pty.Term)
	visit.Size, visit.Resizes = tui.Size{Width: v.pty.Window.Width, Height: v.pty.Window.Height}, v.resizes
	visit.Games, visit.Manuals, visit.IdleLimit = v.Games, v.Manuals, v.Limits.Idle
	visit.World, visit.Gallery, visit.From = v.World, &v.gallery, v.RemoteAddr().String()
	v.identify(&visit)

	err := tui.Run(ctx, visit)
	switch {
	case errors.Is(err, tui.ErrIdle):
		return fmt.Errorf("goodbye: no key was pressed for %v", v.Limits.Idle)
	case errors.Is(err, context.Canceled): // the connection has gone
		return nil
	}
	return err
}

// A stallGuard hangs up on a client that has stopped reading. A write to one
// would otherwise block, and keep its place, for ever.
type stallGuard struct {
	w     io.Writer
	limit time.Duration
	timer *time.Timer
}

func newStallGuard(w io.Writer, limit time.Duration, conn io.Closer) *stallGuard {
	g := &stallGuard{w, limit, time.AfterFunc(limit, func() { conn.Close() })}
	g.timer.Stop()
	return g
}

func (g *stallGuard) Write(p []byte) (int, error) {
	g.timer.Reset(g.limit)
	defer g.timer.Stop()
	return g.w.Write(p)
}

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

	"arcade/internal/server"
	"arcade/internal/server/presence"
	"arcade/internal/server/store"
	"arcade/ssh/tui"
)

// A session is one visitor's channel.
type session struct {
	channel  charmssh.Session
	server   *Server
	config   *Config
	ctx      context.Context // ends with the channel
	visitor  *server.Visitor
	conn     io.Closer
	batching *batching
	out      io.Writer
	pty      *charmssh.Pty // nil without a terminal
	words    bool          // the command began with text
	label    string        // the command, as the log and the operator see it
}

// serveSession is the last middleware: nothing comes after it.
func (s *Server) serveSession(charmssh.Handler) charmssh.Handler {
	return func(channel charmssh.Session) {
		conn := channel.Context().Value(charmssh.ContextKeyConn).(*gossh.ServerConn)
		v := &session{channel: channel, server: s, config: &s.config, conn: conn}
		v.batching = &channel.Context().Value(connStateKey{}).(*connState).batching
		v.out = v.output(channel)
		v.ctx = channel.Context().(channelContext).channel.open
		v.label = commandLabel(channel.Command(), s.config.Games)
		if pty, _, ok := channel.Pty(); ok {
			v.pty = &pty
		}

		began, player := time.Now(), ""
		err := tui.Catch(func() (err error) {
			v.visitor, err = v.admit()
			if err != nil {
				return err
			}
			defer v.visitor.Close()
			defer s.config.Arcade.Metrics.CountVisit("ssh")()
			player = server.PlayerLabel(v.ctx, v.visitor.Device.DB)
			defer func() { player = v.playerAtTheEnd(player) }()
			return v.run(channel.Command())
		})
		log := s.config.Log.With("from", channel.RemoteAddr().String(), "player", player, "user", clip(channel.User()), "command", v.label)
		if fault, ok := errors.AsType[*tui.Panic](err); ok {
			log.Error("panic", "panic", fmt.Sprint(fault.Value), "stack", fault.Stack)
			err = errPanic
		}
		log.Info("visit", "lasted", time.Since(began).Round(time.Second), "error", loggable(err))

		defer v.hangUpAfter(s.config.Limits.Stall).Stop()
		if err != nil {
			wish.Errorln(channel, "arcade:", err)
		}
		channel.Exit(exitStatus(err))
	}
}

// output returns the writer through which the visit writes to its channel.
func (v *session) output(channel io.Writer) io.Writer {
	return newStallGuard(promptWriter{channel, v.batching}, v.config.Limits.Stall, v.conn)
}

// playerAtTheEnd names the player for the log. The visit may have named them, or deleted them.
func (v *session) playerAtTheEnd(atTheStart string) string {
	if now := server.PlayerLabel(v.ctx, v.visitor.Device.DB); now != server.GuestLabel {
		return now
	}
	return atTheStart
}

var errPanic = errors.New("sorry, something went wrong on the server; the operator's log has the details")

func (v *session) hangUpAfter(limit time.Duration) *time.Timer {
	return time.AfterFunc(limit, func() { v.conn.Close() })
}

// clip keeps a client from filling the log. The log's handler does the quoting.
func clip(text string) string { return text[:min(len(text), 100)] }

var errClosing = errors.New("the server is stopping")

// runTerminal runs the front end, from wherever in it the visit says.
func (v *session) runTerminal(visit tui.Config) error {
	visit.Words, visit.Cooked = v.words || v.pty != nil && v.pty.Term == "dumb", v.pty == nil
	if v.pty == nil && !visit.Words {
		return usageError{errors.New("this needs a terminal: connect with ssh -t, play in words with the command text, or try help")}
	}
	if visit.Words && len(v.config.Games) == 0 {
		return usageError{errors.New("this terminal (TERM=dumb) cannot show that: use the plain commands, which help lists")}
	}
	v.server.visits.RLock()
	defer v.server.visits.RUnlock()
	ctx, stop := context.WithCancelCause(v.ctx)
	defer stop(nil)
	defer context.AfterFunc(v.server.closing, func() { stop(errClosing) })()

	// Frames have no line ends, so they go around the session, which copies every write to convert those.
	channel := v.channel.Context().(channelContext).channel
	visit.In, visit.Out = v.channel, v.output(channel.accepted)
	visit.OnPictures = v.batching.showPictures
	visit.Env = v.channel.Environ()
	if v.pty != nil {
		visit.Env = append(visit.Env, "TERM="+v.pty.Term)
		visit.Size, visit.Resizes = tui.Size{Width: v.pty.Window.Width, Height: v.pty.Window.Height}, channel.resizes
	}
	visit.Games, visit.Manuals, visit.IdleLimit = v.config.Games, v.config.Manuals, v.config.Limits.Idle
	visit.Arcade, visit.LiveGames = v.config.Arcade, &v.config.Arcade.LiveGames
	visit.Addresses = v.config.Arcade.Addresses
	v.identify(&visit)
	v.follow(&visit.Player, stop)
	notices, stopListening := v.config.Arcade.Notices.Listen()
	defer stopListening()
	visit.Notices, visit.Message = notices, v.config.Arcade.Notices.Greeting(v.config.Arcade.Now())
	defer v.config.Arcade.Visits.Add(presence.Visit{
		Via: "ssh", From: v.channel.RemoteAddr().String(), Doing: v.label, Device: v.visitor.Device.DB, Stop: stop,
	})()
	if v.config.Arcade.Contact != "" {
		visit.Contact = "Contact: " + v.config.Arcade.Contact
	}

	err := tui.Run(ctx, visit)
	switch unsaved := errors.Is(err, tui.ErrNotSaved); {
	case errors.Is(err, tui.ErrIdle) && unsaved:
		return fmt.Errorf("goodbye: no key was pressed for %v, and %w", v.config.Limits.Idle, tui.ErrNotSaved)
	case errors.Is(err, tui.ErrIdle):
		return fmt.Errorf("goodbye: no key was pressed for %v", v.config.Limits.Idle)
	case errors.Is(err, errClosing) && !unsaved && v.channel.PublicKey() != nil:
		return fmt.Errorf("%w; any game in progress is saved", err)
	case errors.Is(err, store.ErrDropped):
		return errors.New("goodbye: this key no longer belongs to a player, and nothing is kept for it")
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

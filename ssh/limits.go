package ssh

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/server/subnet"

	charmssh "charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

// Limits bound what visitors can take.
type Limits struct {
	Handshake   time.Duration // to log in, which includes a person answering their client's questions
	Idle        time.Duration // without input
	Stall       time.Duration // for a client to take one write
	Connections int
	PerAddress  int
	Channels    int // on one connection
}

// DefaultLimits suit a small server.
var DefaultLimits = Limits{
	Handshake:   2 * time.Minute,
	Idle:        15 * time.Minute,
	Stall:       15 * time.Second,
	Connections: 1000,
	PerAddress:  48, // a classroom of 40, and a few who are reconnecting
	Channels:    4,
}

// mostRefusals is how many visitors at once may stay long enough to be told why
// they cannot, and refusalTime is how long. Any more are simply disconnected.
const (
	mostRefusals = 32
	refusalTime  = 10 * time.Second
)

// A connLimiter counts connections, and refuses those over the limits.
type connLimiter struct {
	limits  Limits
	logins  logins
	refused func(why string)

	mu        sync.Mutex
	admitted  int
	byAddress subnet.Tally
	refusing  int
}

// A connState is what the limiter knows about one connection.
type connState struct {
	conn     net.Conn
	address  netip.Prefix
	refusal  string // why it may not stay, if it may not
	channels atomic.Int32
	batching batching

	mu       sync.Mutex
	commands int         // that are running
	hangUp   *time.Timer // runs while there are none, since keepalives are not input
}

// countCommands adds to the number of running commands.
func (c *connState) countCommands(by int, idle time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.commands += by
	if c.commands == 0 {
		c.hangUp.Reset(idle)
	} else {
		c.hangUp.Stop()
	}
}

type connStateKey struct{}

func newConnLimiter(limits Limits) *connLimiter {
	return &connLimiter{limits: limits, refused: func(string) {}}
}

// accept takes a connection, which has no place among the players until it has logged in.
func (l *connLimiter) accept(ctx charmssh.Context, conn net.Conn) net.Conn {
	c := &connState{conn: conn, address: subnet.Of(conn.RemoteAddr().String())}
	ctx.SetValue(connStateKey{}, c)
	l.logins.add(c, l.limits.PerAddress+mostRefusals)
	context.AfterFunc(ctx, func() { l.logins.remove(c) })
	return newRawConn(conn, &c.batching)
}

// onLogin returns the function that hears of each of a connection's attempts to log in.
func (l *connLimiter) onLogin(ctx charmssh.Context) func(gossh.ConnMetadata, string, error) {
	return func(_ gossh.ConnMetadata, _ string, err error) {
		if err == nil {
			l.admit(ctx, ctx.Value(connStateKey{}).(*connState))
		}
	}
}

func (l *connLimiter) admit(ctx context.Context, c *connState) {
	l.logins.remove(c)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case !l.byAddress.Fits(c.address, 1, int64(l.limits.PerAddress)):
		c.refusal = fmt.Sprintf("Sorry, the limit is %d connections from one address. Close one, and try again.", l.limits.PerAddress)
	case l.admitted >= l.limits.Connections:
		c.refusal = fmt.Sprintf("Sorry, the arcade is full, with its limit of %d connections. Please try again later.", l.limits.Connections)
	}
	if c.refusal != "" {
		l.refused(c.refusal)
	}
	if c.refusal != "" && l.refusing >= mostRefusals {
		c.conn.Close()
		return
	}
	l.count(c, +1)
	stay := l.limits.Idle
	if c.refusal != "" {
		stay = min(l.limits.Handshake, refusalTime)
	}
	c.hangUp = time.AfterFunc(stay, func() { c.conn.Close() })
	context.AfterFunc(ctx, func() {
		c.countCommands(+1, l.limits.Idle) // for good, so that no timer keeps the connection in memory
		l.mu.Lock()
		defer l.mu.Unlock()
		l.count(c, -1)
	})
}

func (l *connLimiter) count(c *connState, by int) {
	if c.refusal != "" {
		l.refusing += by
		return
	}
	l.admitted += by
	l.byAddress.Add(c.address, int64(by))
}

func (l *connLimiter) openChannel(server *charmssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx charmssh.Context) {
	c := ctx.Value(connStateKey{}).(*connState)
	defer c.channels.Add(-1)
	if int(c.channels.Add(1)) > l.limits.Channels {
		channel.Reject(gossh.ResourceShortage, fmt.Sprintf("the limit is %d channels on one connection", l.limits.Channels))
		return
	}
	serveChannel(server, conn, channel, ctx)
}

// refuse is the middleware that tells a refused visitor why.
func (l *connLimiter) refuse(next charmssh.Handler) charmssh.Handler {
	return func(session charmssh.Session) {
		c := session.Context().Value(connStateKey{}).(*connState)
		if c.refusal != "" {
			wish.Fatalln(session, c.refusal)
			return
		}
		c.countCommands(+1, l.limits.Idle)
		defer c.countCommands(-1, l.limits.Idle)
		next(session)
	}
}

package ssh

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	charmssh "charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/world"
)

// Limits bound what visitors can take.
type Limits struct {
	Handshake   time.Duration
	Idle        time.Duration // without input
	Stall       time.Duration // for a client to take one write
	Connections int
	PerAddress  int
	Channels    int // on one connection
}

// DefaultLimits suit a small server.
var DefaultLimits = Limits{
	Handshake:   10 * time.Second,
	Idle:        15 * time.Minute,
	Stall:       15 * time.Second,
	Connections: 1000,
	PerAddress:  16,
	Channels:    4,
}

// mostRefusals is how many visitors at once may stay long enough to be told why
// they cannot. Any more are simply disconnected.
const mostRefusals = 32

// A door counts who is inside.
type door struct {
	Limits

	mu        sync.Mutex
	inside    int
	byAddress map[netip.Prefix]int
	refusing  int
}

// A ticket is what the door knows about one connection.
type ticket struct {
	refusal  string // why it may not stay, if it may not
	channels atomic.Int32

	mu       sync.Mutex
	commands int         // that are running
	hangUp   *time.Timer // runs while there are none, since keepalives are not input
}

// occupy counts a command in or out.
func (t *ticket) occupy(by int, idle time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.commands += by; t.commands == 0 {
		t.hangUp.Reset(idle)
	} else {
		t.hangUp.Stop()
	}
}

type ticketKey struct{}

func newDoor(limits Limits) *door { return &door{Limits: limits, byAddress: map[netip.Prefix]int{}} }

func (d *door) admit(ctx charmssh.Context, conn net.Conn) net.Conn {
	d.mu.Lock()
	defer d.mu.Unlock()
	t, address := &ticket{}, world.Network(conn.RemoteAddr().String())
	switch {
	case d.byAddress[address] >= d.PerAddress:
		t.refusal = fmt.Sprintf("Sorry, the limit is %d connections from one address. Close one, and try again.", d.PerAddress)
	case d.inside >= d.Connections:
		t.refusal = fmt.Sprintf("Sorry, the arcade is full, with its limit of %d connections. Please try again later.", d.Connections)
	}
	if t.refusal != "" && d.refusing >= mostRefusals {
		return nil
	}
	ctx.SetValue(ticketKey{}, t)
	d.count(t, address, +1)
	stay := d.Idle
	if t.refusal != "" {
		stay = d.Handshake
	}
	t.hangUp = time.AfterFunc(stay, func() { conn.Close() })
	context.AfterFunc(ctx, func() {
		t.occupy(+1, d.Idle) // for good, so that no timer keeps the connection in memory
		d.mu.Lock()
		defer d.mu.Unlock()
		d.count(t, address, -1)
	})
	return quieten(conn)
}

func (d *door) count(t *ticket, address netip.Prefix, by int) {
	if t.refusal != "" {
		d.refusing += by
		return
	}
	d.inside += by
	if d.byAddress[address] += by; d.byAddress[address] == 0 {
		delete(d.byAddress, address)
	}
}

func (d *door) openChannel(server *charmssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx charmssh.Context) {
	t := ctx.Value(ticketKey{}).(*ticket)
	defer t.channels.Add(-1)
	if int(t.channels.Add(1)) > d.Channels {
		channel.Reject(gossh.ResourceShortage, fmt.Sprintf("the limit is %d channels on one connection", d.Channels))
		return
	}
	serveChannel(server, conn, channel, ctx)
}

// turnAway is the middleware that tells a refused visitor why.
func (d *door) turnAway(next charmssh.Handler) charmssh.Handler {
	return func(session charmssh.Session) {
		t := session.Context().Value(ticketKey{}).(*ticket)
		if t.refusal != "" {
			wish.Fatalln(session, t.refusal)
			return
		}
		t.occupy(+1, d.Idle)
		defer t.occupy(-1, d.Idle)
		next(session)
	}
}

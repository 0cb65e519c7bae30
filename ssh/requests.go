package ssh

import (
	"context"

	charmssh "charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/ssh/tui"
)

// The library keeps every variable that a client sends.
const (
	mostVariables     = 64
	mostVariableBytes = 1 << 10
)

// A filteredChannel lets the library grant only the requests that the arcade has
// a use for. It takes changes of the window itself: the library would block, even
// past the connection's end, on one that came before any command.
type filteredChannel struct {
	gossh.NewChannel
	resizes  chan tui.Size // holds the latest
	accepted gossh.Channel
	open     context.Context // ends when the channel does, though its connection may go on
	closed   context.CancelFunc
}

// A channelContext brings a channel to its session.
type channelContext struct {
	charmssh.Context
	channel *filteredChannel
}

func serveChannel(server *charmssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx charmssh.Context) {
	filtered := &filteredChannel{NewChannel: channel, resizes: make(chan tui.Size, 1)}
	filtered.open, filtered.closed = context.WithCancel(ctx)
	defer filtered.closed()
	charmssh.DefaultSessionHandler(server, conn, filtered, channelContext{ctx, filtered})
}

func (c *filteredChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := c.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	c.accepted = channel
	filtered := make(chan *gossh.Request)
	go c.filter(requests, filtered)
	return channel, filtered, nil
}

func (c *filteredChannel) filter(in <-chan *gossh.Request, out chan<- *gossh.Request) {
	defer close(out)
	variables := 0
	for request := range in {
		allowed := false
		switch request.Type {
		case "pty-req", "shell", "exec":
			allowed = true
		case "env":
			variables++
			allowed = variables <= mostVariables && len(request.Payload) <= mostVariableBytes
		case "window-change":
			c.resize(request.Payload)
		}
		if !allowed {
			request.Type = "refused" // the library says no, so that all answers stay in order
		}
		out <- request
	}
}

func (c *filteredChannel) resize(payload []byte) {
	var window struct {
		Columns, Rows uint32
		Pixels        []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &window) != nil {
		return
	}
	select {
	case <-c.resizes:
	default:
	}
	c.resizes <- tui.Size{Width: int(window.Columns), Height: int(window.Rows)}
}

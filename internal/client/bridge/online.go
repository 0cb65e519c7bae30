package bridge

import (
	"arcade/internal/client/online"
)

// Online is the calls by which the page tells the client about the server.
type Online struct {
	online *online.Online
	server online.Server
}

// Connect says that the site has a server behind it.
func (o Online) Connect(addresses online.Addresses) {
	o.online.Connect(o.server, online.Config{Addresses: addresses, HasDevice: true, SyncSaves: true})
	o.online.RefreshAccount()
}

// RefreshAccount asks the server who the player is, and for their latest game.
func (o Online) RefreshAccount() { o.online.RefreshAccount() }

// RaceLinked says that the socket of a race has opened, or been lost.
func (o Online) RaceLinked(up bool) { o.online.Racer.Linked(up) }

// RaceMessage takes a message from that socket.
func (o Online) RaceMessage(message string) { o.online.Racer.Receive(message) }

// Package online is a player's side of the server: world tables, their name and
// devices, the saved game that follows them, and live races. It listens to the
// cabinet's events, and leaves every question for the player to the menu.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package online

import (
	"strconv"

	"arcade/internal/client/cabinet"
)

// Online is one cabinet's connection to a server. Until it is connected it does nothing.
type Online struct {
	Server  Server   // nil without one
	Account *Account // nil unless this device can be a player's
	Sync    *SaveSync
	Racer   *Racer

	cabinet   *cabinet.Cabinet
	addresses Addresses
}

// Config is what a front end knows about its connection.
type Config struct {
	Addresses Addresses
	// HasDevice says that the visitor can claim a name: they have a browser or an SSH key.
	HasDevice bool
	// SyncSaves says that the device has a storage of its own, whose saved games are
	// to be kept in step with the server's. A terminal uses the server's storage itself.
	SyncSaves bool
}

// New returns a connection that has no server yet.
func New(c *cabinet.Cabinet) *Online {
	o := &Online{cabinet: c, Sync: &SaveSync{cabinet: c}, Racer: &Racer{cabinet: c}}
	c.Listen(o.Racer.hear)
	c.Listen(o.Sync.hear)
	return o
}

// Connect gives the player a server. It sends nothing.
func (o *Online) Connect(server Server, config Config) {
	o.Server, o.addresses = server, config.Addresses
	o.Racer.server, o.Racer.addresses = server, config.Addresses
	if config.HasDevice {
		o.Account = NewAccount(server, config.Addresses, o.accountChanged)
	}
	if config.SyncSaves {
		o.Sync.server, o.Sync.unlinked = server, o.RefreshAccount
	}
	o.cabinet.Dialogs.Rebuild() // the one on top may now have more to offer
}

// RefreshAccount asks who the player is, and so also for their latest game.
func (o *Online) RefreshAccount() {
	if o.Account != nil {
		o.Account.Refresh()
	}
}

func (o *Online) accountChanged(note string) {
	c := o.cabinet
	c.Player.SetName(o.Account.Profile().Name)
	if note != "" {
		c.Messages.Tell(note)
	}
	o.Sync.follow(o.playerKey())
	c.Own.CatchUp() // a link may have changed the storage itself
	c.Redraw()
}

// playerKey is how a browser's storage names the player, or "" if the device is no
// player's. Arcades on one origin share that storage, and may each have a player 1.
func (o *Online) playerKey() string {
	id := o.Account.Profile().ID
	if id == 0 {
		return ""
	}
	return strconv.FormatInt(id, 10) + " " + o.addresses.sitePath()
}

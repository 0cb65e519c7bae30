// Package online is a player's side of the server: world tables, their name and
// devices, the saved game that follows them, and live races. It listens to the
// cabinet's events, and leaves every question for the player to the menu.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package online

import (
	"arcade/internal/api"
	"arcade/internal/client/cabinet"
)

// A World is the server behind an arcade. Each method returns at once, and
// calls reply later, as the front end calls any of the cabinet's own methods.
type World interface {
	Scores(table string, reply func([]api.Standing, error))
	// Record fetches the record of a standing.
	Record(id string, reply func(record string, err error))
	// Submit's verdict is a sentence for the player.
	Submit(name, record string, witnessed bool, reply func(verdict string, err error))
	// Deposit leaves a record to be collected by its code, for an hour.
	Deposit(record string, reply func(code string, err error))
	Collect(code string, reply func(record string, err error))
}

// Online is one cabinet's connection to a server. Until it is connected it does nothing.
type Online struct {
	World   World    // nil without a server
	Account *Account // nil unless this device can be a player's
	Sync    *SaveSync
	Racer   *Racer

	cabinet *cabinet.Cabinet
}

// New returns a connection that has no server yet.
func New(c *cabinet.Cabinet) *Online {
	o := &Online{cabinet: c, Sync: &SaveSync{cabinet: c}, Racer: &Racer{cabinet: c}}
	c.Listen(o.Racer.hear)
	c.Listen(o.Sync.hear)
	return o
}

// Connect gives the player a server.
func (o *Online) Connect(world World) {
	o.World = world
	o.cabinet.Dialogs.Rebuild() // the one on top may now have more to offer
}

// ConnectRaces gives the player a server that referees races.
func (o *Online) ConnectRaces(races Races) {
	o.Racer.server = races
	o.cabinet.Dialogs.Rebuild()
}

// ConnectAccount lets the player claim a name and link devices. With a save
// server, the saved game is also kept in step with that, once the player is known.
// The last argument is what follows "ssh" to reach the server, if that is known.
func (o *Online) ConnectAccount(server AccountServer, saves SaveServer, ssh string) {
	o.Sync.server, o.Sync.unlinked = saves, o.RefreshAccount
	o.Account = &Account{Server: server, SSH: ssh, Changed: o.follow}
	o.cabinet.Dialogs.Rebuild()
}

// RefreshAccount asks who the player is, and so also for their latest game.
func (o *Online) RefreshAccount() {
	if o.Account != nil {
		o.Account.Refresh()
	}
}

// follow takes what the server has just said of the player.
func (o *Online) follow(p Profile) {
	c := o.cabinet
	c.Player.SetName(p.Name)
	if p.Note != "" {
		c.Messages.Tell(p.Note)
	}
	o.Sync.follow(p.ID)
	c.Own.CatchUp() // a link may have changed the storage itself
	c.Redraw()
}

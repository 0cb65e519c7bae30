// Package online is a player's side of the server: world tables, their name and
// devices, the saved game that follows them, and live races. It listens to the
// cabinet's events, and leaves every question for the player to the menu.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package online

import (
	"strconv"

	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
)

// Online is one cabinet's connection to a server. Until it is connected it does nothing.
type Online struct {
	Server  Server   // nil without one
	Account *Account // nil unless this device can be a player's
	Sync    *SaveSync
	Racer   *Racer
	// Connected is called once there is a server.
	Connected func()

	cabinet   *cabinet.Cabinet
	addresses Addresses

	offered map[string]bool // the records of daily results that have been sent during this visit

	claiming    bool // a claim has not been answered yet
	claimFailed bool // the last answer was that a claim did not reach the server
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
	o := &Online{cabinet: c, Sync: newSaveSync(c), Racer: &Racer{cabinet: c}, Connected: func() {}, offered: map[string]bool{}}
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
	o.Connected()
	o.cabinet.Dialogs.Rebuild() // the one on top may now have more to offer
}

// Addresses returns how other people reach the arcade.
func (o *Online) Addresses() Addresses { return o.addresses }

// RefreshAccount asks who the player is, and so also for their latest game.
func (o *Online) RefreshAccount() {
	if o.Account != nil {
		o.Account.Refresh()
	}
}

func (o *Online) accountChanged(note string) {
	c := o.cabinet
	c.SetClaimedName(o.Account.Profile().Name)
	o.claimWaitingName()
	if note != "" {
		c.Messages.Tell(note)
	}
	o.SetInClub(o.Account.Profile().InClub)
	o.FetchResults(o.playerKey())
	o.Sync.follow(o.playerKey())
	c.Own.CatchUp() // a link may have changed the storage itself
	c.Redraw()
}

// Enter sends a finished game to its world table.
func (o *Online) Enter(f player.Finished, reply func(verdict string, err error)) {
	if f.Daily != nil {
		o.sendResult(o.cabinet.Player, f.Match.Record(), reply)
	} else {
		o.submit(f.Match.Record(), f.Witnessed, reply)
	}
}

// submit sends a record under the player's name. A name that is waiting to be claimed
// is claimed first, so that the entry is not a guest's.
func (o *Online) submit(record string, witnessed bool, reply func(verdict string, err error)) {
	submit := func() { o.Server.Submit(o.cabinet.Player.Identity.Name(), record, witnessed, reply) }
	if o.Account == nil || !o.cabinet.Player.Identity.ClaimWaits() || o.claiming {
		submit()
		return
	}
	o.Claim(o.cabinet.Player.Identity.Name(), func(error) { submit() })
}

// Claim claims a name, and calls done with the server's refusal. If the server cannot be
// reached, the name is kept on this device and is claimed later, and done gets nil.
func (o *Online) Claim(name string, done func(refusal error)) {
	c := o.cabinet
	o.claiming = true
	o.Account.Claim(name, func(note string, err error) {
		unreached := err != nil && api.CodeOf(err) == "" && c.Player.Identity.ClaimedName() == ""
		c.Player.Identity.SetClaimWaits(unreached)
		o.claiming, o.claimFailed = false, unreached
		switch {
		case unreached:
			c.Rename(name)
			err = nil
		case err == nil:
			c.SetClaimedName(o.Account.Profile().Name)
		}
		if note != "" {
			c.Messages.Tell(note)
		}
		done(err)
	})
}

// claimWaitingName follows each answer about the player, but for the failure of a claim.
func (o *Online) claimWaitingName() {
	identity, failed := o.cabinet.Player.Identity, o.claimFailed
	o.claimFailed = false
	if failed || o.claiming || !identity.ClaimWaits() {
		return
	}
	o.Claim(identity.Name(), func(refusal error) {
		if refusal != nil {
			o.cabinet.Messages.Tell("Your name was not claimed: " + refusal.Error() + ". You can change it in Settings.")
		}
	})
}

// playerKey is how a browser's storage names the player, or "" if the device is no
// player's. Arcades on one origin share that storage, and may each have a player 1.
func (o *Online) playerKey() string {
	id := o.Account.Profile().ID
	if id == 0 {
		return ""
	}
	return strconv.FormatInt(id, 10) + " " + o.addresses.Path
}

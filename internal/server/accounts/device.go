// Package accounts knows who a visitor is: players, their names, and the SSH keys
// and browsers that are their devices.
package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/server/limits"
	"arcade/internal/server/refusal"
	"arcade/internal/server/secret"
	"arcade/internal/server/store"
)

// Accounts recognises the devices that come to a server.
type Accounts struct {
	Games    []*game.Game
	DB       *store.DB
	Names    Names
	Refusals *refusal.Reporter
	Watchers Watchers
	// BackupDays is how many daily backups the server keeps.
	BackupDays int
}

// A Device is the SSH key or browser that a visitor has proved to be theirs. A guest's has proved nothing.
type Device struct {
	// DB is the database as this device uses it.
	DB *store.Client

	accounts  *Accounts
	allowance limits.Allowance
	guest     bool
}

func (a *Accounts) device(from limits.Allowance, credential, label string) *Device {
	return &Device{DB: a.DB.Client(credential, label, from.Network), accounts: a, allowance: from, guest: credential == ""}
}

// Guest returns the device of a visitor for whom nothing is kept.
func (a *Accounts) Guest(from limits.Allowance) *Device { return a.device(from, "", "") }

// WithKey returns the device that has proved an SSH key. It is also given
// whatever was kept under a former fingerprint of the key, if that is not empty.
func (a *Accounts) WithKey(ctx context.Context, from limits.Allowance, fingerprint, former string) (*Device, error) {
	d := a.device(from, fingerprint, "SSH key "+fingerprint)
	if former != "" {
		a.Refusals.FromStore(d.DB.Inherit(ctx, former, a.Games)) // which logs a failure; it is tried again at the next visit
	}
	p, err := d.DB.Player(ctx)
	if errors.Is(err, store.ErrBanned) {
		return nil, a.Refusals.FromStore(err)
	}
	d.allowance = from.As(fingerprint) // a new key has no player yet
	if p.ID != 0 {
		d.allowance = allowanceOf(p, from)
	}
	d.DB.NoteVisit(ctx)
	return d, nil
}

// WithToken returns the browser that was given a token.
func (a *Accounts) WithToken(ctx context.Context, from limits.Allowance, token string) (*Device, error) {
	d := a.device(from, secret.Hash(token), "")
	p, err := d.Player(ctx)
	if err != nil {
		return nil, err
	}
	if p.ID == 0 {
		return nil, a.Refusals.FromStore(store.ErrDropped)
	}
	d.allowance = allowanceOf(p, from)
	d.DB.NoteVisit(ctx)
	return d, nil
}

// allowanceOf returns the allowance that all of a player's devices share.
func allowanceOf(p store.Player, from limits.Allowance) limits.Allowance {
	return from.As(strconv.FormatInt(p.ID, 10))
}

// Allowance returns what the device's requests count against.
func (d *Device) Allowance() limits.Allowance { return d.allowance }

// NewBrowser returns a browser's account and its token, which is good once it has claimed a name or used a code.
func (a *Accounts) NewBrowser(from limits.Allowance, label string) (account Account, token string) {
	token = rand.Text()
	return Account{a.device(from, secret.Hash(token), label)}, token
}

// IsGuest reports whether nothing can be kept for the device.
func (d *Device) IsGuest() bool { return d.guest }

// Player returns whose the device is now. A guest or newcomer has no ID and no name.
func (d *Device) Player(ctx context.Context) (store.Player, error) {
	p, err := d.DB.Player(ctx)
	return p, d.accounts.Refusals.FromStore(err)
}

package world

import (
	"strings"
	"time"

	"arcade/internal/server/store"
)

// LinkLife is how long a code for linking a device lasts.
const LinkLife = 10 * time.Minute

const linkDigits = 12

// An Account is what a visitor may do about their player.
type Account struct{ v *Visitor }

// Account returns the visitor's, or a refusal for a guest.
func (v *Visitor) Account() (Account, error) {
	if !v.device {
		return Account{}, v.w.Refuse(Stranger, "that is for players: claim a name, or link this device")
	}
	return Account{v}, nil
}

// A Profile is a player and their devices. Its JSON is the HTTP API's.
type Profile struct {
	store.Player
	Devices []store.Device `json:"devices"`
}

// Profile returns the player as they are now.
func (a Account) Profile() (p Profile, err error) {
	p.Player, err = a.v.db.Player()
	if err == nil {
		p.Devices, err = a.v.db.Devices()
	}
	return p, a.v.w.Stored(err)
}

// Claim gives the player a name, in place of any that they had.
func (a Account) Claim(typed string) error {
	name, err := a.v.w.CheckName(typed)
	if err != nil {
		return err
	}
	return a.change(func() error { return a.v.db.Claim(name) })
}

// SetWatchable stores whether others may watch the player's games.
func (a Account) SetWatchable(watchable bool) error {
	return a.change(func() error { return a.v.db.SetWatchable(watchable) })
}

// NewLink returns a code by which one other device can join the player.
func (a Account) NewLink() (string, error) {
	code := newCode(linkDigits)
	return code, a.change(func() error { return a.v.db.AddLink(hashed(code), LinkLife) })
}

// Link joins the visitor's device to the player that a code came from. The
// notice is what they should know.
func (a Account) Link(code string) (notice string, err error) {
	var setAside []string
	err = a.change(func() (err error) {
		setAside, err = a.v.db.Link(hashed(readCode(code)), a.v.w.Games)
		return err
	})
	if err != nil || setAside == nil {
		return "", err
	}
	return "Both devices had their own, so this one's have been set aside: " + strings.Join(setAside, ", ") +
		". To bring one back, choose Share and transfer in a game's menu.", nil
}

// Unlink drops a device, named by its ID or its key's fingerprint.
func (a Account) Unlink(device string) error {
	return a.change(func() error { return a.v.db.Unlink(device) })
}

// Forget deletes the player with their devices, games, entries and seats in races.
func (a Account) Forget() error {
	p, err := a.v.Player()
	if err != nil {
		return err
	}
	return a.v.w.Stored(a.v.w.DB.Players().Forget(p.ID))
}

func (a Account) change(do func() error) error {
	if err := a.v.Admit(); err != nil {
		return err
	}
	return a.v.w.Stored(do())
}

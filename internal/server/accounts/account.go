package accounts

import (
	"context"
	"strings"
	"time"

	"arcade/internal/api"
	"arcade/internal/server/secret"
)

// LinkLife is how long a code for linking a device lasts.
const LinkLife = 10 * time.Minute

// LinkDigits is the length of a code for linking a device.
const LinkDigits = 12

// An Account is what a visitor may do about their player.
type Account struct{ device *Device }

// Account returns the device's account, or a refusal for a guest.
func (d *Device) Account() (Account, error) {
	if d.guest {
		return Account{}, d.accounts.Refusals.New(api.Stranger, "that is for players: claim a name, or link this device")
	}
	return Account{d}, nil
}

// Profile returns the player as they are now.
func (a Account) Profile(ctx context.Context) (api.Profile, error) {
	p, err := a.device.Player(ctx)
	if err != nil {
		return api.Profile{}, err
	}
	inClub, err := a.device.accounts.DB.Clubs().HasMember(ctx, p.ID)
	if err != nil {
		return api.Profile{}, a.device.accounts.Refusals.FromStore(err)
	}
	devices, err := a.device.DB.Devices(ctx)
	profile := api.Profile{ID: p.ID, Name: p.Name, LostName: p.LostName, Watchable: p.Watchable, InClub: inClub, Devices: []api.Device{}, BackupDays: a.device.accounts.BackupDays}
	for _, d := range devices {
		profile.Devices = append(profile.Devices, api.Device{ID: d.ID, Label: d.Label, Seen: d.Seen, Current: d.Current})
	}
	return profile, a.device.accounts.Refusals.FromStore(err)
}

// Claim gives the player a name, in place of any that they had.
func (a Account) Claim(ctx context.Context, typed string) error {
	name, err := a.device.accounts.Names.Check(typed)
	if err != nil {
		return err
	}
	return a.change(func() error { return a.device.DB.Claim(ctx, name) })
}

// SetWatchable stores whether others may watch the player's games.
func (a Account) SetWatchable(ctx context.Context, watchable bool) error {
	return a.change(func() error { return a.device.DB.SetWatchable(ctx, watchable) })
}

// NewLink returns a code by which one other device can join the player.
func (a Account) NewLink(ctx context.Context) (string, error) {
	code := secret.NewCode(LinkDigits)
	return code, a.change(func() error { return a.device.DB.AddLink(ctx, secret.Hash(code), LinkLife) })
}

// Link joins the visitor's device to the player that a code came from. The
// notice is what they should know.
func (a Account) Link(ctx context.Context, code string) (notice string, err error) {
	var setAside []string
	err = a.change(func() (err error) {
		setAside, err = a.device.DB.Link(ctx, secret.Hash(secret.ReadCode(code)), a.device.accounts.Games)
		return err
	})
	if err != nil || setAside == nil {
		return "", err
	}
	return "Both devices had their own, so this one's have been set aside: " + strings.Join(setAside, ", ") +
		". To bring one back, open a game's menu, and choose More, Share and transfer, and then Backups.", nil
}

// Unlink drops a device, named by its ID or its key's fingerprint.
func (a Account) Unlink(ctx context.Context, device string) error {
	return a.change(func() error { return a.device.DB.Unlink(ctx, device) })
}

// Forget deletes the player with their devices, games, entries and seats in races.
func (a Account) Forget(ctx context.Context) error {
	p, err := a.device.Player(ctx)
	if err != nil {
		return err
	}
	return a.device.accounts.Refusals.FromStore(a.device.accounts.DB.Players().Forget(ctx, p.ID))
}

func (a Account) change(do func() error) error {
	if err := a.device.allowance.Admit(); err != nil {
		return err
	}
	return a.device.accounts.Refusals.FromStore(do())
}

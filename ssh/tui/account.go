package tui

import (
	"cmp"
	"errors"
	"strconv"

	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/server/store"
	"arcade/internal/server/world"
)

// accountServer is the [online.AccountServer] of a visitor with a key.
type accountServer struct {
	account world.Account
	app     *app
}

// accountServer returns nil for anybody else.
func (a *app) accountServer() online.AccountServer {
	if a.config.Visitor == nil || !a.config.Visitor.HasDevice() {
		return nil
	}
	own, _ := a.config.Visitor.Account() // which any device has
	return accountServer{own, a}
}

// accountPages are the dialogs as the lobby shows them.
func (a *app) accountPages() *menu.AccountPages {
	own := &online.Account{Server: a.accountServer(), SSH: a.config.Addresses.SSH, Changed: func(online.Profile) { a.pages.stale = true }}
	return &menu.AccountPages{Account: own, Dialogs: &a.dialogs, Spectators: a.identity.spectators()}
}

// change makes one, and replies with the profile as it then is.
func (s accountServer) change(reply func(online.Profile, error), do func() error) {
	fetch(s.app.tasks, func() (online.Profile, error) {
		if err := do(); err != nil {
			return online.Profile{}, err
		}
		stored, err := s.account.Profile()
		if errors.Is(err, store.ErrDropped) { // by this very change
			err = nil
		}
		profile := online.Profile{Name: stored.Name}
		for _, d := range stored.Devices {
			profile.Devices = append(profile.Devices, online.Device{ID: strconv.FormatInt(d.ID, 10), Label: d.Label, Seen: d.Seen, Current: d.Current})
		}
		return profile, err
	}, func(profile online.Profile, err error) {
		if err == nil {
			s.app.identity.rename(profile.Name)
		}
		reply(profile, err)
	})
}

func (s accountServer) Profile(reply func(online.Profile, error)) {
	s.change(reply, func() error { return nil })
}

func (s accountServer) Claim(name string, reply func(online.Profile, error)) {
	s.change(reply, func() error { return s.account.Claim(name) })
}

func (s accountServer) Link(code string, reply func(online.Profile, error)) {
	var notice string
	s.change(func(profile online.Profile, err error) {
		profile.Note = notice
		reply(profile, err)
	}, func() (err error) {
		notice, err = s.account.Link(code)
		return err
	})
}

func (s accountServer) Unlink(device string, reply func(online.Profile, error)) {
	s.change(reply, func() error { return s.account.Unlink(device) })
}

func (s accountServer) Forget(reply func(online.Profile, error)) { s.change(reply, s.account.Forget) }

func (s accountServer) NewLink(reply func(string, error)) {
	fetch(s.app.tasks, s.account.NewLink, reply)
}

func (s accountServer) ExportPlayer(reply func(string, error)) {
	fetch(s.app.tasks, func() (string, error) {
		return "A terminal cannot take a file. In another, run:\nssh " + cmp.Or(s.app.config.Addresses.SSH, "HOST") + " export --all > arcade-player.json", nil
	}, reply)
}

package cabinet

import (
	"strings"

	"arcade/internal/client/account"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// A SaveServer keeps a player's saved game for a front end whose storage is its own.
type SaveServer interface {
	// Exchange answers as [player.ServerSave.Put] does if the request sends a game
	// and is not stale, and otherwise as [player.ServerSave.Get] does.
	Exchange(request player.SaveRequest, reply func(player.SaveAnswer, error))
}

// ConnectAccount offers the player's name and devices in the menu. With a save
// server, the saved game is also kept in step with that, once the player is known.
// The last argument is as in [account.Pages].
func (c *Cabinet) ConnectAccount(server account.Server, saves SaveServer, ssh string) {
	d := c.display
	c.sync = saveSync{d: d, own: c.ownGame, server: saves, unlinked: c.RefreshAccount}
	c.menu.account = &account.Pages{Server: server, SSH: ssh, Dialogs: &d.dialogs, Replied: func(p account.Profile) {
		c.SetName(p.Name)
		if p.Note != "" {
			d.tell(p.Note)
		}
		met := c.sync.who == p.ID
		c.sync.who = p.ID
		c.SyncSave(true)
		if !met && saves != nil && p.ID != "" {
			for _, g := range d.config.Games {
				if g.ID != d.game.ID {
					c.sync.first(c.storagePages.playerOf(g).Saves.SyncWith(p.ID))
				}
			}
		}
		c.ownGame.catchUp() // a link may have changed the storage itself
		d.redraw()
	}}
	d.dialogs.Rebuild()
}

// first has the save of a game that is not open follow a device that has just become
// a player's. A clash, or a failure, is left to that game's own page.
func (s *saveSync) first(sync player.Sync) {
	if sync.Begun() {
		return
	}
	request, err := sync.Request(s.d.config.Seed)
	if err != nil {
		return
	}
	s.server.Exchange(request, func(answer player.SaveAnswer, err error) {
		if err != nil || answer.Unlinked {
			return
		}
		if step, _ := sync.Receive(request, answer); step == player.SyncCompare {
			sync.Meet(answer)
		}
	})
}

// RefreshAccount asks who the player is, and so also for their latest game.
func (c *Cabinet) RefreshAccount() {
	if c.menu.account != nil {
		c.menu.account.Refresh()
	}
}

// SetName gives the name that the player has claimed, or "".
func (c *Cabinet) SetName(name string) {
	c.display.config.Name = name
	c.display.player.SetName(name)
}

// SyncSave sends the saved game if it has changed, unless it is being played.
// With look it asks for the server's even if not, and tries again what has failed.
func (c *Cabinet) SyncSave(look bool) { c.sync.exchange(look) }

// saveSync has the saved game follow the player between devices.
type saveSync struct {
	d      *display
	own    *ownGame
	server SaveServer // nil if there is none
	who    string     // empty until the device is a player's
	// unlinked is called when the server no longer knows the device.
	unlinked func()

	waiting  bool    // for an answer
	lookNext bool    // once that has come
	tried    *string // the save that was last sent, which is not sent twice unasked
	playing  bool    // as of the last call
	putOff   bool    // the server's game waits for the player to finish with a dialog
	declined string  // the server's version that the player would not choose about
}

func (s *saveSync) exchange(look bool) {
	if s.server == nil {
		return
	}
	// A page that was left in sight has had no other reason to look.
	playing := s.own.underWay() && s.d.own.Phase() == game.InPlay
	if playing && !s.playing || s.putOff && !s.busy() {
		look, s.putOff = true, false
	}
	s.playing = playing
	s.lookNext = s.lookNext || look
	if s.who == "" || s.waiting {
		return
	}
	if playing && !s.lookNext {
		return
	}
	sync := s.own.saves.SyncWith(s.who)
	text, changed, err := sync.Local()
	if err != nil || !s.lookNext && (!changed || s.tried != nil && *s.tried == text) {
		return
	}
	s.lookNext, s.tried = false, nil
	if changed {
		s.tried = &text
	}
	request, err := sync.Request(s.d.config.Seed)
	if err != nil {
		return // the storage has failed, and the player has been told
	}
	s.waiting = true
	s.server.Exchange(request, func(answer player.SaveAnswer, err error) {
		if err == nil {
			err = s.receive(sync, request, answer)
		}
		const failure = "Your game is saved on this device only: "
		if err != nil && !s.playing {
			s.d.tell(failure + err.Error() + ".")
		} else if err == nil && strings.HasPrefix(s.d.Notice(), failure) {
			s.d.tell("")
		}
		s.waiting = false
		s.exchange(false)
		s.d.redraw()
	})
}

func (s *saveSync) receive(sync player.Sync, request player.SaveRequest, answer player.SaveAnswer) error {
	if answer.Unlinked {
		s.who = ""
		s.unlinked()
		return nil
	}
	step, err := sync.Receive(request, answer)
	switch {
	case err != nil:
		return err
	case step == player.SyncAgain:
		s.lookNext = true
	case step == player.SyncCompare:
		return s.meet(sync, answer)
	}
	return nil
}

// busy reports whether another game would clear away a form, a choice between two windows' games, or the last game's top score.
func (s *saveSync) busy() bool {
	prompt, open := s.d.Prompt()
	return s.d.afterHold != nil || s.own.asking(twoWindowsID) || open && (len(prompt.Fields) > 0 || s.d.own.Phase() == game.Over)
}

func (s *saveSync) meet(sync player.Sync, remote player.SaveAnswer) error {
	if mode := s.d.own.Mode; mode != game.ModeOwn && mode != game.ModeTitle || s.declined != "" && remote.Version == s.declined {
		return nil
	}
	s.putOff = s.busy()
	if s.putOff {
		return nil
	}
	var meeting player.Meeting
	err := s.own.changeStored(func() (err error) {
		meeting, err = sync.Meet(remote)
		return err
	})
	switch {
	case err != nil:
	case meeting == player.Clash:
		s.ask(sync, remote)
	case meeting == player.TheirsTaken:
		s.d.tell("This game has caught up with your other device.")
		if s.d.own.Match == nil {
			s.d.tell("Your game has ended on your other device.")
		}
		s.d.deactivate()
		s.d.dialogs.Rebuild()
	case meeting == player.TheirsEnded:
		s.tried = nil
		s.d.tell("Your other device has ended the game that it had. The one here is kept.")
		s.d.deactivate()
	default:
		s.tried = nil
	}
	return err
}

func (s *saveSync) ask(sync player.Sync, remote player.SaveAnswer) {
	const title = "Two games"
	choice := func(label, record string, takeTheirs bool) game.Button {
		return game.Button{Label: label, Detail: player.Played(record), Do: func() {
			s.d.dialogs.Report(title, s.own.changeStored(func() error { return sync.Settle(remote, takeTheirs) }))
			s.exchange(true)
		}}
	}
	ours, _, _ := sync.Local()
	s.declined = remote.Version // until they choose
	s.d.deactivate()
	s.d.dialogs.Show(&game.Dialog{
		ID: twoDevicesID, Title: title, List: true,
		Text:    "Another device of yours has a different game. Which will you go on with? The other is set aside. " + player.WhereAsides,
		Buttons: []game.Button{choice("This device's", ours, false), choice("The other device's", remote.Record, true), {Label: "Decide later"}},
	})
}

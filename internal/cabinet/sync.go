package cabinet

import (
	"strings"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/player"
)

// A SaveServer keeps a player's saved game for a front end whose storage is its own.
type SaveServer interface {
	// Exchange stores a record over a version, if send is set and that is still the
	// server's. Otherwise it answers with the server's game.
	Exchange(gameID, version string, send bool, record string, reply func(Exchanged, error))
}

// Exchanged is a [SaveServer]'s answer. It has no record if the version is the one named.
type Exchanged struct {
	Stored          bool
	Version, Record string
}

// ConnectAccount offers the player's name and devices in the menu. With a save
// server, the saved game is also kept in step with that, once the player is known.
// The last argument is as in [account.Pages].
func (c *Cabinet) ConnectAccount(server account.Server, saves SaveServer, ssh string) {
	d := c.display
	c.sync = saveSync{d: d, own: c.ownGame, server: saves}
	c.menu.account = &account.Pages{Server: server, SSH: ssh, Dialogs: &d.dialogs, Replied: func(p account.Profile) {
		if c.SetName(p.Name); p.Note != "" {
			d.tell(p.Note)
		}
		met := c.sync.who == p.ID
		c.sync.who = p.ID
		if c.SyncSave(true); !met && saves != nil && p.ID != "" {
			for _, g := range d.config.Games {
				if g.ID != d.game.ID {
					firstSync(saves, g.ID, c.storagePages.playerOf(g).Saves.SyncWith(p.ID))
				}
			}
		}
		c.ownGame.catchUp() // a link may have changed the storage itself
		d.redraw()
	}}
	d.dialogs.Rebuild()
}

// firstSync has the save of a game that is not open follow a device that has just become
// a player's. A clash, or a failure, is left to that game's own page.
func firstSync(server SaveServer, gameID string, sync player.Sync) {
	text, _, changed, err := sync.Local()
	if err != nil || sync.Begun() {
		return
	}
	server.Exchange(gameID, "", changed, text, func(answer Exchanged, err error) {
		switch {
		case err != nil:
		case answer.Stored, answer.Version == "":
			sync.Note(answer.Version, text)
		default:
			sync.Meet(player.RemoteSave{Version: answer.Version, Record: answer.Record})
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
	if s.lookNext = s.lookNext || look; s.who == "" || s.waiting {
		return
	}
	if playing && !s.lookNext {
		return
	}
	sync := s.own.saves.SyncWith(s.who)
	text, version, changed, err := sync.Local()
	if err != nil || !s.lookNext && (!changed || s.tried != nil && *s.tried == text) {
		return
	}
	if s.waiting, s.lookNext, s.tried = true, false, &text; !changed {
		text, s.tried = "", nil
	}
	s.server.Exchange(s.d.game.ID, version, changed, text, func(answer Exchanged, err error) {
		switch {
		case err != nil:
		case answer.Stored:
			err = sync.Note(answer.Version, text)
		case answer.Version != version:
			err = s.meet(sync, player.RemoteSave{Version: answer.Version, Record: answer.Record})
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

// busy reports whether another game would clear away a form, or the last one's top score.
func (s *saveSync) busy() bool {
	prompt, open := s.d.Prompt()
	return s.d.afterHold != nil || open && (len(prompt.Fields) > 0 || s.d.own.Phase() == game.Over)
}

func (s *saveSync) meet(sync player.Sync, remote player.RemoteSave) error {
	if mode := s.d.own.Mode; mode != game.ModeOwn && mode != game.ModeTitle || s.declined != "" && remote.Version == s.declined {
		return nil
	}
	if s.putOff = s.busy(); s.putOff {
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
		if s.d.tell("This game has caught up with your other device."); s.d.own.Match == nil {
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

func (s *saveSync) ask(sync player.Sync, remote player.RemoteSave) {
	const title = "Two games"
	choice := func(label, record string, takeTheirs bool) game.Button {
		return game.Button{Label: label, Detail: player.Played(record), Do: func() {
			s.d.dialogs.Report(title, s.own.changeStored(func() error { return sync.Settle(remote, takeTheirs) }))
			s.exchange(true)
		}}
	}
	ours, _, _, _ := sync.Local()
	s.declined = remote.Version // until they choose
	s.d.deactivate()
	s.d.dialogs.Show(&game.Dialog{
		ID: "two devices", Title: title, List: true,
		Text:    "Another device of yours has a different game. Which will you go on with? The other is set aside. " + player.WhereAsides,
		Buttons: []game.Button{choice("This device's", ours, false), choice("The other device's", remote.Record, true), {Label: "Decide later"}},
	})
}

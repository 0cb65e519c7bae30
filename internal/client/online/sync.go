package online

import (
	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
)

// first has the save of a game that is not open follow a device that has just become
// a player's. A clash, or a failure, is left to that game's own page.
func (s *SaveSync) first(sync player.Sync) {
	if sync.Begun() {
		return
	}
	request, err := sync.Request(s.cabinet.Seed)
	if err != nil {
		return
	}
	s.server.Exchange(request, func(answer player.SaveAnswer, err error) {
		if err != nil {
			return
		}
		if step, _ := sync.Receive(request, answer); step == player.SyncCompare {
			sync.Compare(answer)
		}
	})
}

// A Clash is two different saved games, on this device and another, of which the player must choose one.
type Clash struct {
	Ours, Theirs string // their records
	// Choose keeps one, and sets the other aside.
	Choose func(takeTheirs bool) error
}

// A SaveSync has the saved game follow the player between devices.
type SaveSync struct {
	// Busy reports whether showing another game now would interrupt the player.
	Busy func() bool
	// Ask has the player choose between two games.
	Ask func(Clash)

	cabinet *cabinet.Cabinet
	server  Server // nil unless the saves are to be kept in step
	who     string // empty until the device is a player's
	// unlinked is called when the server no longer knows the device.
	unlinked func()

	slots []*slotSync
}

// A slotSync keeps one of the player's saves in step: the main one, or a daily board's.
type slotSync struct {
	all     *SaveSync
	cabinet *cabinet.Cabinet
	saves   *player.Saves

	waiting  bool    // for an answer
	lookNext bool    // once that has come
	tried    *string // the save that was last sent, which is not sent twice unasked
	playing  bool    // as of the last call
	putOff   bool    // the server's game waits for the player to finish with a dialog
	declined string  // the server's version that the player would not choose about
	warning  string  // the notice of the last failure, to be taken down after a success
}

func newSaveSync(c *cabinet.Cabinet) *SaveSync {
	s := &SaveSync{cabinet: c}
	for _, saves := range c.Player.AllSaves {
		s.slots = append(s.slots, &slotSync{all: s, cabinet: c, saves: saves})
	}
	return s
}

// hear sends a saved game when play stops, and looks for a newer one when play begins.
func (s *SaveSync) hear(events cabinet.Events) {
	if events != cabinet.Moved {
		s.exchange(false)
	}
}

func (s *SaveSync) exchange(look bool) {
	for _, slot := range s.slots {
		slot.exchange(look)
	}
}

// follow says whose device this is, by any text that tells them from others, and looks for their games.
func (s *SaveSync) follow(who string) {
	isNew := s.who != who
	s.who = who
	s.exchange(true)
	if !isNew || s.server == nil || who == "" {
		return
	}
	for _, g := range s.cabinet.Games {
		if g.ID == s.cabinet.Game.ID {
			continue
		}
		for _, saves := range s.cabinet.PlayerOf(g).AllSaves {
			if !saves.IsDaily() || saves.Exists() { // another device's daily board is fetched by its own game's page
				s.first(saves.SyncWith(who))
			}
		}
	}
}

// exchange sends the saved game if it has changed, unless it is being played.
// With look it asks for the server's even if not, and tries again what has failed.
func (s *slotSync) exchange(look bool) {
	if s.all.server == nil {
		return
	}
	// A page that was left in sight has had no other reason to look.
	playing := s.onShow() && s.cabinet.Own.UnderWay() && s.cabinet.Display.Own().Phase() == game.InPlay
	if playing && !s.playing || s.putOff && !s.all.Busy() {
		look, s.putOff = true, false
	}
	s.playing = playing
	s.lookNext = s.lookNext || look
	if s.all.who == "" || s.waiting {
		return
	}
	if playing && !s.lookNext {
		return
	}
	sync := s.saves.SyncWith(s.all.who)
	text, changed, err := sync.Local()
	if err != nil || !s.lookNext && (!changed || s.tried != nil && *s.tried == text) {
		return
	}
	s.lookNext, s.tried = false, nil
	if changed {
		s.tried = &text
	}
	request, err := sync.Request(s.cabinet.Seed)
	if err != nil {
		return // the storage has failed, and the player has been told
	}
	s.waiting = true
	s.all.server.Exchange(request, func(answer player.SaveAnswer, err error) {
		switch {
		case api.CodeOf(err) == api.Stranger:
			s.all.who = ""
			s.report(nil)
			s.all.unlinked()
		case err != nil:
			s.report(err)
		default:
			s.report(s.receive(sync, request, answer))
		}
		s.waiting = false
		s.exchange(false)
		s.cabinet.Redraw()
	})
}

func (s *slotSync) onShow() bool { return s.cabinet.Own.Saves() == s.saves }

// report warns of a failure, unless the game is being played. A success takes the warning down.
func (s *slotSync) report(err error) {
	switch {
	case err != nil && !s.playing && s.onShow():
		s.warning = "Your game is saved on this device only: " + err.Error() + "."
		s.cabinet.Messages.Tell(s.warning)
	case err == nil && s.warning != "" && s.cabinet.Messages.Notice() == s.warning:
		s.cabinet.Messages.Tell("")
	}
}

func (s *slotSync) receive(sync player.Sync, request player.SaveRequest, answer player.SaveAnswer) error {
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

func (s *slotSync) meet(sync player.Sync, remote player.SaveAnswer) error {
	if !s.onShow() { // a clash waits until this game is played again
		s.tried = nil
		comparison, err := sync.Compare(remote)
		if err != nil || comparison == player.MustChoose {
			text, _, _ := sync.Local()
			s.tried = &text
		}
		return err
	}
	if mode := s.cabinet.Display.Own().Mode; mode != game.ModeOwn && mode != game.ModeTitle || s.declined != "" && remote.Version == s.declined {
		return nil
	}
	s.putOff = s.all.Busy()
	if s.putOff {
		return nil
	}
	var comparison player.Comparison
	err := s.cabinet.Own.ChangeStored(func() (err error) {
		comparison, err = sync.Compare(remote)
		return err
	})
	switch {
	case err != nil:
	case comparison == player.MustChoose:
		s.ask(sync, remote)
	case comparison == player.TookTheirs:
		s.cabinet.Messages.TellUntilPlay("This game has caught up with your other device.")
		if s.cabinet.Display.Own().Match == nil {
			s.cabinet.Messages.TellUntilPlay("Your game has ended on your other device.")
		}
		s.cabinet.Guard.Deactivate()
		s.cabinet.Dialogs.Rebuild()
	case comparison == player.TheirsEnded:
		s.tried = nil
		s.cabinet.Messages.TellUntilPlay("Your other device has ended the game that it had. The one here is kept.")
		s.cabinet.Guard.Deactivate()
	default:
		s.tried = nil
	}
	return err
}

func (s *slotSync) ask(sync player.Sync, remote player.SaveAnswer) {
	ours, _, _ := sync.Local()
	s.declined = remote.Version // until they choose
	s.all.Ask(Clash{Ours: ours, Theirs: remote.Record, Choose: func(takeTheirs bool) error {
		err := s.cabinet.Own.ChangeStored(func() error { return sync.Resolve(remote, takeTheirs) })
		s.exchange(true)
		return err
	}})
}

package player

import (
	"errors"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// Saves is the game in progress in one slot, and those that were set aside from it.
type Saves struct {
	game     *game.Game
	items    *Items
	settings *Settings
	slot     slot
	throttle match.Throttle
	witness  bool
	today    func() int
}

// IsDaily reports whether the save is a daily board's.
func (s *Saves) IsDaily() bool { return s.slot != mainSlot }

// HasSeed reports whether the saved game has a seed, without the work of opening it.
func (s *Saves) HasSeed(seed uint32) bool {
	return seedOf(s.items.Load(s.slot.save)) == strconv.FormatUint(uint64(seed), 10)
}

// Remove empties the save, if it still has the version named.
func (s *Saves) Remove(version Version) error { return s.items.Store(s.slot.save, string(version), "") }

// A Version is what the save held when it was read or written.
type Version string

// A Saved is a game in progress, and the version of the save that it comes from.
type Saved struct {
	Match   *match.Match // nil if there is none
	Version Version
}

// Begun reports whether there is a game, with something in it to lose.
func (s Saved) Begun() bool { return s.Match != nil && s.Match.Begun() }

// Load returns the saved game, paused.
func (s *Saves) Load() Saved {
	text := s.items.Load(s.slot.save)
	if text == "" {
		return Saved{}
	}
	switch m, err := s.throttle.Replay(text, s.game); {
	case errors.Is(err, record.ErrNewer):
		s.items.protect(s.slot.save, "Your saved game is from a newer release: update Arcade to open it. Until then, games are not saved.")
		return Saved{}
	case errors.Is(err, match.ErrInterrupted):
		s.items.protect(s.slot.save, "Your saved game was not opened, and is left as it is: "+err.Error()+".")
		return Saved{}
	case err != nil:
		s.items.moveAside(s.slot.save, text, "Your saved game is damaged ("+err.Error()+").")
		return Saved{}
	case m.Over():
		return Saved{Version: Version(text)}
	default:
		if m.Now() > 0 || m.Begun() {
			m.Leave(s.settings.Preferences) // a game that was cut off was left all the same
		}
		return Saved{m, Version(text)}
	}
}

// Exists reports whether a game is saved, without the work of opening it.
func (s *Saves) Exists() bool {
	return s.items.Load(s.slot.save) != "" && !s.items.isProtected(s.slot.save)
}

// Stale reports whether another window has written the save since that version.
func (s *Saves) Stale(version Version) bool {
	return Version(s.items.Load(s.slot.save)) != version && !s.items.isProtected(s.slot.save)
}

// Write saves a game over the version named, or removes the save of one that is
// over, and returns the version that is then stored. The error is [ErrStale], or
// one that the player has been told of.
func (s *Saves) Write(m *match.Match, over Version) (Version, error) {
	text := ""
	if !m.Over() {
		text = m.Record()
	}
	err := s.items.replace(s.slot.save, string(over), text)
	if err == ErrStale {
		s.ClearWitness() // one window may have been scouting for the other
	}
	if err != nil {
		return over, err
	}
	return Version(text), nil
}

// NoteOrigin follows the first save of a game. Dealt says that its seed was
// drawn at random just now.
func (s *Saves) NoteOrigin(m *match.Match, dealt bool) {
	witness, sealed := "", ""
	if s.witness && dealt && m.Now() == 0 && !m.Begun() {
		witness = witnessOf(m)
	}
	if m.CheckExport() != nil {
		sealed = "yes"
	}
	s.items.set(s.slot.witness, witness)
	s.items.set(s.slot.sealed, sealed)
}

func witnessOf(m *match.Match) string { return strconv.Itoa(int(m.Setup().Seed)) }

// takeWitness reports whether a game that has just ended was played wholly here.
func (s *Saves) takeWitness(m *match.Match) bool {
	if !s.witness || s.items.Load(s.slot.witness) != witnessOf(m) {
		return false
	}
	s.ClearWitness()
	return true
}

// ClearWitness ends the witnessing of the saved game.
func (s *Saves) ClearWitness() error { return s.slot.clearWitness(s.items.storage) }

// Ghost returns the record that the saved game is a race against, or "".
func (s *Saves) Ghost() string { return s.items.Load(s.slot.ghost) }

// SetGhost makes a record the ghost of the saved game. With "" that game has none.
func (s *Saves) SetGhost(record string) error { return s.items.set(s.slot.ghost, record) }

// SetAside keeps a copy of a game, to be taken up later. All the slots share one list of such copies.
func (s *Saves) SetAside(m *match.Match) error { return s.items.copyAside(saveItem, m.Record()) }

// TakeUp swaps a game that was set aside with the one in progress.
func (s *Saves) TakeUp(text string) error {
	m, err := s.throttle.Replay(text, s.game)
	if err == nil {
		_, err = s.Adopt(m, s.Load())
	}
	if err != nil {
		return err
	}
	return s.items.dropAside(saveItem, digest(text))
}

// further returns whichever of two saves has all that the other has, if either does.
func (s *Saves) further(ours, theirs string) (text string, ok bool) {
	if s.game.NewRules == nil { // a game that this release does not know
		return "", false
	}
	old, ourErr := s.throttle.Replay(ours, s.game)
	m, theirErr := s.throttle.Replay(theirs, s.game)
	switch {
	case ourErr != nil || theirErr != nil || CheckAdopt(m, Saved{Match: old}) != nil:
		return "", false
	case old.Continues(m) && old.Now() >= m.Now():
		return ours, true
	}
	return theirs, !Displaces(m, Saved{Match: old})
}

// CheckAdopt returns why a game from elsewhere cannot take the place of the one in progress, or nil.
func CheckAdopt(m *match.Match, old Saved) error {
	if m.Over() {
		return errors.New("that game is over, so there is nothing to go on with")
	}
	if old.Match != nil && old.Match.CheckExport() != nil {
		return errors.New("finish the game in progress first: " + old.Match.CheckExport().Error())
	}
	return m.CheckExport()
}

// Displaces reports whether anything of the old game would be lost to the new one.
func Displaces(m *match.Match, old Saved) bool {
	if !old.Begun() {
		return false
	}
	_, pausesCost := m.Rules.(game.Pauser)
	return !m.Continues(old.Match) || pausesCost && m.Rules.Score() < old.Match.Rules.Score()
}

// Adopt saves a game from elsewhere, paused, and sets aside any that it displaces.
// If there is an error, the old one is still the saved game.
func (s *Saves) Adopt(m *match.Match, old Saved) (Version, error) {
	if err := CheckAdopt(m, old); err != nil {
		return old.Version, err
	}
	m.Leave(s.settings.Preferences)
	if len(m.Record()) > record.MaxBytes {
		return old.Version, errors.New("a record is at most 8 MB, and this one has no room left to be saved in")
	}
	displaces := Displaces(m, old)
	if displaces {
		if err := s.SetAside(old.Match); err != nil {
			return old.Version, errors.New("the game in progress cannot be set aside: " + err.Error())
		}
	}
	version, err := s.Write(m, old.Version)
	if err != nil {
		return version, err
	}
	s.NoteOrigin(m, false)
	if displaces {
		s.items.tell("Your other game has been set aside. " + WhereAsides)
	}
	return version, nil
}

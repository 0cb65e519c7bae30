package player

import (
	"errors"
	"strings"

	"arcade/internal/match"
)

// syncedItem says what this storage and a server last had in common: the
// server's version, a digest of the save here, and whose it was.
const syncedItem = "save-synced"

// A Sync keeps the saved game in step with the one that a server has for a player.
type Sync struct {
	saves *Saves
	who   string
}

// SyncWith returns the sync for a player, by any text that tells them from others.
func (s *Saves) SyncWith(who string) Sync { return Sync{s, who} }

// A RemoteSave is the server's saved game.
type RemoteSave struct {
	Version string
	Record  string // empty if it has none
}

// Local returns the save here, the server's version that it comes from, and
// whether it has changed since. The error says that it must stay as it is.
func (s Sync) Local() (text, version string, changed bool, err error) {
	if text, err = SavedText(s.saves.items.storage); s.saves.items.isProtected(saveItem) {
		err = ErrStays
	}
	version, rest, _ := strings.Cut(s.saves.items.Load(syncedItem), " ")
	common, who, _ := strings.Cut(rest, " ")
	if who != s.who {
		version, common = "", digest("")
	}
	return text, version, digest(text) != common, err
}

// Begun reports whether the save has ever been in step with this player's.
func (s Sync) Begun() bool { return strings.HasSuffix(s.saves.items.Load(syncedItem), " "+s.who) }

// Note records that the server's version stands for a text.
func (s Sync) Note(version, text string) error {
	return s.saves.items.Store(syncedItem, version+" "+digest(text)+" "+s.who)
}

// A Meeting is what comes of two saved games.
type Meeting uint8

// The meetings.
const (
	OursStands  Meeting = iota // it has all of the server's, and is to be sent if it has more
	TheirsEnded                // as OursStands, but the server's was finished or given up meanwhile
	TheirsTaken
	Clash // nothing has changed: the player must choose
)

// Meet takes a version that the server has had since the last sync.
func (s Sync) Meet(remote RemoteSave) (Meeting, error) {
	text, version, changed, err := s.Local()
	if err != nil {
		return OursStands, err
	}
	theirs, err := s.replay(remote)
	if err != nil {
		return OursStands, err
	}
	ours := s.saves.Load()
	switch further, related := s.saves.further(text, remote.Record); {
	case changed && theirs == nil && version != "" && ours.Begun():
		return TheirsEnded, s.Note(remote.Version, remote.Record)
	case text == remote.Record, related && further == text, changed && (theirs == nil || !theirs.Begun() && ours.Begun()):
		return OursStands, s.Note(remote.Version, remote.Record)
	case !related && changed && ours.Begun():
		return Clash, nil
	}
	// A game that has not changed here was finished, given up or set aside there.
	taken := ""
	if theirs != nil {
		theirs.Pause()
		taken = theirs.Record()
	}
	if err := ReplaceSave(s.saves.items.storage, string(ours.Version), taken); err != nil {
		return OursStands, err
	}
	return TheirsTaken, s.Note(remote.Version, taken)
}

// Settle ends a clash by the player's choice, and sets the other game aside.
func (s Sync) Settle(remote RemoteSave, takeTheirs bool) error {
	theirs, err := s.replay(remote)
	if err != nil {
		return err
	}
	common := remote.Record
	if takeTheirs {
		_, err = s.saves.Adopt(theirs, s.saves.Load())
		common = theirs.Record()
	} else {
		err = s.saves.SetAside(theirs)
	}
	if err != nil {
		return err
	}
	return s.Note(remote.Version, common)
}

// replay returns nil if the server has no game in progress.
func (s Sync) replay(remote RemoteSave) (*match.Match, error) {
	if remote.Record == "" {
		return nil, nil
	}
	m, err := s.saves.throttle.Replay(remote.Record, s.saves.game)
	if err != nil {
		return nil, errors.New("the one from your other device cannot be opened here (" + err.Error() + ")")
	} else if m.Over() {
		return nil, nil
	}
	return m, nil
}

// Played says how far a saved game has got: "4:10 played".
func Played(record string) string { return describe(saveItem, record) }

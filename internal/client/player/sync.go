package player

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"arcade/internal/match"
)

// A Sync keeps the saved game in step with the one that a server has for a player.
//
// The browser notes the last game that the two agreed on, and tells from that note which
// side has played since. An upload that the server stored is such an agreement even if its
// answer was lost, so every answer carries the receipt of the browser's last upload.
type Sync struct {
	saves *Saves
	who   string
}

// SyncWith returns the sync for a player, by any text that tells them from others.
func (s *Saves) SyncWith(who string) Sync { return Sync{s, who} }

// An agreement is a saved game that a browser and a server both had.
type agreement struct {
	version string // the server's
	text    string // the record's digest
	moves   string // its movesDigest
}

func agreeOn(version, record string) agreement {
	return agreement{version, digest(record), movesDigest(record)}
}

// is reports whether a record is the agreed one. Before any agreement, that is the empty record.
func (a agreement) is(record string) bool { return digest(record) == cmp.Or(a.text, digest("")) }

// hasMovesOf is like is, but disregards pauses.
func (a agreement) hasMovesOf(record string) bool {
	return a.is(record) || movesDigest(record) == a.moves
}

// A syncNote is the slot's synced item. docs/storage.md has its format.
type syncNote struct {
	agreed          agreement
	sender, receipt string
}

func (s Sync) parseNote(text string) (note syncNote) {
	first, second, _ := strings.Cut(text, "\n")
	fields := strings.SplitN(first, " ", 3)
	if len(fields) < 3 || fields[2] != s.who {
		return note
	}
	note.agreed.version, note.agreed.text = fields[0], fields[1]
	if fields := strings.Split(second, " "); len(fields) >= 3 {
		note.agreed.moves, note.sender, note.receipt = fields[0], fields[1], fields[2]
	}
	return note
}

func (s Sync) note() syncNote { return s.parseNote(s.saves.items.Load(s.saves.slot.synced)) }

func (s Sync) editNote(change func(*syncNote)) error {
	return s.saves.items.edit(s.saves.slot.synced, func(text string) string {
		n := s.parseNote(text)
		change(&n)
		return n.agreed.version + " " + n.agreed.text + " " + s.who + "\n" + n.agreed.moves + " " + n.sender + " " + n.receipt
	})
}

// agree notes that the server's version stands for a record.
func (s Sync) agree(version, record string) error {
	return s.editNote(func(n *syncNote) { n.agreed = agreeOn(version, record) })
}

// Local returns the save here, and whether it has changed since the last
// agreement. The error says that it must stay as it is.
func (s Sync) Local() (text string, changed bool, err error) {
	text, err = s.saves.slot.loadRecord(s.saves.items.storage)
	if s.saves.items.isProtected(s.saves.slot.save) {
		err = ErrStays
	}
	return text, !s.note().agreed.is(text), err
}

// Begun reports whether the save has ever been in step with this player's.
func (s Sync) Begun() bool { return s.note().agreed.text != "" }

// Request returns what to ask the server now. The first request draws the sender's name from random.
func (s Sync) Request(random func() uint32) (SaveRequest, error) {
	text, changed, err := s.Local()
	if err == nil && s.note().sender == "" {
		sender := strconv.FormatUint(uint64(random()), 10)
		err = s.editNote(func(n *syncNote) { n.sender = cmp.Or(n.sender, sender) })
	}
	if err != nil {
		return SaveRequest{}, err
	}
	note := s.note()
	request := SaveRequest{Game: s.saves.game.ID, Version: note.agreed.version, Sender: note.sender, Receipt: note.receipt}
	if s.saves.IsDaily() {
		request.Slot = s.saves.slot.save
	}
	if changed {
		request.Send, request.Record = true, text
		request.Ghost, err = s.saves.slot.loadGhost(s.saves.items.storage, text)
	}
	return request, err
}

// A SyncStep is what is left to do after an answer.
type SyncStep uint8

// The steps.
const (
	SyncDone    SyncStep = iota
	SyncAgain            // the request was out of date, and a new one must be made
	SyncCompare          // the server has another version, which is for [Sync.Compare]
)

// Receive notes what an answer says of this browser's own uploads.
func (s Sync) Receive(request SaveRequest, answer SaveAnswer) (SyncStep, error) {
	switch note := s.note(); {
	case note.agreed.version != request.Version || note.sender != request.Sender || note.receipt != request.Receipt:
		return SyncAgain, nil // another window has had a later answer
	case answer.Stored:
		return SyncDone, s.editNote(func(n *syncNote) {
			n.agreed, n.receipt = agreeOn(answer.Version, request.Record), answer.Receipt
		})
	case answer.Receipt != request.Receipt:
		return SyncAgain, s.editNote(func(n *syncNote) {
			n.receipt = answer.Receipt
			if upload := parseReceipt(answer.Receipt); upload.count > 0 {
				n.agreed = upload.agreement
			}
		})
	case answer.Version != request.Version:
		return SyncCompare, nil
	case note.agreed.text == "":
		return SyncDone, s.agree("", "")
	}
	return SyncDone, nil
}

// A Comparison is the result of comparing the saved game with the server's.
type Comparison uint8

// The results.
const (
	KeptOurs    Comparison = iota // it has all of the server's, and is to be sent if it has more
	TheirsEnded                   // as KeptOurs, but the server's was finished or given up meanwhile
	TookTheirs
	MustChoose // nothing has changed: the player must choose
)

// Compare deals with a version that the server has had since the last sync.
func (s Sync) Compare(remote SaveAnswer) (Comparison, error) {
	text, _, err := s.Local()
	if err != nil {
		return KeptOurs, err
	}
	theirs, err := s.replay(remote)
	if err != nil {
		return KeptOurs, err
	}
	ours, agreed := s.saves.Load(), s.note().agreed
	playedHere, playedThere := !agreed.hasMovesOf(text), !agreed.hasMovesOf(remote.Record)
	if s.saves.IsDaily() && theirs != nil && ours.Match != nil && theirs.Board() != ours.Match.Board() && playedHere && playedThere {
		return s.keepLaterBoard(remote, theirs, ours.Match)
	}
	switch further, related := s.saves.further(text, remote.Record); {
	case playedHere && theirs == nil && agreed.version != "" && ours.Begun():
		return TheirsEnded, s.agree(remote.Version, remote.Record)
	case text == remote.Record, related && further == text,
		playedHere && (theirs == nil || !playedThere || !theirs.Begun() && ours.Begun()):
		return KeptOurs, s.agree(remote.Version, remote.Record)
	case !related && playedHere && ours.Begun():
		return MustChoose, nil
	}
	// A game that has not been played here was finished, given up or set aside there.
	taken := ""
	if theirs != nil {
		theirs.Leave(s.saves.settings.Preferences)
		taken = theirs.Record()
	}
	if err := s.saves.slot.replace(s.saves.items.storage, string(ours.Version), taken, remote.Ghost); err != nil {
		return KeptOurs, err
	}
	return TookTheirs, s.agree(remote.Version, taken)
}

// keepLaterBoard settles a clash between the boards of two different days, and sets the earlier one aside.
func (s Sync) keepLaterBoard(remote SaveAnswer, theirs, ours *match.Match) (Comparison, error) {
	theirDay, _ := theirs.Day(s.saves.today() + 1) // the other device's clock may be ahead
	ourDay, _ := ours.Day(s.saves.today())
	if theirDay > ourDay {
		return TookTheirs, s.Resolve(remote, true)
	}
	return KeptOurs, s.Resolve(remote, false)
}

// Resolve ends a clash by the player's choice, and sets the other game aside.
func (s Sync) Resolve(remote SaveAnswer, takeTheirs bool) error {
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
	if takeTheirs {
		s.saves.slot.storeGhost(s.saves.items.storage, remote.Ghost)
	}
	return s.agree(remote.Version, common)
}

// replay returns nil if the server has no game in progress.
func (s Sync) replay(remote SaveAnswer) (*match.Match, error) {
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

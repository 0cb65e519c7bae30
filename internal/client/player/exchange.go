package player

import (
	"slices"
	"strconv"
	"strings"
)

// A SaveRequest asks a server for its saved game, or offers a browser's in its place.
type SaveRequest struct {
	Game    string
	Slot    string // the item of a daily board's save, or empty for the main one
	Version string // the server's, as the browser last knew it
	// Sender is the random name of the browser's storage. Receipt is the last
	// receipt that the browser has seen.
	Sender, Receipt string

	Send   bool
	Record string // empty if the game has ended
	Ghost  string
}

// A SaveAnswer is a server's answer to a [SaveRequest].
type SaveAnswer struct {
	Stored  bool
	Version string // empty if the server has no game
	// Record and Ghost are left out if the browser has that version.
	Record, Ghost string
	// Receipt describes the last upload that the server stored from this sender. A
	// page that is closing never sees its answer, and the next page learns it from this.
	Receipt string
}

// A receipt is written with dots between its fields.
type receipt struct {
	count int // of the sender's uploads, so that two uploads of one text differ
	agreement
}

func (r receipt) String() string {
	return strconv.Itoa(r.count) + "." + r.text + "." + r.moves + "." + r.version
}

// parseReceipt returns a count of 0 for a text that is not a receipt.
func parseReceipt(text string) receipt {
	fields := strings.SplitN(text, ".", 4)
	if len(fields) < 4 {
		return receipt{}
	}
	count, _ := strconv.Atoi(fields[0])
	return receipt{count, agreement{text: fields[1], moves: fields[2], version: fields[3]}}
}

// maxSenders is how many browsers' receipts are kept for a saved game. The oldest makes way.
const maxSenders = 50

// A ServerSave is the server's side of a [Sync]: one saved game of one player.
type ServerSave struct {
	storage   Storage
	slot      slot
	versionOf func(record string) string
}

// OpenServerSave returns the saved game that a request names, in a storage. A version has no white
// space, and is empty for an empty record.
func OpenServerSave(storage Storage, request SaveRequest, versionOf func(record string) string) ServerSave {
	sl, ok := slotNamed(request.Slot)
	if !ok {
		sl = mainSlot
	}
	return ServerSave{storage, sl, versionOf}
}

// Get answers a request without storing its game.
func (s ServerSave) Get(request SaveRequest) (SaveAnswer, error) {
	text, answer, err := s.load(request.Sender)
	if err != nil || answer.Version == request.Version {
		return answer, err
	}
	answer.Record = text
	answer.Ghost, err = s.slot.loadGhost(s.storage, text)
	if err != nil {
		return SaveAnswer{}, err
	}
	return answer, s.slot.clearWitness(s.storage)
}

// CheckCurrent returns [ErrStale] unless a request names the server's version and the
// sender's latest receipt. The version alone would not do: it is empty both before
// a game's first upload and after that game has ended elsewhere.
func (s ServerSave) CheckCurrent(request SaveRequest) error {
	_, _, err := s.loadCurrent(request)
	return err
}

func (s ServerSave) loadCurrent(request SaveRequest) (text string, current SaveAnswer, err error) {
	text, current, err = s.load(request.Sender)
	if err == nil && (current.Version != request.Version || current.Receipt != request.Receipt) {
		err = ErrStale
	}
	return text, current, err
}

// Put stores a request's game, ghost and receipt, if it passes [ServerSave.CheckCurrent].
// Those are separate items, so a server gives Put the storage of one transaction.
//
// The game is stored as unpadded, which is its record without comments or other padding.
// The version is that of the stored text. The receipt describes the text that the sender has.
func (s ServerSave) Put(request SaveRequest, unpadded string) (SaveAnswer, error) {
	read, current, err := s.loadCurrent(request)
	if err != nil {
		return SaveAnswer{}, err
	}
	if err := s.slot.replace(s.storage, read, unpadded, request.Ghost); err != nil {
		return SaveAnswer{}, err
	}
	answer := SaveAnswer{Stored: true, Version: s.versionOf(unpadded)}
	if request.Sender == "" {
		return answer, nil
	}
	answer.Receipt = receipt{parseReceipt(current.Receipt).count + 1, agreeOn(answer.Version, request.Record)}.String()
	return answer, s.storeReceipt(request.Sender, answer.Receipt)
}

// load returns the record, and an answer with only the version and the sender's receipt.
func (s ServerSave) load(sender string) (text string, answer SaveAnswer, err error) {
	text, err = s.slot.loadRecord(s.storage)
	if err != nil {
		return "", answer, err
	}
	answer.Version = s.versionOf(text)
	receipts, err := s.storage.Load(s.slot.receipts)
	lines, _ := splitLines(s.slot.receipts, receipts)
	for _, line := range lines {
		if rest, ok := strings.CutPrefix(line, sender+" "); ok {
			answer.Receipt = rest
		}
	}
	return text, answer, err
}

func (s ServerSave) storeReceipt(sender, text string) error {
	return Edit(s.storage, s.slot.receipts, func(read string) string {
		lines, _ := splitLines(s.slot.receipts, read)
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, sender+" ") })
		lines = append(lines, sender+" "+text)
		return joinLines(s.slot.receipts, lines[max(len(lines)-maxSenders, 0):])
	})
}

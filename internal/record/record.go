// Package record reads and writes records. A record is the text from which a game can be
// replayed exactly:
//
//	arcade record 1
//	game quix
//	rules 1
//	seed 42
//	option speed slow
//
//	0 up
//	300 right
//	900 end
//
// This package checks only the syntax. Package match checks that the game, its options and
// its moves exist. docs/records.md is the format's reference.
package record

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// Format is the newest format number, and the one that is written.
const Format = 1

// The limits of a record.
const (
	MaxBytes             = 8 << 20
	MaxTime  game.Millis = 24 * 60 * 60 * 1000
)

// The lines that a record has beside the game's own moves and [game.Resign].
const (
	// Pause takes no play time, because play time stands still while a game is paused.
	Pause game.Move = "pause"
	end   game.Move = "end"
)

// Autoplayer is the By of a demo.
const Autoplayer = "autoplayer"

// steppedHeader is the whole line that marks a stepped game. A release that does not know it keeps it.
const steppedHeader = "clock stepped"

// aidHeader begins the line that names a [game.Aid]. A release that does not know it keeps it.
const aidHeader = "aid"

// ErrNewer is in the error for a record that a later release wrote. Such a
// record is not damaged, and must be left as it is.
var ErrNewer = errors.New("update Arcade to open it")

// A Record is one game.
type Record struct {
	Game    string
	Rules   int
	Seed    uint32
	By      string
	Stepped bool // time has passed only with the player's commands, for some or all of the game
	Aid     game.Aid
	Options []Option
	Unknown []string // header lines that this release has no use for
	Entries []Entry
	// End is the play time reached, which is not before the last entry.
	End game.Millis

	// Lines maps the first word of each header to the number of the line that it was read
	// from.
	Lines map[string]int
}

// An Option is an option's header.
type Option struct {
	Name, Value string
	Line        int // where it was read, or 0
}

// An Entry is a move and its play time.
type Entry struct {
	Time game.Millis
	Move game.Move
	Line int // where it was read, or 0
}

// String returns the record's text.
func (r *Record) String() string {
	text := make([]byte, 0, 256+16*len(r.Entries))
	header := func(name, value string) { text = append(text, name+" "+value+"\n"...) }
	entry := func(time game.Millis, move game.Move) {
		text = append(strconv.AppendInt(text, int64(time), 10), ' ')
		text = append(append(text, move...), '\n')
	}

	header("arcade record", strconv.Itoa(Format))
	header("game", r.Game)
	header("rules", strconv.Itoa(r.Rules))
	header("seed", strconv.FormatUint(uint64(r.Seed), 10))
	if r.By != "" {
		header("by", r.By)
	}
	if r.Stepped {
		text = append(text, steppedHeader+"\n"...)
	}
	if r.Aid != "" {
		header(aidHeader, string(r.Aid))
	}
	for _, option := range r.Options {
		header("option "+option.Name, option.Value)
	}
	for _, line := range r.Unknown {
		text = append(text, line+"\n"...)
	}
	text = append(text, '\n')

	var last game.Millis
	for _, e := range r.Entries {
		entry(e.Time, e.Move)
		last = e.Time
	}
	if r.End > last {
		entry(r.End, end)
	}
	return string(text)
}

// An Error is a fault in a record, and the line that it is on.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return "line " + strconv.Itoa(e.Line) + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Newer returns an [ErrNewer] that names the format or rules number that this release does
// not know.
func Newer(what string, number int) error { return newer(what + " " + strconv.Itoa(number)) }

type newer string

func (n newer) Error() string { return string(n) + " is newer than this release: " + ErrNewer.Error() }
func (n newer) Unwrap() error { return ErrNewer }

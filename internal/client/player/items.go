package player

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// ErrStale is the error for a write to an item that has changed since it was read.
var ErrStale = errors.New("another window has changed it")

// Items is a [Storage] handled with care: a failure is told to the player and
// play goes on, and what could not be read is never written over.
type Items struct {
	storage   Storage
	tell      func(notice string)
	today     func() string
	protected []string // the items that must be left as they are
}

// Load returns an item, or "" if there is none or it cannot be read.
func (it *Items) Load(item string) string {
	text, err := it.storage.Load(item)
	if err != nil {
		it.protect(item, "Nothing is being saved: "+err.Error()+".")
	}
	return text
}

// Store changes an item from the text that the caller read to a new one. The error is
// [ErrStale] if the item has changed since, or else one that the player has been told of.
func (it *Items) Store(item, read, text string) error {
	if text == read && !it.isProtected(item) {
		return nil
	}
	return it.replace(item, read, text)
}

// Redirect keeps one item in another storage from now on.
func (it *Items) Redirect(item string, to Storage) { it.storage = redirection{it.storage, item, to} }

// replace is the one way in which an item is written.
func (it *Items) replace(item, read, text string) error {
	if it.isProtected(item) {
		return errors.New("the stored " + item + " could not be read, and is left as it is")
	}
	swapped, err := it.storage.Swap(item, read, text)
	switch {
	case err != nil:
		it.tell("Not saved: " + err.Error() + ". You can play on.")
		return err
	case !swapped:
		return ErrStale
	}
	return nil
}

// edit changes an item as it is now, starting again if another window gets in between.
func (it *Items) edit(item string, change func(text string) string) error {
	for {
		read := it.Load(item)
		err := it.Store(item, read, change(read))
		if err != ErrStale {
			return err
		}
	}
}

// set is edit for an item whose new text does not depend on its old one, such as a mark.
func (it *Items) set(item, text string) error {
	return it.edit(item, func(string) string { return text })
}

func (it *Items) isProtected(item string) bool { return slices.Contains(it.protected, item) }

func (it *Items) protect(item, notice string) {
	if !it.isProtected(item) {
		it.protected = append(it.protected, item)
		it.tell(notice)
	}
}

// splitLines returns the lines of a text that begins "arcade ITEM VERSION", less
// that one. The version is 0 for any other text, and 1 for an empty one.
func splitLines(item, text string) (lines []string, version int) {
	lines = strings.FieldsFunc(strings.TrimPrefix(text, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		return nil, 1
	}
	if number, ours := strings.CutPrefix(strings.TrimSpace(lines[0]), "arcade "+item+" "); ours {
		version, _ = strconv.Atoi(number)
	}
	return lines[1:], version
}

func joinLines(item string, lines []string) string {
	return "arcade " + item + " 1\n" + strings.Join(append(lines, ""), "\n")
}

// loadLines returns the lines of an item in this release's format.
func (it *Items) loadLines(item string) []string { return it.linesOf(item, it.Load(item)) }

func (it *Items) linesOf(item, text string) []string {
	switch lines, version := splitLines(item, text); {
	case version == 1:
		return lines
	case version > 1:
		it.protect(item, "Your "+item+" are from a newer release: update Arcade to open them.")
	default:
		it.moveAside(item, text, "The file of your "+item+" is damaged.")
	}
	return nil
}

func (it *Items) editLines(item string, change func(lines []string) []string) error {
	return it.edit(item, func(text string) string { return joinLines(item, change(it.linesOf(item, text))) })
}

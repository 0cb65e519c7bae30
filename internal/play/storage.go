package play

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Storage keeps one player's texts for one game. docs/storage.md lists the items.
type Storage interface {
	// Load returns an item, or "" if there is none.
	Load(item string) (string, error)
	// Store replaces an item whole or not at all. An empty text removes it.
	Store(item, text string) error
}

// Memory is a [Storage] that lasts as long as it does.
type Memory map[string]string

// Load returns an item.
func (m Memory) Load(item string) (string, error) { return m[item], nil }

// Store replaces an item.
func (m Memory) Store(item, text string) error {
	m[item] = text
	return nil
}

// A locker is storage with the arcade's care: a failure is told to the player
// and play goes on, and what could not be read is never written over.
type locker struct {
	storage Storage
	tell    func(notice string)
	sealed  []string // the items that must be left as they are
}

func (l *locker) load(item string) string {
	text, err := l.storage.Load(item)
	if err != nil {
		l.seal(item, "Nothing is being saved: "+err.Error()+".")
	}
	return text
}

func (l *locker) store(item, text string) error {
	if l.isSealed(item) {
		return errors.New("the stored " + item + " could not be read, and is left as it is")
	}
	err := l.storage.Store(item, text)
	if err != nil {
		l.tell("Not saved: " + err.Error() + ". You can play on.")
	}
	return err
}

func (l *locker) isSealed(item string) bool { return slices.Contains(l.sealed, item) }

func (l *locker) seal(item, notice string) {
	if !l.isSealed(item) {
		l.sealed = append(l.sealed, item)
		l.tell(notice)
	}
}

func asideName(item string, n int) string { return item + "-aside-" + strconv.Itoa(n) }

// asides returns the texts that an item has had set aside, oldest first.
func (l *locker) asides(item string) (texts []string) {
	for {
		text := l.load(asideName(item, len(texts)+1))
		if text == "" {
			return texts
		}
		texts = append(texts, text)
	}
}

// dropAside removes one of those, by moving each later one down.
func (l *locker) dropAside(item string, index int) (err error) {
	texts := append(l.asides(item), "")
	for i := index; i+1 < len(texts) && err == nil; i++ {
		err = l.store(asideName(item, i+1), texts[i+1])
	}
	return err
}

// setAside moves an item's text to a name of its own, and tells the player why.
// If there is no room for that, the item is sealed instead.
func (l *locker) setAside(item, text, why string) {
	for n := 1; ; n++ {
		aside := asideName(item, n)
		other, err := l.storage.Load(aside)
		if err == nil && other != "" && other != text {
			continue
		}
		if err != nil || l.storage.Store(aside, text) != nil || l.storage.Store(item, "") != nil {
			l.seal(item, why+" It is left as it is, so nothing is saved over it.")
		} else {
			l.tell(why + " It has been set aside as " + aside + ".")
		}
		return
	}
}

// loadLines returns the lines of an item that begins "arcade ITEM 1", less that one.
func (l *locker) loadLines(item string) []string {
	text := l.load(item)
	lines := strings.FieldsFunc(strings.TrimPrefix(text, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		return nil
	}
	number, ours := strings.CutPrefix(strings.TrimSpace(lines[0]), "arcade "+item+" ")
	switch version, _ := strconv.Atoi(number); {
	case ours && version == 1:
		return lines[1:]
	case ours && version > 1:
		l.seal(item, "Your "+item+" are from a newer release: update Arcade to open them.")
	default:
		l.setAside(item, text, "The file of your "+item+" is damaged.")
	}
	return nil
}

func (l *locker) storeLines(item string, lines []string) {
	l.store(item, "arcade "+item+" 1\n"+strings.Join(append(lines, ""), "\n"))
}

package player

import (
	"slices"
	"strconv"
	"strings"
)

const (
	// AsideInfix is in the name of each item that has been set aside.
	AsideInfix = "-aside-"
	// datesItem has a line for each text that is set aside: its digest and the date.
	datesItem = "aside-dates"
	// WhereAsides ends a notice that something has been set aside.
	WhereAsides = "You will find it in the menu: More, Share and transfer, Backups."
)

func asideName(item string, n int) string { return item + AsideInfix + strconv.Itoa(n) }

// copyAside stores a text under the first free name beside its item's, unless it is there already.
func (it *Items) copyAside(item, text string) error {
	for n := 1; ; n++ {
		name := asideName(item, n)
		other, err := it.storage.Load(name)
		if err != nil || other == text {
			return err
		}
		if other != "" {
			continue
		}
		stored, err := it.storage.Swap(name, "", text)
		if err != nil {
			return err
		}
		if stored {
			it.noteDate(text)
			return nil
		}
	}
}

// noteDate is quiet about failing, since a date is only a courtesy.
func (it *Items) noteDate(text string) {
	if it.today == nil {
		return
	}
	Edit(it.storage, datesItem, func(old string) string {
		lines, _ := splitLines(datesItem, old)
		return joinLines(datesItem, append(lines, digest(text)+" "+it.today()))
	})
}

// moveAside clears an item of a text that cannot be used, and tells the player
// why. If there is no room for a copy, the item is protected instead.
func (it *Items) moveAside(item, text, why string) {
	err := it.copyAside(item, text)
	if err == nil {
		_, err = it.storage.Swap(item, text, "")
	}
	if err != nil {
		it.protect(item, why+" It is left as it is, so nothing is saved over it.")
	} else {
		it.tell(why + " It has been set aside. " + WhereAsides)
	}
}

// dropAside removes a text that was set aside. The last one takes its name, so
// that the numbers have no gap, and at no moment is another text missing.
func (it *Items) dropAside(item, id string) error {
	var found, last int
	var foundText, lastText string
	for text := it.Load(asideName(item, 1)); text != ""; text = it.Load(asideName(item, last+1)) {
		last, lastText = last+1, text
		if digest(text) == id {
			found, foundText = last, text
		}
	}
	if found == 0 {
		return nil
	}
	if err := it.Store(asideName(item, found), foundText, lastText); err != nil {
		return err
	}
	err := it.Store(asideName(item, last), lastText, "")
	if err == nil && it.Load(datesItem) != "" {
		it.editLines(datesItem, func(lines []string) []string {
			return slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, id) })
		})
	}
	return err
}

// replaceKeeping replaces an item, and sets aside what it held.
func (it *Items) replaceKeeping(item, text string) error {
	old := it.Load(item)
	if old != "" && old != text {
		if err := it.copyAside(item, old); err != nil {
			return err
		}
	}
	return it.replace(item, old, text)
}

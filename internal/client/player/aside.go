package player

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/record"
)

const (
	// AsideInfix is in the name of each item that has been set aside.
	AsideInfix = "-aside-"
	// datesItem has a line for each text that is set aside: its digest and the date.
	datesItem = "aside-dates"
	// WhereAsides ends a notice that something has been set aside.
	WhereAsides = "You will find it in the menu, under Share and transfer."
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
		if stored, err := swap(it.storage, name, "", text); err != nil {
			return err
		} else if stored {
			it.noteDate(text)
			return nil
		}
	}
}

// noteDate is quiet about failing, since a date is only a courtesy.
func (it *Items) noteDate(text string) {
	if old, err := it.storage.Load(datesItem); err == nil && it.today != nil {
		lines, _ := splitLines(datesItem, old)
		swap(it.storage, datesItem, old, joinLines(datesItem, append(lines, digest(text)+" "+it.today())))
	}
}

// moveAside clears an item of a text that cannot be used, and tells the player
// why. If there is no room for a copy, the item is protected instead.
func (it *Items) moveAside(item, text, why string) {
	err := it.copyAside(item, text)
	if err == nil {
		_, err = swap(it.storage, item, text, "")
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

// An Aside is something that would otherwise have been overwritten. It does not
// hold the text, which may be large.
type Aside struct {
	What string // in a player's words: "Quix game"
	Date string // on which it was set aside, as 2006-01-02, if that is known
	Note string // what tells it from others: "4:10 played"

	item, id string
}

// namedItems returns the items that a player would know, with their names.
func namedItems(g *game.Game) []game.NamedItem {
	items := []game.NamedItem{
		{Item: saveItem, Name: "game"}, {Item: settingsItem, Name: "settings"}, {Item: scoresItem, Name: "top scores"},
		{Item: game.Profile, Name: "statistics"}, {Item: game.Kept, Name: "saved position"},
	}
	if namer, ok := g.Extras.(game.ItemNamer); ok {
		items = append(items, namer.Items()...)
	}
	return items
}

// describe says in a few words what tells one text of an item from another.
func describe(item, text string) string {
	switch item {
	case saveItem, game.Kept:
		r, err := record.Parse(text)
		if errors.Is(err, record.ErrNewer) {
			return "from a newer release"
		} else if err != nil {
			return "damaged"
		}
		return r.End.String() + " played"
	case settingsItem, scoresItem:
		switch lines, version := splitLines(item, text); {
		case version == 0:
			return "damaged"
		case version > 1:
			return "from a newer release"
		case item == scoresItem:
			return game.Count(len(lines), "entry", "entries")
		default:
			return game.Count(len(chosenSettings(lines)), "choice", "choices")
		}
	}
	return ""
}

// Asides returns all that has been set aside.
func (p *Player) Asides() (asides []Aside) {
	dates, _ := splitLines(datesItem, p.Items.Load(datesItem))
	for _, named := range namedItems(p.game) {
		for n := 1; ; n++ {
			text := p.Items.Load(asideName(named.Item, n))
			if text == "" {
				break
			}
			aside := Aside{What: p.game.Title + " " + named.Name, Note: describe(named.Item, text), item: named.Item, id: digest(text)}
			for _, line := range dates {
				if date, ok := strings.CutPrefix(line, aside.id+" "); ok {
					aside.Date = date
				}
			}
			asides = append(asides, aside)
		}
	}
	return asides
}

// DeleteAside removes something that was set aside, for good.
func (p *Player) DeleteAside(a Aside) error { return p.Items.dropAside(a.item, a.id) }

// RestoreAside brings something back, and sets aside what it replaces.
func (p *Player) RestoreAside(a Aside) error {
	text := p.Items.Load(asideName(a.item, 1))
	for n := 2; text != "" && digest(text) != a.id; n++ {
		text = p.Items.Load(asideName(a.item, n))
	}
	_, version := splitLines(a.item, text)
	switch {
	case text == "":
		return errors.New("another window has restored or deleted it")
	case a.item == saveItem:
		return p.Saves.TakeUp(text)
	case (a.item == settingsItem || a.item == scoresItem) && version != 1:
		return errors.New("it is " + a.Note + ", and cannot be opened")
	}
	if err := p.Items.replaceKeeping(a.item, text); err != nil {
		return err
	}
	return p.DeleteAside(a)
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

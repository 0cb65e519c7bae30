package player

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/record"
)

// An Aside is something that would otherwise have been overwritten. It does not
// hold the text, which may be large.
type Aside struct {
	What string // in a player's words: "Quix game"
	Date string // on which it was set aside, as 2006-01-02, if that is known
	Note string // what tells it from others: "1,220 points, 4:10 played"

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
func (s *Saves) describe(item, text string) string {
	switch item {
	case saveItem, game.Kept:
		r, err := record.Parse(text)
		if errors.Is(err, record.ErrNewer) {
			return "from a newer release"
		} else if err != nil {
			return "damaged"
		}
		return s.standing(text) + r.End.String() + " played"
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

// standing returns the score or the board of a record, and a comma. It is empty if the record cannot be played now.
func (s *Saves) standing(text string) string {
	if s.game.NewRules == nil { // a game that this release does not know
		return ""
	}
	m, err := s.throttle.Replay(text, s.game)
	switch {
	case err != nil:
		return ""
	case s.game.ByTime():
		return "board " + strconv.FormatUint(uint64(m.Setup().Seed), 10) + ", " + strconv.Itoa(m.Progress().Done/10) + "% done, "
	}
	return game.Points(m.Rules.Score()) + ", "
}

// Describe returns what tells a saved game from others: "1,220 points, 4:10 played".
func (s *Saves) Describe(record string) string { return s.describe(saveItem, record) }

// Asides are the items that were set aside instead of being overwritten.
type Asides struct {
	game  *game.Game
	items *Items
	saves *Saves
}

// List returns all that has been set aside.
func (as *Asides) List() (asides []Aside) {
	dates, _ := splitLines(datesItem, as.items.Load(datesItem))
	for _, named := range namedItems(as.game) {
		for n := 1; ; n++ {
			text := as.items.Load(asideName(named.Item, n))
			if text == "" {
				break
			}
			aside := Aside{What: as.game.Title + " " + named.Name, Note: as.saves.describe(named.Item, text), item: named.Item, id: digest(text)}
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

// holds reports whether a text of an item has been set aside.
func (as *Asides) holds(item, text string) bool {
	for n := 1; ; n++ {
		if other := as.items.Load(asideName(item, n)); other == "" || other == text {
			return other == text
		}
	}
}

// Any reports whether anything has been set aside, without the work of describing it.
func (as *Asides) Any() bool {
	return slices.ContainsFunc(namedItems(as.game), func(named game.NamedItem) bool { return as.items.Load(asideName(named.Item, 1)) != "" })
}

// Delete removes something that was set aside, for good.
func (as *Asides) Delete(a Aside) error { return as.items.dropAside(a.item, a.id) }

// Restore brings something back, and sets aside what it replaces.
func (as *Asides) Restore(a Aside) error {
	text := as.items.Load(asideName(a.item, 1))
	for n := 2; text != "" && digest(text) != a.id; n++ {
		text = as.items.Load(asideName(a.item, n))
	}
	_, version := splitLines(a.item, text)
	switch {
	case text == "":
		return errors.New("another window has restored or deleted it")
	case a.item == as.saves.slot.save:
		return as.saves.TakeUp(text)
	case (a.item == settingsItem || a.item == scoresItem) && version != 1:
		return errors.New("it is " + a.Note + ", and cannot be opened")
	}
	if err := as.items.replaceKeeping(a.item, text); err != nil {
		return err
	}
	return as.Delete(a)
}

package player

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// Exportable reports whether an item belongs in an export of everything.
func Exportable(s Storage, item string) bool {
	for _, sl := range slots {
		switch item {
		case sl.sealed, sl.synced, sl.receipts:
			return false
		case sl.save:
			return !sl.isSealed(s)
		}
	}
	return item != seatsItem && item != raceItem && item != SummaryItem && item != unsentItem
}

// importable reports whether an item means anything outside the storage that it was written in.
func importable(item string) bool {
	for _, sl := range slots {
		if item == sl.witness || item == sl.sealed || item == sl.receipts {
			return false
		}
	}
	return item != SummaryItem && item != unsentItem
}

// An Importer brings in items from an export or from another device, and loses nothing of either side.
type Importer struct {
	game   *game.Game
	items  *Items
	saves  *Saves
	asides *Asides
}

// A Change is what an item from elsewhere, such as an export, would do here.
type Change struct {
	Effect Effect
	// What names the item in a player's words, or is empty for one that only
	// goes with another, as a replay does with its score.
	What string
	// Ours and Theirs tell the two sides of a Clash apart, if anything does.
	Ours, Theirs string

	item, text string
}

// An Effect is a kind of [Change].
type Effect uint8

// The effects. Nothing is lost by any.
const (
	Added    Effect = iota // there is none here
	Merged                 // the two become one
	Clashes                // the player chooses one, and the other is set aside
	SetAside               // it is set aside
)

// Plan returns the changes that some items would make, in order. It changes nothing.
func (im *Importer) Plan(items map[string]string) (changes []Change) {
	for _, item := range game.SortedKeys(items) {
		if change, needed := im.plan(item, items[item]); needed {
			changes = append(changes, change)
		}
	}
	return changes
}

func (im *Importer) plan(item, theirs string) (c Change, needed bool) {
	base, _, isAside := strings.Cut(item, AsideInfix)
	c = Change{item: base, text: theirs}
	named := namedItems(im.game)
	if i := slices.IndexFunc(named, func(n game.NamedItem) bool { return n.Item == base }); i >= 0 {
		c.What = im.game.Title + " " + named[i].Name
	}
	if base == identityItem {
		c.What = "Your name"
	}
	_, isSave := slotNamed(base)
	isDaily := isSave && base != saveItem
	if isDaily {
		c.What = im.game.Title + " daily game"
	}
	ours := im.items.Load(base)
	switch merged, ok := im.merge(base, ours, theirs); {
	case theirs == "" || ours == theirs || !importable(item):
		return c, false
	case isAside:
		c.Effect = SetAside
		return c, !im.asides.holds(base, theirs)
	case ours == "":
	case ok:
		c.Effect = Merged
		return c, merged != ours
	case isDaily: // the attempt here stands
		c.Effect, c.item = SetAside, saveItem
		return c, !im.asides.holds(saveItem, theirs)
	case c.What == "" || item == im.saves.slot.save && !Exportable(im.items.storage, item):
		c.Effect = SetAside
	default:
		c.Effect, c.Ours, c.Theirs = Clashes, im.saves.describe(item, ours), im.saves.describe(item, theirs)
	}
	return c, true
}

// Apply makes a change to the item as it is now. Of two that clash, the one from
// elsewhere is used if replace says so.
func (im *Importer) Apply(c Change, replace bool) error {
	ours := im.items.Load(c.item)
	merged, ok := im.merge(c.item, ours, c.text)
	switch {
	case c.Effect == SetAside, ours != "" && !ok && !(c.Effect == Clashes && replace):
		return im.items.copyAside(c.item, c.text)
	case ok:
		return im.items.replace(c.item, ours, merged)
	}
	sealed := im.items.Load(im.saves.slot.sealed)
	err := im.items.replaceKeeping(c.item, c.text)
	if err == nil && c.item == im.saves.slot.save {
		err = im.items.Store(im.saves.slot.sealed, sealed, "") // of the game before
	}
	return err
}

// merge returns one text that has all of two, if there is such a text.
func (im *Importer) merge(item, ours, theirs string) (merged string, ok bool) {
	ourLines, ourVersion := splitLines(item, ours)
	theirLines, theirVersion := splitLines(item, theirs)
	_, isSave := slotNamed(item)
	switch merger, canMerge := im.game.Extras.(game.ProfileMerger); {
	case ours == "":
		return "", false
	case ours == theirs, item == IntroItem, item == countedItem, strings.HasSuffix(item, GhostItem):
		return ours, true
	case isSave:
		return im.saves.further(ours, theirs)
	case item == game.Profile && canMerge:
		return merger.MergeProfiles(ours, theirs)
	case ourVersion != 1 || theirVersion != 1:
		return "", false
	case item == identityItem:
		return joinLines(item, mergeIdentities(ourLines, theirLines)), true
	case item == settingsItem:
		lines, ok := mergeSettings(ourLines, theirLines)
		return joinLines(item, lines), ok
	case item == scoresItem, item == datesItem, item == activityItem, item == lessonsItem:
		theirLines = slices.DeleteFunc(theirLines, func(line string) bool { return slices.Contains(ourLines, line) })
		return joinLines(item, append(ourLines, theirLines...)), true
	}
	return "", false
}

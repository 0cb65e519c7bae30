package player

import (
	"maps"
	"slices"
	"strings"

	"arcade/internal/game"
)

// Exportable reports whether an item belongs in an export of everything.
func Exportable(s Storage, item string) bool {
	mark, _ := s.Load(noExportItem)
	return item != noExportItem && item != syncedItem && item != receiptsItem && item != seatsItem && item != raceItem && !(item == saveItem && mark != "")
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
	Added   Effect = iota // there is none here
	Merged                // the two become one
	Clashes               // the player chooses one, and the other is set aside
	Shelved               // it is set aside
)

// Plan returns the changes that some items would make, in order. It changes nothing.
func (p *Player) Plan(items map[string]string) (changes []Change) {
	for _, item := range slices.Sorted(maps.Keys(items)) {
		if change, needed := p.plan(item, items[item]); needed {
			changes = append(changes, change)
		}
	}
	return changes
}

func (p *Player) plan(item, theirs string) (c Change, needed bool) {
	base, _, isAside := strings.Cut(item, AsideInfix)
	c = Change{item: base, text: theirs}
	named := namedItems(p.game)
	if i := slices.IndexFunc(named, func(n game.NamedItem) bool { return n.Item == base }); i >= 0 {
		c.What = p.game.Title + " " + named[i].Name
	}
	ours := p.Items.Load(base)
	switch merged, ok := p.merge(base, ours, theirs); {
	case theirs == "" || ours == theirs || item == witnessItem || item == receiptsItem || item == noExportItem:
		return c, false
	case isAside:
		c.Effect = Shelved
		return c, !slices.ContainsFunc(p.Asides(), func(a Aside) bool { return a.id == digest(theirs) })
	case ours == "":
	case ok:
		c.Effect = Merged
		return c, merged != ours
	case c.What == "" || item == saveItem && !Exportable(p.Items.storage, item):
		c.Effect = Shelved
	default:
		c.Effect, c.Ours, c.Theirs = Clashes, describe(item, ours), describe(item, theirs)
	}
	return c, true
}

// Apply makes a change to the item as it is now. Of two that clash, the one from
// elsewhere is used if replace says so.
func (p *Player) Apply(c Change, replace bool) error {
	ours := p.Items.Load(c.item)
	merged, ok := p.merge(c.item, ours, c.text)
	switch {
	case c.Effect == Shelved, ours != "" && !ok && !(c.Effect == Clashes && replace):
		return p.Items.copyAside(c.item, c.text)
	case ok:
		return p.Items.replace(c.item, ours, merged)
	}
	noExport := p.Items.Load(noExportItem)
	err := p.Items.replaceKeeping(c.item, c.text)
	if err == nil && c.item == saveItem {
		err = p.Items.Store(noExportItem, noExport, "") // of the game before
	}
	return err
}

// merge returns one text that has all of two, if there is such a text.
func (p *Player) merge(item, ours, theirs string) (merged string, ok bool) {
	ourLines, ourVersion := splitLines(item, ours)
	theirLines, theirVersion := splitLines(item, theirs)
	switch merger, canMerge := p.game.Extras.(game.ProfileMerger); {
	case ours == "":
		return "", false
	case ours == theirs, item == IntroItem, item == countedItem, item == GhostItem:
		return ours, true
	case item == saveItem:
		return p.Saves.further(ours, theirs)
	case item == game.Profile && canMerge:
		return merger.MergeProfiles(ours, theirs)
	case ourVersion != 1 || theirVersion != 1:
		return "", false
	case item == settingsItem:
		lines, ok := mergeSettings(ourLines, theirLines)
		return joinLines(item, lines), ok
	case item == scoresItem, item == datesItem, item == activityItem:
		theirLines = slices.DeleteFunc(theirLines, func(line string) bool { return slices.Contains(ourLines, line) })
		return joinLines(item, append(ourLines, theirLines...)), true
	}
	return "", false
}

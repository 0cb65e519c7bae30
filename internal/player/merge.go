package player

import (
	"maps"
	"slices"
	"strings"
)

// Exportable reports whether an item belongs in an export of everything.
func Exportable(s Storage, item string) bool {
	return item != noExportItem && !(item == saveItem && mustStay(s))
}

// mustStay reports whether the saved game may neither be exported nor replaced.
func mustStay(s Storage) bool {
	mark, _ := s.Load(noExportItem)
	return mark != ""
}

// Clashes returns the items of an export that differ from a storage's and cannot
// be merged with them, in order.
func Clashes(s Storage, items map[string]string) (clashes []string) {
	for _, item := range slices.Sorted(maps.Keys(items)) {
		ours, _ := s.Load(item)
		if ours != "" && ours != items[item] && item != scoresItem && !strings.Contains(item, asideInfix) {
			clashes = append(clashes, item)
		}
	}
	return clashes
}

// Merge brings an export's items in, and loses nothing. Of two that clash, the
// export's is used if replace says so, and the other is set aside.
func Merge(s Storage, items map[string]string, replace bool) error {
	for _, item := range slices.Sorted(maps.Keys(items)) {
		if err := mergeItem(s, item, items[item], replace); err != nil {
			return err
		}
	}
	return nil
}

func mergeItem(s Storage, item, theirs string, replace bool) error {
	ours, err := s.Load(item)
	if err != nil || ours == theirs || theirs == "" {
		return err
	}
	base, _, isAside := strings.Cut(item, asideInfix)
	ourLines, ourVersion := splitLines(item, ours)
	theirLines, theirVersion := splitLines(item, theirs)
	switch {
	case isAside, ours != "" && item != scoresItem && (!replace || item == saveItem && mustStay(s)):
		_, err = copyAside(s, base, theirs)
		return err
	case ours == "" && item == saveItem:
		err = s.Store(noExportItem, "") // of a game that has ended
	case ours == "":
	case item == scoresItem && ourVersion == 1 && theirVersion == 1:
		theirLines = slices.DeleteFunc(theirLines, func(line string) bool { return slices.Contains(ourLines, line) })
		theirs = joinLines(item, append(ourLines, theirLines...))
	default:
		_, err = copyAside(s, item, ours)
	}
	if err != nil {
		return err
	}
	return s.Store(item, theirs)
}

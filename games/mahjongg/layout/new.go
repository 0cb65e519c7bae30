package layout

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxTitle is how many characters of a title are kept.
const maxTitle = 40

// New makes a layout of sites that have only their X, Y and Level, none negative,
// in any order. It moves them to the top left and the lowest level, and numbers
// them by level, then row, then column. It refuses a shape that cannot be played.
func New(title string, sites []Site) (*Layout, error) {
	switch count := strconv.Itoa(len(sites)); {
	case len(sites) == 0:
		return nil, errors.New("the layout has no tiles")
	case len(sites) > MaxPlaces:
		return nil, overLimit(len(sites), "tiles", MaxPlaces)
	case len(sites)%2 == 1:
		return nil, errors.New("the layout has an odd number of tiles, " + count + ", and they leave in pairs")
	}
	sites = slices.Clone(sites)
	sortBy(sites, func(a, b Site) bool {
		return a.Level < b.Level || a.Level == b.Level && (a.Y < b.Y || a.Y == b.Y && a.X < b.X)
	})
	least, most := sites[0], sites[0]
	for i := range sites {
		s := &sites[i]
		for j := range sites[:i] {
			if other := &sites[j]; other.Level == s.Level && other.overlaps(s) {
				return nil, errors.New("two tiles overlap on level " + strconv.Itoa(s.Level+1) + ": at " + other.position() + " and at " + s.position())
			}
		}
		least.X, least.Y = min(least.X, s.X), min(least.Y, s.Y)
		most.X, most.Y, most.Level = max(most.X, s.X), max(most.Y, s.Y), s.Level
	}
	switch across, down, levels := (most.X-least.X+3)/2, (most.Y-least.Y+3)/2, most.Level-least.Level+1; {
	case across > MaxSpan:
		return nil, overLimit(across, "tiles across", MaxSpan)
	case down > MaxSpan:
		return nil, overLimit(down, "tiles down", MaxSpan)
	case levels > MaxLevels:
		return nil, overLimit(levels, "levels", MaxLevels)
	}
	for i, s := range sites {
		x, y := s.X-least.X, s.Y-least.Y
		sites[i] = Site{X: x, Y: y, Level: s.Level - least.Level, Column: x / 2, Row: y / 2}
	}
	var rowTops []int
	for y := 0; y <= most.Y-least.Y; y += 2 {
		rowTops = append(rowTops, y)
	}
	l := Numbered(sites, rowTops)
	l.Title = cleanTitle(title)
	l.order = searchOrder(l.blank())
	if l.order == nil {
		return nil, errors.New("no way to clear the layout was found: a tile is always left with no other free")
	}
	return l, nil
}

func overLimit(count int, what string, limit int) error {
	return errors.New("the layout has " + strconv.Itoa(count) + " " + what + ", over the limit of " + strconv.Itoa(limit))
}

// position says where a site is in a layout file, counting half tiles from 1.
func (s *Site) position() string {
	return "row " + strconv.Itoa(s.Y+1) + ", column " + strconv.Itoa(s.X+1)
}

// cleanTitle leaves a short line of printable text, whatever bytes there were.
func cleanTitle(title string) string {
	var clean []rune
	for _, r := range title {
		if !strconv.IsPrint(r) {
			r = ' '
		} else if r == utf8.RuneError { // which no font of ours has
			r = '?'
		}
		if len(clean) < maxTitle && (r != ' ' || len(clean) > 0 && clean[len(clean)-1] != ' ') {
			clean = append(clean, r)
		}
	}
	if len(clean) == 0 {
		return "Untitled"
	}
	return strings.TrimSuffix(string(clean), " ")
}

// sortBy is a stable sort for short lists. The library has one, but adds its whole
// code to the wasm module for each type.
func sortBy[T any](list []T, before func(a, b T) bool) {
	for i := range list {
		for ; i > 0 && before(list[i], list[i-1]); i-- {
			list[i], list[i-1] = list[i-1], list[i]
		}
	}
}

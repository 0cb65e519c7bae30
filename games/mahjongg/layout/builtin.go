package layout

import (
	"slices"
	"strings"
	"sync"

	"arcade/internal/game"
)

// An art is a built-in layout as it is drawn in the source. A line of the
// picture is a row of tiles, a character is half a tile wide, and a digit is so
// many tiles, dropped onto whatever is beneath. Each panel after a bar is dropped
// on the one before, and every second panel lies half a row lower.
//
// Records name these layouts, so a picture never changes.
type art struct {
	title      string
	randomWins int
	picture    string
}

func (a art) id() string { return strings.ReplaceAll(game.Lower(a.title), " ", "-") }

func (a art) sites() (sites []Site) {
	const bar = " | "
	for panel := 0; ; panel++ {
		before := len(sites)
		for row, line := range strings.Split(a.picture, "\n") {
			panels := strings.Split(line+" ", bar)
			if panel >= len(panels) {
				continue
			}
			for x, count := range []byte(panels[panel]) {
				for ; count > '0'; count-- {
					sites = drop(sites, Site{X: x, Y: 2*row + panel%2})
				}
			}
		}
		if len(sites) == before {
			return sites
		}
	}
}

// drop adds a site on top of those that it overlaps.
func drop(sites []Site, site Site) []Site {
	for i := range sites {
		if sites[i].overlaps(&site) {
			site.Level = max(site.Level, sites[i].Level+1)
		}
	}
	return append(sites, site)
}

var builtin = sync.OnceValue(func() (layouts []*Layout) {
	for _, a := range slices.Concat(quickArt, tallArt, wideArt, arcadeArt) {
		l, err := New(a.title, a.sites())
		if err != nil {
			panic(a.title + ": " + err.Error())
		}
		l.ID, l.RandomWins = a.id(), a.randomWins
		layouts = append(layouts, l)
	}
	return layouts
})

// Builtin returns the layouts that come with the game, but for the turtle: the
// quick ones, the tall, the wide, and those of the other games. The caller must
// not change the list.
func Builtin() []*Layout { return builtin() }

// Names returns the IDs and titles of [Builtin] without the work of building them,
// which the start of another game should not wait for.
func Names() (ids, titles []string) {
	for _, a := range slices.Concat(quickArt, tallArt, wideArt, arcadeArt) {
		ids, titles = append(ids, a.id()), append(titles, a.title)
	}
	return ids, titles
}

// Difficulty puts [Layout.RandomWins] in a word. A custom layout has none.
func (l *Layout) Difficulty() string {
	switch {
	case l.ID == "":
		return ""
	case l.RandomWins >= 60:
		return "easy"
	case l.RandomWins >= 40:
		return "medium"
	}
	return "hard"
}

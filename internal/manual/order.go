package manual

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A tier is what gives a page its place.
type tier int

const (
	byWeight tier = iota
	byName
)

// A step is one part of a URL, as it is ordered among its like.
type step struct {
	tier      tier
	weight    float64
	key, name string
}

var digits = regexp.MustCompile(`[0-9]+`)

// sort puts the pages in the order of the author's outline. Without one it puts a folder's pages
// after its own: by weight, and then by name with 2 before 10.
func (l *Library) sort() {
	steps, byPlace := map[*Page][]step{}, map[string]*Page{}
	for _, p := range l.Pages {
		byPlace[p.Place] = p
	}
	for _, p := range l.Pages {
		for place := range placesTo(p.Place) {
			s := step{tier: byName, name: path.Base(place)}
			s.key = digits.ReplaceAllStringFunc(strings.ToLower(s.name), func(n string) string { return fmt.Sprintf("%020s", n) })
			if own := byPlace[place]; own != nil && own.weight != 0 {
				s.tier, s.weight = byWeight, own.weight
			}
			steps[p] = append(steps[p], s)
		}
	}
	slices.SortFunc(l.Pages, func(a, b *Page) int {
		return cmp.Or(l.section(a)-l.section(b), a.rank-b.rank, slices.CompareFunc(steps[a], steps[b], func(a, b step) int {
			return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(a.weight, b.weight), strings.Compare(a.key, b.key), strings.Compare(a.name, b.name))
		}))
	})
}

// placesTo yields "a/" and "a/b/" for "a/b/".
func placesTo(address string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, r := range address {
			if r == '/' && !yield(address[:i+1]) {
				return
			}
		}
	}
}

func (l *Library) section(p *Page) int {
	switch {
	case p.URL == "":
		return -1
	case p.Unlisted:
		return len(l.Games) + 1
	case p.Game != nil && !p.InOutline():
		return slices.Index(l.Games, p.Game)
	}
	return len(l.Games)
}

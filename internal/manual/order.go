package manual

import (
	"cmp"
	"fmt"
	"iter"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// summaryFile lists a book's chapters, for mdBook and GitBook.
const summaryFile = "SUMMARY.md"

// A tier is what gives a page its place.
type tier int

const (
	bySummary tier = iota
	byWeight
	byName
)

// A step is one part of a URL, as it is ordered among its like.
type step struct {
	tier      tier
	weight    float64
	key, name string
}

var digits = regexp.MustCompile(`[0-9]+`)

// sort puts a folder's pages after its own: as the summary has them, then by weight, and then by name with 2 before 10.
func (l *Library) sort(byURL map[string]*Page) {
	steps, ranks := map[*Page][]step{}, summaryRanks(byURL)
	for _, p := range l.Pages {
		for place := range placesTo(p.URL) {
			s := step{tier: byName, name: path.Base(place)}
			s.key = digits.ReplaceAllStringFunc(strings.ToLower(s.name), func(n string) string { return fmt.Sprintf("%020s", n) })
			if rank := ranks[place]; rank > 0 {
				s.tier, s.weight = bySummary, float64(rank)
			} else if own := byURL[place]; own != nil && own.weight != 0 {
				s.tier, s.weight = byWeight, own.weight
			}
			steps[p] = append(steps[p], s)
		}
	}
	slices.SortFunc(l.Pages, func(a, b *Page) int {
		return cmp.Or(l.section(a)-l.section(b), slices.CompareFunc(steps[a], steps[b], func(a, b step) int {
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

// summaryRanks numbers the pages and folders from 1, as the summary first leads to them.
func summaryRanks(byURL map[string]*Page) map[string]int {
	ranks, summary := map[string]int{}, byURL[URL(summaryFile)]
	if summary == nil {
		return ranks
	}
	root, _ := parse(summary.Body)
	ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := n.(*ast.Link); ok && entering {
			if to, err := url.Parse(string(Unescape(link.Destination))); err == nil && !to.IsAbs() && IsMarkdown(to.Path) {
				for place := range placesTo(URL(path.Join(".", to.Path))) {
					ranks[place] = cmp.Or(ranks[place], len(ranks)+1)
				}
			}
		}
		return ast.WalkContinue, nil
	})
	return ranks
}

func (l *Library) section(p *Page) int {
	switch {
	case p.URL == "":
		return -1
	case p.Game != nil:
		return slices.Index(l.Games, p.Game)
	}
	return len(l.Games)
}

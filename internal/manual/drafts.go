package manual

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
)

// folderStems name the files that stand for a folder that has no index.md, the preferred one first.
var folderStems = []string{"_index", "readme"}

func (p *Page) stem() string {
	return strings.ToLower(strings.TrimSuffix(path.Base(p.Path), path.Ext(p.Path)))
}

// place returns the URL that a page would stand for, and its rank among the pages that could: 0 is the first.
func (p *Page) place() (url string, rank int) {
	rank = 1 + slices.Index(folderStems, p.stem())
	if rank > 0 {
		url, _ = path.Split(strings.TrimSuffix(p.URL, "/"))
		return url, rank
	}
	return p.URL, 0
}

// sections has the page that speaks for each folder, by the folder's URL.
type sections map[string]*Page

func sectionsOf(pages []*Page, now time.Time) sections {
	s := sections{}
	for _, p := range pages {
		url, rank := p.place()
		if other := s[url]; other == nil {
			s[url] = p
		} else if _, otherRank := other.place(); rank < otherRank || rank == otherRank && other.publication.whyDraft(now) != "" {
			s[url] = p
		}
	}
	return s
}

// above returns the pages of the folders that a page is in, the nearest first.
func (s sections) above(p *Page) (pages []*Page) {
	for _, url := range slices.Backward(append([]string{""}, slices.Collect(placesTo(p.URL))...)) {
		if s[url] != nil {
			pages = append(pages, s[url])
		}
	}
	return pages
}

// reaches reports whether a page is among a cascade's targets.
func (c cascade) reaches(p *Page) bool {
	url, rank := p.place()
	kind := "page"
	if url == "" {
		kind = "home"
	} else if rank > 0 {
		kind = "section"
	}
	for name, value := range map[string]string{"path": "/" + strings.TrimSuffix(url, "/"), "kind": kind, "environment": "production"} {
		if pattern, _ := c.target[name].(string); pattern != "" && !doublestar.MatchUnvalidated(strings.ToLower(pattern), strings.ToLower(value)) {
			return false
		}
	}
	return true
}

// leaveOutDrafts returns the pages that are published, and notes the others and their folders.
func (f *Filter) leaveOutDrafts(pages []*Page, now time.Time) []*Page {
	s := sectionsOf(pages, now)
	f.draftFolders = map[string]Omission{}
	for url, p := range s {
		// The home page is only itself: a site is not withdrawn while that is rewritten.
		if why := p.publication.whyDraft(now); why != "" && url != "" && !f.WithDrafts {
			f.draftFolders[strings.TrimSuffix(url, "/")] = Omission{Why: p.Path + " " + why, Draft: true}
		}
	}
	return slices.DeleteFunc(pages, func(p *Page) bool {
		o := f.omissionOfPage(p, s.above(p), now)
		if o != nil {
			f.LeftOut = append(f.LeftOut, *o)
		}
		return o != nil
	})
}

func (f *Filter) omissionOfPage(p *Page, above []*Page, now time.Time) *Omission {
	said, subject := p.publication, "it "
	if said.whyDraft(now) == "" {
		subject = "by a cascade it "
	}
	for _, section := range above {
		if section != p && section.stem() == "index" && section.URL != "" && section.publication.isHeadless() {
			return &Omission{Name: p.Path, Why: section.Path + " is headless"}
		}
		for _, c := range section.publication.cascades {
			if c.reaches(p) {
				said = said.or(c.given)
			}
		}
	}
	if said.isHeadless() {
		return &Omission{Name: p.Path, Why: "it is headless"}
	} else if why := said.whyDraft(now); why != "" && !f.WithDrafts {
		return &Omission{p.Path, subject + why, true}
	} else if len(f.draftFolders) == 0 {
		return nil
	} else if o := f.OmissionOf(p.Path); o != nil {
		return &Omission{p.Path, o.Why, o.Draft}
	}
	return nil
}

// OmissionAt returns why there is no page for a link to a file, a folder or NAME.html, or nil if none was left out.
func (f *Filter) OmissionAt(place string) *Omission {
	url := strings.TrimSuffix(strings.TrimSuffix(place, "/index.html"), ".html") + "/"
	if IsMarkdown(place) {
		url = URL(place)
	}
	for _, o := range f.LeftOut {
		p := Page{Path: o.Name, URL: URL(o.Name)}
		if folder, _ := p.place(); IsMarkdown(o.Name) && (p.URL == url || folder == url) {
			return &o
		}
	}
	return f.OmissionOf(place)
}

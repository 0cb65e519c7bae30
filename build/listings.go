package build

import (
	"encoding/xml"
	"errors"
	"slices"

	"arcade/internal/manual"
	"arcade/site"
)

// writeSitemap writes one if the site knows its own address, as a sitemap must.
func (r *release) writeSitemap() error {
	if r.settings.BaseURL == "" {
		return nil
	}
	type entry struct {
		Location string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}
	for _, p := range r.pages {
		if !slices.Contains(r.builtIn, p) { // which has nothing to read without a server, nor for a crawler
			sitemap.Entries = append(sitemap.Entries, entry{r.settings.BaseURL + escapePath(p.URL)})
		}
	}
	data, err := xml.Marshal(sitemap)
	if err != nil {
		return err
	}
	return r.out.add("sitemap.xml", append([]byte(xml.Header), data...))
}

// writeTexts leaves the pages for the SSH server, so that it shows what the site does.
func (r *release) writeTexts() error {
	texts := []*manual.Text{}
	for _, p := range r.pages {
		if p.text != nil {
			texts = append(texts, p.text)
		}
	}
	return r.addJSON(manual.TextsFile, texts)
}

// GamesFile tells the SSH server which games the site has, as a JSON array of their IDs.
const GamesFile = "ssh-games.json"

func (r *release) writeGames() error {
	ids := []string{}
	for _, g := range r.settings.games {
		ids = append(ids, g.ID)
	}
	return r.addJSON(GamesFile, ids)
}

// writeHostFiles answers, for a static host, a page's question whether there is
// a server, and keeps GitHub Pages from dropping the names that begin with _.
func (r *release) writeHostFiles() error {
	return errors.Join(r.addJSON(site.AboutFile, map[string]bool{"server": false}), r.out.add(".nojekyll", nil), r.writeAddresses())
}

package build

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"slices"

	"arcade/internal/api"
	"arcade/internal/manual"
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
	return r.addArray(manual.TextsFile, func(p *page) *[]byte { return &p.text })
}

// arrayPart returns a page's part of a JSON array. It is made with the page, so that a live build need not make it again.
func arrayPart[T manual.Text | searchEntry](part T) []byte {
	data := newBuffer()
	defer buffers.Put(data)
	encoder := json.NewEncoder(data)
	encoder.SetEscapeHTML(false)
	encoder.Encode(part) // which cannot fail for these types
	return bytes.Clone(data.Bytes())
}

// addArray takes each page's part, if it has one, and writes them as an array.
func (r *release) addArray(name string, partOf func(*page) *[]byte) error {
	var parts [][]byte
	for _, p := range r.pages {
		if part := partOf(p); *part != nil {
			parts, *part = append(parts, []byte(","), *part), nil
		}
	}
	parts = slices.Concat([][]byte{[]byte("[")}, parts[min(len(parts), 1):], [][]byte{[]byte("]")})
	return r.out.add(name, bytes.Join(parts, nil))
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
	return errors.Join(r.addJSON(api.AboutFile, map[string]bool{"server": false}), r.out.add(".nojekyll", nil), r.writeAddresses())
}

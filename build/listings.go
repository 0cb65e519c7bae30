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

// listings are the files that describe the whole site, for search, crawlers, hosts and the server.
type listings struct {
	settings *settings
	plan     *plan
	out      *output
}

// writeSitemap writes one if the site knows its own address, as a sitemap must.
func (l listings) writeSitemap() error {
	if l.settings.BaseURL == "" {
		return nil
	}
	type entry struct {
		Location string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}
	for _, p := range l.plan.pages {
		if !slices.Contains(l.plan.builtIn, p) { // which has nothing to read without a server, nor for a crawler
			sitemap.Entries = append(sitemap.Entries, entry{l.settings.BaseURL + escapePath(p.URL)})
		}
	}
	data, err := xml.Marshal(sitemap)
	if err != nil {
		return err
	}
	return l.out.add("sitemap.xml", append([]byte(xml.Header), data...))
}

// writeTexts leaves the pages for the SSH server, so that it shows what the site does.
func (l listings) writeTexts() error {
	return l.addArray(manual.TextsFile, func(p *page) *[]byte { return &p.text })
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
func (l listings) addArray(name string, partOf func(*page) *[]byte) error {
	var parts [][]byte
	for _, p := range l.plan.pages {
		if part := partOf(p); *part != nil {
			parts, *part = append(parts, []byte(","), *part), nil
		}
	}
	parts = slices.Concat([][]byte{[]byte("[")}, parts[min(len(parts), 1):], [][]byte{[]byte("]")})
	return l.out.add(name, bytes.Join(parts, nil))
}

// GamesFile tells the SSH server which games the site has, as a JSON array of their IDs.
const GamesFile = "ssh-games.json"

func (l listings) writeGames() error {
	ids := []string{}
	for _, g := range l.settings.games {
		ids = append(ids, g.ID)
	}
	return l.out.addJSON(GamesFile, ids)
}

// AddressesFile tells the server how people reach the arcade, for its invitations.
const AddressesFile = "addresses.json"

func (l listings) writeAddresses() error {
	return l.out.addJSON(AddressesFile, map[string]string{"site": l.settings.BaseURL, "ssh": l.settings.SSH})
}

// writeHostFiles answers, for a static host, a page's question whether there is
// a server, and keeps GitHub Pages from dropping the names that begin with _.
func (l listings) writeHostFiles() error {
	return errors.Join(l.out.addJSON(api.AboutFile, map[string]bool{"server": false}), l.out.add(".nojekyll", nil), l.writeAddresses())
}

package build

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"arcade/site"
)

// workerFile keeps its name in every release: it is where browsers look for the next.
const workerFile = "sw.js"

// An offlineApp is what lets a browser install the site and keep it offline.
type offlineApp struct {
	settings *settings
	games    []*siteGame
	urls     map[string]string // of the assets, by plain name
	out      *output
	live     bool
}

func (a offlineApp) writeManifest() error {
	type object = map[string]any
	var pictures []object
	shortcuts, screenshots, categories := []object{}, []object{}, []string{}
	for _, icon := range icons {
		if icon.purpose != "" {
			size := fmt.Sprintf("%dx%d", icon.size, icon.size)
			pictures = append(pictures, object{"src": a.urls[icon.name], "sizes": size, "type": "image/png", "purpose": icon.purpose})
		}
	}
	for _, g := range a.games {
		shortcuts = append(shortcuts, object{"name": g.Title, "url": g.ID + "/play/"})
		categories = []string{"games"}
		screenshots = append(screenshots, g.wide.listing("wide", g.Title), g.narrow.listing("narrow", g.Title))
	}
	color := fmt.Sprintf("#%06x", iconBackground)
	// There is no "id": that is resolved against the origin, which would make
	// arcades under different sub-paths one app.
	return a.out.addJSON("manifest.webmanifest", object{
		"name": a.settings.Title, "short_name": a.settings.Title, "description": a.settings.Description,
		"lang": a.settings.Language, "categories": categories,
		"start_url": "./", "scope": "./", "display": "standalone",
		"background_color": color, "theme_color": color,
		"icons": pictures, "shortcuts": shortcuts, "screenshots": screenshots,
	})
}

// listing returns a screenshot's entry in the manifest.
func (p picture) listing(formFactor, title string) map[string]any {
	return map[string]any{
		"src": p.URL, "sizes": fmt.Sprintf("%dx%d", p.Width, p.Height), "type": "image/png",
		"form_factor": formFactor, "label": "A game of " + title,
	}
}

// markPage returns a page that ends in a digest of itself, and that digest. By it the
// worker knows the page, whole and of this release, from a host that alters HTML.
func markPage(page []byte) (marked []byte, mark string) {
	const end = "</body></html>"
	mark = fmt.Sprintf("%.10x", sha256.Sum256(page))
	return fmt.Appendf(bytes.TrimSuffix(page, []byte(end)), `<template data-page="%s"></template>%s`, mark, end), mark
}

// writeWorker writes the service worker, with the list of all the files so far.
// Any change to one of them thus changes the worker, and browsers see an update.
func (a offlineApp) writeWorker() error {
	options := bundleOptions(site.Files)
	options.EntryPoints = []string{"worker/sw.ts"}
	if a.live {
		options.EntryPoints = []string{"worker/unregister.ts"}
	}
	outputs, err := runBundler(options)
	if err != nil {
		return err
	}
	var files [][]any // the Release of site/worker/sw.ts
	for _, name := range a.out.names() {
		if strings.HasPrefix(name, assetsDir+screenshotPrefix) {
			continue
		}
		f, ext := a.out.files[name], strings.ToLower(path.Ext(name))
		if name == "index.html" || strings.HasSuffix(name, "/index.html") {
			name = strings.TrimSuffix(name, "index.html")
		}
		entry := []any{escapePath(name), base64.StdEncoding.EncodeToString(f.sum[:]), f.size}
		if ext == ".html" || ext == ".htm" {
			entry = append(entry, f.mark)
		}
		files = append(files, entry)
	}
	list, err := json.Marshal(files)
	if err != nil {
		return err
	}
	return a.out.add(workerFile, fmt.Appendf(nil, "const RELEASE=%s;%s", list, outputs[0].Contents))
}

package build

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"arcade/site"
)

// workerFile keeps its name in every release: it is where browsers look for the next.
const workerFile = "sw.js"

func (r *release) addJSON(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return r.out.add(name, data)
}

func (r *release) writeManifest() error {
	type object = map[string]any
	var pictures, shortcuts []object
	for _, icon := range icons {
		if icon.purpose != "" {
			size := fmt.Sprintf("%dx%d", icon.size, icon.size)
			pictures = append(pictures, object{"src": r.assets.urls[icon.name], "sizes": size, "type": "image/png", "purpose": icon.purpose})
		}
	}
	for _, g := range r.Games {
		shortcuts = append(shortcuts, object{"name": g.Title, "url": g.ID + "/play/"})
	}
	color := fmt.Sprintf("#%06x", iconBackground)
	// There is no "id": that is resolved against the origin, which would make
	// arcades under different sub-paths one app.
	return r.addJSON("manifest.webmanifest", object{
		"name": r.settings.Title, "short_name": r.settings.Title, "description": r.settings.Description,
		"lang": r.settings.Language, "categories": []string{"games"},
		"start_url": "./", "scope": "./", "display": "standalone",
		"background_color": color, "theme_color": color,
		"icons": pictures, "shortcuts": shortcuts,
	})
}

// writeWorker writes the service worker, with the list of all the files so far.
// Any change to one of them thus changes the worker, and browsers see an update.
func (r *release) writeWorker() error {
	options := bundleOptions(site.Files)
	options.EntryPoints = []string{"worker/sw.ts"}
	if r.Live {
		options.EntryPoints = []string{"worker/unregister.ts"}
	}
	outputs, err := runBundler(options)
	if err != nil {
		return err
	}
	var files [][3]any // the Release of site/worker/sw.ts
	for _, name := range r.out.names() {
		f := r.out.files[name]
		if name == "index.html" || strings.HasSuffix(name, "/index.html") {
			name = strings.TrimSuffix(name, "index.html")
		}
		files = append(files, [3]any{escapePath(name), base64.StdEncoding.EncodeToString(f.sum[:]), f.size})
	}
	list, err := json.Marshal(files)
	if err != nil {
		return err
	}
	return r.out.add(workerFile, fmt.Appendf(nil, "const RELEASE=%s;%s", list, outputs[0].Contents))
}

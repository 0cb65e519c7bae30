package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"

	"arcade/build/wasmbuild"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/site"
)

// assetsDir holds the files that hashedName names.
const assetsDir = api.AssetsDir

// hashedName returns where "name.ext" is published with this content.
func hashedName(name string, data []byte) string {
	ext := path.Ext(name)
	return fmt.Sprintf("%s%s-%.5x%s", assetsDir, strings.TrimSuffix(name, ext), sha256.Sum256(data), ext)
}

// assets are the part of the site that does not depend on the markdown.
type assets struct {
	games     []*game.Game
	templates *template.Template
	module    gameModule

	files map[string][]byte // by where they are published
	urls  map[string]string // the same places, by plain name: "main.js", "games.wasm"
}

func newAssets(ctx context.Context, b *Builder, games []*game.Game) (*assets, error) {
	a := &assets{games: games, files: map[string][]byte{}, urls: map[string]string{}}
	var err error
	a.templates, err = template.New("").Funcs(templateFuncs).ParseFS(site.Files, "templates/*.html")
	if err != nil {
		return nil, err
	}
	if err := a.addModule(ctx, b.Source, games); err != nil {
		return nil, err
	}
	for _, icon := range icons {
		a.add(icon.name, icon.draw())
	}
	entries := map[string]string{"main": "web/main.ts", "early": "web/early.ts", "site": "css/site.css"}
	if len(games) > 0 {
		entries["main"], entries["site"] = "web/arcade.ts", "css/arcade.css"
		entries["warm-up"] = "web/player/warm-up.ts"
	}
	if err := a.bundle(site.Files, entries, accents(games)); err != nil {
		return nil, err
	}
	for _, tool := range b.Tools {
		if game.Find(games, tool.Game) == nil {
			continue
		}
		if err := a.addTool(tool); err != nil {
			return nil, fmt.Errorf("%s: %w", tool.Title, err)
		}
	}
	return a, nil
}

// write leaves out the icons that the author's logo has replaced in urls.
func (a *assets) write(out *output, urls map[string]string) error {
	replaced := map[string]bool{}
	for name, url := range a.urls {
		replaced[url] = urls[name] != url
	}
	for url, data := range a.files {
		if !replaced[url] {
			if err := out.add(url, data); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *assets) add(name string, data []byte) {
	a.urls[name] = hashedName(name, data)
	a.files[a.urls[name]] = data
}

// moduleName is the plain name of the wasm module.
const moduleName = "games.wasm"

// A gameModule is the published wasm module.
type gameModule struct {
	url  string
	size int // in bytes, before compression
}

func (a *assets) addModule(ctx context.Context, source fs.FS, games []*game.Game) error {
	if len(games) == 0 {
		return nil
	}
	var ids []string
	for _, g := range games {
		ids = append(ids, g.ID)
	}
	wasm, err := wasmbuild.Compile(ctx, source, ids)
	if err == nil {
		a.add(moduleName, wasm)
		a.module = gameModule{a.urls[moduleName], len(wasm)}
	}
	return err
}

func (t Tool) name() string { return t.Game + "-" + t.Slug }

func (a *assets) addTool(tool Tool) error {
	for name, data := range tool.Data {
		a.add(tool.name()+"-"+name, data)
	}
	if _, err := fs.Stat(tool.Files, "body.html"); err != nil {
		return err
	}
	return a.bundle(tool.Files, map[string]string{tool.name(): "main.ts", tool.name() + "-style": "style.css"}, "")
}

// accents returns the style rules that give each game's pages its colour.
func accents(games []*game.Game) string {
	var css strings.Builder
	for _, g := range games {
		if g.Accent != 0 {
			fmt.Fprintf(&css, "[data-accent=%q]{--accent:#%06x}", g.ID, g.Accent)
		}
	}
	return css.String()
}

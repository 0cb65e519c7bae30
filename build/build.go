// Package build turns a folder of markdown and a list of games into the site.
//
// Everything is first written to a staging folder, and moved into place only
// when the whole build has succeeded. The same input gives the same bytes. A
// file in the output folder lists what the build wrote, and nothing else there
// is ever replaced or deleted.
package build

import (
	"context"
	"io/fs"

	"arcade/internal/game"
	"arcade/internal/manual"
)

// A Builder builds one site, again and again if need be. If it is Live, what does
// not depend on the markdown is made once.
type Builder struct {
	Content    fs.FS
	ContentDir string // what to call Content in errors
	Source     fs.FS  // the games' Go code
	Games      []*game.Game
	Tools      []Tool
	Out        string
	BaseURL    string // overrides the settings file's
	Compress   bool   // write brotli and gzip copies
	// Live makes pages that reload when the server says so, and are not kept offline.
	Live bool

	assets *assets
	last   *memo // of the last build that succeeded
}

// A Tool is a page with a program of its own, published at GAME/SLUG/.
type Tool struct {
	Game, Slug         string
	Title, Description string
	// Files holds body.html, which is the page's content, and main.ts and
	// style.css with whatever they import.
	Files fs.FS
	// Data files are published under hashed names. The page's main element has
	// the URL of NAME.EXT in its attribute data-NAME.
	Data map[string][]byte
}

// A Report says what a build did.
type Report struct {
	Pages, Files, Changed int
}

// Build writes the site, or leaves the last one as it was.
func (b *Builder) Build(ctx context.Context) (Report, error) {
	library, err := manual.Open(b.Content, b.ContentDir, b.Games)
	if err != nil {
		return Report{}, err
	}
	settings, err := readSettings(library, b.BaseURL)
	if err != nil {
		return Report{}, err
	}
	if b.assets == nil {
		if b.assets, err = newAssets(ctx, b); err != nil {
			return Report{}, err
		}
	}
	out, err := openOutput(b.Out)
	if err != nil {
		return Report{}, err
	}
	defer out.discard()
	for name, data := range b.assets.files {
		if err := out.add(name, data); err != nil {
			return Report{}, err
		}
	}
	if !b.Live {
		clear(b.assets.files) // the module weighs as much as a thousand pages
		defer func() { b.assets = nil }()
	}

	r := &release{Builder: b, library: library, settings: settings, out: out, memo: new(memo)}
	if err := r.write(ctx); err != nil {
		return Report{}, err
	}
	if b.Compress {
		if err := out.compress(ctx); err != nil {
			return Report{}, err
		}
	}
	changed, err := out.publish()
	b.last = r.memo
	return Report{len(r.pages), len(out.files), changed}, err
}

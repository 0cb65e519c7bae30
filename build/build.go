// Package build turns a folder of markdown and a list of games into the site.
//
// Everything is first written to a staging folder, and moved into place only
// when the whole build has succeeded. The same input gives the same bytes. A
// file in the output folder lists what the build wrote, and nothing else there
// is ever replaced or deleted.
//
// A build first makes a plan, which lists every page, so that any page can link
// to any other. A pageWriter then renders the pages into the output, with a
// linker for each page's links. The listings and the offlineApp add the files
// that describe the whole site, and the staticFolder is copied last.
package build

import (
	"context"
	"io/fs"
	"slices"
	"sync"

	"arcade/internal/game"
	"arcade/internal/manual"
)

// A Builder builds one site, again and again if need be. If it is Live, what does
// not depend on the markdown is made once.
type Builder struct {
	Content    fs.FS
	ContentDir string       // what to call Content in errors
	Source     fs.FS        // the games' Go code
	Games      []*game.Game // that the settings may choose from
	Tools      []Tool
	Out        string
	BaseURL    string // overrides the settings file's
	SSH        string // likewise
	Drafts     bool   // publish them
	Lenient    bool   // dead links are warnings
	Compress   bool   // write brotli and gzip copies of the assets
	// Live makes pages that reload when the server says so, and are not kept offline.
	Live bool
	// Progress, if it is set, is told what the build is doing. It is called from many goroutines.
	Progress func(doing string)

	sources []string // the files outside ContentDir that the last build read
	assets  *assets
	last    *sync.Map // the memo of the last live build that succeeded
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
	Warnings              []error
	DeadLinks             int
}

// Build writes the site, or leaves the last one as it was. Its error has a line
// for each fault in the content.
func (b *Builder) Build(ctx context.Context) (report Report, err error) {
	folder := manual.Folder{Files: b.Content, Dir: b.ContentDir}
	r := &release{found: new(problems), live: b.Live, progress: b.Progress}
	if r.progress == nil {
		r.progress = func(string) {}
	}
	r.settings, err = readSettings(b, folder, r.found)
	if err != nil {
		return report, err
	}
	filter := manual.Filter{Folder: folder, WithDrafts: b.Drafts, Exclude: r.settings.Exclude}
	r.library = &manual.Library{Folder: folder, Filter: filter, Title: r.settings.Title, Games: r.settings.games, RawHTML: r.settings.RawHTML}
	if b.assets == nil || !slices.Equal(b.assets.games, r.settings.games) {
		r.progress("compiling the games and scripts")
		b.assets, err = newAssets(ctx, b, r.settings.games)
		if err != nil {
			return report, err
		}
	}
	if !b.Live {
		defer func() { b.assets = nil }()
	}
	r.assets = b.assets
	r.progress("reading the pages")
	r.plan = newPlan(r.library, b.Tools, r.assets.module, r.found)
	b.sources = r.library.Sources
	r.static, err = listStatic(r.library, b.Out, r.found)
	if err != nil {
		return report, err
	}
	r.out, err = openOutput(b.Out)
	if err != nil {
		return report, err
	}
	defer r.out.discard()
	if b.Live {
		r.memo = &memo{out: r.out, last: b.last, made: new(sync.Map)}
	}
	if err := r.write(ctx); err != nil {
		return report, err
	}
	report.DeadLinks = len(r.found.deadLinks)
	report.Warnings, err = r.found.verdict(b.Lenient)
	if err != nil {
		return report, err
	}
	if b.Compress {
		r.progress("compressing the assets, which is slow only when they have changed")
		if err := r.out.compress(ctx); err != nil {
			return report, err
		}
	}
	r.progress("moving the files into place")
	report.Pages, report.Files = len(r.plan.pages), len(r.out.files)
	report.Changed, err = r.out.publish()
	if b.Live {
		b.last = r.memo.made
	}
	return report, err
}

package build

import (
	"context"
	"slices"

	"arcade/internal/manual"
)

// A release is one build of the site. It only puts the steps in order, and hands each what it needs.
type release struct {
	settings *settings
	library  *manual.Library
	assets   *assets
	plan     *plan
	static   staticFolder
	out      *output
	memo     *memo
	found    *problems
	live     bool
	progress func(doing string)
}

// write stages the site. What is wrong with the author's files goes to found.
func (r *release) write(ctx context.Context) error {
	urls := writeLook(r.library, r.settings, r.assets.urls, r.out, r.found)
	if err := r.assets.write(r.out, urls); err != nil {
		return err
	}
	if !r.live {
		clear(r.assets.files) // the module weighs as much as a thousand pages
	}
	if err := each(ctx, r.plan.games, func(g *siteGame) error { return g.drawCover(r.library, r.out, r.memo) }); err != nil {
		return err
	}
	pages := &pageWriter{
		settings: r.settings, library: r.library, plan: r.plan, templates: r.assets.templates,
		urls: urls, out: r.out, memo: r.memo, live: r.live,
	}
	if err := pages.writeAll(ctx, r.progress); err != nil {
		return err
	}
	if err := pages.writeNotFound(); err != nil {
		return err
	}
	r.progress("writing the indexes")
	r.check()

	lists := listings{settings: r.settings, plan: r.plan, out: r.out}
	app := offlineApp{settings: r.settings, games: r.plan.games, urls: urls, out: r.out, live: r.live}
	// The worker lists all that comes before it, to be kept offline.
	for _, step := range []func() error{
		lists.writeSearchIndex, app.writeManifest, app.writeWorker,
		pages.writeRedirects, lists.writeSitemap, lists.writeTexts, lists.writeGames, lists.writeHostFiles,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return r.static.copy(r.out, r.found)
}

// check gathers the problems of the covers and pages, once all of them are written.
func (r *release) check() {
	for _, g := range r.plan.games {
		r.found.fault(g.fault)
	}
	for _, p := range append(slices.Clip(r.plan.pages), r.plan.notFound) {
		r.found.include(p.found)
		checkAnchors(p, r.plan, r.library.Folder, r.found)
	}
}

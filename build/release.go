package build

import (
	"context"

	"arcade/internal/game"
	"arcade/internal/manual"
)

// A release is one build of the site.
type release struct {
	*Builder
	library  *manual.Library
	settings *settings
	out      *output
	memo     *memo
	found    problems

	urls      map[string]string // of the assets, by plain name
	siteGames []*siteGame
	static    []string // the files to copy
	builtIn   []*page
	pages     []*page // in reading order, then the games' own
	byURL     map[string]*page
	branches  map[string]*branch
}

// write stages the site. What is wrong with the author's files goes to found.
func (r *release) write(ctx context.Context) error {
	r.writeLook()
	if err := r.writeAssets(); err != nil {
		return err
	}
	if err := each(ctx, r.siteGames, r.drawCover); err != nil {
		return err
	}
	outline := r.outline()
	if err := each(ctx, r.pages, func(p *page) error { return r.updatePage(p, outline) }); err != nil {
		return err
	}
	for _, c := range r.siteGames {
		r.found.fault(c.fault)
	}
	for _, p := range r.pages {
		r.found.include(p.found)
	}
	r.checkAnchors()
	r.warnOfHTML()
	// The worker lists all that comes before it, to be kept offline.
	for _, step := range []func() error{
		r.writeNotFound, r.writeSearchIndex, r.writeManifest, r.writeWorker,
		r.writeSitemap, r.writeTexts, r.writeGames, r.writeHostFiles, r.copyStatic,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (r *release) siteGame(g *game.Game) *siteGame {
	for _, c := range r.siteGames {
		if c.Game == g {
			return c
		}
	}
	return nil
}

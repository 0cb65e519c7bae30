package build

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/screenshot"
)

// A release is one build of the site.
type release struct {
	*Builder
	library  *manual.Library
	settings settings
	out      *output
	memo     *memo

	siteGames []*siteGame
	pages     []*page // in reading order, then the games' own
	byURL     map[string]*page
}

// A siteGame is a game as the templates see it.
type siteGame struct {
	*game.Game
	Module string
	Cover  picture
	Manual *page // nil if the content has none
}

// Address returns the place that the game's name links to.
func (c *siteGame) Address() string {
	if c.Manual == nil {
		return c.ID + "/play/"
	}
	return c.Manual.URL
}

type picture struct {
	URL           string
	Width, Height int
}

func (r *release) write(ctx context.Context) error {
	if err := r.plan(); err != nil {
		return err
	}
	if err := each(ctx, r.siteGames, r.drawCover); err != nil {
		return err
	}
	outline := r.outline()
	if err := each(ctx, r.pages, func(p *page) error { return r.updatePage(p, outline) }); err != nil {
		return err
	}
	// The worker comes last but for what is not kept offline, since it lists all before it.
	for _, step := range []func() error{r.checkAnchors, r.writeNotFound, r.writeSearchIndex, r.writeManifest, r.writeWorker, r.writeSitemap, r.writeTexts, r.writeAbout} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// plan lists every page, so that any of them can link to any other.
func (r *release) plan() error {
	r.byURL = map[string]*page{}
	add := func(p *page) error {
		if other := r.byURL[p.URL]; other != nil {
			return r.library.Errorf(other.Path, 1, "the address %s belongs to the game's own page: rename this file", p.URL)
		}
		r.byURL[p.URL], r.pages = p, append(r.pages, p)
		return nil
	}
	if len(r.library.Pages) == 0 || r.library.Pages[0].URL != "" {
		add(&page{Page: &manual.Page{}})
	}
	for _, source := range r.library.Pages {
		if first, _, _ := strings.Cut(source.URL, "/"); first+"/" == assetsDir {
			return r.library.Errorf(source.Path, 1, "the address %s is kept for the site's own files: rename this", assetsDir)
		}
		add(&page{Page: source, layout: "manual"})
	}
	r.pages[0].layout = "home"
	linkNeighbours(r.pages)

	for _, g := range r.Games {
		c := &siteGame{Game: g, Module: r.assets.urls[moduleName], Manual: r.byURL[g.ID+"/"]}
		r.siteGames = append(r.siteGames, c)
		own := &manual.Page{URL: g.ID + "/play/", Title: "Play " + g.Title, Description: g.Tagline, Game: g}
		if err := add(&page{Page: own, layout: "play"}); err != nil {
			return err
		}
	}
	for _, tool := range r.Tools {
		own := &manual.Page{URL: tool.Game + "/" + tool.Slug + "/", Title: tool.Title, Description: tool.Description, Game: game.Find(r.Games, tool.Game)}
		if err := add(&page{Page: own, layout: "tool", tool: &tool}); err != nil {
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

// drawCover makes the screenshot that stands for a game: the end of the record
// GAME/cover.arcade, or else of half a minute's demo.
func (r *release) drawCover(c *siteGame) error {
	name := c.ID + "/cover.arcade"
	text, err := r.library.ReadText(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	c.Cover, err = remember(r, func() (picture, []string, error) {
		m, err := coverMatch(c.Game, string(text))
		if err != nil {
			return picture{}, nil, err
		}
		cover, err := r.addPicture(c.ID+"-cover.png", m)
		return cover, []string{cover.URL}, err
	}, []byte(name), text)
	if fault, ok := errors.AsType[*record.Error](err); ok {
		return r.library.Errorf(name, fault.Line, "%w", fault.Err)
	}
	return err
}

func coverMatch(g *game.Game, text string) (*match.Match, error) {
	if text != "" {
		return match.Replay(text, g)
	}
	m, err := match.New(g, 1, nil)
	if err == nil {
		m.Autoplay(30_000)
	}
	return m, err
}

func (r *release) addPicture(name string, m *match.Match) (picture, error) {
	image := screenshot.Picture(m)
	data := encodePNG(image)
	p := picture{hashedName(name, data), image.Rect.Dx(), image.Rect.Dy()}
	return p, r.out.add(p.URL, data)
}

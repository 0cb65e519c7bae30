package build

import (
	"slices"
	"strings"

	"arcade/build/screenshot"
	"arcade/internal/manual"
)

// placeLessons gives each game the addresses of its lessons.
func (pl *plan) placeLessons(library *manual.Library, found *problems) {
	all := library.Lessons()
	for _, g := range pl.games {
		first := map[string]*manual.Page{}
		var addresses []string
		for _, l := range manual.LessonsOf(g.Game, all) {
			if other := first[l.Name]; other != nil {
				found.fault(library.Folder.Errorf(l.Page.Path, l.Line, `a lesson in %s is also named %q: give this one another caption, or a header "name"`, other.Path, l.Name))
			}
			first[l.Name] = l.Page
			addresses = append(addresses, escapePath(l.Page.URL)+"#"+l.Anchor())
		}
		g.Lessons = strings.Join(addresses, " ")
	}
}

// A drawnFigure is a figure as its template sees it.
type drawnFigure struct {
	*manual.Figure
	Picture picture
	Play    string  // the game's own page, unless the game is over
	Player  *player // for the page's first figure of each game, whose player serves the others too
}

func (d *markdownPage) drawFigure(n *manual.Figure) (err error) {
	g, f := n.Match.Game, drawnFigure{Figure: n}
	f.Picture, err = d.writer.out.addPicture(g.ID+"-figure.png", screenshot.Figure(n.Match))
	if err != nil {
		return err
	}
	d.view.pictures = append(d.view.pictures, f.Picture.URL)
	f.Picture.URL = d.view.Href(f.Picture.URL)
	if !n.Match.Over() {
		f.Play = d.view.Href(g.ID + "/play/")
	}
	if n.Lesson != nil {
		d.view.anchors[n.Anchor()] = true
	}
	if !slices.Contains(d.figureGames, g.ID) {
		d.figureGames = append(d.figureGames, g.ID)
		shared := d.view.Player(d.writer.plan.game(g))
		shared.ForFigures = true
		f.Player = &shared
	}
	return d.draw(n, "figure", f)
}

package tui

import (
	"slices"
	"time"

	"arcade/internal/client"
	"arcade/internal/client/figure"
	"arcade/internal/game"
	"arcade/internal/manual"
)

// lessonsOf returns a game's lessons in reading order, and their names.
func (a *app) lessonsOf(g *game.Game) (lessons []manual.TextLesson, names []string) {
	for _, text := range a.config.Manuals() {
		for _, l := range text.Lessons {
			if l.Game == g.ID {
				lessons, names = append(lessons, l), append(names, l.Name)
			}
		}
	}
	return lessons, names
}

// lessonNamed returns a lesson as the manuals have it now. Its record is empty if a new build has removed it.
func (a *app) lessonNamed(g *game.Game, name string) figure.Source {
	lessons, names := a.lessonsOf(g)
	i := slices.Index(names, name)
	if i < 0 {
		return figure.Source{}
	}
	return figure.Source{Record: lessons[i].Record, Title: lessons[i].Title, Name: name}
}

// openFigure plays a figure or a lesson over whatever is open, so that closing it goes back there.
func (l *launcher) openFigure(g *game.Game, source figure.Source) {
	a := l.app
	p := &gamePage{app: a, forFigure: true}
	show := func(source figure.Source) {
		if p.runner.client.Figure.Open(source) != nil {
			a.pages.close()
			a.dialogs.Show(&game.Dialog{Title: g.Title, Text: "The manual has changed, and no longer has that lesson.", Buttons: []game.Button{game.Close}})
		}
	}
	_, names := a.lessonsOf(g)
	figures := figure.Config{Lessons: names, OpenLesson: func(name string) { show(a.lessonNamed(g, name)) }, Leave: a.pages.close}
	config := client.Config{Cabinet: l.cabinetConfig(g), Figures: &figures}
	l.await(p, func() *runner { return newRunner(g, config, time.Now) }, func(*client.Client) { show(source) })
}

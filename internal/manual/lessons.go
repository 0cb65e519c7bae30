package manual

import (
	"bytes"
	"slices"

	"arcade/internal/game"
)

// A PlacedLesson is a lesson and the page that it is on.
type PlacedLesson struct {
	*Figure
	Page *Page
	Line int
}

// Lessons returns the lessons of the library's pages, in reading order. It leaves out
// those that have faults, which [Library.Parse] reports.
func (l *Library) Lessons() (lessons []PlacedLesson) {
	for _, page := range l.Pages {
		if !bytes.Contains(page.Body, []byte("arcade record")) || !bytes.Contains(page.Body, []byte("solution")) {
			continue // which spares most pages a second parsing
		}
		d, _ := l.Parse(page)
		for _, f := range d.lessons {
			lessons = append(lessons, PlacedLesson{f, page, d.Line(f)})
		}
	}
	return lessons
}

// LessonsOf returns those of some lessons that teach one game.
func LessonsOf(g *game.Game, lessons []PlacedLesson) []PlacedLesson {
	return slices.DeleteFunc(slices.Clone(lessons), func(l PlacedLesson) bool { return l.Match.Game != g })
}

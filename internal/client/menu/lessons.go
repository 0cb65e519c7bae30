package menu

import (
	"slices"
	"strconv"

	"arcade/internal/game"
)

// lessonButton leads to the first lesson that the player has not passed, if the manual has any.
func (p *settingsPages) lessonButton() []game.Button {
	names := p.config.Lessons
	if len(names) == 0 {
		return nil
	}
	passed := p.cabinet.Player.PassedLessons()
	label, next := "Next lesson", slices.IndexFunc(names, func(name string) bool { return !slices.Contains(passed, name) })
	if next < 0 {
		label, next = "Take the lessons again", 0
	}
	button := link(label, func() { p.config.OpenLesson(names[next]) })
	button.Detail, button.Commits = strconv.Itoa(next+1)+" of "+strconv.Itoa(len(names)), true
	return []game.Button{button}
}

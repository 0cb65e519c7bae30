package menu

import (
	"slices"

	"arcade/internal/game"
)

// nextLesson returns the index of the first lesson that the player has not passed, or -1.
func (p *settingsPages) nextLesson() int {
	passed := p.cabinet.Player.PassedLessons()
	return slices.IndexFunc(p.config.Lessons, func(name string) bool { return !slices.Contains(passed, name) })
}

// lessonButton leads to the next lesson, if the manual has any. It looks again when
// it is pressed, because its dialog stays open while lessons are taken.
func (p *settingsPages) lessonButton() []game.Button {
	if len(p.config.Lessons) == 0 {
		return nil
	}
	button := link("Next lesson", func() { p.config.OpenLesson(p.config.Lessons[max(p.nextLesson(), 0)]) })
	if p.nextLesson() < 0 {
		button.Label = "Lessons again"
	}
	button.Commits = true
	return []game.Button{button}
}

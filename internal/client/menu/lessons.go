package menu

import (
	"slices"

	"arcade/internal/client/player"
	"arcade/internal/game"
)

// hasLessons reports whether there are lessons to offer. There are none in words, because their advice is about the picture.
func (p *settingsPages) hasLessons() bool {
	return len(p.config.Lessons) > 0 && !p.cabinet.Display.Surface().Words
}

// nextLesson returns the index of the first lesson that the player has not passed, or -1.
func (p *settingsPages) nextLesson() int {
	passed := p.cabinet.Player.PassedLessons()
	return slices.IndexFunc(p.config.Lessons, func(name string) bool { return !slices.Contains(passed, name) })
}

// lessonButton leads to the next lesson, if the manual has any. It looks again when
// it is pressed, because its dialog stays open while lessons are taken.
func (p *settingsPages) lessonButton() []game.Button {
	if !p.hasLessons() {
		return nil
	}
	button := link("Next lesson", func() { p.config.OpenLesson(p.config.Lessons[max(p.nextLesson(), 0)]) })
	if p.nextLesson() < 0 {
		button.Label = "Lessons again"
	}
	button.Commits = true
	return []game.Button{button}
}

// newcomersLessons leads from the card of a lost game to the first lesson, until the
// player has passed a lesson or has an earlier ranked result.
func (p *settingsPages) newcomersLessons(f player.Finished) []game.Button {
	own := p.cabinet.Player
	earlier := own.Scores.Load().Count()
	if f.Score != nil {
		earlier--
	}
	if !p.hasLessons() || earlier > 0 || len(own.PassedLessons()) > 0 || f.Match.Rules.Outcome() == game.Won {
		return nil
	}
	buttons := p.lessonButton()
	buttons[0].Label = "Lessons"
	return buttons
}

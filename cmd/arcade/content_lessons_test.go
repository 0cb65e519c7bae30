package main

import (
	"testing"

	"arcade/internal/game"
	"arcade/internal/manual"
)

// ownLessons returns the lessons in content/.
func ownLessons(t *testing.T) []manual.PlacedLesson {
	library, err := manual.Open(ownContent(), contentDir, games)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := library.Texts(); err != nil {
		t.Fatal(err)
	}
	lessons := library.Lessons()
	if len(lessons) == 0 {
		t.Fatal("the manuals have no lessons")
	}
	return lessons
}

func TestEveryLessonIsPassedByItsSolutionAndFailedByDoingNothing(t *testing.T) {
	for _, f := range ownLessons(t) {
		if verdict, err := f.Lesson.Begin().Play(f.Lesson.Solution); err != nil || verdict.Outcome != game.Won {
			t.Errorf("%s: its solution gives %v, %v", f.Name, verdict, err)
		}
		idle := f.Lesson.Begin()
		if verdict, _ := idle.Play(nil); verdict.Outcome != game.Lost || verdict.Text == "" || idle.Elapsed() > 60_000 {
			t.Errorf("%s: doing nothing gives %v after %d ms", f.Name, verdict, idle.Elapsed())
		}
	}
}

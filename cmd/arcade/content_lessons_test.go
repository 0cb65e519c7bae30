package main

import (
	"testing"

	"arcade/internal/client"
	"arcade/internal/client/figure"
	"arcade/internal/game"
	"arcade/internal/gametest"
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

// A player's game runs on a view's clock and is judged by the client, which must agree with the build.
func TestEveryLessonEndsInPlayAsItDoesInTheBuild(t *testing.T) {
	for _, f := range ownLessons(t) {
		p := gametest.NewPlayer(t, f.Match.Game, gametest.Phone, gametest.Memory{}, func(c *client.Config) { c.Figures = new(figure.Config) })
		if err := p.Figure.Open(figure.Source{Record: f.Match.Record(), Title: f.Caption, Name: f.Name}); err != nil {
			t.Fatal(err)
		}
		expectCard := func(want string) {
			for waited := 0; p.Cabinet.Dialogs.Empty() && waited < 120; waited++ {
				p.Pass(1000)
			}
			if card, open := p.Prompt(); !open {
				t.Errorf("%s: no card opens; want %q", f.Name, want)
			} else if card.Headline != want {
				t.Errorf("%s: the card says %q, %q; want %q", f.Name, card.Headline, card.Text, want)
			}
		}
		if f.Lesson.Begin().Untimed {
			p.Pass(120_000)
			gametest.Expect(t, f.Name+": it waits for its player", p.Cabinet.Dialogs.Empty(), true)
		} else {
			expectCard("Not yet")
		}
		p.Figure.Watch()
		expectCard("That is one way")

		p.Figure.Reset()
		for _, e := range f.Lesson.Solution {
			for due := f.Match.Now() + e.Time; p.Match().Now() < due && p.Cabinet.Dialogs.Empty(); {
				p.Pass(due - p.Match().Now())
			}
			p.Cabinet.Display.Current().Move(e.Move)
			p.Cabinet.Update()
		}
		expectCard("Passed")
	}
}

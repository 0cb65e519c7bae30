package dialog_test

import (
	"testing"

	"arcade/internal/client/dialog"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func title(s *dialog.Stack) string {
	if prompt, open := s.Prompt(); open {
		return prompt.Title
	}
	return ""
}

func TestDialogsAreKnownByIDAndNotByTitle(t *testing.T) {
	var s dialog.Stack
	s.Show(&game.Dialog{Title: "Paused"})
	s.Show(&game.Dialog{ID: "menu", Title: "Paused"})
	s.Show(&game.Dialog{ID: "keys", Title: "Keys"})
	s.Show(&game.Dialog{ID: "menu", Title: "Quix"})
	for _, want := range []string{"Quix", "Paused", ""} {
		gametest.Expect(t, "on top", title(&s), want)
		s.Dismiss()
	}
}

func TestOnEmptyFollowsTheLastAnswerButNotCloseAll(t *testing.T) {
	var s dialog.Stack
	calls := 0
	for _, closeAll := range []bool{false, true} {
		s.Inform("One", "")
		s.Inform("Two", "")
		s.OnEmpty(func() { calls++ })
		s.Dismiss()
		if closeAll {
			s.CloseAll()
		}
		s.Dismiss()
		gametest.Expect(t, "calls", calls, 1)
	}
}

func TestAReplyIsDroppedOnceThePlayerHasStoppedWaiting(t *testing.T) {
	var s dialog.Stack
	reply := dialog.Await(&s, "Scores", func(text string) { s.Inform(text, "") })
	s.Dismiss()
	reply("late", nil)
	gametest.Expect(t, "on top", title(&s), "")

	dialog.Await(&s, "Scores", func(text string) { s.Inform(text, "") })("in time", nil)
	gametest.Expect(t, "on top", title(&s), "in time")
}

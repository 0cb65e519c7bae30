package client_test

import (
	"slices"
	"testing"

	"arcade/games/frac"
	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestTheCardOffersLessonsOnlyToANewcomer(t *testing.T) {
	opened := ""
	newcomer := func() *seat {
		return sit(t, frac.Game, gametest.Phone, player.Memory{}, func(c *client.Config) {
			c.Menu.Lessons, c.Menu.OpenLesson = []string{"first", "second"}, func(name string) { opened = name }
		})
	}
	offeredAfterALoss := func(s *seat, seed uint32) bool {
		s.MustStart(seed, nil)
		s.Type("Space")
		s.Pass(1000)
		s.Cabinet.Own.Resign()
		s.awaitCard()
		gametest.Expect(t, "the card", prompt(s.Player).ID, string(game.ResultPage))
		return slices.Contains(entries(s.Player), "Lessons")
	}
	s := newcomer()
	gametest.Expect(t, "after a first loss", offeredAfterALoss(s, 1), true)
	s.Press("Lessons", nil)
	gametest.Expect(t, "the lesson", opened, "first")
	s.Dismiss()
	gametest.Expect(t, "with an earlier ranked result", offeredAfterALoss(s, 2), false)

	s = newcomer()
	s.Cabinet.Player.PassLesson("second")
	gametest.Expect(t, "with a lesson passed", offeredAfterALoss(s, 1), false)

	s = newcomer()
	inWords := gametest.Phone
	inWords.Words = true
	s.Cabinet.Resize(inWords)
	gametest.Expect(t, "after a switch to words", offeredAfterALoss(s, 1), false)
}

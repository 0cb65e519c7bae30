package client_test

import (
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestALetterOfAnotherAlphabetStandsForTheLatinOneInItsPlace(t *testing.T) {
	for _, c := range []struct{ typed, place, want game.Key }{
		{"ч", "KeyX", "x"}, {"Ч", "KeyX", "X"}, {"ζ", "KeyZ", "z"}, {"Ζ", "KeyZ", "Z"}, {";", "KeyQ", "q"},
		{"ж", "Semicolon", "ж"}, {"q", "KeyA", "q"}, {"é", "KeyW", "é"}, {";", "KeyZ", ";"}, {"ч", "", "ч"},
	} {
		gametest.Expect(t, string(c.typed+" at "+c.place), c.typed.Latin(c.place), c.want)
	}
}

func TestADialogsShortCutWorksOnARussianKeyboard(t *testing.T) {
	p := playing(t, player.Memory{})
	p.Type("Esc")
	p.PressEach("More", "End the game")
	p.KeyDown("н", "KeyY")
	gametest.Expect(t, "the phase", p.Phase(), game.Over)
}

package mines

import (
	"strings"
	"testing"

	"arcade/internal/gametest"
)

func TestTodaysBoardIsANewGameInWordsThoughItsFirstCellIsDug(t *testing.T) {
	p := gametest.StartInWords(t, Game, 1, nil)
	p.Ask("menu")
	if said := p.Ask("today"); !strings.Contains(said, "A new game.") || !strings.Contains(said, "Your first attempt counts") {
		t.Errorf("today's board began with:\n%s", said)
	}
}

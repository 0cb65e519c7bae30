package listener

import (
	"strings"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

var games = []*game.Game{mines.Game, mahjongg.Game, maze.Game, frac.Game, quix.Game}

func start(t *testing.T, id string, seed uint32, options ...string) *gametest.Typist {
	values := game.Values{}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		values[name] = value
	}
	return gametest.StartInWords(t, game.Find(games, id), seed, values)
}

func TestEachPlayerReachesItsGoal(t *testing.T) {
	for _, p := range Players {
		t.Run(p.Game, func(t *testing.T) {
			typist := start(t, p.Game, p.Seed, p.Options...)
			if last := p.Play(typist.Ask); !strings.Contains(last, p.Goal) {
				t.Errorf("the player never heard %q:\n%s", p.Goal, typist.Transcript)
			}
		})
	}
}

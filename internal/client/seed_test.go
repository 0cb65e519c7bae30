package client_test

import (
	"testing"

	"arcade/games/quix"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

type roundBoards struct{}

func (roundBoards) Boards() int { return 1000 }

func (roundBoards) PickBoard(random uint32, preferences game.Values) uint32 {
	if preferences.On(game.Bell.Name) {
		return 100 * random
	}
	return random
}

func TestAGameMayPickRandomSeedsButNotNamedOnes(t *testing.T) {
	g := *quix.Game
	g.Extras = roundBoards{}
	p := gametest.NewPlayer(t, &g, gametest.Terminal, player.Memory{})
	p.Begin()
	if p.Match().Result().Seed != 100 {
		t.Errorf("the random seed 1 became %d, not 100", p.Match().Result().Seed)
	}
	if err := p.Start(7, nil); err != nil || p.Match().Result().Seed != 7 {
		t.Errorf("the named seed 7 became %d (%v)", p.Match().Result().Seed, err)
	}
}

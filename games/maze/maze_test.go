package maze

import (
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

func TestContract(t *testing.T) { gametest.Conform(t, Game) }

// build lays out a maze from rows of a plan, the first of them row 1 and the
// first character of each column 1. A dot is open, R is Rex, X the exit, and
// the player is an arrow: ^ < > v. Anything else is wall.
func build(r *rules, plan string) *rules {
	m, p := new(maze), player{}
	headings := map[rune]point{'^': north, '<': west, '>': east, 'v': south}
	for row, line := range strings.Fields(plan) {
		for column, sign := range line {
			at := point{column + 1, row + 1}
			if sign != '#' {
				m.dig(at)
			}
			if heading, ok := headings[sign]; ok {
				p = player{at, heading}
			} else if sign == 'R' {
				m.lair = at
			} else if sign == 'X' {
				m.exit = at
			}
		}
	}
	r.enter(m)
	r.player = p
	return r
}

func newPlan(plan string) *rules {
	return build(newRules(game.Setup{Rules: 1, Options: options.Defaults()}), plan)
}

// act takes a step for each letter: Left, Right, Forward, or a dot to stand still.
func (r *rules) act(letters string) *rules {
	for _, letter := range letters {
		r.pending = map[rune]game.Move{'L': moveLeft, 'R': moveRight, 'F': moveForward}[letter]
		r.due = 0
		r.Step()
	}
	return r
}

func newMatch(t testing.TB, seed uint32, options game.Values) (*match.Match, *rules) {
	t.Helper()
	m := gametest.NewMatch(t, Game, seed, options)
	return m, m.Rules.(*rules)
}

func TestAScoreInAnyMazeIsRankedWithTheOtherDefaults(t *testing.T) {
	for _, c := range []struct {
		option, value string
		score         int
		ranked        bool
	}{
		{"speed", "normal", 205, true},
		{"speed", "normal", 0, false},
		{"speed", "slow", 205, false},
		{"columns", "80", 205, false},
		{"maze", "2", 205, true},
	} {
		m, r := newMatch(t, 1, game.Values{c.option: c.value})
		r.score, r.escapes = c.score, 1
		rank, err := m.Rank()
		if (err == nil) != c.ranked || c.ranked && rank != (game.Rank{Ladder: "main", Key: 205, Detail: "1"}) {
			t.Errorf("%+v: got %+v, %v", c, rank, err)
		}
	}
}

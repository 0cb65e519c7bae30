package match

import "arcade/internal/game"

// DailyTable is the world table of today's board.
const DailyTable = "daily"

// DailyOpening returns the board of a day, counted from 1970 in UTC. Tables of
// past days depend on it, so it never changes.
func DailyOpening(g *game.Game, day int) game.Opening {
	rand := game.Rand(day)
	for _, letter := range []byte(g.ID) {
		rand = game.Rand(rand.Uint64() + uint64(letter))
	}
	return RandomOpening(g, rand)
}

// RandomOpening returns a random ranked board that is the same for everyone who plays it.
func RandomOpening(g *game.Game, rand game.Rand) game.Opening {
	if g.Daily != nil {
		return g.Daily(&rand)
	}
	return game.Opening{Seed: g.FitSeed(uint32(rand.Uint64()))}
}

// Open returns a match with an opening's moves made.
func Open(g *game.Game, opening game.Opening) (*Match, error) {
	m, err := New(g, opening.Seed, opening.Options)
	if err != nil {
		return nil, err
	}
	for _, move := range opening.Moves {
		m.MustPlay(move)
	}
	return m, nil
}

// Daily returns a match at the start of a day's board.
func Daily(g *game.Game, day int) *Match {
	m, err := Open(g, DailyOpening(g, day))
	if err != nil {
		panic(g.ID + ": " + err.Error())
	}
	return m
}

// DailyLadder returns the order and headings of the daily table, which are those of the
// main table.
func DailyLadder(g *game.Game) game.Ladder {
	ladder := g.Ladders[0]
	ladder.Title = "Today's board"
	return ladder
}

// DailyDays is how many days a daily board is still recognised for, so that a game played
// offline can reach its table later.
const DailyDays = 30

// Day reports whether the match is on the daily board of a recent day, and returns that
// day.
func (m *Match) Day(today int) (day int, ok bool) {
	for day := today; day > today-DailyDays; day-- {
		if DailyOpening(m.Game, day).Seed == m.setup.Seed && m.Continues(Daily(m.Game, day)) {
			return day, true
		}
	}
	return 0, false
}

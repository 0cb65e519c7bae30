package store

import (
	"context"
)

// A Result is a player's first attempt at one game's board of one day.
type Result struct {
	Game    string
	Day     int // counted from 1970, in UTC
	Outcome string
	Key     int
	Helped  bool
}

const resultColumns = "game, day, outcome, key, helped"

func (r *Result) columns() []any { return []any{&r.Game, &r.Day, &r.Outcome, &r.Key, &r.Helped} }

// Results is the daily results of a database's players. A [Client] adds to them.
type Results struct{ db *DB }

// Results returns the database's.
func (db *DB) Results() Results { return Results{db} }

// Of returns a player's results from a day on, the earliest first.
func (rs Results) Of(ctx context.Context, player int64, since int) ([]Result, error) {
	return list(rs.db.readPublic(ctx), (*Result).columns,
		"SELECT "+resultColumns+" FROM results WHERE player = ? AND day >= ? ORDER BY day, game", player, since)
}

// FinishedDays returns the days on which a player played a board to its end, the earliest first.
func (rs Results) FinishedDays(ctx context.Context, player int64) ([]int, error) {
	return list(rs.db.readPublic(ctx), oneColumn[int],
		"SELECT DISTINCT day FROM results WHERE player = ? AND outcome != 'given_up' ORDER BY day", player)
}

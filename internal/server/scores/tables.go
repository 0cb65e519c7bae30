// Package scores keeps the world tables. It takes nobody's word for a score: a
// submission is a record, and the score is whatever that record replays to.
package scores

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/metrics"
	"arcade/internal/server/refusal"
	"arcade/internal/server/store"
)

// Tables is a server's world tables. A visitor adds to them through [Entries].
type Tables struct {
	Games    []*game.Game
	DB       *store.DB
	Now      func() time.Time
	Refusals *refusal.Reporter
	Metrics  *metrics.Metrics
	Log      *slog.Logger

	recent recentCache
}

// Answer returns a stored entry as visitors are sent it.
func Answer(s store.Score) api.Score {
	return api.Score{
		ID: s.ID, Game: s.Game, Table: s.Table, Place: s.Place, Name: s.Name, Key: s.Key, Score: s.Score,
		Millis: s.Millis, Detail: s.Detail, Witnessed: s.Witnessed, Date: s.Date, Claimed: s.Claimed,
	}
}

const day = 24 * time.Hour

// Day returns the days from 1970 to a time, in UTC.
func Day(t time.Time) int { return int(t.Unix() / int64(day.Seconds())) }

func dailyTable(t time.Time) string { return match.DailyTable + "-" + t.UTC().Format(time.DateOnly) }

// dateOf returns the date in the name of a daily board's table.
func dateOf(table string) (date string, isDaily bool) {
	return strings.CutPrefix(table, match.DailyTable+"-")
}

func dayStart(since1970 int) time.Time { return time.Unix(0, 0).Add(time.Duration(since1970) * day) }

func ladderOf(g *game.Game, name string) (game.Ladder, bool) {
	i := slices.IndexFunc(g.Ladders, func(l game.Ladder) bool { return l.Name == name })
	return g.Ladders[max(i, 0)], i >= 0
}

// Table returns a game's table by name: a ladder's, "daily" or "daily-2006-01-02".
// The empty name is the main table's.
func (t *Tables) Table(ctx context.Context, id, table string) (game.Ladder, []api.Score, error) {
	g, err := t.Refusals.FindGame(t.Games, id)
	if err != nil {
		return game.Ladder{}, nil, err
	}
	ladder, known := ladderOf(g, table)
	switch date, err := time.Parse(match.DailyTable+"-"+time.DateOnly, table); {
	case known || table == "":
		table = ladder.Name
	case table == match.DailyTable:
		ladder, table = match.DailyLadder(g), dailyTable(t.Now())
	case err == nil:
		ladder.Title = boardTitle(date.Format(time.DateOnly))
	default:
		var names []string
		for _, l := range g.Ladders {
			names = append(names, l.Name)
		}
		return ladder, nil, t.Refusals.New(api.Missing, "unknown table %s: try %s", game.Quote(table), game.Either(append(names, match.DailyTable)))
	}
	rows, err := t.DB.Scores().Table(ctx, id, table)
	scores := []api.Score{}
	for _, row := range rows {
		row.Detail = ladder.DetailText(row.Detail)
		scores = append(scores, Answer(row))
	}
	return ladder, scores, t.Refusals.FromStore(err)
}

// Headings lists each game's ladders, today's board, and then the earlier boards that have entries, the latest first.
func (t *Tables) Headings(ctx context.Context) ([]api.TableHeading, error) {
	tables, today := []api.TableHeading{}, dailyTable(t.Now())
	for _, g := range t.Games {
		for _, l := range g.Ladders {
			if !l.Local {
				tables = append(tables, api.TableHeading{Game: g.ID, Table: l.Name, Title: l.Title, ByTime: l.ByTime, Detail: l.Detail})
			}
		}
		names, err := t.DB.Scores().TableNames(ctx, g.ID)
		if err != nil {
			return nil, t.Refusals.FromStore(err)
		}
		l := match.DailyLadder(g)
		for _, name := range slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == today }), 0, today) {
			if date, isDaily := dateOf(name); isDaily {
				tables = append(tables, api.TableHeading{Game: g.ID, Table: name, Title: boardTitle(date), Date: date, ByTime: l.ByTime, Detail: l.Detail})
			}
		}
	}
	return tables, nil
}

func boardTitle(date string) string { return "The board of " + date }

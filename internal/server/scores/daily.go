package scores

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"arcade/internal/api"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server/store"
)

// submitDaily is [Entries.Submit] for a finished game on a day's board. The game becomes the
// player's result however it ended, and also enters that day's table if it is ranked.
func (s Entries) submitDaily(ctx context.Context, m *match.Match, day int, name string, witnessed bool) (api.SubmittedScore, error) {
	t, isGuest := s.Tables, s.Device.IsGuest()
	rank, unranked := m.Rank() // and not WorldRank, because a ladder's bar is for its main table only
	if unranked != nil && (isGuest || m.ByAutoplayer()) {
		return api.SubmittedScore{}, t.Refusals.New(api.Invalid, "that game is not ranked: %w", unranked)
	}
	err := s.checkFair(ctx, m, name)
	added := false
	if err == nil && !isGuest {
		added, err = s.addResult(ctx, m, day)
	}
	if err != nil {
		return api.SubmittedScore{}, err
	}
	table := dailyTable(dayStart(day))
	if unranked == nil {
		score, err := s.enter(ctx, m, rank, store.Score{Table: table, Name: name, Witnessed: witnessed})
		// A result stands even if the table has no room for its game, or has that game already.
		resultStands := !isGuest && errors.Is(err, store.ErrOutranked) || added && errors.Is(err, store.ErrRepeated)
		if !resultStands {
			return score, t.Refusals.FromStore(err)
		}
	}
	when := dayStart(day).UTC().Format(time.DateOnly)
	if day == Day(t.Now()) {
		when = "today"
	}
	return api.SubmittedScore{
		Score:   api.Score{Game: m.Game.ID, Table: table, Name: name, Score: m.Rules.Score(), Millis: int(m.Now()), Date: t.Now().UTC().Format(time.DateOnly)},
		Verdict: "Kept as your result for " + when + ": " + daily.ResultOf(m, day).Text + ".",
	}, nil
}

func (s Entries) addResult(ctx context.Context, m *match.Match, day int) (added bool, err error) {
	r := daily.ResultOf(m, day)
	added, err = s.Device.DB.AddResult(ctx, store.Result{Game: r.Game, Day: day, Outcome: string(r.Outcome), Key: r.Key, Helped: r.Helped}, digest(m))
	if added {
		s.Tables.Metrics.CountDailyResult(r)
	}
	return added, s.Tables.Refusals.FromStore(err)
}

// NoteAttempt keeps the result of a game that was played on the server itself, if it is the
// player's first attempt at a daily board. That board may be an earlier day's, because an attempt
// can be finished after midnight. The game enters no table, since that is the player's choice.
func (s Entries) NoteAttempt(ctx context.Context, m *match.Match) error {
	ctx = context.WithoutCancel(ctx)
	day, isDaily := m.Day(Day(s.Tables.Now()))
	if s.Device.IsGuest() || !m.Over() || !isDaily || !daily.Begun(m) || m.ByAutoplayer() {
		return nil
	}
	p, err := s.Device.Player(ctx)
	if err != nil {
		return err
	}
	if played, err := s.Device.DB.HasResult(ctx, m.Game.ID, day); played || err != nil {
		return s.Tables.Refusals.FromStore(err)
	}
	if err := s.checkFair(ctx, m, p.Name); err != nil {
		return err
	}
	_, err = s.addResult(ctx, m, day)
	return err
}

// checkMaySee refuses to show a game on today's board to a visitor who has no result of their
// own for that board. It goes by the record's header, so it covers a game in any table.
func (s Entries) checkMaySee(ctx context.Context, header record.Record) error {
	t, today := s.Tables, Day(s.Tables.Now())
	g := game.Find(t.Games, header.Game)
	if g == nil || !onBoard(g, header, match.DailyOpening(g, today)) {
		return nil
	}
	if played, err := s.Device.DB.HasResult(ctx, g.ID, today); played || err != nil {
		return t.Refusals.FromStore(err)
	}
	return t.Refusals.New(api.Locked, "that game is on today's board: finish the board yourself under a claimed name first, or watch it tomorrow")
}

// onBoard reports whether a record has an opening's seed and options.
func onBoard(g *game.Game, header record.Record, opening game.Opening) bool {
	defaults := g.Options.Defaults()
	return header.Seed == opening.Seed && !slices.ContainsFunc(header.Options, func(o record.Option) bool {
		return o.Value != cmp.Or(opening.Options[o.Name], defaults[o.Name])
	})
}

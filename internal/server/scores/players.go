package scores

import (
	"context"
	"errors"
	"slices"

	"arcade/internal/api"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/server/store"
)

// pageDays is how many days of results a player's page shows.
const pageDays = 14

// Results returns the visitor's own daily results from a day on, the earliest first.
func (s Entries) Results(ctx context.Context, since int) ([]api.DailyResult, error) {
	if _, err := s.Device.Account(); err != nil {
		return nil, err
	}
	p, err := s.Device.Player(ctx)
	if err != nil {
		return nil, err
	}
	return s.Tables.resultsOf(ctx, p.ID, since)
}

func (t *Tables) resultsOf(ctx context.Context, player int64, since int) ([]api.DailyResult, error) {
	rows, err := t.DB.Results().Of(ctx, player, since)
	results := make([]api.DailyResult, 0, len(rows))
	for _, row := range rows {
		if g := game.Find(t.Games, row.Game); g != nil {
			result := api.DailyResult{Game: row.Game, Day: row.Day, Outcome: api.DailyOutcome(row.Outcome), Key: row.Key, Helped: row.Helped}
			result.Text = daily.Text(g, result)
			results = append(results, result)
		}
	}
	return results, t.Refusals.FromStore(err)
}

// PlayerPage returns what anybody may know of the player who has a name or a look-alike of it.
func (t *Tables) PlayerPage(ctx context.Context, name string) (api.PlayerPage, error) {
	p, err := t.DB.Players().Shown(ctx, name)
	if errors.Is(err, store.ErrNoPlayer) {
		return api.PlayerPage{}, t.Refusals.New(api.Missing, "no player has the name %s", game.Quote(name))
	} else if err != nil {
		return api.PlayerPage{}, t.Refusals.FromStore(err)
	}
	page, today := api.PlayerPage{Name: p.Name}, Day(t.Now())
	days, err := t.DB.Results().FinishedDays(ctx, p.ID)
	if err != nil {
		return page, t.Refusals.FromStore(err)
	}
	page.Streak, page.BestStreak = daily.Streaks(days, today)
	page.Results, err = t.resultsOf(ctx, p.ID, today-pageDays+1)
	if err != nil {
		return page, err
	}
	slices.SortStableFunc(page.Results, func(a, b api.DailyResult) int { return b.Day - a.Day })
	page.Bests, err = t.bestsOf(ctx, p.ID)
	return page, err
}

// bestsOf returns a player's best entry in each ladder, in the order of the games and their ladders.
func (t *Tables) bestsOf(ctx context.Context, player int64) ([]api.PlayerBest, error) {
	rows, err := t.DB.Scores().BestsOf(ctx, player)
	bests := []api.PlayerBest{}
	for _, g := range t.Games {
		for _, ladder := range g.Ladders {
			var best store.Score
			for _, row := range rows { // A ladder that is ranked by time has a row for each division.
				if row.Game == g.ID && row.Table == ladder.Name && (best.ID == 0 || row.Key < best.Key) {
					best = row
				}
			}
			if best.ID == 0 {
				continue
			}
			title := g.Title
			if ladder.Title != g.Title {
				title += ", " + ladder.Title
			}
			best.Detail = ladder.DetailText(best.Detail)
			bests = append(bests, api.PlayerBest{Score: Answer(best), Title: title, Text: ladder.KeyText(best.Key)})
		}
	}
	return bests, t.Refusals.FromStore(err)
}

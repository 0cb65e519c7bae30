package scores

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/store"
)

const (
	mostRecent = 5
	// recentAmong is how many of the newest entries are looked at. Some are too low to be shown.
	recentAmong = 4 * mostRecent
	// cacheTime spares the database, since every lobby and home page keeps asking.
	cacheTime = 5 * time.Second
)

// A recentCache holds the recent scores. While one visitor reads the database to
// refresh it, the others are given the old list and do not wait.
type recentCache struct {
	mu      sync.Mutex
	scores  []api.RecentScore
	read    time.Time
	version int // counts the refreshes that have begun
}

func (c *recentCache) expire() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read = time.Time{}
}

// get returns the list, and calls load for a new one if it is too old.
func (c *recentCache) get(now time.Time, load func() []api.RecentScore) []api.RecentScore {
	c.mu.Lock()
	if now.Sub(c.read).Abs() < cacheTime {
		defer c.mu.Unlock()
		return append([]api.RecentScore{}, c.scores...)
	}
	c.read = now
	c.version++
	version := c.version
	c.mu.Unlock()

	scores := load()

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.version == version {
		c.scores = slices.Clone(scores)
	}
	return scores
}

// Recent returns the last few entries, the newest first, and none while the database cannot be read.
func (t *Tables) Recent(ctx context.Context) []api.RecentScore {
	ctx = context.WithoutCancel(ctx) // the list is kept for other visitors too
	return t.recent.get(t.Now(), func() []api.RecentScore { return t.loadRecent(ctx) })
}

func (t *Tables) loadRecent(ctx context.Context) []api.RecentScore {
	recent := []api.RecentScore{}
	rows, err := t.DB.Scores().Latest(ctx, recentAmong)
	if err != nil {
		t.Refusals.FromStore(err) // which logs the fault
		return recent
	}
	slices.SortFunc(rows, func(a, b store.Score) int { return cmp.Compare(b.ID, a.ID) })
	for _, s := range rows {
		if g := game.Find(t.Games, s.Game); g != nil && len(recent) < mostRecent {
			recent = append(recent, api.RecentScore{Score: Answer(s), Description: t.describe(g, s)})
		}
	}
	return recent
}

func (t *Tables) describe(g *game.Game, s store.Score) string {
	ladder, _ := ladderOf(g, s.Table)
	where := g.Title
	switch date, isDaily := dateOf(s.Table); {
	case s.Table == dailyTable(t.Now()):
		where += ", today's board,"
	case isDaily:
		where += ", the board of " + date + ","
	case ladder.Title != g.Title:
		where += ", " + ladder.Title + ","
	}
	return fmt.Sprintf("reached place %d in %s with %s", s.Place, where, ladder.KeyText(s.Key))
}

package scores

import (
	"slices"
	"testing"
	"time"

	"arcade/internal/api"
)

func TestNobodyWaitsWhileAnotherVisitorReadsTheRecentScores(t *testing.T) {
	var cache recentCache
	now := time.Unix(1e9, 0)
	list := func(description string) []api.RecentScore { return []api.RecentScore{{Description: description}} }
	cache.get(now, func() []api.RecentScore { return list("old") })
	now = now.Add(cacheTime)
	cache.get(now, func() []api.RecentScore { // a lock that was held here would make this test deadlock
		if got := cache.get(now, nil); !slices.Equal(got, list("old")) {
			t.Errorf("during the read, another visitor got %v", got)
		}
		cache.expire()
		cache.get(now, func() []api.RecentScore { return list("newest") })
		return list("overtaken")
	})
	if got := cache.get(now, nil); !slices.Equal(got, list("newest")) {
		t.Errorf("afterwards the list is %v", got)
	}
}

package limits

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"arcade/internal/server/subnet"
)

// playersShare is how many allowances all the players at one address have together.
// Players cost nothing to make, so there has to be such a bound.
const playersShare = 5

// A sender is whoever a request counts against.
type sender struct {
	network netip.Prefix
	player  string // empty for a guest
}

// A bucket is one count that a request draws on.
type bucket struct {
	network netip.Prefix // zero for a player's own bucket
	player  string
	players bool // it is shared by a network's players, and not by its guests
}

// A draw is a bucket, and how many allowances it holds.
type draw struct {
	bucket     bucket
	allowances int
}

// draws lists the buckets of a sender, the narrowest first. Players share none with guests.
func (s sender) draws() []draw {
	var draws []draw
	isPlayer, share := s.player != "", 1
	if isPlayer {
		draws, share = append(draws, draw{bucket{player: s.player}, 1}), playersShare
	}
	draws = append(draws, draw{bucket{network: s.network, players: isPlayer}, share})
	if site, ok := subnet.Site(s.network); ok {
		draws = append(draws, draw{bucket{network: site, players: isPlayer}, share * subnet.PerSite})
	}
	return draws
}

// A limiter gives each sender an allowance of requests for a period, which refills steadily.
type limiter struct {
	allowance int
	period    time.Duration

	mu      sync.Mutex
	buckets map[bucket]*rate.Limiter
	swept   time.Time
}

func newLimiter(allowance int, period time.Duration) *limiter {
	return &limiter{allowance: allowance, period: period, buckets: map[bucket]*rate.Limiter{}}
}

// take counts one request. If a bucket is empty, it counts nothing and returns that bucket.
func (l *limiter) take(from sender, now time.Time) (empty draw, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	empty, found := l.findEmpty(from, now)
	if !found {
		l.drain(from, now, 1)
	}
	return empty, !found
}

// check is take without the counting.
func (l *limiter) check(from sender, now time.Time) (empty draw, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	empty, found := l.findEmpty(from, now)
	return empty, !found
}

// charge counts requests that have been served already, even if that leaves the sender in debt.
func (l *limiter) charge(from sender, now time.Time, requests int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.drain(from, now, min(requests, l.allowance))
}

func (l *limiter) findEmpty(from sender, now time.Time) (empty draw, found bool) {
	for _, d := range from.draws() {
		if r := l.buckets[d.bucket]; r != nil && r.TokensAt(now) < 1 {
			return d, true
		}
	}
	return empty, false
}

func (l *limiter) drain(from sender, now time.Time, requests int) {
	if now.Sub(l.swept) >= time.Minute {
		l.swept = now
		// A full bucket is as good as a new one, so it can be forgotten.
		maps.DeleteFunc(l.buckets, func(_ bucket, r *rate.Limiter) bool { return r.TokensAt(now) >= float64(r.Burst()) })
	}
	for _, d := range from.draws() {
		if l.buckets[d.bucket] == nil {
			size := d.allowances * l.allowance
			l.buckets[d.bucket] = rate.NewLimiter(rate.Limit(float64(size)/l.period.Seconds()), size)
		}
		l.buckets[d.bucket].ReserveN(now, requests)
	}
}

package limits

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A limiter gives each address an allowance of requests for a period, which refills steadily.
type limiter struct {
	allowance int
	period    time.Duration

	mu        sync.Mutex
	byNetwork map[netip.Prefix]*rate.Limiter
	swept     time.Time
}

func newLimiter(allowance int, period time.Duration) *limiter {
	return &limiter{allowance: allowance, period: period, byNetwork: map[netip.Prefix]*rate.Limiter{}}
}

func (l *limiter) allow(network netip.Prefix, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) >= time.Minute {
		l.swept = now
		// A full allowance is as good as a new one, so its address can be forgotten.
		maps.DeleteFunc(l.byNetwork, func(_ netip.Prefix, r *rate.Limiter) bool { return r.TokensAt(now) >= float64(l.allowance) })
	}
	if l.byNetwork[network] == nil {
		l.byNetwork[network] = rate.NewLimiter(rate.Limit(float64(l.allowance)/l.period.Seconds()), l.allowance)
	}
	return l.byNetwork[network].AllowN(now, 1)
}

// spent reports whether an address has none of its allowance left.
func (l *limiter) spent(network netip.Prefix, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.byNetwork[network]
	return r != nil && r.TokensAt(now) < 1
}

// Network returns the addresses that count as one with that of a peer, which is
// an address with or without a port. In IPv6 one machine has a whole /64.
func Network(peer string) netip.Prefix {
	address, err := netip.ParseAddr(peer)
	if withPort, _ := netip.ParseAddrPort(peer); err != nil {
		address = withPort.Addr()
	}
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

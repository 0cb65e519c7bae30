package world

import (
	"net/netip"
	"sync"
	"time"
)

// A limiter counts each address's requests in the current minute.
type limiter struct {
	most int

	mu     sync.Mutex
	since  time.Time
	counts map[netip.Prefix]int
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

func (w *World) admit(from string) error {
	l, now := &w.limiter, w.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.since) >= time.Minute {
		l.since, l.counts = now, map[netip.Prefix]int{}
	}
	network := Network(from)
	if l.counts[network]++; l.counts[network] > l.most {
		return refuse(TooOften, "the limit is %d records and codes a minute from one address: wait a little", l.most)
	}
	return nil
}

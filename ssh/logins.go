package ssh

import (
	"net/netip"
	"slices"
	"sync"

	"arcade/internal/server/subnet"
)

// mostLogins is how many connections may be logging in at once.
const mostLogins = 512

// logins are the connections that have not logged in yet. They hold no player's
// place, and a newcomer is never turned away for them: when there are too many,
// the oldest of the address with the most is cut off. A whole IPv6 /48 is one crowd here.
type logins struct {
	mu        sync.Mutex
	byAddress map[netip.Prefix][]*connState
	count     int
}

func crowdOf(c *connState) netip.Prefix {
	if site, ok := subnet.Site(c.address); ok {
		return site
	}
	return c.address
}

func (l *logins) add(c *connState, mostPerAddress int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byAddress == nil {
		l.byAddress = map[netip.Prefix][]*connState{}
	}
	if _, ok := subnet.Site(c.address); ok {
		mostPerAddress *= subnet.PerSite
	}
	if crowd := l.byAddress[crowdOf(c)]; len(crowd) >= mostPerAddress || l.count >= mostLogins {
		for _, others := range l.byAddress {
			if len(others) > len(crowd) {
				crowd = others
			}
		}
		crowd[0].conn.Close()
		l.drop(crowd[0])
	}
	l.byAddress[crowdOf(c)] = append(l.byAddress[crowdOf(c)], c)
	l.count++
}

func (l *logins) remove(c *connState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.drop(c)
}

func (l *logins) drop(c *connState) {
	crowd := l.byAddress[crowdOf(c)]
	i := slices.Index(crowd, c)
	if i < 0 {
		return
	}
	l.count--
	l.byAddress[crowdOf(c)] = slices.Delete(crowd, i, i+1)
	if len(crowd) == 1 {
		delete(l.byAddress, crowdOf(c))
	}
}

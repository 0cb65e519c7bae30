// Package subnet says which visitors count as one address. Every limit by address uses it.
//
// An IPv4 address stands for itself. In IPv6 one machine has a whole /64, which counts
// as one address. One home or school may have a whole /48, which counts as eight.
package subnet

import "net/netip"

// PerSite is how many addresses an IPv6 /48 counts as.
const PerSite = 8

// Of returns the addresses that count as one with that of a peer, which is an
// address with or without a port.
func Of(peer string) netip.Prefix {
	address, err := netip.ParseAddr(peer)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(peer)
		address = withPort.Addr()
	}
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

// Site returns the /48 that an IPv6 network lies in. An IPv4 address has none.
func Site(network netip.Prefix) (site netip.Prefix, ok bool) {
	if !network.Addr().Is6() {
		return site, false
	}
	return netip.PrefixFrom(network.Addr(), 48).Masked(), true
}

// A Tally counts something by address, and by /48 as well. Its zero value is empty.
// It is not safe for concurrent use.
type Tally struct{ counts map[netip.Prefix]int64 }

// Add changes the count of a network.
func (t *Tally) Add(network netip.Prefix, change int64) {
	t.add(network, change)
	if site, ok := Site(network); ok {
		t.add(site, change)
	}
}

func (t *Tally) add(network netip.Prefix, change int64) {
	if t.counts == nil {
		t.counts = map[netip.Prefix]int64{}
	}
	t.counts[network] += change
	if t.counts[network] == 0 {
		delete(t.counts, network)
	}
}

// Fits reports whether a network can take so many more under a limit for one address.
func (t *Tally) Fits(network netip.Prefix, more, limit int64) bool {
	site, ok := Site(network)
	if ok && (t.counts[site]+more+PerSite-1)/PerSite > limit { // the limit may be too large to multiply
		return false
	}
	return t.counts[network]+more <= limit
}

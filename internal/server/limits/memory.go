package limits

import (
	"net/netip"
	"sync"

	"arcade/internal/api"
	"arcade/internal/record"
	"arcade/internal/server/refusal"
)

// The bytes of memory that one byte of a record may cost: as a text being read
// or sent, and as a game with its moves, its version and its next save.
const (
	textCost = 2
	gameCost = 12
)

const (
	// memoryPerAddress allows one game of the greatest size.
	memoryPerAddress = gameCost * record.MaxBytes
	memoryInAll      = 8 * memoryPerAddress
	// smallHold is not counted, so that ordinary games open whatever else is held.
	smallHold = 256 << 10
)

// A MemoryPool counts what visitors make the server hold.
type MemoryPool struct {
	Refusals *refusal.Reporter

	mu        sync.Mutex
	total     int
	byAddress map[netip.Prefix]int
}

// add changes what an address holds, unless that would pass a limit.
func (m *MemoryPool) add(from netip.Prefix, bytes int) (over api.Code) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.byAddress[from]+bytes > memoryPerAddress:
		return api.TooMany
	case m.total+bytes > memoryInAll:
		return api.Busy
	case m.byAddress == nil:
		m.byAddress = map[netip.Prefix]int{}
	}
	m.total += bytes
	m.byAddress[from] += bytes
	if m.byAddress[from] == 0 {
		delete(m.byAddress, from)
	}
	return ""
}

// Held returns the bytes that all visitors hold.
func (m *MemoryPool) Held() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.total
}

// Memory is what one visitor holds of a pool. It must be released.
type Memory struct {
	pool    *MemoryPool
	network netip.Prefix

	mu       sync.Mutex
	held     int // bytes
	released bool
}

// For returns the memory of a new visitor, who holds none yet.
func (m *MemoryPool) For(network netip.Prefix) *Memory { return &Memory{pool: m, network: network} }

// Release gives back all that is held.
func (m *Memory) Release() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.pool.add(m.network, -m.held)
	m.held, m.released = 0, true
}

// HoldGame asks for the memory to replay a record of some size. A visitor has
// one thing in hand at a time, and holds the most that they have asked for until Release.
func (m *Memory) HoldGame(bytes int) error { return m.hold(gameCost * min(bytes, record.MaxBytes)) }

// HoldText asks for the memory to read or send a record without replaying it.
func (m *Memory) HoldText(bytes int) error { return m.hold(textCost * bytes) }

func (m *Memory) hold(bytes int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if bytes <= max(m.held, smallHold) || m.released {
		return nil
	}
	switch m.pool.add(m.network, bytes-m.held) {
	case api.TooMany:
		return m.pool.Refusals.New(api.TooMany, "the limit is %d MB of memory for the long games of one address: close one, and try again", memoryPerAddress>>20)
	case api.Busy:
		return m.pool.Refusals.New(api.Busy, "the server is busy with other long games: try again soon")
	}
	m.held = bytes
	return nil
}

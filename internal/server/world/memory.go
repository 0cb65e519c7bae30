package world

import (
	"net/netip"
	"sync"

	"arcade/internal/record"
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

// memory counts what visitors make the server hold.
type memory struct {
	mu        sync.Mutex
	total     int
	byAddress map[netip.Prefix]int
}

// add changes what an address holds, unless that would pass a limit.
func (m *memory) add(from netip.Prefix, bytes int) (over Reason) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.byAddress[from]+bytes > memoryPerAddress:
		return TooMany
	case m.total+bytes > memoryInAll:
		return Busy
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

func (m *memory) held() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.total
}

// HoldGame asks for the memory to replay a record of some size. A visitor has
// one thing in hand at a time, and holds the most that they have asked for until Close.
func (v *Visitor) HoldGame(bytes int) error { return v.hold(gameCost * min(bytes, record.MaxBytes)) }

func (v *Visitor) holdText(bytes int) error { return v.hold(textCost * bytes) }

func (v *Visitor) hold(bytes int) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if bytes <= max(v.held, smallHold) || v.closed {
		return nil
	}
	switch v.w.memory.add(v.network, bytes-v.held) {
	case TooMany:
		return v.w.Refuse(TooMany, "the limit is %d MB of memory for the long games of one address: close one, and try again", memoryPerAddress>>20)
	case Busy:
		return v.w.Refuse(Busy, "the server is busy with other long games: try again soon")
	}
	v.held = bytes
	return nil
}

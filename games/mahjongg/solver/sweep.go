package solver

import (
	"math/bits"

	"arcade/games/mahjongg/turtle"
)

// A slot is a tile's kind times four, plus which of the four it is.
type slot = uint8

// A quartet is a set of the four tiles of one kind, a bit each.
type quartet uint8

// partnered gives, for some ways and some tiles, those with a partner among them.
var partnered = func() (table [1 << ways][16]quartet) {
	for allowed := range table {
		for tiles := range table[allowed] {
			for i := range ways * 4 {
				way, tile := i/4, i%4
				table[allowed][tiles] |= quartet(allowed >> way & (tiles >> tile) & (tiles >> (tile ^ (way + 1))) & 1 << tile)
			}
		}
	}
	return table
}()

// blockers counts the tiles that touch one tile, in three fields of two bits.
type blockers uint8

const (
	onLeft  blockers = 1 << 0
	onRight blockers = 1 << 2
	onTop   blockers = 1 << 4
)

func (b blockers) leaveFree() bool { return b < onTop && (b&(3*onLeft) == 0 || b&(3*onRight) == 0) }

// A touch is one tile's part in blocking another.
type touch struct {
	blocked slot
	side    blockers
}

// A puzzle is a board arranged by kinds.
type puzzle struct {
	places  [turtle.Places]turtle.Place // by slot
	touches [turtle.Places][]touch      // by slot
	start   heap
	sweeps  int
}

// A heap is how far a sweep has come.
type heap struct {
	blockers    [turtle.Places]blockers // by slot
	freed, gone [turtle.Kinds]quartet   // a tile that is gone still counts as freed
	stirred     kinds                   // may have tiles to lose
	left        int
}

// load arranges a board, and returns the kinds that still have all four tiles.
func (p *puzzle) load(board *turtle.Board) (whole kinds) {
	var (
		h      = &p.start
		slots  [turtle.Places]slot
		counts [turtle.Kinds]int
	)
	store := make([]touch, 4*turtle.Places) // no tile blocks more than four
	for place, tile := range board {
		if tile == turtle.None {
			continue
		}
		kind := tile.Kind()
		s := 4*kind + counts[kind]
		slots[place], p.places[s], p.touches[s] = slot(s), turtle.Place(place), store[4*s:4*s]
		if counts[kind]++; counts[kind] == 4 {
			whole |= 1 << kind
		}
		h.left++
	}
	for place, tile := range board {
		if tile == turtle.None {
			continue
		}
		s, site := slots[place], turtle.Place(place).Site()
		for field, others := range [...][]turtle.Place{site.Left, site.Right, site.Above} {
			for _, other := range others {
				if board[other] != turtle.None {
					side := onLeft << (2 * field)
					h.blockers[s] += side
					p.touches[slots[other]] = append(p.touches[slots[other]], touch{s, side})
				}
			}
		}
		if h.blockers[s].leaveFree() {
			h.freed[s/4] |= 1 << (s % 4)
		}
	}
	h.stirred = allKinds
	return whole
}

// sweep removes every free tile that has an allowed partner, free or gone, until
// no more can go, and reports whether that cleared the heap. With one pairing
// allowed for each kind, this is the game itself. With more it is easier than
// the game, so a sweep that sticks shows that none of them would do.
func (p *puzzle) sweep(h *heap, allowed *pairings) bool {
	p.sweeps++
	for h.stirred != 0 {
		kind := h.stirred.first()
		h.stirred &= h.stirred - 1
		going := partnered[allowed.of(kind)][h.freed[kind]] &^ h.gone[kind]
		h.gone[kind] |= going
		for ; going != 0; going &= going - 1 {
			h.left--
			for _, t := range p.touches[4*kind+bits.TrailingZeros8(uint8(going))] {
				if h.blockers[t.blocked] -= t.side; h.blockers[t.blocked].leaveFree() {
					h.freed[t.blocked/4] |= 1 << (t.blocked % 4)
					h.stirred |= 1 << (t.blocked / 4)
				}
			}
		}
	}
	return h.left == 0
}

// yields reports whether a sweep would take any more of a kind.
func (h *heap) yields(kind int, allowed *pairings) bool {
	return partnered[allowed.of(kind)][h.freed[kind]] != h.gone[kind]
}

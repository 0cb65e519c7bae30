package solver

import (
	"math/bits"

	"arcade/games/mahjongg/layout"
)

// A slot is a tile's kind times four, plus which of the four it is.
type slot = uint8

const maxSlots = 4 * maxKinds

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
	places  [maxSlots]layout.Place // by slot
	touches [maxSlots][]touch      // by slot
	counts  [maxKinds]int
	start   heap
	split   bool // some face has more than four tiles
	sweeps  int
}

// A heap is how far a sweep has come.
type heap struct {
	blockers    [maxSlots]blockers // by slot
	freed, gone [maxKinds]quartet  // a tile that is gone still counts as freed
	stirred     kinds              // may have tiles to lose
	left        int
}

// fits reports whether a board has few enough kinds to be arranged.
func fits(board *layout.Board) bool {
	var counts [layout.Kinds]int
	needed := layout.Kinds
	for _, tile := range board.Tiles {
		if tile == layout.None {
			continue
		}
		counts[tile.Kind()]++
		if counts[tile.Kind()] == 5 {
			needed++
		}
	}
	return needed <= maxKinds
}

// load arranges a board, and returns the kinds that still have all four tiles.
// The tiles of a repeated face are split into fours in the order of the places
// given.
func (p *puzzle) load(board *layout.Board, order []layout.Place) (whole kinds) {
	var (
		h      = &p.start
		slots  [layout.MaxPlaces]slot
		counts = &p.counts
	)
	var filling [layout.Kinds]int // for each face, the kind that its next tile joins
	for face := range filling {
		filling[face] = face
	}
	spare := layout.Kinds
	store := make([]touch, 4*len(order)) // few tiles block more than four
	for i, place := range order {
		face := board.Tiles[place].Kind()
		if counts[filling[face]] == 4 {
			filling[face], p.split = spare, true
			spare++
		}
		kind := filling[face]
		s := 4*kind + counts[kind]
		slots[place], p.places[s], p.touches[s] = slot(s), place, store[4*i:4*i:4*i+4]
		counts[kind]++
		if counts[kind] == 4 {
			whole |= 1 << kind
		}
		h.left++
	}
	for _, place := range order {
		s, site := slots[place], &board.Sites[place]
		for field, others := range [...][]layout.Place{site.Left, site.Right, site.Above} {
			for _, other := range others {
				if board.Tiles[other] != layout.None {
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
	h.stirred = 1<<spare - 1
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
				h.blockers[t.blocked] -= t.side
				if h.blockers[t.blocked].leaveFree() {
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

package frac

// The faults by which the autoplayer judges a stack.
const (
	altitude = iota // of the middle of the block just landed, in half layers
	walls           // upright faces between a cube, or the well's side, and an empty cell
	holes           // empty cells with a cube somewhere above
	roofs           // cubes with an empty cell just below
	spoilt          // layers with a hole in them
	slots           // open cells that are hemmed in on two opposite sides
	shafts          // open cells that are hemmed in on all four
	peak            // the height of the stack, squared
	corner          // cubes near the rim, in the corner where blocks appear
	noRoom2         // whether no level place is left for a 2x2 footprint
	noRoom3         // the same for 3x3
	misfit          // whether the next block has no level place
	faults
)

// faultCosts were found by a cross-entropy search, on seeds from 1000 up, for
// the player that keeps its stack lowest at the top speeds.
var faultCosts = [faults]int{
	altitude: 690, walls: 30, holes: 900, roofs: 260, spoilt: 2200, slots: 67, shafts: 33,
	peak: 11, corner: 57, noRoom2: 105, noRoom3: 300, misfit: 560,
}

// after returns the stack once a block has landed and full layers have gone.
func (s stack) after(landed block) stack {
	s.add(landed)
	for z := landed.top() - 1; z >= landed.z; z-- {
		if s[z] == fullLayer {
			s.remove(z)
		}
	}
	return s
}

// altitudeCost is the cost of a block's altitude.
func altitudeCost(landed block) int { return (landed.z + landed.top()) * faultCosts[altitude] }

// stackCost judges the stack that one block has left for the next: less is better.
func stackCost(s stack, landed, next block) int {
	height := s.height()
	found := [faults]int{peak: height * height, noRoom2: 1, noRoom3: 1, misfit: 1}

	var above, roof layer
	for z := height - 1; z >= -1; z-- {
		l := fullLayer // the floor
		if z >= 0 {
			l = s[z]
		}
		if tops := l &^ roof; tops != 0 {
			if tops.holds(2, 2) {
				found[noRoom2] = 0
			}
			if tops.holds(3, 3) {
				found[noRoom3] = 0
			}
			if tops.holds(next.w, next.d) || tops.holds(next.d, next.h) || tops.holds(next.h, next.w) {
				found[misfit] = 0
			}
		}
		left, right := l<<1|leftCells, l>>1|rightCells
		back, front := l<<wellSide|backCells, l>>wellSide|frontCells
		empty := fullLayer &^ l
		open := empty &^ roof
		found[walls] += (empty & left).count() + (empty & right).count() + (empty & back).count() + (empty & front).count()
		found[slots] += (open & left & right).count() + (open & back & front).count()
		found[shafts] += (open & left & right & back & front).count()
		found[holes] += (empty & roof).count()
		found[roofs] += (empty & above).count()
		found[spoilt] += min((empty & roof).count(), 1)
		if z >= wellHeight-5 {
			found[corner] += (l & block{w: 4, d: 4}.footprint()).count()
		}
		above, roof = l, roof|l
	}
	found[walls] += (wellHeight - height) * 4 * wellSide
	total := altitudeCost(landed)
	for fault, count := range found {
		total += count * faultCosts[fault]
	}
	return total
}

// holds reports whether some w by d rectangle lies wholly in the layer's cells.
func (l layer) holds(w, d int) bool {
	for range w - 1 {
		l &= l >> 1 &^ rightCells
	}
	for range d - 1 {
		l &= l >> wellSide
	}
	return l != 0
}

package layout

// A Board is tiles on a layout. Assigning one copies the position.
type Board struct {
	*Layout
	Tiles [MaxPlaces]Tile // by place
}

// A Pair is two places whose tiles leave together.
type Pair [2]Place

// Left returns how many tiles are on the board.
func (b *Board) Left() (count int) {
	for _, tile := range b.Tiles[:b.Places()] {
		if tile != None {
			count++
		}
	}
	return count
}

func (b *Board) holdsAny(places []Place) bool {
	for _, p := range places {
		if b.Tiles[p] != None {
			return true
		}
	}
	return false
}

// Covered reports whether a tile lies on the place.
func (b *Board) Covered(p Place) bool { return b.holdsAny(b.Sites[p].Above) }

// Free reports whether the place has a tile with nothing on it, and with its
// left or its right side open.
func (b *Board) Free(p Place) bool {
	return b.Tiles[p] != None && !b.Covered(p) && !(b.holdsAny(b.Sites[p].Left) && b.holdsAny(b.Sites[p].Right))
}

// Removable reports whether the pair is two free tiles that match.
func (b *Board) Removable(pair Pair) bool {
	p, q := pair[0], pair[1]
	return p != q && b.Tiles[p].Kind() == b.Tiles[q].Kind() && b.Free(p) && b.Free(q)
}

// Remove empties the pair's places.
func (b *Board) Remove(pair Pair) { b.Tiles[pair[0]], b.Tiles[pair[1]] = None, None }

// Top returns the highest tile of a stack, if it has any left.
func (b *Board) Top(column, row int) (top Place, ok bool) {
	for p := range Place(b.Places()) {
		if b.Tiles[p] != None && b.Sites[p].Column == column && b.Sites[p].Row == row {
			top, ok = p, true
		}
	}
	return top, ok
}

func (b *Board) appendFree(free []Place) []Place {
	for p := range Place(b.Places()) {
		if b.Free(p) {
			free = append(free, p)
		}
	}
	return free
}

// AppendPairs appends every pair that could be removed now.
func (b *Board) AppendPairs(pairs []Pair) []Pair {
	var room [MaxPlaces]Place
	free := b.appendFree(room[:0])
	for i, p := range free {
		for _, q := range free[i+1:] {
			if b.Tiles[p].Kind() == b.Tiles[q].Kind() {
				pairs = append(pairs, Pair{p, q})
			}
		}
	}
	return pairs
}

// Hopeless reports whether the board could not be cleared even if a free tile
// could leave alone, once any match of it had been free.
func (b *Board) Hopeless() bool {
	easier := *b
	var opened [Kinds]bool
	for left := -1; left != easier.Left(); {
		left = easier.Left()
		var free [Kinds]bool
		for p := range Place(b.Places()) {
			if !easier.Free(p) {
				continue
			}
			kind := b.Tiles[p].Kind()
			opened[kind] = opened[kind] || free[kind]
			if opened[kind] {
				easier.Tiles[p] = None
			}
			free[kind] = true
		}
	}
	return easier.Left() > 0
}

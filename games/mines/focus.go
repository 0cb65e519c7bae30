package mines

// A focus is where the player's attention is: the cursor, or the mouse while
// that is what was used last.
type focus struct {
	cursor  cell
	mouse   point
	mousing bool
	pointed cell // under the mouse
	pinned  cell // the letter that was last chosen, whose neighbours are drawn in front
}

// cell returns the cell that the read-outs describe, or noCell.
func (f *focus) cell() cell {
	if f.mousing {
		return f.pointed
	}
	return f.cursor
}

// take brings the cursor to the cell under the mouse, and gives it the focus.
func (f *focus) take() {
	if c := f.cell(); c != noCell {
		f.cursor = c
	}
	f.mousing = false
}

// putAway hides the cursor, as if a mouse had left the picture.
func (f *focus) putAway() { f.mouse, f.mousing, f.pointed = point{-1, -1}, true, noCell }

// pin keeps a letter's neighbours within reach for as long as the cursor is on
// it or on one of them. A mouse pins a letter only by clicking on it.
func (f *focus) pin(r *rules) {
	switch {
	case r.isLettered(f.cursor) && !f.mousing:
		f.pinned = f.cursor
	case f.pinned != noCell && r.spot(f.pinned).distance(r.spot(f.cursor)) > 1:
		f.pinned = noCell
	}
}

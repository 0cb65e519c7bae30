package mines

// A window is the part of the range that a flat view has room for. Its spots
// are in the screen's terms: a column, a row and a layer of the range.
type window struct {
	bearings [3]bearing
	shown    box
	size     spot // of the range
	fits     spot // how much of it is drawn
	scroll   spot // where that begins
}

// squareOn is the grid seen from the front.
var squareOn = [3]bearing{{xAxis, 1}, {yAxis, 1}, {zAxis, 1}}

func (w *window) open(shown box, bearings [3]bearing) {
	w.shown, w.bearings = shown, bearings
	for i, b := range bearings {
		w.size[i] = shown.side(b.axis)
	}
}

// follow scrolls just enough to show a spot of the grid, and the cells within reach of it.
func (w *window) follow(at spot, reach int) {
	for i, b := range w.bearings {
		place := at[b.axis] - w.shown.low[b.axis]
		if b.way < 0 {
			place = w.size[i] - 1 - place
		}
		margin := min(reach, (w.fits[i]-1)/2)
		w.scroll[i] = max(min(w.scroll[i], place-margin), place+margin+1-w.fits[i])
	}
	w.slide(spot{})
}

// slide scrolls, but not beyond the range.
func (w *window) slide(by spot) {
	for i := range by {
		w.scroll[i] = max(min(w.scroll[i]+by[i], w.size[i]-w.fits[i]), 0)
	}
}

// spot returns the spot of the grid that is drawn at a place in the window.
func (w *window) spot(place spot) (at spot) {
	for i, b := range w.bearings {
		at[b.axis] = w.shown.low[b.axis] + w.scroll[i] + place[i]
		if b.way < 0 {
			at[b.axis] = w.shown.high[b.axis] - w.scroll[i] - place[i]
		}
	}
	return at
}

package mines

// layers lay the grid out flat for a terminal: a framed panel for each layer,
// side by side and then row under row. What does not fit scrolls with the cursor.
//
// Its spots are in the screen's terms: a column, a row and a layer of the range.
type layers struct {
	bearings [3]bearing
	shown    box
	size     spot // of the range
	fits     spot // how much of it is drawn
	scroll   spot // where that begins
	pitch    int  // characters to a column
	across   int  // panels in a row

	width int
	cells []cell // what is drawn at each character
}

// What a panel takes beyond its cells: a frame, and a blank inside its left side.
const (
	panelSides = 3
	panelEnds  = 2
)

// arrange fits the layers into a room.
func (l *layers) arrange(room point) {
	// A cell's neighbours are in three layers, so that many are kept in sight
	// even if each must be cut narrower.
	const together = 3
	for l.pitch = 3; ; l.pitch-- {
		l.fits[xAxis] = min(l.size[xAxis], (room.x-panelSides)/l.pitch)
		l.fits[yAxis] = min(l.size[yAxis], room.y-panelEnds)
		down := room.y / (l.fits[yAxis] + panelEnds)
		if least := (min(together, l.size[zAxis]) + down - 1) / down; room.x/l.panelWidth() < least {
			l.fits[xAxis] = (room.x/least - panelSides) / l.pitch
		}
		l.across = room.x / l.panelWidth()
		l.fits[zAxis] = min(l.size[zAxis], l.across*down)
		if l.fits == l.size || l.pitch == 2 {
			break
		}
	}
	down := (l.fits[zAxis] + l.across - 1) / l.across
	l.across = (l.fits[zAxis] + down - 1) / down
}

func (l *layers) panelWidth() int { return l.fits[xAxis]*l.pitch + panelSides - l.pitch%2 }

// follow scrolls just enough to show a spot of the grid and its neighbours.
func (l *layers) follow(at spot, reach int) {
	for i, b := range l.bearings {
		place := at[b.axis] - l.shown.low[b.axis]
		if b.way < 0 {
			place = l.size[i] - 1 - place
		}
		margin := min(reach, (l.fits[i]-1)/2)
		l.scroll[i] = max(min(l.scroll[i], place-margin), place+margin+1-l.fits[i])
		l.scroll[i] = max(min(l.scroll[i], l.size[i]-l.fits[i]), 0)
	}
}

// spot returns the spot of the grid that is drawn in a column and row of a panel.
func (l *layers) spot(place spot) (at spot) {
	for i, b := range l.bearings {
		if at[b.axis] = l.shown.low[b.axis] + l.scroll[i] + place[i]; b.way < 0 {
			at[b.axis] = l.shown.high[b.axis] - l.scroll[i] - place[i]
		}
	}
	return at
}

func (l *layers) pick(at point) cell {
	if i := at.y*l.width + at.x; at.x >= 0 && at.x < l.width && i >= 0 && i < len(l.cells) {
		return l.cells[i]
	}
	return noCell
}

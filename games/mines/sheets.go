package mines

// A rect is a part of the canvas.
type rect struct{ x, y, width, height int }

func (r rect) contains(at point) bool {
	return at.x >= r.x && at.x < r.x+r.width && at.y >= r.y && at.y < r.y+r.height
}

// A sheet is one layer, laid flat in the picture.
type sheet struct {
	rect
	z     int
	pitch int // pixels to a cell
}

// sheets lay out the current layer large, between smaller ones of its two
// neighbours: all the cells that a count in it can mean.
type sheets struct {
	window
	room rect     // empty while they are not showing
	all  [3]sheet // the nearer layer, the current one and the further
}

// An arrangement is where the neighbours stand.
type arrangement uint8

const (
	inColumn arrangement = iota
	inRow
	pairBelow
	arrangements
)

// spacing is what sheets are laid out with, in pixels.
type spacing struct {
	least, most int // of a cell in the current layer
	heading     int // above each sheet
	gap         int // beside it
}

// pitches returns the size of a cell in the current layer and in its two
// neighbours, which are from half to four fifths as large.
func (s *sheets) pitches(a arrangement, by spacing) (current, ghost int) {
	const neighbours = 2
	columns, rows := s.fits[xAxis], s.fits[yAxis]
	width, height := s.room.width, s.room.height
	switch a {
	case inColumn:
		height -= (1 + neighbours) * by.heading
		current = min(width/columns, height/rows*2/(2+neighbours), by.most)
		ghost = (height/rows - current) / neighbours
	case inRow:
		width -= neighbours * by.gap
		current = min(width/columns*2/(2+neighbours), (height-by.heading)/rows, by.most)
		ghost = (width/columns - current) / neighbours
	default:
		height -= 2 * by.heading
		current = min(width/columns, height*2/3/rows, by.most)
		ghost = min((width-by.gap)/2/columns, height/rows-current)
	}
	return max(current, 2), max(min(ghost, current*4/5), 1)
}

// best returns the arrangement with the largest cells, and their size.
func (s *sheets) best(by spacing) (best arrangement, current, ghost int) {
	for a := range arrangements {
		if c, g := s.pitches(a, by); 3*c+g > 3*current+ghost {
			best, current, ghost = a, c, g
		}
	}
	return best, current, ghost
}

// arrange lays out layer z and its neighbours. Sooner than make cells too small
// to play on, it narrows the window. The first and last layers leave the place of
// their missing neighbour empty, so that the large layer never moves.
func (s *sheets) arrange(room rect, shown box, z int, by spacing) {
	s.room = room
	s.open(shown, squareOn)
	s.fits = s.size
	s.fits[xAxis] = min(s.size[xAxis], max(room.width/by.least, 3))
	a, current, ghost := s.best(by)
	for ; current < by.least && max(s.fits[xAxis], s.fits[yAxis]) > 3; a, current, ghost = s.best(by) {
		// The room is too low, unless the sheets stand in a row that is too long.
		if s.fits[yAxis] <= 3 || s.fits[xAxis] > 3 && a == inRow && room.height-by.heading >= s.fits[yAxis]*by.least {
			s.fits[xAxis]--
		} else {
			s.fits[yAxis]--
		}
	}
	s.slide(spot{})

	large, small := point{s.fits[xAxis] * current, s.fits[yAxis] * current}, point{s.fits[xAxis] * ghost, s.fits[yAxis] * ghost}
	middle := point{room.x + room.width/2, room.y + (room.height+by.heading)/2}
	away, below := point{0, (large.y+small.y)/2 + by.heading}, 0
	switch a {
	case inRow:
		away = point{(large.x+small.x)/2 + by.gap, 0}
	case pairBelow:
		away, below = point{(small.x + by.gap) / 2, 0}, away.y
		middle.y -= (small.y + by.heading) / 2
	}
	s.all[1] = sheet{rect{middle.x - large.x/2, middle.y - large.y/2, large.x, large.y}, z, current}
	for _, way := range [...]int{-1, 1} {
		x, y := middle.x+way*away.x, middle.y+way*away.y+below
		s.all[1+way] = sheet{rect{x - small.x/2, y - small.y/2, small.x, small.y}, z + way, ghost}
	}
}

func (s *sheets) showing() bool { return s.room.width > 0 }

func (s *sheets) scrolls() bool {
	return s.fits[xAxis] < s.size[xAxis] || s.fits[yAxis] < s.size[yAxis]
}

// has reports whether a sheet's layer is in the range.
func (s *sheets) has(one sheet) bool {
	return one.z >= s.shown.low[zAxis] && one.z <= s.shown.high[zAxis]
}

func (s *sheets) spotOn(one sheet, column, row int) spot {
	at := s.spot(spot{column, row, 0})
	at[zAxis] = one.z
	return at
}

// pick returns the spot that shows at a pixel, if one does.
func (s *sheets) pick(at point) (spot, bool) {
	for _, one := range s.all {
		if s.has(one) && one.contains(at) {
			return s.spotOn(one, (at.x-one.x)/one.pitch, (at.y-one.y)/one.pitch), true
		}
	}
	return spot{}, false
}

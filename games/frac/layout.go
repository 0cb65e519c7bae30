package frac

// A place is a point of a layout, in units.
type place struct{ x, y int }

// An area is a rectangle of a layout, in units.
type area struct{ x, y, width, height int }

// A layout places the parts of the picture. The board is the well with a slice
// beside each layer, and the panel holds the other three.
type layout struct {
	width, height            int
	board                    place
	panel, score, next, plan area
	lineHeight               int // of the score board
}

const (
	margin      = 6
	boardWidth  = 244
	wellTop     = 16 // these are from the top of the board
	captionTop  = 329
	noticeWidth = 68 // between the floor and the board's right edge
)

var (
	beside = layout{
		width: pictureWidth, height: pictureHeight, board: place{margin, 0}, lineHeight: 21,
		panel: area{254, margin, 116, 332}, score: area{260, 13, 106, 100}, next: area{258, 122, 108, 99}, plan: area{258, 226, 108, 108},
	}
	// above gives an upright phone's whole width to the well.
	above = layout{
		width: 248, height: 426, board: place{2, 84}, lineHeight: 17,
		panel: area{0, 0, 248, 84}, score: area{5, 6, 98, 76}, next: area{107, 3, 58, 78}, plan: area{167, 3, 78, 78},
	}
)

// scaleIn returns the pixels to a unit with which the layout fits a size.
func (l *layout) scaleIn(width, height float64) float64 {
	return min(width/float64(l.width), height/float64(l.height))
}

// layoutFor returns the layout that has the larger well. For the left hand, the
// panel is on the left of the board.
func layoutFor(width, height int, leftHanded bool) layout {
	if w, h := float64(width), float64(height); above.scaleIn(w, h) > beside.scaleIn(w, h) {
		return above
	}
	l := beside
	if leftHanded {
		shift := l.panel.x - margin
		l.board.x, l.panel.x = pictureWidth-margin-boardWidth, margin
		l.score.x, l.next.x, l.plan.x = l.score.x-shift, l.next.x-shift, l.plan.x-shift
	}
	return l
}

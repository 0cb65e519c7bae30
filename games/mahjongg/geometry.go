package mahjongg

// A rect is a part of a canvas in pixels, or of a terminal in cells.
type rect struct{ x, y, width, height int }

func (r rect) right() int  { return r.x + r.width }
func (r rect) bottom() int { return r.y + r.height }

func (r rect) middle() (x, y int) { return r.x + r.width/2, r.y + r.height/2 }

func (r rect) contains(x, y int) bool { return x >= r.x && x < r.right() && y >= r.y && y < r.bottom() }

func (r rect) overlaps(o rect) bool {
	return r.x < o.right() && o.x < r.right() && r.y < o.bottom() && o.y < r.bottom()
}

func (r rect) inset(by int) rect { return rect{r.x + by, r.y + by, r.width - 2*by, r.height - 2*by} }

func clamp(n, low, high int) int { return max(min(n, high), low) }

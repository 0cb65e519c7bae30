package maze

// The trainer has the right half of an 80-column screen. A cell of its maps is
// two columns wide, and so is square.
const (
	mapLeft, mapTop = 38, 2
	planLeft        = mapLeft + 2*(columns+1) + 1
)

const footprint = '·'

type trainer struct {
	monitor
	*rules
}

// newTrainer gives the monitor the map's coordinates.
func newTrainer(m monitor, r *rules) trainer {
	m.left, m.wide = mapLeft, 2
	return trainer{m, r}
}

// drawCarving shows the maze with only its first cells open.
func (t trainer) drawCarving(cells int) {
	t.text(0, columns+1, mapTop-1, "CARVING THE MAZE", bright)
	t.fill(0, mapTop, columns+1, rows, t.wall(), dim)
	for _, at := range t.carved[:cells] {
		t.put(at.column, mapTop+at.row, ' ', dim)
	}
	if cells < len(t.carved) {
		t.put(t.carved[cells].column, mapTop+t.carved[cells].row, solid, bright)
	}
}

func (t trainer) draw() {
	t.text(0, columns+1, mapTop-1, "PTERODACTYL'S EYE VIEW", bright)
	for row := range rows {
		for column := range columns + 1 {
			t.cell(column, mapTop+row, point{column, row}, t.player.heading)
		}
	}
	t.text(0, columns+1, mapTop+rows+1, "R REX   X EXIT   · FOOTPRINTS", dim)

	// The plan is the cells that the view is drawn from, with ahead at the top.
	t.left = planLeft
	t.text(0, 3, mapTop-1, "AHEAD", bright)
	p := t.player
	for ahead := range horizon + 1 {
		for across := -1; across <= 1; across++ {
			at := p.at.plus(p.heading.times(ahead)).plus(p.heading.right().times(across))
			t.cell(1+across, mapTop+horizon-ahead, at, north)
		}
	}
}

func (t trainer) wall() rune {
	if t.surface.ASCII {
		return '#'
	}
	return chequer
}

// cell draws a cell of the maze at x, y. If the player is in it, the arrow
// points the given way.
func (t trainer) cell(x, y int, at, way point) {
	switch {
	case at == t.rex.at:
		t.text(x, 1, y, "R ", inverse)
	case at == t.player.at:
		t.text(x, 1, y, bearingOf(way).arrow, inverse)
	case at == t.exit:
		t.text(x, 1, y, "X ", inverse)
	case !t.open.at(at):
		t.put(x, y, t.wall(), dim)
	case t.footprints.at(at):
		t.put(x, y, footprint, bright)
	}
}

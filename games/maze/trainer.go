package maze

const (
	mapWidth      = columns + 1 // with the wall beyond the last column
	planLeft      = mapWidth + 1
	trainerHeight = rows + 4
	footprint     = '·'
)

// A trainer draws the map, and beside it the plan of the cells ahead.
type trainer struct {
	picture pictureGrid
	rules   *rules
}

// newTrainer moves the picture's corner to the map's. On 80 columns a cell
// of the map takes two, and so is square.
func newTrainer(m pictureGrid, r *rules) trainer {
	if upright(m.surface) {
		m.left, m.top = (m.grid.Width-planLeft-3)/2, m.grid.Height-trainerHeight+2
		return trainer{m, r}
	}
	const left, width = pictureWidth + 1, 2 * (planLeft + 3)
	from, grown := m.x(left), m.rows
	m.wide, m.rows = 2, m.rows-m.rows%pictureHeight
	m.left = from + width*(grown-m.rows)/pictureHeight/2
	m.top = (grown-m.rows)/2 + m.y(2)
	return trainer{m, r}
}

// drawCarving shows the maze with only its first cells open.
func (t trainer) drawCarving(cells int) {
	t.picture.text(0, mapWidth, -1, "CARVING THE MAZE", bright)
	t.picture.fill(0, 0, mapWidth, rows, t.wall(), dim)
	for _, at := range t.rules.carved[:cells] {
		t.picture.put(at.column, at.row, ' ', dim)
	}
	if cells < len(t.rules.carved) {
		t.picture.put(t.rules.carved[cells].column, t.rules.carved[cells].row, solid, bright)
	}
}

func (t trainer) draw() {
	t.picture.text(0, mapWidth, -1, "FROM ABOVE", bright)
	for row := range rows {
		for column := range mapWidth {
			t.cell(column, row, point{column, row}, t.rules.player.heading)
		}
	}
	if t.picture.width == viewWidth {
		t.picture.grid.Center(t.picture.line(rows+1), "R REX  X EXIT  · TRACKS", dim)
	} else {
		t.picture.text(0, mapWidth, rows+1, "R REX  X EXIT  · FOOTPRINTS", dim)
	}

	// The plan is the cells that the view is drawn from, with ahead at the top.
	t.picture.text(planLeft, 3, -1, "AHEAD", bright)
	p := t.rules.player
	for ahead := range horizon + 1 {
		for across := -1; across <= 1; across++ {
			at := p.at.plus(p.heading.times(ahead)).plus(p.heading.right().times(across))
			t.cell(planLeft+1+across, horizon-ahead, at, north)
		}
	}
}

func (t trainer) wall() rune {
	if t.picture.surface.ASCII {
		return '#'
	}
	return chequer
}

// cell draws a cell of the maze at x, y. If the player is in it, the arrow
// points the given way.
func (t trainer) cell(x, y int, at, way point) {
	switch {
	case at == t.rules.rex.at:
		t.mark(x, y, 'R')
	case at == t.rules.player.at:
		t.mark(x, y, bearingOf(way).arrow)
	case at == t.rules.exit:
		t.mark(x, y, 'X')
	case !t.rules.open.at(at):
		t.picture.put(x, y, t.wall(), dim)
	case t.rules.footprints.at(at) && t.picture.grown():
		t.picture.grid.Set(t.picture.column(x, 1, 1), t.picture.line(y), footprint, bright)
	case t.rules.footprints.at(at):
		t.picture.put(x, y, footprint, bright)
	}
}

func (t trainer) mark(x, y int, sign rune) {
	t.picture.put(x, y, ' ', inverse)
	t.picture.grid.Set(t.picture.column(x, 1, 1), t.picture.line(y), sign, inverse)
}

package tile

var square = builtIn{name: "Standard", draw: drawSquare}

// Square returns the [Standard] set for a screen whose pixels are square, where
// that set's dots would be flattened.
func Square() *Set { return square.get() }

// roundDots are the dots from one to nine. Each is rings a pixel wide, in the
// letters of a [strip], from the outermost to the middle.
var roundDots = [9]struct {
	rings string
	pips  []pip
}{
	{"GGgwggBB.rrrryy", []pip{{1, 2, black}}},
	{"#++.#+..", []pip{{8, 0, forest}, {8, 17, navy}}},
	{"#+.#+.", []pip{{1, 1, navy}, {10, 10, maroon}, {19, 19, forest}}},
	{"#+.#+.", []pip{{3, 5, navy}, {17, 5, forest}, {3, 19, forest}, {17, 19, navy}}},
	{"#+.#+.", []pip{{1, 2, navy}, {17, 2, forest}, {9, 11, maroon}, {1, 20, forest}, {17, 20, navy}}},
	{"#+.##", []pip{{5, 0, forest}, {17, 0, forest}, {5, 13, maroon}, {17, 13, maroon}, {5, 23, maroon}, {17, 23, maroon}}},
	{"#+.#", []pip{{2, 1, forest}, {11, 4, forest}, {20, 7, forest}, {6, 16, maroon}, {17, 16, maroon}, {6, 24, maroon}, {17, 24, maroon}}},
	{"#+.#", []pip{
		{6, 0, navy}, {17, 0, navy}, {6, 8, navy}, {17, 8, navy},
		{6, 16, navy}, {17, 16, navy}, {6, 24, navy}, {17, 24, navy}}},
	{"#+.#", []pip{
		{2, 6, navy}, {12, 6, navy}, {22, 6, navy},
		{2, 15, maroon}, {12, 15, maroon}, {22, 15, maroon},
		{2, 24, forest}, {12, 24, forest}, {22, 24, forest}}},
}

func drawSquare(f face, number int) {
	if number > len(roundDots) {
		*f.Tile = *Standard().Tile(number)
		return
	}
	dots := roundDots[number-1]
	for _, pip := range dots.pips {
		f.stamp(disc(dots.rings), int(pip.x), int(pip.y), pip.ink)
	}
	f.stamp(smallDigits.picture(number-1), artSize-4, 0, black)
}

func disc(rings string) (rows []string) {
	radius := len(rings) - 1
	for y := -radius; y <= radius; y++ {
		var row []byte
		for x := -radius; x <= radius; x++ {
			distance := 0
			for distance*(distance+1) < x*x+y*y {
				distance++
			}
			row = append(row, '.')
			if distance <= radius {
				row[len(row)-1] = rings[radius-distance]
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

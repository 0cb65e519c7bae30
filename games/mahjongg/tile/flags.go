package tile

var flags = builtIn{name: "World flags", draw: drawFlag}

// Flags returns the set of world flags.
func Flags() *Set { return flags.get() }

// Template returns the tile that the nations' flags are drawn on: an empty frame.
func Template() *Tile {
	f := newFace(new(Tile))
	f.flagFrame()
	return f.Tile
}

const flagWidth, flagHeight = 30, 18

func (f face) flagFrame() {
	f.fill(0, 1, flagWidth+2, flagHeight+2, black)
	f.fill(1, 2, flagWidth, flagHeight, white)
}

// drawFlag gives each of the two suits in which any tile matches any other a
// ground of its own.
func drawFlag(f face, number int) {
	switch {
	case number >= firstFlower:
		f.fill(0, 0, artSize, artSize, yellow)
		f.stamp(compasses.picture(number-firstFlower), 0, 0, black)
		f.write("NESW"[number-firstFlower:][:1], 12, 24, black)
	case number >= firstSeason:
		f.fill(0, 0, artSize, artSize, cyan)
		f.fill(0, artSize-4, artSize, 4, green)
		f.fill(2, 2, 2, artSize-4, brown)
		f.fill(4, 3, 26, 17, black)
		f.stamp(specialFlags.picture(number-firstSeason), 5, 4, black)
	default:
		ink := black // Africa, in place of the dragons and the winds
		if number < firstWind && number%10 != 0 {
			ink = [...]uint8{navy, forest, maroon}[number/10]
		}
		row, n := &nations[(number-1)/4], (number-1)%4
		f.flagFrame()
		f.stamp(row.flags.picture(n), 1, 2, black)
		f.write(row.codes[4*n:][:3], 4, 23, ink)
	}
}

package mines

import (
	"strings"

	"arcade/internal/game"
	"arcade/internal/screen"
)

func (h hue) style(tone int) screen.Style {
	return screen.Style{Fg: ramps[h][tone], Bg: ramps[steel][0]}
}

var (
	faint  = steel.style(3)
	plain  = steel.style(4)
	bright = steel.style(6)
	accent = amber.style(4)
)

// narrow is the number of columns below which text is cut short.
const narrow = 64

func writeSpot(g *screen.Grid, x, y int, at spot, style screen.Style) int {
	for axis, n := range at {
		if axis > 0 {
			x = g.Text(x, y, ",", style)
		}
		x = g.Int(x, y, n, 1, style)
	}
	return x
}

// writeReadouts fills the top row: the cell with the focus and its count, the
// range if it is not the whole grid, the flags left and the time.
func (v *view) writeReadouts(g *screen.Grid) {
	if c := v.focus(); c != noCell && !v.helping && v.host.Phase() != game.Paused {
		x := writeSpot(g, 1, 0, v.spot(c), bright) + 1
		switch {
		case v.over() && v.mined[c] && !v.reviewing:
			g.Text(x, 0, "mine", plain)
		case v.isLettered(c):
			if v.digits {
				x = g.Text(x, 0, "count ", plain)
			} else {
				g.Set(x, 0, letter(v.counts[c]), red.style(4))
				x = g.Text(x+1, 0, "=", plain)
			}
			g.Int(x, 0, int(v.counts[c]), 1, bright)
		default:
			g.Text(x, 0, stateNames[v.states[c]], plain)
		}
	}

	seconds := int(v.host.Now() / 1000)
	x := g.Width - len(" 0:00 ")
	for minutes := seconds / 60; minutes >= 100; minutes /= 10 {
		x--
	}
	g.Int(g.Width-4, 0, 100+seconds%60, 3, bright) // the colon covers the 1
	g.Text(g.Int(x, 0, seconds/60, 2, bright), 0, ":", bright)

	x -= len("Flags 0 ")
	for flags := v.flagsLeft; flags >= 10; flags /= 10 {
		x--
	}
	g.Int(g.Text(x, 0, "Flags ", plain), 0, v.flagsLeft, 1, bright)

	if v.ranged != v.whole && g.Width >= narrow {
		x = writeSpot(g, g.Width/2-10, 0, v.ranged.low, accent)
		writeSpot(g, g.Text(x, 0, " to ", plain), 0, v.ranged.high, accent)
	}
}

// wrap breaks text between words, calls put with each line, and returns how many there are.
func wrap(text string, width int, put func(row int, line string)) (rows int) {
	for ; text != ""; rows++ {
		end := len(text)
		if end > width {
			if end = strings.LastIndexByte(text[:width+1], ' '); end <= 0 {
				end = width
			}
		}
		put(rows, text[:end])
		text = strings.TrimPrefix(text[end:], " ")
	}
	return rows
}

// writeFoot writes the message, and at the end of a game the key, above a
// row. It returns the first that it takes, and keeps two so that short messages
// move nothing.
func (v *view) writeFoot(g *screen.Grid, surface game.Surface, end int) (top int) {
	text, style := v.message, bright
	switch {
	case v.host.Phase() == game.Paused:
		text = ""
	case text == "":
		text, style = v.prompt, faint
	case v.outcome == game.Won:
		style = green.style(4)
	case v.over():
		style = red.style(5)
	}
	width := g.Width - 2
	rows := wrap(text, width, func(int, string) {})
	first := end - rows
	if v.over() {
		first--
		v.writeKey(g, surface, end-1)
	}
	wrap(text, width, func(row int, line string) { g.Center(first+row, line, style) })
	return max(min(first, end-2), 2)
}

var key = [...]struct {
	look        look
	short, long string
}{
	{mineLook, "mine", "mine"},
	{rightLook, "right", "right flag"},
	{wrongLook, "wrong", "wrong flag"},
	{blastLook, "hit", "mine hit"},
}

// writeKey explains the final display.
func (v *view) writeKey(g *screen.Grid, surface game.Surface, y int) {
	if !v.revealing() {
		if v.reviewing {
			g.Center(y, "The last position", plain)
		}
		return
	}
	x := max(g.Width-len("*  mine *  right *  wrong *  hit"), 0) / 2
	if g.Width >= narrow {
		x = (g.Width - len("*  mine *  right flag *  wrong flag *  mine hit  ") - len(v.prompt)) / 2
	}
	for _, entry := range key {
		if surface.Terminal {
			r, style := character(entry.look, surface)
			g.Set(x+1, y, r, style)
		} else {
			g.Set(x, y, firstIcon+rune(entry.look), plain)
		}
		name := entry.short
		if g.Width >= narrow {
			name = entry.long
		}
		x = g.Text(x+3, y, name, plain) + 1
	}
	if g.Width >= narrow {
		g.Text(x+1, y, v.prompt, faint)
	}
}

// listKeys spells out the keys as the player has them now, for the help screen
// and the foot.
func (v *view) listKeys() {
	keys := func(actions ...string) string {
		for i, action := range actions {
			actions[i] = v.host.KeyLabel(action)
		}
		return strings.Join(actions, " ")
	}
	switch {
	case v.host.Mode().Watched():
		v.prompt = v.host.Mode().Banner()
	case v.host.Surface().Touch && v.over():
		v.prompt = ""
	case v.host.Surface().Touch:
		v.prompt = "Drag to turn, pinch to zoom"
	case v.over():
		v.prompt = keys(actionReview) + " last position"
	default:
		v.prompt = keys(moveUncover) + " uncover  " + keys(moveFlag) + " flag  " + keys(moveHint) + " hint  " +
			keys("nearer", "further") + " layer  " + keys(actionHelpScreen) + " help  Esc menu"
	}

	v.keyList = v.keyList[:0]
	add := func(label, keys string) { v.keyList = append(v.keyList, [2]string{label, keys}) }
	if v.host.Surface().Touch {
		add("Cell", "tap")
		add("Short cut", "tap a letter twice")
		add("Turn", "drag")
		add("Zoom, slide", "two fingers")
		return
	}
	add("Uncover", keys(moveUncover))
	add("Flag, query", keys(moveFlag, moveQuery))
	add("Hint", keys(moveHint))
	add("Cursor", keys("left", "right", "up", "down"))
	add("Layer", keys("nearer", "further"))
	add("Close, whole", keys(actionCloseUp, actionWhole))
	add("Zoom", keys(actionZoomIn, actionZoomOut))
	for i, label := range [...]string{"Left, right", "Up, down", "Roll"} {
		pair := turns[4*i:]
		add(label, keys(pair[0].name, pair[2].name))
		add("  quickly", keys(pair[1].name, pair[3].name))
	}
	add("Redefine", keys(game.KeysAction))
	for i, l := range limits {
		v.limitKeys[i] = keys(l.name+limitDown, l.name+limitUp)
	}
}

// helpColumns is the width of the help screen's text.
const helpColumns = 34

// writeHelp lists the limits and the keys, and returns the top left corner of
// the room that is left for the box.
func (v *view) writeHelp(g *screen.Grid) point {
	const left, keyColumn = 1, 15
	row := 1
	if g.Height > len(limits)+len(v.keyList)+4 {
		row++
	}
	for i, l := range limits {
		g.Text(left, row, l.label, plain)
		g.Int(left+7, row, l.of(v.ranged), 2, accent)
		g.Text(keyColumn, row, v.limitKeys[i], bright)
		row++
	}
	for _, entry := range v.keyList {
		if row < g.Height-1 {
			g.Text(left, row, entry[0], plain)
			g.Text(keyColumn, row, entry[1], bright)
			row++
		}
	}
	if g.Width < helpColumns+10 {
		return point{0, row}
	}
	return point{helpColumns, 1}
}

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

// A textWriter writes the words around the grid, which both renderers share.
type textWriter struct{ *display }

// writeReadouts fills the top row: the cell with the focus and its count, the
// range if it is not the whole grid, the flags left and the time.
func (w textWriter) writeReadouts(g *screen.Grid) {
	if c := w.focus.cell(); c != noCell && !w.helping && w.host.Phase() != game.Paused {
		x := writeSpot(g, 1, 0, w.rules.spot(c), bright) + 1
		switch {
		case w.rules.over() && w.rules.mined[c] && !w.reviewing:
			g.Text(x, 0, "mine", plain)
		case w.rules.isLettered(c):
			if w.digits {
				x = g.Text(x, 0, "count ", plain)
			} else {
				g.Set(x, 0, letter(w.rules.counts[c]), red.style(4))
				x = g.Text(x+1, 0, "=", plain)
			}
			g.Int(x, 0, int(w.rules.counts[c]), 1, bright)
		default:
			g.Text(x, 0, stateNames[w.rules.states[c]], plain)
		}
	}

	seconds := int(w.host.Now() / 1000)
	x := g.Width - len(" 0:00 ")
	for minutes := seconds / 60; minutes >= 100; minutes /= 10 {
		x--
	}
	g.Int(g.Width-4, 0, 100+seconds%60, 3, bright) // the colon covers the 1
	g.Text(g.Int(x, 0, seconds/60, 2, bright), 0, ":", bright)

	x -= len("Flags 0 ")
	for flags := w.rules.flagsLeft; flags >= 10; flags /= 10 {
		x--
	}
	g.Int(g.Text(x, 0, "Flags ", plain), 0, w.rules.flagsLeft, 1, bright)

	if w.viewport.ranged != w.rules.whole && g.Width >= narrow {
		x = writeSpot(g, g.Width/2-10, 0, w.viewport.ranged.low, accent)
		writeSpot(g, g.Text(x, 0, " to ", plain), 0, w.viewport.ranged.high, accent)
	}
}

// wrap breaks text between words, calls put with each line, and returns how many there are.
func wrap(text string, width int, put func(row int, line string)) (rows int) {
	for ; text != ""; rows++ {
		end := len(text)
		if end > width {
			end = strings.LastIndexByte(text[:width+1], ' ')
			if end <= 0 {
				end = width
			}
		}
		put(rows, text[:end])
		text = strings.TrimPrefix(text[end:], " ")
	}
	return rows
}

// foot returns the message, or else the keys.
func (w textWriter) foot() (string, screen.Style) {
	switch {
	case w.host.Phase() == game.Paused:
		return "", plain
	case w.message == "":
		return w.keys.prompt, plain
	case w.rules.outcome == game.Won:
		return w.message, green.style(4)
	case w.rules.over():
		return w.message, red.style(5)
	}
	return w.message, bright
}

// footRows counts the rows that the foot takes: at least two, so that short messages move nothing.
func (w textWriter) footRows(width int) int {
	text, _ := w.foot()
	return max(wrap(text, width-2, func(int, string) {})+oneIf(w.rules.over()), 2)
}

// writeFoot writes the message from a row down, and at the end of a game the key.
func (w textWriter) writeFoot(g *screen.Grid, surface game.Surface, top int) {
	text, style := w.foot()
	rows := wrap(text, g.Width-2, func(row int, line string) { g.Center(top+row, line, style) })
	if w.rules.over() {
		w.writeKey(g, surface, top+rows)
	}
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
func (w textWriter) writeKey(g *screen.Grid, surface game.Surface, y int) {
	if !w.revealing() {
		if w.reviewing {
			g.Center(y, "Your board as it was", plain)
		}
		return
	}
	// An icon is two columns wide in a browser. It touches its own label, and stands clear of the one before.
	gap, width := 3, len("* mine   * right flag   * wrong flag   * mine hit   ")+len(w.keys.prompt)
	if g.Width < width || g.Width < narrow {
		gap, width = 2, len("* mine  * right  * wrong  * hit")
	}
	x := max(g.Width-width, 0) / 2
	for _, entry := range key {
		if surface.Terminal {
			r, style := character(entry.look, surface)
			g.Set(x, y, r, style)
		} else {
			g.Set(x, y, firstIcon+rune(entry.look), plain)
		}
		name := entry.short
		if gap > 2 {
			name = entry.long
		}
		x = g.Text(x+2, y, name, plain) + gap
	}
	if gap > 2 {
		g.Text(x, y, w.keys.prompt, plain)
	}
}

// helpColumns is the width of the help screen's text.
const helpColumns = 34

// writeHelp lists the limits and the keys, and returns the top left corner of
// the room that is left for the box.
func (w textWriter) writeHelp(g *screen.Grid) point {
	const left, keyColumn = 1, 15
	row := 1
	if g.Height > len(limits)+len(w.keys.list)+4 {
		row++
	}
	for i, l := range limits {
		g.Text(left, row, l.label, plain)
		g.Int(left+7, row, l.of(w.viewport.ranged), 2, accent)
		g.Text(keyColumn, row, w.keys.limitKeys[i], bright)
		row++
	}
	for _, entry := range w.keys.list {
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

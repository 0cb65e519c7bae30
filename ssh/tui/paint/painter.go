// Package paint keeps a terminal showing a grid of cells, in as few bytes as it can.
package paint

import (
	"io"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/clipperhouse/displaywidth"

	"arcade/internal/screen"
)

const (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap
	leaveModes = ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor

	// Each mode replaces the last, so a terminal ends in the best one that it knows.
	mouseOn  = ansi.SetModeMouseNormal + ansi.SetModeMouseButtonEvent + ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseNormal + ansi.ResetModeMouseExtSgr

	// A frame this long may be split across packets, so the terminal is asked
	// to show it only when it is whole.
	tearsFrom = 512

	// unknown is a character that no frame has, for a cell that must be sent.
	unknown rune = -1
)

// A Painter keeps a terminal showing a grid, by sending what has changed.
type Painter struct {
	out     io.Writer
	display Display

	shown    screen.Grid
	clusters Clusters
	pens     pens
	x, y     int // of the cursor; x is -1 when that is not known
	mouse    bool
	buf      []byte
}

// Enter takes a terminal over, until [Painter.Leave].
func Enter(out io.Writer, display Display) *Painter {
	io.WriteString(out, enterModes)
	return &Painter{out: out, display: display, pens: pens{display: display}}
}

// Leave puts the terminal back as it was.
func (p *Painter) Leave() {
	p.WantMouse(false)
	p.out.Write(append(p.buf, leaveModes...))
}

// Use changes what the terminal is taken to show.
func (p *Painter) Use(display Display) {
	if display != p.display {
		p.display = display
		p.Forget()
	}
}

// Forget makes the next frame a whole one.
func (p *Painter) Forget() {
	p.shown.Reset(0, 0, screen.Style{})
	p.pens = pens{display: p.display}
}

// WantMouse is for games that point. Elsewhere the mouse selects text, as usual.
func (p *Painter) WantMouse(on bool) {
	if on && !p.mouse {
		p.buf = append(p.buf, mouseOn...)
	} else if !on && p.mouse {
		p.buf = append(p.buf, mouseOff...)
	}
	p.mouse = on
}

// Ring sounds the bell with the next frame.
func (p *Painter) Ring() { p.buf = append(p.buf, ansi.BEL) }

// Copy asks the terminal, with the next frame, to put a text on its clipboard.
func (p *Painter) Copy(text string) { p.buf = append(p.buf, ansi.SetSystemClipboard(text)...) }

// Paint sends a frame, in one write, and returns its length.
func (p *Painter) Paint(frame *screen.Grid) (int, error) {
	if frame.Width != p.shown.Width || frame.Height != p.shown.Height {
		p.buf = p.pens.change(p.buf, p.pens.of(frame.At(0, 0).Style))
		p.buf, p.x = append(p.buf, ansi.EraseEntireScreen...), -1
		// Not every terminal erases in colour, so each cell is then sent too.
		p.shown.Reset(frame.Width, frame.Height, screen.Style{})
		p.shown.Fill(0, 0, frame.Width, frame.Height, unknown, screen.Style{})
	}
	for y := range frame.Height {
		if row, shown := frame.Row(y), p.shown.Row(y); !slices.Equal(row, shown) {
			p.paintRow(y, row, shown)
		}
	}
	if len(p.buf) == 0 {
		return 0, nil
	}
	if len(p.buf) >= tearsFrom {
		p.buf = append(slices.Insert(p.buf, 0, []byte(ansi.SetModeSynchronizedOutput)...), ansi.ResetModeSynchronizedOutput...)
	}
	n, err := p.out.Write(p.buf)
	p.buf = p.buf[:0]
	return n, err
}

// moveTo puts the cursor on a cell of a row, by the shortest way.
func (p *Painter) moveTo(x, y int, row []screen.Cell) {
	const shortestMove = len("\x1b[C")
	dx, dy := x-p.x, y-p.y
	switch {
	case p.x < 0 || dy != 0 && dx != 0:
		p.buf = strconv.AppendInt(append(p.buf, "\x1b["...), int64(y+1), 10)
		p.buf = append(strconv.AppendInt(append(p.buf, ';'), int64(x+1), 10), 'H')
	case dy != 0:
		p.step(dy, 'A', 'B')
	case dx > 0 && dx <= shortestMove && len(p.clusters) == 0 && !slices.ContainsFunc(row[p.x:x], p.needsMoreThanAByte):
		for _, cell := range row[p.x:x] {
			p.buf = append(p.buf, byte(cell.Rune))
		}
	case dx != 0:
		p.step(dx, 'D', 'C')
	}
}

func (p *Painter) needsMoreThanAByte(cell screen.Cell) bool {
	return cell.Rune < ' ' || cell.Rune > '~' || p.pens.toDraw(cell) != p.pens.held
}

func (p *Painter) step(by int, back, forward byte) {
	if by < 0 {
		by, forward = -by, back
	}
	p.buf = append(p.buf, "\x1b["...)
	if by > 1 {
		p.buf = strconv.AppendInt(p.buf, int64(by), 10)
	}
	p.buf = append(p.buf, forward)
}

func (p *Painter) paintRow(y int, row, shown []screen.Cell) {
	for x, unsent := 0, 0; x < len(row); x++ {
		if row[x] == shown[x] {
			continue
		}
		if row[x].Rune == shown[x].Rune && p.pens.toDraw(row[x]) == p.pens.toDraw(shown[x]) {
			shown[x] = row[x] // the terminal could not show the difference
			continue
		}
		// A wide character is sent whole, whichever half has changed.
		if x > unsent && columnsOf(row[x-1].Rune) == 2 {
			x--
		}
		p.moveTo(x, y, row)
		p.buf = p.pens.change(p.buf, p.pens.toDraw(row[x]))
		if columns := p.paintCluster(x, y, row, shown); columns > 0 {
			x, unsent = x+columns-1, x+columns
			continue
		}
		r, wide := p.glyph(row[x:])
		p.buf, shown[x] = utf8.AppendRune(p.buf, r), row[x]
		if wide {
			x++
			shown[x] = row[x]
		}
		unsent = x + 1
		if unsent < len(row) && shown[unsent].Rune == screen.Covered {
			shown[unsent].Rune = unknown // it may have lost its left half
		}
		// At the margin, and after a character of doubtful width, terminals disagree about the cursor.
		p.x, p.y = unsent, y
		if unsent == len(row) || r > '▟' {
			p.x = -1
		}
	}
}

// glyph returns what to send for the first of some cells, and whether it takes two.
// Nothing in a cell may command the terminal, or push its neighbours aside.
func (p *Painter) glyph(cells []screen.Cell) (r rune, wide bool) {
	r = cells[0].Rune
	switch {
	case r >= ' ' && r <= '~':
		return r, false
	case r == screen.Covered:
		return ' ', false
	case p.display.ASCII:
	case columnsOf(r) == 1:
		return r, false
	case columnsOf(r) == 2 && len(cells) > 1 && cells[1].Rune == screen.Covered:
		return r, true
	}
	return screen.ASCII(r), false
}

// columnsOf returns a character's width, or 0 if it cannot stand alone.
func columnsOf(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '▟': // nearly all that games draw
		return 1
	case !unicode.IsGraphic(r) || unicode.IsMark(r):
		return 0
	}
	return displaywidth.Rune(r)
}

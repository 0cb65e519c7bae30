package frac

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The terminal's screen: the plan, the two elevations and the score board in a
// row, over slices of the layers that matter most.
const (
	screenWidth, screenHeight = 80, 23

	planLeft, frontLeft, sideLeft, scoreLeft = 0, 30, 47, 64

	slicesTop   = 14
	slicesShown = 5
)

var (
	plain     = screen.Style{Fg: mist, Bg: night}
	faint     = screen.Style{Fg: 0x767676, Bg: night}
	bright    = screen.Style{Fg: snow, Bg: night, Bold: true}
	goldStyle = screen.Style{Fg: gold, Bg: night, Bold: true}
)

// A drawer draws one frame of a view in characters.
type drawer struct {
	*view
	*screen.Grid
}

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	g.Reset(screenWidth, min(max(surface.Height, screenHeight), screenHeight+1), plain)
	d := drawer{v, g}
	d.scoreBoard()
	d.footer()
	if v.host.Phase() == game.Paused {
		d.banner("Paused")
		return
	}
	d.plan()
	d.elevation(frontLeft, "Front", "left", "right", false)
	d.elevation(sideLeft, "Side", "front", "back", true)
	d.slices()
	d.nextBlock()
	if v.scene.verdict != "" {
		d.banner(v.scene.verdict)
	}
}

// frame draws a box as tall as the well, with a title.
func (d drawer) frame(left, inside int, title string) {
	d.Box(left, 0, inside+2, wellHeight+2, faint)
	d.Text(left+1+(inside-len(title))/2, 0, title, plain)
}

// plan draws the well from above: each column's height, and an o for each hole
// in it. Brackets mark those under the block.
func (d drawer) plan() {
	const wide, tall = 4, 2
	s := &d.scene
	d.frame(planLeft, wellSide*wide, "From above")
	for i := range layerCells {
		column := s.column(i%wellSide, i/wellSide)
		x, y := planLeft+1+i%wellSide*wide, 1+i/wellSide*tall
		style := screen.Style{Fg: snow, Bg: groundColors[column.height]}
		if column.shaded {
			style = screen.Style{Fg: snow, Bg: night, Inverse: true, Bold: true}
			if column.gap {
				style.Fg = unsure
			}
		}
		d.Fill(x, y, wide, tall, ' ', style)
		if column.height > 0 {
			d.Int(x+1, y, column.height, 2, style)
		} else {
			d.Set(x+2, y, '·', style)
		}
		if column.shaded {
			d.Fill(x, y, 1, tall, '[', style)
			d.Fill(x+wide-1, y, 1, tall, ']', style)
		}
		if holes := min(column.holes, 2); holes > 0 {
			d.Fill(x+3-holes, y+1, holes, 1, 'o', screen.Style{Fg: snow, Bg: alarm.Mix(night, 20), Bold: true})
		}
		if column.gap {
			d.Set(x+1, y+1, '!', style)
		}
	}
}

// put draws a cell of the well, two characters wide.
func (d drawer) put(x, y int, what filling, color screen.Color) {
	text, style := " ·", faint
	switch what {
	case hole:
		text, style = "()", screen.Style{Fg: snow, Bg: alarm.Mix(night, 20), Bold: true}
	case gap:
		text, style = "!!", screen.Style{Fg: unsure, Bg: night, Bold: true}
	case cube:
		text, style = "[]", screen.Style{Fg: color.Mix(night, 50), Bg: color.Mix(night, 20)}
	case litCube:
		text, style = "==", bright.Inverted()
	case shadow:
		text, style = "::", bright.Inverted()
	case falling:
		glow := kindColors[d.scene.block.kind]
		text, style = "##", screen.Style{Fg: glow.Mix(snow, 30), Bg: glow.Mix(night, 25), Bold: true, Inverse: true}
	}
	d.Text(x, y, text, style)
}

// elevation draws the well from the front or from the right. Only the rows that
// the block is in are drawn in full, so that it can be seen to meet what it meets.
func (d drawer) elevation(left int, title, near, far string, fromSide bool) {
	s := &d.scene
	d.frame(left, 2*wellSide, title)
	d.Text(left+1, wellHeight+1, near, faint)
	d.Text(left+1+2*wellSide-len(far), wellHeight+1, far, faint)
	for z := range wellHeight {
		row := wellHeight - z
		if !fromSide {
			d.Int(left-2, row, z+1, 2, faint)
		}
		for across := range wellSide {
			shown, k, beyond := air, dirt, false
			for along := range wellSide {
				x, y, inLine := across, along, along >= s.block.y && along < s.block.y+s.block.d
				if fromSide {
					x, y, inLine = along, wellSide-1-across, along >= s.block.x && along < s.block.x+s.block.w
				}
				switch what := s.filling(x, y, z); {
				case s.falling() && !inLine:
					beyond = beyond || what == cube
				case what >= shown:
					shown, k = what, s.kinds[z][y][x]
				}
			}
			if d.put(left+1+2*across, row, shown, kindColors[k]); shown == air && beyond {
				d.Text(left+1+2*across, row, "--", screen.Style{Fg: faint.Fg, Bg: 0x303030})
			}
		}
	}
}

// slices draws some layers from above: the lowest, or those up to where the block will land.
func (d drawer) slices() {
	s := &d.scene
	first := max(s.shadow.z+1-slicesShown, 0)
	for i := range slicesShown {
		left, z := i*(2*wellSide+4), first+i
		d.Box(left, slicesTop, 2*wellSide+2, wellSide+2, faint)
		d.Int(d.Text(left+3, slicesTop, "Layer ", plain), slicesTop, z+1, 0, plain)
		for j := range layerCells {
			x, y := j%wellSide, j/wellSide
			d.put(left+1+2*x, slicesTop+1+y, s.filling(x, y, z), heightColors[z+1])
		}
	}
}

func (d drawer) scoreBoard() {
	const figures = 8
	d.Int(d.Text(scoreLeft, 0, "Level ", goldStyle), 0, d.level, figures, goldStyle)
	for i, line := range d.view.scoreBoard() {
		d.Text(scoreLeft, 1+i, line.label, plain)
		d.Int(scoreLeft+len("Level "), 1+i, line.value, figures, bright)
	}
	d.Text(scoreLeft, wellHeight+1, d.boardNotice(), goldStyle)
}

// nextBlock draws the next block from above, and gives its height.
func (d drawer) nextBlock() {
	const top = 6
	b := d.scene.next
	if b.h == 0 {
		return
	}
	x := d.Int(d.Text(scoreLeft, top, "Next, ", plain), top, b.h, 0, bright)
	d.Text(x, top, " high", plain)
	for i := range b.w * b.d {
		d.put(scoreLeft+2*(i%b.w), top+2+i/b.w, cube, kindColors[b.kind])
	}
}

// hints are the actions whose keys are listed at the foot of the screen.
var hints = [...]struct{ action, word string }{
	{string(moveTurn), "or"}, {string(moveTurnBack), "turn "}, {string(moveLower), "lower "}, {string(moveDrop), "drop "},
	{viewAction, "view "}, {game.PauseAction, "pause "}, {game.HelpAction, "help"},
}

func (d drawer) footer() {
	if d.caption != "" {
		if d.Center(screenHeight-1, d.caption, goldStyle); d.Height == screenHeight {
			return
		}
	} else if d.host.Phase() != game.Paused && d.Height > screenHeight {
		d.Center(screenHeight-1, "## block   :: where it lands   () or o hole   !! hole it would make", faint)
	}
	x := d.Text(d.Text(2, d.Height-1, "Arrows", bright)+1, d.Height-1, "move ", plain) + 1
	for i, hint := range hints {
		x = d.Text(d.Text(x, d.Height-1, d.hintKeys[i], bright)+1, d.Height-1, hint.word, plain) + 1
	}
}

// banner draws a heading over the well.
func (d drawer) banner(heading string) {
	const left, top, width = 27, 9, 26
	d.Box(left, top, width, 3, goldStyle)
	d.Text(left+(width-len(heading))/2, top+1, heading, goldStyle)
}

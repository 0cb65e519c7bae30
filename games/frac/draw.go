package frac

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The least screen, and the sizes of those parts of it that never grow.
const (
	screenWidth, screenHeight = 80, 23

	scoreWidth              = 14
	sliceWidth, sliceHeight = 2*wellSide + 2, wellSide + 2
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
	wide, tall int // the characters to a cell of an elevation; the plan's are twice as large
	top        int // of the plan and all that is in line with it
}

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	g.Reset(max(surface.Width, screenWidth), max(surface.Height, screenHeight), plain)
	d := drawer{view: v, Grid: g}
	if surface.ASCII || surface.Mono || v.host.Preferences()[wellPreference.Name] == flatWell {
		d.flat()
	} else {
		d.solid()
	}
	if v.host.Phase() == game.Paused {
		d.banner("Paused", nil)
	} else if v.scene.verdict != "" {
		d.banner(v.scene.verdict, v.tally.lines)
	}
}

// flat draws the plan, two elevations and the score board in a row, over the slices.
func (d drawer) flat() {
	const fixed = screenWidth - 4*wellSide*2 // the columns that are not cells of the well
	d.tall = max((d.Height-2-sliceHeight-2)/wellHeight, 1)
	d.wide = min((d.Width-fixed)/(4*wellSide), 2*d.tall)
	d.tall = min(d.tall, (d.wide+1)/2)
	width, height := fixed+4*wellSide*d.wide, wellHeight*d.tall+2
	left := (d.Width - width) / 2
	d.top = max(d.Height-height-sliceHeight-2, 0) / 2
	front := left + 2*wellSide*d.wide + 6
	side := front + wellSide*d.wide + 5
	score := side + wellSide*d.wide + 5
	d.scoreBoard(score)
	d.footer(d.top+height+sliceHeight, "## block   :: where it lands   () or o hole   !! hole it would make")
	if d.host.Phase() != game.Paused {
		d.plan(left)
		d.elevation(front, "Front", "left", "right", false)
		d.elevation(side, "Side", "front", "back", true)
		d.slices(left, d.top+height, width, 2)
		d.nextBlock(score)
	}
}

// solid draws the well as large as it goes, and beside it the plan and the score board, over the slices.
func (d drawer) solid() {
	const leastBeside = 3 * sliceWidth
	cube := solidSize(d.Width-leastBeside-1, d.Height-1)
	wellWidth, pixels := cube.extent()
	rows := (pixels + 1) / 2
	d.tall = max(min((d.Width-wellWidth-scoreWidth-8)/(4*wellSide), rows/(2*wellHeight-2)), 1)
	d.wide = 2 * d.tall
	gap := min((d.Width-wellWidth-2*wellSide*d.wide-2-scoreWidth)/2, 3)
	planWidth, planHeight := 2*wellSide*d.wide+2, wellHeight*d.tall+2
	beside := max(planWidth+gap+scoreWidth, leastBeside)
	height := max(rows, planHeight+sliceHeight)
	left, top := max(d.Width-wellWidth-gap-beside, 0)/2, max(d.Height-height-2, 0)/2
	plan := left + wellWidth + gap
	d.top = top + (height-planHeight-sliceHeight)/2
	d.scoreBoard(plan + planWidth + gap)
	d.footer(top+height, "White is where it lands. Red is a hole, and orange one that it would make.")
	if d.host.Phase() != game.Paused {
		d.solidWell(left, top+(height-rows)/2, cube)
		d.plan(plan)
		d.slices(plan, d.top+planHeight, beside, 0)
		d.nextBlock(plan + planWidth + gap)
	}
}

// frame draws a box as tall as the well, with a title.
func (d drawer) frame(left, inside int, title string) {
	d.Box(left, d.top, inside+2, wellHeight*d.tall+2, faint)
	d.Text(left+1+(inside-len(title))/2, d.top, title, plain)
}

// plan draws the well from above: each column's height, and an o for each hole
// in it. Brackets mark those under the block.
func (d drawer) plan(left int) {
	s, wide, tall := &d.scene, 2*d.wide, 2*d.tall
	d.frame(left, wellSide*wide, "From above")
	for i := range layerCells {
		column := s.column(i%wellSide, i/wellSide)
		x, y := left+1+i%wellSide*wide, d.top+1+i/wellSide*tall
		style := screen.Style{Fg: snow, Bg: groundColors[column.height]}
		if column.shaded {
			style = screen.Style{Fg: snow, Bg: night, Inverse: true, Bold: true}
			if column.gap {
				style.Fg = unsure
			}
		}
		d.Fill(x, y, wide, tall, ' ', style)
		if column.shaded {
			d.Fill(x, y, 1, tall, '[', style)
			d.Fill(x+wide-1, y, 1, tall, ']', style)
		}
		if s.advised.h > 0 && s.advised.footprint().has(i%wellSide, i/wellSide) {
			d.Fill(x, y, 1, tall, '*', goldStyle)
			d.Fill(x+wide-1, y, 1, tall, '*', goldStyle)
		}
		x, y = x+d.wide-2, y+d.tall-1
		if column.height > 0 {
			d.Int(x+1, y, column.height, 2, style)
		} else {
			d.Set(x+2, y, '·', style)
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
	text, style := d.sign(what, color)
	d.Text(x, y, text, style)
}

// stretch draws a sign as large as a cell of an elevation, each half of it in half of the cell.
func (d drawer) stretch(x, y int, text string, style screen.Style) {
	if text[0] == ' ' {
		d.Text(x+(d.wide-1)/2, y+d.tall/2, text, style)
		return
	}
	d.Fill(x, y, d.wide/2, d.tall, rune(text[0]), style)
	d.Fill(x+d.wide/2, y, d.wide-d.wide/2, d.tall, rune(text[1]), style)
}

// sign returns the two characters for what is in a cell.
func (d drawer) sign(what filling, color screen.Color) (string, screen.Style) {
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
	return text, style
}

// elevation draws the well from the front or from the right. Only the rows that
// the block is in are drawn in full, so that it can be seen to meet what it meets.
func (d drawer) elevation(left int, title, near, far string, fromSide bool) {
	s := &d.scene
	d.frame(left, d.wide*wellSide, title)
	foot := d.top + wellHeight*d.tall + 1
	d.Text(left+1, foot, near, faint)
	d.Text(left+1+d.wide*wellSide-len(far), foot, far, faint)
	for z := range wellHeight {
		row := foot - (z+1)*d.tall
		if !fromSide {
			d.Int(left-2, row+d.tall/2, z+1, 2, faint)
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
			text, style := d.sign(shown, kindColors[k])
			if shown == air && beyond {
				text, style = "--", screen.Style{Fg: faint.Fg, Bg: 0x303030}
			}
			d.stretch(left+1+d.wide*across, row, text, style)
		}
	}
}

// slices draws some layers from above: the lowest, or those up to where the block will land.
func (d drawer) slices(left, top, width, gap int) {
	s, shown := &d.scene, min((width+gap)/(sliceWidth+gap), wellHeight)
	first := max(s.shadow.z+1-shown, 0)
	for z := first; z < first+shown; z, left = z+1, left+sliceWidth+gap {
		d.Box(left, top, sliceWidth, sliceHeight, faint)
		d.Int(d.Text(left+3, top, "Layer ", plain), top, z+1, 0, plain)
		for j := range layerCells {
			x, y := j%wellSide, j/wellSide
			d.put(left+1+2*x, top+1+y, s.filling(x, y, z), heightColors[z+1])
		}
	}
}

func (d drawer) scoreBoard(left int) {
	const figures = scoreWidth - len("Level ")
	d.Int(d.Text(left, d.top, "Level ", goldStyle), d.top, d.rules.level, figures, goldStyle)
	for i, line := range d.view.scoreBoard() {
		d.Text(left, d.top+1+i, line.label, plain)
		right := left + scoreWidth
		if line.goal > 0 {
			right -= 1 + digits(line.goal)
			d.Int(d.Text(right, d.top+1+i, "/", plain), d.top+1+i, line.goal, 0, plain)
		}
		d.Int(right-digits(line.value), d.top+1+i, line.value, 0, bright)
	}
	d.Text(left, d.top+wellHeight+1, d.boardNotice(), goldStyle)
}

// nextBlock draws the next block from above, and gives its height.
func (d drawer) nextBlock(left int) {
	b, top := d.scene.next, d.top+6
	if b.h == 0 {
		return
	}
	x := d.Int(d.Text(left, top, "Next, ", plain), top, b.h, 0, bright)
	d.Text(x, top, " high", plain)
	for i := range b.w * b.d {
		d.put(left+2*(i%b.w), top+2+i/b.w, cube, kindColors[b.kind])
	}
}

// hints are the actions whose keys are listed at the foot of the screen.
var hints = [...]struct{ action, word string }{
	{string(moveTurn), "or"}, {string(moveTurnBack), "turn "}, {string(moveLower), "lower "}, {string(moveDrop), "drop "},
	{viewAction, "view "}, {game.PauseAction, "pause "}, {game.HelpAction, "help"},
}

// footer writes the caption or the legend on a row, and the keys below. If that
// row is the last, the keys take the legend's place.
func (d drawer) footer(row int, legend string) {
	last := row == d.Height-1
	if d.caption != "" {
		d.Center(row, d.caption, goldStyle)
		if last {
			return
		}
	} else if d.host.Phase() != game.Paused && !last {
		d.Center(row, legend, faint)
	}
	row = min(row+1, d.Height-1)
	x := d.Text(d.Text((d.Width-screenWidth)/2+2, row, "Arrows", bright)+1, row, "move ", plain) + 1
	for i, hint := range hints {
		x = d.Text(d.Text(x, row, d.hintKeys[i], bright)+1, row, hint.word, plain) + 1
	}
}

// banner draws a heading over some lines, in the upper half of the screen.
func (d drawer) banner(heading string, lines []string) {
	const width = 26
	height := 3 + len(lines)
	left, top := (d.Width-width)/2, max(d.Height/2-3-len(lines), 1)
	d.Box(left, top, width, height, goldStyle)
	d.Center(top+1, heading, goldStyle)
	for i, line := range lines {
		d.Center(top+2+i, line, bright)
	}
}

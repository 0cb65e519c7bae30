package quix

import "arcade/internal/game"

// patchHues are the patchColors' nearest, among the rainbow's.
var patchHues = [len(patchColors)]hue{rainbowHue + 6, rainbowHue, rainbowHue + 5, rainbowHue + 2, rainbowHue + 7, rainbowHue + 4}

var (
	edgeLight  = light{iceHue, 12, 1, 5}
	trailLight = light{amberHue, 13, 1.2, 5}
	ashLight   = light{bloodHue, 8, 1, 2}
)

const crackleTime game.Millis = 50

// Levels of light. A QIX lights the floor of each cell that it covers, wherever its lines have got to.
const patchLevel, qixFloorLevel = 5, 4

// A frame is the field in true graphics, at one moment.
type frame struct {
	picture
	*rules
	motion *motion
	// ahead is how much of the step has gone, and behind how much is left. Both are 0 when nothing glides.
	ahead, behind float64
	clock         game.Millis // which stands at 0 for a player who wants calm
	poured        float64     // of the last fill, from 0 to 1
}

func (f frame) beat() int { return int(f.clock / crackleTime) }

// paintGround draws the patches, the edge, and a dot on each open cell.
func (f frame) paintGround() {
	fills := f.board.squares()
	high, low := f.Height, 0 // of the last fill
	for row := range f.rows - 1 {
		for column := range f.columns - 1 {
			if fills.at(f.square(column, row)) == f.board.fills {
				high, low = min(high, row*f.cell), (row+1)*f.cell
			}
		}
	}
	surface := low - int(f.poured*float64(low-high))
	for row := range f.rows - 1 {
		for from, to := 0, 0; from < f.columns-1; from = to {
			fill := fills.at(f.square(from, row))
			for to < f.columns-1 && fills.at(f.square(to, row)) == fill {
				to++
			}
			if fill != 0 {
				f.paintPatchRow(fill, from, to, row, surface)
			}
		}
	}
	f.paintSeams(&fills)

	for y := 2; y < height; y++ {
		for at := (point{2, y}); at.x < width; at.x++ {
			if f.board.cells.at(at) == open {
				middle := f.middle(at)
				f.Fill(int(middle.x)-1, int(middle.y)-1, 2, 2, slateHue.ink(3))
			}
		}
	}
	f.path(f.board.edge[len(f.board.edge)-1], f.board.edge, edgeLight)
}

// paintPatchRow draws a run of squares. The last fill is empty above its surface while it pours.
func (f frame) paintPatchRow(fill int16, from, to, row, surface int) {
	h := patchHues[patchNumber(fill, f.level)]
	x, y, length := f.left+f.cell/2+from*f.cell, f.top+f.cell/2+row*f.cell, (to-from)*f.cell
	f.Fill(x, y, length, f.cell, h.ink(patchLevel))
	for line := range f.cell {
		switch depth := row*f.cell + line - surface; {
		case fill == f.board.fills && f.poured < 1 && depth < 0:
			f.Fill(x, y+line, length, 1, h.ink(2))
		case fill == f.board.fills && f.poured < 1 && depth < 4*(13-patchLevel):
			f.Fill(x, y+line, length, 1, h.ink(13-depth/4))
		case (y+line)%4 == 0:
			f.Fill(x, y+line, length, 1, h.ink(patchLevel+1))
		}
	}
}

// paintSeams outlines each patch, where the edge once ran.
func (f frame) paintSeams(fills *plane[int16]) {
	for y := range height {
		for at := (point{0, y}); at.x < width; at.x++ {
			for _, way := range [...]point{right, down} {
				next := at.plus(way)
				if a, b := fills.at(at), fills.at(next); a != b {
					from, to := f.middle(next), f.middle(at.plus(point{1, 1}))
					x, y := int(min(from.x, to.x)), int(min(from.y, to.y))
					f.Fill(x, y, int(max(from.x, to.x))-x+1, int(max(from.y, to.y))-y+1, patchHues[patchNumber(max(a, b), f.level)].ink(10))
				}
			}
		}
	}
}

// paintTrail draws the line up to the player, and the fuse on it.
func (f frame) paintTrail() {
	trail, from := f.player.trail, f.board.edge[f.player.along]
	if len(trail) == 0 {
		return
	}
	if f.fuse.lit {
		f.path(from, trail[:f.fuse.at+1], ashLight)
		from, trail = trail[f.fuse.at], trail[f.fuse.at+1:]
		flame := f.middle(from).toward(f.middle(trail[0]), f.ahead)
		f.beam(f.middle(from), flame, light{flameHue, fullLight, 1.2, 4})
		f.beam(flame, f.middle(trail[0]), trailLight)
		f.paintFlame(flame, f.beat())
		from = trail[0]
	}
	if last := len(trail) - 1; last > 0 {
		f.path(from, trail[:last], trailLight)
		from = trail[last-1]
	}
	f.beam(f.middle(from), f.playerAt(), trailLight)
}

func (f frame) playerAt() vec {
	return f.middle(f.player.at).toward(f.middle(f.motion.cameFrom), f.behind)
}

// paintQix draws a QIX as lines that sweep along its body.
func (f frame) paintQix(index int) {
	q := &f.qixes[index]
	lines, halo := 26, 3.5
	if len(f.qixes) > 4 {
		lines, halo = 11, 1 // a crowd must not slow the frame
	}
	head := f.behind * float64(f.motion.moves[index])
	for behind := range qixLength {
		early := max(0, min(head-float64(behind), 1)) // the lines have yet to get there
		if at := q.segment(behind); f.board.cells.at(at) == open {
			f.dot(f.middle(at), light{rainbowHueAt(3*index + behind), qixFloorLevel + int(5*early), f.cells(0.46), halo})
		}
	}
	for line := range lines {
		// The lines are evenly spread from the gliding head to the tail.
		back := float64(line) / float64(lines-1)
		along := head + back*(qixLength-1-head)
		segment := min(int(along), qixLength-2)
		middle := f.middle(q.segment(segment)).toward(f.middle(q.segment(segment+1)), along-float64(segment))
		nearest := q.segment(int(along + 0.5))
		if f.board.cells.at(nearest) != open {
			continue // a fill has buried it
		}
		arm := ray(float64(f.clock)/1900 + 0.6*back + float64(index)/5).times(f.cells(0.7))
		l := light{rainbowHueAt(3*index + int(back*7.9)), 14 - int(3.9*back), 0.45, halo}
		f.beam(f.within(nearest, middle.plus(arm)), f.within(nearest, middle.minus(arm)), l)
		if line == 0 {
			f.dot(f.within(nearest, middle), light{l.hue, whiteHot, f.cells(0.13), 4})
		}
	}
}

// within returns the nearest place that is inside a cell.
func (f frame) within(at point, place vec) vec {
	middle, half := f.middle(at), f.cells(0.5)-1
	return vec{max(middle.x-half, min(place.x, middle.x+half)), max(middle.y-half, min(place.y, middle.y+half))}
}

func (f frame) paintSparx() {
	edge := f.board.edge
	for i, s := range f.sparx {
		here, last := f.middle(edge[s.along]), f.middle(edge[edge.step(s.along, -s.way)])
		at := here.toward(f.middle(edge[edge.step(s.along, s.way)]), f.ahead)
		if f.grace > 0 {
			f.ring(at, f.cells(0.3), 8, 0, light{bloodHue, 13, 0.6, 2})
			continue
		}
		tail := light{bloodHue, 13, 1.4, 4}
		f.beam(last.toward(here, f.ahead), here, tail)
		f.beam(here, at, tail)
		f.paintSpark(at, f.beat()+100*i)
	}
}

// paintDeath shows the line that was lost and the player flying apart, a share of the way through.
func (f frame) paintDeath(gone float64) {
	at := f.middle(f.lastDeath.at)
	f.path(f.board.edge[f.player.along], f.lastDeath.trail, light{bloodHue, 13 - int(8*gone), 1.2, 5})
	f.ring(at, f.cells(0.5), 4, 0, light{bloodHue, 14, 1.2, 6})
	if f.clock == 0 {
		return
	}
	spread, level := 1-(1-gone)*(1-gone), int(whiteHot*(1-gone*gone))
	f.ring(at, f.cells(0.5+3*spread), 24, 0, light{bloodHue, level * 3 / 4, 0.6, 3})
	for i := range 20 {
		way := ray((float64(i) + flicker(0, i)) / 20).times(f.cells(2 + 4*flicker(1, i)))
		f.beam(at.plus(way.times(spread*spread*0.9)), at.plus(way.times(spread)), light{amberHue, level, 0.6, 2})
	}
}

func (p picture) paintPlayer(at vec) {
	p.ring(at, p.cells(0.48), 4, 0, light{iceHue, whiteHot, 1, 6})
	p.dot(at, light{amberHue, 14, p.cells(0.12), 1})
}

// paintSpark draws forks of lightning that are new on each beat.
func (p picture) paintSpark(at vec, beat int) {
	p.dot(at, light{bloodHue, 13, p.cells(0.22), p.cells(0.6)})
	p.dot(at, light{bloodHue, whiteHot, p.cells(0.1), 0})
	for i := range 5 {
		angle := (float64(i) + flicker(beat, i)) / 5
		bend := at.plus(ray(angle).times(p.cells(0.42)))
		tip := bend.plus(ray(angle + 0.4*flicker(beat, 5+i) - 0.2).times(p.cells(0.3)))
		p.beam(at, bend, light{bloodHue, 14, 0.5, 0})
		p.beam(bend, tip, light{bloodHue, 13, 0.3, 1})
	}
}

// paintFlame draws the burning end of the fuse, and the embers that it spits.
func (p picture) paintFlame(at vec, beat int) {
	p.dot(at, light{flameHue, 12, p.cells(0.26 + 0.08*flicker(beat, 0)), p.cells(0.8)})
	p.dot(at, light{amberHue, whiteHot, p.cells(0.16), 0})
	for i := range 8 {
		const life = 4 // beats
		age := float64((beat + i) % life)
		way := ray(flicker((beat+i)/life, i))
		ember := at.plus(way.times(p.cells(0.45 + 0.2*age)))
		p.beam(ember, ember.plus(way.times(2)), light{amberHue, 14 - int(2*age), 0.5, 0})
	}
}

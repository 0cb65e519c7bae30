package frac

import (
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A painter paints one frame of a view.
type painter struct {
	*view
	*backdrop
	projection
}

func (v *view) Paint(c *screen.Canvas, surface game.Surface) {
	if v.canvas.fit(surface, layoutFor(surface.Width, surface.Height, v.prefers(game.LeftHanded))) {
		p := v.painter(&v.canvas.Canvas)
		p.paintFixed()
	}
	v.canvas.copyTo(c, v.rules.level)
	p := v.painter(c)
	v.pointer.well, v.pointer.fine = p.projection, p.fine
	p.scoreBoard()
	p.spans()
	p.stack()
	p.slices()
	p.plan()
	p.nextBlock()
	if v.scene.verdict != "" {
		p.banner(v.scene.verdict)
	}
}

func (v *view) painter(c *screen.Canvas) painter {
	p := painter{view: v, backdrop: &v.canvas, projection: newProjection(c, v.canvas.scale)}
	p.left, p.top = p.x(p.layout.board.x+2)+wellSide*p.d, p.y(p.layout.board.y+wellTop)+wellHeight*p.h
	return p
}

// paintFixed paints what never moves: the panel, and the well's walls and floor.
func (p *painter) paintFixed() {
	panel := p.layout.panel
	left, top, width := p.x(panel.x), p.y(panel.y), p.px(panel.width)
	if p.layout == above {
		left, top, width = 0, 0, p.backdrop.Width
	}
	for y := top; y < p.y(panel.y+panel.height); y++ {
		p.span(left, y, width, glass)
	}
	p.frontFace(block{w: wellSide, h: wellHeight}, glass)
	p.sideFace(block{d: wellSide, h: wellHeight}, glass)
	p.topFace(block{w: wellSide, d: wellSide}, slateInk)
	p.grid()
	if next := p.layout.next; p.layout != above {
		p.span(p.x(next.x), p.y(next.y-3), p.px(next.width), wireInk)
		p.span(p.x(next.x), p.y(next.y+next.height), p.px(next.width), wireInk)
	}
}

func (p *painter) grid() {
	for i := range wellSide + 1 {
		p.edge(i, 0, 0, 0, 0, wellHeight, wireInk)
		p.edge(0, i, 0, 0, 0, wellHeight, wireInk)
		p.edge(i, 0, 0, 0, wellSide, 0, wireInk)
		p.edge(0, i, 0, wellSide, 0, 0, wireInk)
	}
	for z := range wellHeight + 1 {
		p.edge(0, 0, z, wellSide, 0, 0, wireInk)
		p.edge(0, 0, z, 0, wellSide, 0, wireInk)
	}
}

// spans marks the block's width and depth with bars above the walls.
func (p *painter) spans() {
	if !p.scene.falling() {
		return
	}
	b, bar := p.scene.block, p.projection
	bar.top, bar.h = bar.top-wellHeight*p.h-p.px(2), p.px(5)
	bar.frontFace(block{x: b.x, w: b.w, h: 1}, b.kind.ink(topShade))
	bar.sideFace(block{y: b.y, d: b.d, h: 1}, b.kind.ink(topShade))
}

// stack paints the cubes, the shadow and the block, from the farthest cell to
// the nearest. Outlines come last, so that no tower can hide the block or its shadow.
func (p *painter) stack() {
	s := &p.scene
	for z := range wellHeight {
		for i := range layerCells {
			p.cell(i%wellSide, i/wellSide, z)
		}
	}
	if !s.falling() {
		return
	}
	b, ink := s.block, s.shadowInk()
	for _, corner := range [...]step{{0, b.d}, {b.w, b.d}, {b.w, 0}} {
		x, from := p.at(b.x+corner.dx, b.y+corner.dy, b.z)
		for y := from; y < from+(b.z-s.shadow.z)*p.h; y += 5 {
			p.projection.Fill(x, y, 1, 2, ink)
		}
	}
	p.outline(b, b.kind.ink(glowShade))
	if b != s.shadow {
		ghost, sole, dithered := s.shadow, s.shadow, p.projection
		ghost.h, sole.h, dithered.dithered = min(ghost.h, b.z-ghost.z), 0, true
		dithered.topFace(sole, ink)
		p.outline(ghost, ink)
		p.heavyOutline(sole, ink)
	}
	if s.advised.h > 0 {
		p.heavyOutline(s.advised, goldInk)
	}
}

func (p *painter) cell(x, y, z int) {
	s := &p.scene
	at := block{s.kinds[z][y][x], x, y, z, 1, 1, 1}
	switch s.filling(x, y, z) {
	case falling:
		at.kind = s.block.kind
		p.solid(at)
	case shadow:
		if z == s.shadow.z {
			p.tile(at, s.shadowInk(), nightInk)
		}
	case litCube:
		at.kind = lit
		p.solid(at)
	case cube:
		if s.buried(x, y, z) {
			return
		}
		p.solid(at)
		if c := s.column(x, y); c.holes > 0 && c.height == z+1 {
			p.pip(at, alarmInk)
		}
	case hole:
		p.tile(at, emberInk, alarmInk)
	}
}

func (s *scene) shadowInk() screen.Ink {
	if s.landsFlush() {
		return snowInk
	}
	return unsureInk
}

// tile paints the floor of a cell.
func (p *painter) tile(at block, ink, rim screen.Ink) {
	at.h = 0
	p.topFace(at, ink)
	p.outline(at, rim)
}

// buried reports whether cubes cover all three faces of a cell that could be seen.
func (s *scene) buried(x, y, z int) bool {
	const last = wellSide - 1
	return x < last && y < last && z < wellHeight-1 && s.stack[z].has(x+1, y) && s.stack[z].has(x, y+1) && s.stack[z+1].has(x, y)
}

// pip puts a spot on top of a cube.
func (p *painter) pip(on block, ink screen.Ink) {
	spot, flat := newProjection(p.projection.Canvas, p.scale*0.4), block{w: 1, d: 1}
	x, y := p.at(on.x, on.y, on.top())
	spot = spot.centred(flat, x+(p.w-p.d)/2, y+(p.d+1)/2)
	spot.topFace(flat, ink)
	spot.outline(flat, nightInk)
}

// slices shows each layer from above, level with its place in the well.
func (p *painter) slices() {
	s, dot := &p.scene, (p.h-2)/wellSide
	inks := [...]screen.Ink{air: slateInk, hole: alarmInk, gap: unsureInk, cube: wireInk, litCube: snowInk, shadow: snowInk, falling: s.block.kind.ink(topShade)}
	for z := range wellHeight {
		left, top := p.at(wellSide, 0, z+1)
		left, top = left+p.px(5), top+(p.h-wellSide*dot+1)/2
		p.projection.Fill(left-1, top-1, wellSide*dot+2, wellSide*dot+2, nightInk)
		inks[cube] = heightInks + screen.Ink(z+1)
		for i := range layerCells {
			x, y := i%wellSide, i/wellSide
			p.projection.Fill(left+x*dot, top+y*dot, dot, dot, inks[s.filling(x, y, z)])
		}
	}
}

// plan shows the well from above, with the height of each column.
func (p *painter) plan() {
	s, at := &p.scene, p.layout.plan
	side := p.px(at.width) / wellSide
	left, top := p.x(at.x)+(p.px(at.width)-wellSide*side)/2, p.y(at.y)
	c := p.projection.Canvas
	c.Fill(left-1, top-1, wellSide*side+1, wellSide*side+1, nightInk)
	for i := range layerCells {
		column := s.column(i%wellSide, i/wellSide)
		x, y := left+i%wellSide*side, top+i/wellSide*side
		ink := heightInks + screen.Ink(column.height)
		if column.gap {
			ink = unsureInk
		} else if column.shaded {
			ink = snowInk
		}
		c.Fill(x, y, side-1, side-1, ink)
		if column.holes > 0 {
			for row, corner := 0, side/2; row < corner; row++ {
				p.span(x+side-1-corner+row, y+row, corner-row, nightInk)
				p.span(x+side-corner+row, y+row, corner-row-1, alarmInk)
			}
		}
		if column.height > 0 {
			size := max(min(p.small(), side/10), 1)
			if column.height > 9 {
				size = max(side/17, 1)
			}
			c.Int(x+(side-digits(column.height)*screen.GlyphSize*size+size)/2, y+(side-7*size)/2, column.height, size, nightInk)
		}
	}
}

func digits(n int) int {
	count := 1
	for ; n > 9; n /= 10 {
		count++
	}
	return count
}

func (p *painter) nextBlock() {
	at := p.layout.next
	p.projection.Text(p.x(at.x+at.width/2)-textWidth("Next", p.small())/2, p.y(at.y+3), "Next", p.small(), mistInk)
	b, share := p.scene.next, min(float64(at.width)/112, 0.72)
	newProjection(p.projection.Canvas, p.scale*share).centred(b, p.x(at.x+at.width/2), p.y(at.y+at.height/2+7)).cubes(b)
}

func (p *painter) scoreBoard() {
	c, small, large := p.projection.Canvas, p.small(), p.large()
	at, board := p.layout.score, p.layout.board
	y := at.y
	for _, line := range p.view.scoreBoard() {
		size, label := small, line.label
		switch {
		case line.large && p.layout == above: // where the score needs no label, and has no room for one
			size, label = large, ""
		case line.large:
			c.Text(p.x(at.x), p.y(y), label, small, mistInk)
			y, size, label = y+15, large, ""
		}
		c.Text(p.x(at.x), p.y(y), label, small, mistInk)
		right, letter := p.x(at.x+at.width), screen.GlyphSize*size
		if line.goal > 0 { // two figures need a line of their own
			y += p.layout.lineHeight
			right -= (1 + digits(line.goal)) * letter
			c.Int(c.Text(right, p.y(y), "/", size, mistInk), p.y(y), line.goal, size, mistInk)
		}
		c.Int(right-digits(line.value)*letter, p.y(y), line.value, size, snowInk)
		y += p.layout.lineHeight
		if line.large {
			y += 4
		}
	}

	// The level is in the top corner that is away from the score board.
	left, top := board.x+6, board.y+margin+4
	if board.x > at.x {
		left, top = board.x+boardWidth-18, 1
	}
	p.label(p.x(left), p.y(top), "123456789"[p.rules.level-1:p.rules.level], large, goldInk)

	notice, size := p.boardNotice(), large
	if textWidth(notice, size) > p.px(noticeWidth) {
		size = small
	}
	p.label(p.x(board.x+boardWidth-2)-textWidth(notice, size), p.y(board.y+wellTop+wellHeight*cubeHeight+44), notice, size, goldInk)
	p.label(p.x(board.x+4), p.y(board.y+captionTop), p.caption, small, snowInk)
}

func textWidth(text string, size int) int { return len(text) * screen.GlyphSize * size }

// label paints text on a dark plate, which keeps it clear of the backdrop.
func (l projection) label(x, y int, text string, size int, ink screen.Ink) {
	if text != "" {
		l.Fill(x-2*size, y-2*size, textWidth(text, size)+3*size, (screen.GlyphSize+3)*size, nightInk)
		l.Text(x, y, text, size, ink)
	}
}

// banner paints a heading across the board, over the tally if that is on show.
func (p *painter) banner(heading string) {
	const lineHeight = 16
	lines, board, tall := p.tally.lines, p.layout.board, 38
	if lines != nil {
		tall += 6 + lineHeight*len(lines)
	}
	// It stands high on the board, since the result card covers the foot.
	c, x, y, width, height := p.projection.Canvas, p.x(board.x+4), p.y(board.y+50), p.px(boardWidth-8), p.px(tall)
	c.Fill(x, y, width, height, goldInk)
	c.Fill(x+1, y+1, width-2, height-2, nightInk)
	c.Text(x+(width-textWidth(heading, p.large()))/2, y+p.px(11), heading, p.large(), goldInk)
	for i, line := range lines {
		c.Text(x+(width-textWidth(line, p.small()))/2, y+p.px(37+lineHeight*i), line, p.small(), snowInk)
	}
}

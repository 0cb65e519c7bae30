package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// pitch is from one tile to the next, in the canvas's pixels.
const pitch = 35

// Sizes on the screen, in CSS pixels.
const (
	leastButton = 44
	smallTile   = 34 // below this the board is turned, if that helps
	largeTile   = 40 // from this on, tiles may be taller than wide
)

const (
	leastWidth  = 32 * screen.GlyphSize // of a canvas, for its words
	pageSide    = 36 * screen.GlyphSize // the shorter one of the title and the list of layouts
	sideColumns = 14                    // of text beside the board
	closeUp     = 1.5
)

// A frame is how a canvas fills a surface, and is shared between the board and the words.
type frame struct {
	width, height int
	scale         float64 // CSS pixels across each of the canvas's
	stretch       float64
	turned        bool // as a projection is
	aside         bool // the words stand to the left of the board, and not above and below it
	gutter        int  // for the columns' letters and the rows' numbers

	dotX, dotY                int // the size of a dot of the font
	buttonWidth, buttonHeight int // at the least
	status, board, note       rect
}

func (f *frame) letterWidth() int { return screen.GlyphSize * f.dotX }
func (f *frame) lineHeight() int  { return screen.GlyphSize*f.dotY + 2*f.dotX + 1 }

func roundUp(x float64) int { return int(x + 0.999) }

// divide sizes the canvas and its parts for a scale.
func (f *frame) divide(surface game.Surface, scale float64) {
	// A whole number of device pixels to each of the canvas's is sharper, and cheaper to show.
	density := max(surface.Density, 1)
	if whole := float64(int(scale*density+0.005)) / density; whole >= 0.93*scale {
		scale = whole
	}
	f.scale = scale
	f.width, f.height = int(float64(max(surface.Width, 100))/scale), int(float64(max(surface.Height, 100))/scale/f.stretch)
	f.buttonWidth, f.buttonHeight = roundUp(leastButton/scale), roundUp(leastButton/scale/f.stretch)
	f.dotX = roundUp(0.7 / scale)
	f.dotY = f.dotX
	if float64(f.dotY)*scale*f.stretch < 1.1 {
		f.dotY *= 2
	}
	f.gutter = 0
	if !surface.Touch {
		f.gutter = max(2*f.letterWidth(), f.lineHeight()) + 2
	}
	if f.aside {
		side := (sideColumns + 1) * f.letterWidth()
		f.status = rect{0, 0, side, 3*f.lineHeight() + 8}
		f.note = rect{0, f.status.height, side, f.height - f.status.height}
		f.board = rect{side, 0, f.width - side, f.height}
		return
	}
	foot := max(f.buttonHeight+4, 2*f.lineHeight()+2)
	f.status = rect{0, 0, f.width, f.lineHeight() + 5}
	f.note = rect{0, f.height - foot, f.width, foot}
	f.board = rect{0, f.status.height, f.width, f.note.y - f.status.height}
}

// window returns the part of the board's area that tiles may take.
func (f *frame) window() rect {
	r := f.board.inset(2)
	if f.turned { // for the marks on open sides
		r.y, r.height = r.y+markSize, r.height-2*markSize
	}
	top := min(f.gutter, f.lineHeight()+1)
	return rect{r.x + f.gutter, r.y + top, r.width - f.gutter*3/2, r.height - top}
}

// fit finds the largest scale at which a board of some size is wholly in view.
func (f *frame) fit(surface game.Surface, board rect) {
	const largest, smallest = 3, 0.2
	scale := min(float64(surface.Width)/float64(max(board.width, leastWidth)), float64(surface.Height)/f.stretch/float64(board.height), largest)
	for scale = max(scale, smallest); ; scale = f.scale * 0.99 {
		f.divide(surface, scale)
		if w := f.window(); w.width >= board.width && w.height >= board.height || scale <= smallest {
			return
		}
		f.scale = min(f.scale, scale)
	}
}

// merit compares frames: it is the scale, but for some preferences.
func (f *frame) merit() float64 {
	merit := f.scale
	if f.stretch > 1 && f.scale*pitch >= largeTile {
		merit *= 1.17 // the side of a square of the same area
	}
	if f.aside {
		merit *= 0.88
	}
	if f.turned {
		merit *= 0.9
	}
	return merit
}

// frameFor chooses the frame that shows a layout largest. The original look has
// the original's pixels, and is never turned; nor is a board in a wide window, for
// a mouse, which can hit small tiles.
func frameFor(surface game.Surface, l *layout.Layout, style tileStyle, zoomed bool) (best frame) {
	for _, turned := range [...]bool{false, true} {
		if turned && (style == originalLook || best.scale*pitch >= smallTile || !surface.Touch && surface.Width > surface.Height) {
			break
		}
		p := projection{layout: l, turned: turned, pitchX: pitch, pitchY: pitch, rise: style.rise()}
		board := p.bounds()
		for _, f := range [...]frame{{stretch: tile.Stretch}, {stretch: tile.Stretch, aside: true}, {stretch: 1}, {stretch: 1, aside: true}} {
			if f.aside && surface.Width < surface.Height || f.stretch == 1 && style == originalLook {
				continue
			}
			f.turned = turned
			f.fit(surface, board)
			if f.merit() > best.merit() {
				best = f
			}
		}
	}
	if zoomed {
		best.divide(surface, best.scale*closeUp)
	}
	return best
}

// pageFrame returns the frame for the title and the list of layouts.
func pageFrame(surface game.Surface) frame {
	f := frame{stretch: 1}
	f.divide(surface, max(min(float64(surface.Width)/pageSide, float64(surface.Height)/pageSide, 2), 0.5))
	return f
}

package mahjongg

import (
	"arcade/games/mahjongg/tile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// The original's measures, in its pixels.
const (
	pitch       = 35
	rise        = 5
	boardWidth  = turtle.Columns*pitch + rise
	boardHeight = (turtle.Rows-1)*pitch + rise
)

const (
	lineHeight = 12 // of text at its smallest size
	gutter     = 14 // for the columns' letters and the rows' digits
	closeUp    = 1.7
)

// A frame is how a canvas is shared between the board and the words.
type frame struct {
	width, height int
	textSize      int
	margin        int // around the board
	head, foot    int // rows of text above and below it
	side          int // or columns of text on its left
}

// The frames, each at its smallest. The last two have text twice the size, for
// screens on which a pixel of the first would be too small to read by.
var (
	roomyFrame    = frame{boardWidth + 2*gutter + 8, boardHeight + gutter + 14 + 3*lineHeight, 1, gutter, 1, 2, 0}
	uprightFrame  = frame{boardWidth + 4, boardHeight + 4 + 5*2*lineHeight, 2, 2, 2, 3, 0}
	sidewaysFrame = frame{boardWidth + 4 + 14*2*screen.GlyphSize, boardHeight + 4, 2, 2, 0, 0, 14}
)

// scaleOn returns the CSS pixels that each of the frame's would be wide.
func (f *frame) scaleOn(surface game.Surface) float64 {
	return min(float64(max(surface.Width, 1))/float64(f.width), float64(max(surface.Height, 1))/tile.Stretch/float64(f.height))
}

// frameFor chooses a frame, and widens or lengthens it towards the surface's shape.
func frameFor(surface game.Surface, zoomed bool) frame {
	const (
		legible   = 0.9 // the least scale for small text
		leastTile = 0.9 // the least that tiles may be scaled by, for the sake of large text
	)
	f := roomyFrame
	if scale := f.scaleOn(surface); scale < legible && uprightFrame.scaleOn(surface) > leastTile*scale {
		f = uprightFrame
	} else if scale < legible && sidewaysFrame.scaleOn(surface) > leastTile*scale {
		f = sidewaysFrame
	}
	scale := f.scaleOn(surface)
	f.width = min(max(int(float64(surface.Width)/scale), f.width), f.width+f.width/8)
	tallest := f.height + f.height/8 // any more, and the words would be far from the board
	if zoomed {
		tallest = int(float64(f.height) * closeUp)
	}
	f.height = min(max(int(float64(surface.Height)/tile.Stretch/scale), f.height), tallest)
	if zoomed {
		// The canvas shrinks, and the page then shows its pixels larger.
		f.width, f.height, f.textSize = int(float64(f.width)/closeUp), int(float64(f.height)/closeUp), 1
		if f.head == 1 {
			f.head, f.foot = 2, 3
		}
	}
	return f
}

// A camera looks at the whole board or, zoomed, at a part of it.
type camera struct {
	zoomed bool
	x, y   int // how far what it looks at is from the board's middle

	middleX, middleY int // of the window, on the canvas
	pinched          float64
}

func (c *camera) pan(in game.Input) { c.x, c.y = c.x-in.DX, c.y-in.DY }

// pinch zooms in or out once a gesture has gone far enough.
func (c *camera) pinch(in game.Input) {
	const enough = 0.2
	if in.Scale > 1 == c.zoomed {
		c.pinched = 0
		return
	}
	if c.pinched += in.Scale - 1; c.pinched > enough || c.pinched < -enough {
		c.zoomed, c.pinched = !c.zoomed, 0
		c.x, c.y = in.X-c.middleX, in.Y-c.middleY
	}
}

// aim returns the projection for a window of the canvas, keeping the board in sight.
func (c *camera) aim(left, top, right, bottom int) projection {
	slackX, slackY := max(boardWidth+8-(right-left), 0)/2, max(boardHeight+8-(bottom-top), 0)/2
	if !c.zoomed {
		slackX, slackY = 0, 0
	}
	c.x, c.y = min(max(c.x, -slackX), slackX), min(max(c.y, -slackY), slackY)
	c.middleX, c.middleY = (left+right)/2, (top+bottom)/2
	return projection{c.middleX - c.x - boardWidth/2 + rise, c.middleY - c.y - boardHeight/2, pitch, pitch, rise}
}

package mahjongg

import (
	"strings"
	"sync"

	"arcade/games/mahjongg/layout"
	"arcade/games/mahjongg/tile"
	"arcade/internal/screen"
)

// A terminal's tile has a label, or from these sizes on a picture made of
// characters, or a drawing made of half blocks.
const (
	pictureColumns, pictureRows = 6, 4
	drawingColumns, drawingRows = 10, 6
)

// The size of a drawing, in half blocks.
const drawingWidth, drawingHeight = 9, 10

// terminalFaces are the standard set's pictures and drawings, by kind of tile, as rows.
type terminalFaces struct{ pictures, drawings [][]string }

var (
	cutFaces     terminalFaces
	cutFacesOnce sync.Once
)

// faces is a function, because a variable's initializer would link the art into the browser's module.
func faces() terminalFaces {
	cutFacesOnce.Do(func() {
		cutFaces = terminalFaces{cutArt(pictureArt, pictureColumns-1), cutArt(drawingArt, drawingWidth)}
	})
	return cutFaces
}

// cutArt returns the faces of strips, in which they stand side by side with a space between.
func cutArt(art string, width int) (faces [][]string) {
	for strip := range strings.SplitSeq(art[1:], "\n\n") {
		rows := strings.Split(strip, "\n")
		for x := 0; x < len(rows[0]); x += width + 1 {
			var face []string
			for _, row := range rows {
				face = append(face, row[x:x+width])
			}
			faces = append(faces, face)
		}
	}
	return faces
}

// picture draws a tile's picture in the middle of an area.
func (g gridPainter) picture(area rect, t layout.Tile, style screen.Style) {
	x, y := area.x+(area.width-pictureColumns+2)/2, area.y+(area.height-pictureRows+1)/2
	for row, line := range faces().pictures[t.Kind()] {
		for column, r := range line {
			switch {
			case r == '.':
				continue
			case r == 'o' && !g.surface.ASCII:
				r = '●'
			}
			g.Set(x+column, y+row, r, style)
		}
	}
}

// drawing fills an area with a tile's drawing, enlarged as far as fits. Any
// other set than the standard one has its own picture there, made smaller.
func (g gridPainter) drawing(area rect, t layout.Tile, lit tone) {
	size := min(area.width/drawingWidth, 2*area.height/drawingHeight)
	left, top := (area.width-size*drawingWidth+1)/2, (2*area.height-size*drawingHeight)/2
	rows := faces().drawings[t.Kind()]
	color := func(x, y int) screen.Color {
		if g.set != tile.Standard() {
			picture := g.set.Tile(int(t))
			return tile.Palette[picture[tile.FaceTop+(2*y+1)*tile.FaceSize/(4*area.height)][tile.FaceLeft+(2*x+1)*tile.FaceSize/(2*area.width)]]
		}
		x, y = x-left, y-top
		if x < 0 || y < 0 || x >= size*drawingWidth || y >= size*drawingHeight {
			return screen.White
		}
		return drawingColors[strings.IndexByte(drawingInks, rows[y/size][x/size])]
	}
	for y := range area.height {
		for x := range area.width {
			if upper, lower := lit.light(color(x, 2*y)), lit.light(color(x, 2*y+1)); upper == lower {
				g.Set(area.x+x, area.y+y, ' ', screen.Style{Bg: lower})
			} else {
				g.Set(area.x+x, area.y+y, '▀', screen.Style{Fg: upper, Bg: lower})
			}
		}
	}
}

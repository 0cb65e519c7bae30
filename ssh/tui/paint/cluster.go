package paint

import (
	"image"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/screen"
)

// Clusters are the letters of a frame that carry marks, such as the vowels of
// Hindi and Thai. A cell holds one rune, so it has only the cluster's first.
type Clusters map[image.Point]cluster

type cluster struct {
	text    string
	columns int
}

// clusterColumns returns the room for a grapheme of a given width. Many terminals give
// each of its letters and spacing marks a column, and would lose them in less room.
func clusterColumns(text string, width int) int {
	spacing := 0
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.Is(unicode.Mc, r) {
			spacing++
		}
	}
	return max(width, spacing)
}

// Width returns the columns that an [Overlay] gives a line, which may have styles.
func Width(line string) (columns int) {
	for state := byte(0); line != ""; {
		sequence, width, n, next := ansi.DecodeSequence(line, state, nil)
		if width > 0 {
			columns += clusterColumns(sequence, width)
		}
		state, line = next, line[n:]
	}
	return columns
}

// removeAt removes the cluster that covers a cell.
func (c Clusters) removeAt(x, y int) {
	for left := 0; left <= x && len(c) > 0; left++ {
		if at := image.Pt(left, y); left+c[at].columns > x {
			delete(c, at)
		}
	}
}

// UseClusters gives the marks of the frames to come. The caller must not change them afterwards.
func (p *Painter) UseClusters(clusters Clusters) {
	if maps.Equal(clusters, p.clusters) {
		return
	}
	for _, changed := range []Clusters{p.clusters, clusters} {
		for at, c := range changed {
			if p.clusters[at] != clusters[at] {
				p.shown.Fill(at.X, at.Y, c.columns, 1, unknown, screen.Style{})
			}
		}
	}
	p.clusters = clusters
}

// paintCluster sends the cluster that begins at a cell, if there is one, and returns its columns.
func (p *Painter) paintCluster(x, y int, row, shown []screen.Cell) int {
	c, ok := p.clusters[image.Pt(x, y)]
	if !ok || p.display.ASCII || x+c.columns > len(row) {
		return 0
	}
	if c.columns > 1 { // a terminal that draws it narrower must not show what was there
		p.buf = append(p.buf, slices.Repeat([]byte(" "), c.columns)...)
		p.x = -1
		p.moveTo(x, y, row)
	}
	p.buf, p.x = append(p.buf, c.text...), -1
	return copy(shown[x:], row[x:x+c.columns])
}

// startsWith reports whether the first rune of a text is of a class.
func startsWith(text string, class func(rune) bool) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return class(r)
}

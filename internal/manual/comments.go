package manual

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

var comment = regexp.MustCompile(`(?s)<!--(.*?)-->`)

// sourceWithoutComments returns the source with a dot for each character of a comment, since
// anybody can fetch the terminal's pages. To remove the comments could change how the rest is parsed.
func (d *Document) sourceWithoutComments() []byte {
	if !bytes.Contains(d.Source, []byte("<!--")) {
		return d.Source
	}
	masked := bytes.Clone(d.Source)
	ast.Walk(d.Root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			d.maskComments(masked, rawSegments(n))
		}
		return ast.WalkContinue, nil
	})
	return masked
}

// rawSegments returns where a node of raw HTML lies in the source, or nil for any other node.
func rawSegments(n ast.Node) (segments []text.Segment) {
	switch n := n.(type) {
	case *ast.RawHTML:
		return n.Segments.Sliced(0, n.Segments.Len())
	case *ast.HTMLBlock:
		segments = append(segments, n.Lines().Sliced(0, n.Lines().Len())...)
		if n.HasClosure() {
			segments = append(segments, n.ClosureLine)
		}
	}
	return segments
}

func (d *Document) maskComments(masked []byte, segments []text.Segment) {
	var (
		raw     []byte
		offsets []int // in the source, of each byte of raw
	)
	for _, segment := range segments {
		for offset := segment.Start; offset < segment.Stop; offset++ {
			raw, offsets = append(raw, d.Source[offset]), append(offsets, offset)
		}
	}
	for _, match := range comment.FindAllSubmatchIndex(raw, -1) {
		for _, offset := range offsets[match[2]:match[3]] {
			if masked[offset] > ' ' {
				masked[offset] = '.'
			}
		}
	}
}

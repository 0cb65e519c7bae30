package manual

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"
)

// The elements that are obeyed without raw_html.
var (
	inlineElements = strings.Fields("a abbr b bdi bdo big cite code del dfn em font i ins kbd mark nobr picture q rp rt ruby s samp small span strike strong sub sup time tt u var")
	blockElements  = strings.Fields("address article aside blockquote caption center colgroup dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 li ol p pre section summary table tbody td tfoot th thead tr ul")
	voidElements   = strings.Fields("br col hr img source wbr")
	// The end tag of these may be left out inside another element.
	selfEndingElements = strings.Fields("caption colgroup dd dt li p rp rt tbody td tfoot th thead tr")

	// HarmlessElements can neither run a script nor load anything but a picture.
	HarmlessElements = slices.Concat(inlineElements, blockElements, voidElements)
)

// A Piece is a tag, a comment or a run of text in raw HTML. A tag that is not obeyed is a piece of text.
type Piece struct {
	html.Token
	Written string
	// Unclosed is set for a tag such as <a name="x"> that is obeyed, but that no end tag follows.
	Unclosed bool
	// Refused is set for text that is surely meant as a tag, unlike <Esc> or <file>.
	Refused bool
}

// IsTag reports whether the piece is a tag that is obeyed.
func (p *Piece) IsTag() bool { return p.Type != html.TextToken && p.Type != html.CommentToken }

// BreaksLine reports whether the piece is a tag that parts the words on its two sides.
func (p *Piece) BreaksLine() bool {
	return p.IsTag() && (p.Data == "br" || p.Data == "hr" || slices.Contains(blockElements, p.Data))
}

// Attribute returns the value of one of a tag's attributes, or "".
func (p *Piece) Attribute(name string) string {
	for _, a := range p.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (p *Piece) showAsText() {
	p.Refused = p.Type == html.EndTagToken || p.hasValues()
	p.Token = html.Token{Type: html.TextToken, Data: p.Written}
}

func (p *Piece) hasValues() bool {
	return slices.ContainsFunc(p.Attr, func(a html.Attribute) bool { return a.Val != "" })
}

const piecesAttribute = "pieces"

// Pieces returns the parts of a node of raw HTML in a [Document].
func Pieces(n ast.Node) []*Piece {
	value, _ := n.AttributeString(piecesAttribute)
	pieces, _ := value.([]*Piece)
	return pieces
}

// readHTML gives each node of raw HTML its pieces. Unless all HTML is trusted, only harmless tags are obeyed.
func readHTML(root ast.Node, source []byte, trusted bool) {
	if bytes.IndexByte(source, '<') < 0 {
		return
	}
	var all []*Piece
	ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if segments := rawSegments(n); entering && segments != nil {
			var raw []byte
			for _, segment := range segments {
				raw = append(raw, segment.Value(source)...)
			}
			pieces := tokenize(raw, trusted)
			n.SetAttributeString(piecesAttribute, pieces)
			all = append(all, pieces...)
		}
		return ast.WalkContinue, nil
	})
	if !trusted {
		pairTags(all)
	}
}

func tokenize(raw []byte, trusted bool) (pieces []*Piece) {
	tokens := html.NewTokenizer(bytes.NewReader(raw))
	for isCode := false; ; {
		kind := tokens.Next()
		p := &Piece{Written: string(tokens.Raw())}
		p.Token = tokens.Token()
		isComment := strings.HasPrefix(p.Written, "<!--") && strings.HasSuffix(p.Written, "-->")
		switch {
		case kind == html.ErrorToken, kind == html.DoctypeToken, kind == html.CommentToken && !isComment && !trusted:
			p.showAsText()
		case kind == html.TextToken && isCode:
			p.Type = html.CommentToken // no reader sees it
		}
		if p.Written != "" {
			pieces = append(pieces, p)
		}
		if kind == html.ErrorToken {
			return pieces
		}
		isCode = trusted && kind == html.StartTagToken && (p.Data == "script" || p.Data == "style")
		if !trusted {
			tokens.NextIsNotRawText()
		}
	}
}

// pairTags turns into text each tag that is not harmless, or that has no partner. So <Del> and <b>
// can name keys, and no tag can reach past the page's own text.
func pairTags(pieces []*Piece) {
	var open []*Piece
	counts := map[string]int{} // of the open tags, by name
	for _, p := range pieces {
		switch {
		case !p.IsTag():
		case !slices.Contains(HarmlessElements, p.Data):
			p.showAsText()
		case slices.Contains(voidElements, p.Data):
			if p.Type == html.EndTagToken && p.Data == "br" { // as browsers read it
				p.Type = html.StartTagToken
			} else if p.Type == html.StartTagToken && p.Data != "br" && p.Data != "hr" && p.Data != "wbr" && !p.hasValues() {
				p.showAsText() // a placeholder, such as <source>
			}
		case p.Type == html.SelfClosingTagToken:
			p.Type, p.Unclosed = html.StartTagToken, true
		case p.Type == html.StartTagToken:
			open = append(open, p)
			counts[p.Data]++
		case counts[p.Data] == 0:
			p.showAsText()
		default:
			for isPaired := false; !isPaired; open = open[:len(open)-1] {
				last := open[len(open)-1]
				counts[last.Data]--
				isPaired = last.Data == p.Data
				if !isPaired && !slices.Contains(selfEndingElements, last.Data) {
					last.leaveUnclosed()
				}
			}
		}
	}
	for _, p := range open {
		p.leaveUnclosed()
	}
}

func (p *Piece) leaveUnclosed() {
	if p.hasValues() || p.Written == "<p>" {
		p.Unclosed = true
	} else {
		p.showAsText()
	}
}

// writePieces writes what raw HTML says.
func writePieces(b *bytes.Buffer, pieces []*Piece) {
	for _, p := range pieces {
		switch {
		case p.Type == html.TextToken:
			b.WriteString(p.Data)
		case p.BreaksLine():
			b.WriteByte(' ')
		case p.IsTag() && p.Data == "img":
			b.WriteString(p.Attribute("alt"))
		}
	}
}

// anchorsIn returns the places that are named inside a heading.
func anchorsIn(heading ast.Node) (anchors []*Anchor) {
	for n := heading.FirstChild(); n != nil; n = n.NextSibling() {
		if anchor, ok := n.(*Anchor); ok {
			anchors = append(anchors, anchor)
		}
		for _, p := range Pieces(n) {
			if id := cmp.Or(p.Attribute("id"), p.Attribute("name")); id != "" {
				anchors = append(anchors, &Anchor{ID: id})
			}
		}
	}
	return anchors
}

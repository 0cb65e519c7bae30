package build

import (
	"strconv"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"arcade/internal/manual"
)

// drawnAttribute holds the HTML of an embed, a figure or raw HTML.
const drawnAttribute = "drawn"

// Whatever may scroll sideways can take the focus, so that keys can scroll it.
const openScroller = `<div class="scrolls" tabindex="0">`

var (
	trustingRenderer = newRenderer(html.WithUnsafe())
	safeRenderer     = newRenderer()
)

func newRenderer(options ...renderer.Option) renderer.Renderer {
	options = append(options, renderer.WithNodeRenderers(util.Prioritized(nodeRenderer{}, 0)))
	return goldmark.New(manual.Dialect, goldmark.WithRendererOptions(options...)).Renderer()
}

// nodeRenderer renders the nodes that the site does not leave to goldmark.
type nodeRenderer struct{}

func (nodeRenderer) RegisterFuncs(funcs renderer.NodeRendererFuncRegisterer) {
	register := func(kind ast.NodeKind, open, close func(util.BufWriter, []byte, ast.Node)) {
		funcs.Register(kind, func(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				open(w, source, n)
			} else if close != nil {
				close(w, source, n)
			}
			return ast.WalkContinue, nil
		})
	}
	literal := func(html string) func(util.BufWriter, []byte, ast.Node) {
		return func(w util.BufWriter, _ []byte, _ ast.Node) { w.WriteString(html) }
	}
	register(manual.KindEmbed, writeDrawn, nil)
	register(manual.KindFigure, writeDrawn, nil)
	register(manual.KindAnchor, writeAnchor, nil)
	register(ast.KindHeading, openHeading, closeHeading)
	register(east.KindTable, literal(openScroller+"<table>"), literal(`</table></div>`))
	register(ast.KindCodeBlock, writeCode, nil)
	register(ast.KindFencedCodeBlock, writeCode, nil)
	register(ast.KindBlockquote, openQuotation, literal("</blockquote>"))
	register(east.KindTaskCheckBox, writeCheckBox, nil)
	register(ast.KindRawHTML, writeDrawn, nil)
	register(ast.KindHTMLBlock, writeDrawn, nil)
}

func writeDrawn(w util.BufWriter, _ []byte, n ast.Node) {
	drawn, _ := n.AttributeString(drawnAttribute)
	w.Write(drawn.([]byte))
}

// A heading's id has only letters, digits and dashes, so it needs no escaping.
func openHeading(w util.BufWriter, _ []byte, n ast.Node) {
	id, _ := n.AttributeString("id")
	w.WriteString(`<h` + strconv.Itoa(n.(*ast.Heading).Level) + ` id="` + id.(string) + `">`)
}

// closeHeading hides the link from screen readers, which would read it as part of every heading.
func closeHeading(w util.BufWriter, _ []byte, n ast.Node) {
	id, _ := n.AttributeString("id")
	w.WriteString(`<a class="anchor" href="#` + id.(string) + `" aria-hidden="true" tabindex="-1"></a></h` + strconv.Itoa(n.(*ast.Heading).Level) + `>`)
}

func writeAnchor(w util.BufWriter, _ []byte, n ast.Node) {
	w.WriteString(`<span id="`)
	html.DefaultWriter.RawWrite(w, []byte(n.(*manual.Anchor).ID))
	w.WriteString(`"></span>`)
}

func writeCode(w util.BufWriter, source []byte, n ast.Node) {
	language := ""
	if fenced, ok := n.(*ast.FencedCodeBlock); ok {
		language = string(fenced.Language(source))
	}
	w.WriteString(`<pre tabindex="0"><code>`)
	highlight(w, language, n.Lines().Value(source))
	w.WriteString("</code></pre>\n")
}

func openQuotation(w util.BufWriter, _ []byte, n ast.Node) {
	if alert := manual.AlertOf(n); alert.Kind != "" {
		w.WriteString(`<blockquote data-alert="` + alert.Kind + `"><p class="eyebrow">`)
		html.DefaultWriter.RawWrite(w, []byte(alert.Title))
		w.WriteString("</p>")
	} else {
		w.WriteString("<blockquote>")
	}
}

func writeCheckBox(w util.BufWriter, _ []byte, n ast.Node) {
	if n.(*east.TaskCheckBox).IsChecked {
		w.WriteString(`<input type="checkbox" disabled checked aria-label="Done"> `)
	} else {
		w.WriteString(`<input type="checkbox" disabled aria-label="Not done"> `)
	}
}

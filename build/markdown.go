package build

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"arcade/internal/manual"
)

// A heading is an entry in a page's contents.
type heading struct {
	ID, Text string
	Minor    bool
}

// A markdownPage is a document on its way to HTML.
type markdownPage struct {
	*manual.Document
	writer   *pageWriter
	view     *view
	links    linker
	repeats  map[string]int // the last number that each heading's anchor was given
	headings []namedHeading
	inLink   bool // a link in raw HTML is open
	warned   bool // of a tag that is shown as text

	figureGames []string // the IDs of those that have had a figure
}

func (w *pageWriter) renderMarkdown(body *bytes.Buffer, v *view) error {
	doc, err := w.library.Parse(v.Page)
	v.found.fault(err)
	v.found.warnings = doc.Warnings
	if doc.Refused || doc.Unreadable {
		return nil
	}
	v.text = arrayPart(doc.Text())
	d := &markdownPage{Document: doc, writer: w, view: v, links: linker{w.library, w.plan, w.out, v}, repeats: map[string]int{}}
	v.anchors = map[string]bool{"": true, manual.Slug(v.Title): true}
	if err := d.prepare(doc.Root); err != nil {
		return err
	}
	d.addMkDocsAnchors()
	sections := sectionsOf(doc)
	v.entry = arrayPart(searchEntry{escapePath(v.URL), cmp.Or(v.Title, w.settings.Title), sections})
	if v.Summary == "" {
		v.Summary = summary(sections)
	}

	markup := safeRenderer
	if w.settings.RawHTML {
		markup = trustingRenderer
	}
	return markup.Render(body, doc.Source, doc.Root)
}

// prepare names the headings, resolves the links and draws what is embedded.
func (d *markdownPage) prepare(parent ast.Node) (err error) {
	for n, next := parent.FirstChild(), ast.Node(nil); n != nil && err == nil; n = next {
		next = n.NextSibling()
		if err = d.prepare(n); err != nil {
			break
		}
		switch n := n.(type) {
		case *ast.Heading:
			d.nameHeading(n)
		case *ast.Link:
			d.resolve(n, &n.Destination)
		case *ast.Image:
			d.resolve(n, &n.Destination)
		case *ast.AutoLink:
			if !d.writer.settings.RawHTML {
				d.checkAutoLink(n)
			}
		case *ast.RawHTML, *ast.HTMLBlock:
			d.drawHTML(n)
		case *manual.Anchor:
			d.claim(n)
		case *manual.Embed:
			err = d.drawEmbed(n)
		case *manual.Figure:
			err = d.drawFigure(n)
		}
	}
	return err
}

// resolve points a link or image at its place in the site. One that leads
// nowhere becomes its text, and an image on another site a link to it.
func (d *markdownPage) resolve(n ast.Node, destination *[]byte) {
	written := string(manual.Unescape(*destination))
	address, err := d.links.resolve(link{written, d.Line(n), n.Kind() == ast.KindImage})
	if err == nil {
		if address != written {
			*destination = []byte(address)
		}
		return
	}
	parent := n.Parent()
	if errors.Is(err, errRemoteImage) && !d.isInLink(n) {
		remote := ast.NewLink()
		remote.Destination = []byte(address)
		if !n.HasChildren() {
			n.AppendChild(n, rawText([]byte(written)))
		}
		parent.ReplaceChild(parent, n, remote)
		remote.AppendChild(remote, n)
		parent = remote
	}
	for n.HasChildren() {
		parent.InsertBefore(parent, n, n.FirstChild())
	}
	parent.RemoveChild(parent, n)
}

func (d *markdownPage) isInLink(n ast.Node) bool {
	for ; n != nil; n = n.Parent() {
		if n.Kind() == ast.KindLink {
			return true
		}
	}
	return d.inLink
}

// checkAutoLink does for <javascript:...> what resolve does for a link.
func (d *markdownPage) checkAutoLink(n *ast.AutoLink) {
	scheme, _, _ := strings.Cut(strings.ToLower(string(n.URL(d.Source))), ":")
	if n.AutoLinkType == ast.AutoLinkURL && !slices.Contains(safeSchemes, scheme) {
		n.Parent().ReplaceChild(n.Parent(), n, rawText(n.Label(d.Source)))
	}
}

func rawText(value []byte) ast.Node {
	text := ast.NewString(value)
	text.SetRaw(true)
	return text
}

// claim gives an anchor its name, or removes it if another place has that.
func (d *markdownPage) claim(n *manual.Anchor) {
	if !d.writer.settings.RawHTML { // as the links to it are
		n.ID = strings.ToLower(n.ID)
	}
	if d.view.anchors[n.ID] {
		n.Parent().RemoveChild(n.Parent(), n)
	}
	d.view.anchors[n.ID] = true
}

// newAnchor returns a heading's slug, with a number if that is taken.
func (d *markdownPage) newAnchor(base string) string {
	id := base
	for d.view.anchors[id] {
		d.repeats[base]++
		id = base + "-" + strconv.Itoa(d.repeats[base])
	}
	d.view.anchors[id] = true
	return id
}

func (d *markdownPage) nameHeading(n *ast.Heading) {
	text, id := manual.PlainText(n, d.Source), ""
	if own, ok := n.LastChild().(*manual.Anchor); ok {
		id = own.ID
		n.RemoveChild(n, own)
	} else {
		id = d.newAnchor(manual.Slug(text))
		d.headings = append(d.headings, namedHeading{n, text})
	}
	n.SetAttributeString("id", id)
	n.Level = max(n.Level, 2) // the title is the page's one h1
	if n.Level <= 3 {
		d.view.Contents = append(d.view.Contents, heading{id, text, n.Level == 3})
	}
}

func (d *markdownPage) drawEmbed(n *manual.Embed) error {
	if n.Table != nil {
		return d.draw(n, "table", n.Table)
	}
	return d.draw(n, "player", d.view.Player(d.writer.plan.game(n.Game)))
}

// draw leaves a template's output on a node, for the renderer to pick up.
func (d *markdownPage) draw(n ast.Node, template string, data any) error {
	var full, minified bytes.Buffer
	err := d.writer.templates.ExecuteTemplate(&full, template, data)
	if err == nil {
		err = htmlMinifier.Minify(minifier, &minified, &full, nil)
	}
	n.SetAttributeString(drawnAttribute, minified.Bytes())
	return err
}

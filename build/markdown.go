package build

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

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
	*release
	*manual.Document
	view *view
}

func (r *release) renderMarkdown(body *bytes.Buffer, v *view) error {
	doc, err := r.library.Parse(v.Page)
	if err != nil {
		return err
	}
	if v.Game != nil {
		v.text = new(doc.Text())
	}
	d := markdownPage{r, doc, v}
	v.anchors = map[string]bool{"": true, slug(v.Title): true}
	if err := d.prepare(doc.Root); err != nil {
		return err
	}
	v.sections = sectionsOf(doc)
	if v.Summary == "" {
		v.Summary = summary(v.sections)
	}

	markup := escapingRenderer
	if r.settings.RawHTML {
		markup = trustingRenderer
	}
	return markup.Render(body, doc.Source, doc.Root)
}

// prepare names the headings, resolves the links and draws what is embedded.
func (d markdownPage) prepare(parent ast.Node) (err error) {
	for n, next := parent.FirstChild(), ast.Node(nil); n != nil && err == nil; n = next {
		next = n.NextSibling()
		if err = d.prepare(n); err != nil {
			break
		}
		switch n := n.(type) {
		case *ast.Heading:
			d.nameHeading(n)
		case *ast.Link:
			n.Destination, err = d.resolve(n, n.Destination)
		case *ast.Image:
			n.Destination, err = d.resolve(n, n.Destination)
		case *ast.AutoLink:
			d.checkAutoLink(n)
		case *ast.RawHTML:
			d.noteAnchors(n.Segments.Value(d.Source))
		case *ast.HTMLBlock:
			d.noteAnchors(manual.RawBlock(n, d.Source))
		case *manual.Embed:
			err = d.drawEmbed(n)
		case *manual.Figure:
			err = d.drawFigure(n)
		}
	}
	return err
}

func (d markdownPage) nameHeading(n *ast.Heading) {
	text := manual.PlainText(n, d.Source)
	base := slug(text)
	id := base
	for i := 1; d.view.anchors[id]; i++ {
		id = base + "-" + strconv.Itoa(i)
	}
	d.view.anchors[id] = true
	n.SetAttributeString("id", id)
	n.Level = max(n.Level, 2) // the title is the page's one h1
	if n.Level <= 3 {
		d.view.Contents = append(d.view.Contents, heading{id, text, n.Level == 3})
	}
}

// slug makes a heading's anchor as code hosts do, with letters of any script.
func slug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r):
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// Slug returns the anchor of the page's title.
func (v *view) Slug() string { return slug(v.Title) }

func (d markdownPage) drawEmbed(n *manual.Embed) error {
	if n.Table != nil {
		return d.draw(n, "table", n.Table)
	}
	return d.draw(n, "player", d.view.Player(d.siteGame(n.Game)))
}

func (d markdownPage) drawFigure(n *manual.Figure) error {
	id := n.Match.Game.ID
	picture, err := d.addPicture(id+"-figure.png", n.Match)
	if err != nil {
		return err
	}
	d.view.pictures = append(d.view.pictures, picture.URL)
	picture.URL = d.view.Href(picture.URL)
	data := map[string]any{"Picture": picture, "Caption": n.Caption, "Alt": n.Alt}
	if !n.Match.Over() {
		data["Play"], data["Record"] = d.view.Href(id+"/play/"), n.Match.Record()
	}
	return d.draw(n, "figure", data)
}

// draw leaves a template's output on a node, for the renderer to pick up.
func (d markdownPage) draw(n ast.Node, template string, data any) error {
	var html bytes.Buffer
	err := d.assets.templates.ExecuteTemplate(&html, template, data)
	n.SetAttributeString(drawnAttribute, html.Bytes())
	return err
}

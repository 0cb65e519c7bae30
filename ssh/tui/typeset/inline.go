package typeset

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"arcade/internal/manual"
	"arcade/ssh/tui/theme"
)

// fixedHyphen stands for a hyphen in code until the lines have been wrapped, which they are at any other.
const fixedHyphen = "\u2011"

// inlines returns what a node holds, with styles, as one line but for its hard breaks.
func (s *setter) inlines(parent ast.Node, style ansi.Style) string {
	var b strings.Builder
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		b.WriteString(s.inline(n, slices.Clip(style)))
	}
	return b.String()
}

// run returns text in a style. Nothing in it can command a terminal, even by a character reference.
func run(text string, style ansi.Style) string {
	text = theme.Clean(strings.ReplaceAll(text, "\n", " "))
	if len(style) == 0 || text == "" {
		return text
	}
	return style.Styled(text)
}

func (s *setter) inline(n ast.Node, style ansi.Style) string {
	muted := style.ForegroundColor(theme.Color(theme.Mist))
	switch n := n.(type) {
	case *ast.Text:
		value := n.Value(s.source)
		if !n.IsRaw() {
			value = manual.Unescape(value)
		}
		if n.HardLineBreak() {
			return run(string(value), style) + "\n"
		} else if n.SoftLineBreak() {
			return run(string(value)+" ", style)
		}
		return run(string(value), style)
	case *ast.String:
		return run(string(n.Value), style)
	case *ast.CodeSpan:
		return strings.ReplaceAll(s.inlines(n, style.ForegroundColor(theme.Color(theme.Cyan))), "-", fixedHyphen)
	case *ast.Emphasis:
		if n.Level == 2 {
			return s.inlines(n, style.Bold())
		}
		return s.inlines(n, muted)
	case *ast.Link:
		text, to := s.inlines(n, style.Underline(true)), string(manual.Unescape(n.Destination))
		if address, err := url.Parse(to); err != nil || !address.IsAbs() {
			return s.markLink(text, to)
		}
		if to != ansi.Strip(text) {
			text += run(" <"+to+">", muted) // a terminal cannot follow it, so it is there to copy
		}
		return text
	case *ast.AutoLink:
		return run(string(n.Label(s.source)), style.Underline(true))
	case *ast.Image:
		return run(picture(manual.PlainText(n, s.source)), muted)
	case *ast.RawHTML:
		return s.html(manual.Pieces(n), style)
	case *east.Strikethrough: // few terminals can, and plain text cannot
		return run("~", muted) + s.inlines(n, muted) + run("~", muted)
	case *east.TaskCheckBox:
		if n.IsChecked {
			return run("[x]", ink(theme.Green)) + " "
		}
		return "[ ] "
	case *east.FootnoteLink:
		return run("["+strconv.Itoa(n.Index)+"]", ink(theme.Gold))
	}
	return s.inlines(n, style)
}

func picture(alt string) string { return "[Picture: " + alt + "]" }

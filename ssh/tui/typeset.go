package tui

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"charm.land/glamour/v2"
	style "charm.land/glamour/v2/ansi"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/manual"
	"arcade/internal/screen"
)

// pageColumns is the width that manuals are set in, whatever the window's.
const pageColumns = 80

var manualStyle = style.StyleConfig{
	Document:   style.StyleBlock{Margin: new(uint(2))},
	BlockQuote: style.StyleBlock{Indent: new(uint(1)), IndentToken: new("| ")},
	List:       style.StyleList{LevelIndent: 2},
	Heading:    style.StyleBlock{StylePrimitive: style.StylePrimitive{BlockSuffix: "\n", Color: new("#ffc933"), Bold: new(true)}},
	H1:         style.StyleBlock{StylePrimitive: style.StylePrimitive{Upper: new(true)}},
	H2:         style.StyleBlock{StylePrimitive: style.StylePrimitive{Underline: new(true)}},
	Strong:     style.StylePrimitive{Bold: new(true)},
	Emph:       style.StylePrimitive{Color: new("#a5a7c6")},
	Code:       style.StyleBlock{StylePrimitive: style.StylePrimitive{Color: new("#6fe3f7")}},
	CodeBlock:  style.StyleCodeBlock{StyleBlock: style.StyleBlock{Margin: new(uint(2))}},
	Item:       style.StylePrimitive{BlockPrefix: "- "},
	LinkText:   style.StylePrimitive{Underline: new(true)},
	ImageText:  style.StylePrimitive{Format: "[{{.text}}]"},

	Enumeration:    style.StylePrimitive{BlockPrefix: ". "},
	HorizontalRule: style.StylePrimitive{Format: "\n--------\n"},
}

var (
	fence     = regexp.MustCompile("^(```+|~~~+)")
	localLink = regexp.MustCompile(`\]\([^):]*\)`)

	numericReference = regexp.MustCompile(`&#([xX][[:xdigit:]]+|\d+);?`)
)

// placeholder stands for a code block while glamour sets the rest, since it
// would wrap the lines of a screen or a drawing.
const placeholder = "\ue000"

// typesetPages holds the latest setting of each page, for all visitors.
var typesetPages sync.Map // game and title to typesetPage

type typesetPage struct {
	markdown string
	lines    []string
}

// typeset returns a page's lines, with escape sequences for their styles.
func typeset(text manual.Text) []string {
	key := [2]string{text.Game, text.Title}
	if page, ok := typesetPages.Load(key); ok && page.(typesetPage).markdown == text.Markdown {
		return page.(typesetPage).lines
	}
	prose, blocks := liftCode(text.Markdown)
	prose = numericReference.ReplaceAllStringFunc(prose, func(reference string) string {
		if strings.ContainsFunc(html.UnescapeString(reference), unicode.IsControl) {
			return " " // glamour would hand the terminal the character itself
		}
		return reference
	})
	prose = localLink.ReplaceAllString(prose, "](#)") // glamour prints a link's address, unless it is an anchor
	renderer, err := glamour.NewTermRenderer(glamour.WithStyles(manualStyle), glamour.WithWordWrap(pageColumns), glamour.WithInlineTableLinks(true), glamour.WithPreservedNewLines())
	set := prose
	if err == nil {
		set, err = renderer.Render(prose)
	}
	if err != nil {
		set = prose // markdown can be read as it is
	}

	var lines []string
	blank := true
	for line := range strings.SplitSeq(set, "\n") {
		wasBlank := blank
		blank = strings.TrimSpace(ansi.Strip(line)) == ""
		switch {
		case strings.Contains(line, placeholder) && len(blocks) > 0:
			lines, blocks = append(lines, blocks[0]...), blocks[1:]
		case !blank || !wasBlank:
			lines = append(lines, line)
		}
	}
	typesetPages.Store(key, typesetPage{text.Markdown, lines})
	return lines
}

// liftCode takes out the fenced blocks, and whatever could command a terminal.
func liftCode(markdown string) (prose string, blocks [][]string) {
	markdown = strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, markdown)
	var kept []string
	open := ""
	for line := range strings.SplitSeq(markdown, "\n") {
		switch mark := fence.FindString(line); {
		case open == "" && mark != "":
			open, blocks, kept = mark, append(blocks, nil), append(kept, "", placeholder, "")
		case open == "":
			kept = append(kept, line)
		case strings.HasPrefix(mark, open) && strings.TrimSpace(line) == mark:
			open = ""
			indent(blocks[len(blocks)-1])
		default:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], strings.ReplaceAll(line, "\t", "    "))
		}
	}
	return strings.Join(kept, "\n"), blocks
}

// indent sets a block in from the margin, as far as its longest line allows.
func indent(block []string) {
	by := 4
	for _, line := range block {
		by = max(min(by, pageColumns-width(line)), 0)
	}
	for i := range block {
		block[i] = strings.Repeat(" ", by) + block[i]
	}
}

// PlainManual returns all the pages of a game's manual as text, in ASCII unless
// the environment's locale is UTF-8.
func PlainManual(id string, texts []manual.Text, env []string) string {
	var b strings.Builder
	for _, text := range texts {
		if text.Game == id {
			for _, line := range typeset(text) {
				b.WriteString(strings.TrimRight(ansi.Strip(line), " ") + "\n")
			}
		}
	}
	ascii := guessDisplay(append([]string{"TERM=xterm", "LANG=C"}, env...)).ascii
	return strings.Map(func(r rune) rune {
		if r != '\n' && (ascii || !unicode.IsGraphic(r)) {
			return screen.ASCII(r)
		}
		return r
	}, b.String())
}

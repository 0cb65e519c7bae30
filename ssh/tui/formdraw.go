package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/screen"
)

// The widths inside a dialog's box. Tables may be wider than text is comfortable.
const (
	leastColumns = 34
	textColumns  = 60
	mostColumns  = 74
)

// A span is a run of text in a dialog.
type span struct {
	text  string
	style screen.Style
	item  int // the field or button that it shows, from 1
}

type line []span

func (l line) width() (columns int) {
	for _, s := range l {
		columns += width(s.text)
	}
	return columns
}

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-width(text), 0))
}

func paragraph(text string, columns int, style screen.Style) (lines []line) {
	for _, text := range wrap(text, columns) {
		lines = append(lines, line{{text: text, style: style}})
	}
	return lines
}

func tableLines(table game.Table) []line {
	rows := table.Rows
	if table.Headings != nil {
		rows = slices.Concat([][]string{table.Headings}, rows)
	}
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], width(cell))
		}
	}
	lines := paragraph(table.Title, mostColumns, strong)
	for y, row := range rows {
		var cells []string
		for i, cell := range row {
			cells = append(cells, pad(cell, widths[i]))
		}
		style := plain
		if number := y + 1 - (len(rows) - len(table.Rows)); number == 0 {
			style = muted
			style.Underline = true
		} else if number == table.Mark {
			style = plain.Inverted()
		}
		lines = append(lines, paragraph(strings.Join(cells, "  "), mostColumns, style)...)
	}
	return lines
}

func (f *form) styleOf(item int) screen.Style {
	if item == f.focus {
		return focused
	}
	return plain
}

func (f *form) fieldLines() (lines []line) {
	labels := 0
	for _, field := range f.Fields {
		labels = max(labels, width(field.Label))
	}
	for i, field := range f.Fields {
		text := "< " + f.values[i] + " >"
		if field.Kind == game.Text {
			text = "[" + pad(f.values[i], min(field.Max, 24)) + "]"
		}
		l := line{{text: pad(field.Label, labels+2), style: plain}, {text, f.styleOf(i), i + 1}}
		if field.Kind == game.Number {
			l = append(l, span{text: "  " + field.Range(), style: muted})
		}
		lines = append(lines, l)
	}
	return lines
}

func (f *form) listLines(columns int) (lines []line) {
	for i, button := range f.Buttons {
		item, pointer := len(f.Fields)+i, "  "
		if item == f.focus {
			pointer = "> "
		}
		text := pad(pointer+button.Label, columns-width(button.Detail)-1) + button.Detail + " "
		lines = append(lines, line{{text, f.styleOf(item), item + 1}})
	}
	return lines
}

func (f *form) rowLines(columns int) (lines []line) {
	for i, button := range f.Buttons {
		item := len(f.Fields) + i
		s := span{"[ " + button.Label + " ]", f.styleOf(item), item + 1}
		if last := len(lines) - 1; last >= 0 && lines[last].width()+1+width(s.text) <= columns {
			lines[last] = append(lines[last], span{text: " ", style: plain}, s)
		} else {
			lines = append(lines, line{s})
		}
	}
	return lines
}

// layOut returns the lines that scroll, those that stay below them, and their width.
func (f *form) layOut() (body, foot []line, columns int) {
	add := func(to *[]line, lines []line) {
		if len(*to) > 0 && len(lines) > 0 {
			*to = append(*to, nil)
		}
		*to = append(*to, lines...)
	}
	var content []line
	for _, table := range f.Tables {
		add(&content, tableLines(table))
	}
	add(&content, f.fieldLines())

	columns = max(leastColumns, min(width(f.Text), textColumns))
	if len(f.Fields) > 0 {
		columns = textColumns
	}
	for _, l := range content {
		columns = max(columns, l.width())
	}
	for _, button := range f.Buttons {
		columns = max(columns, width(button.Label)+width(button.Detail)+6)
	}
	columns = min(columns, mostColumns)

	add(&body, paragraph(f.Text, columns, muted))
	add(&body, content)
	if len(f.Fields) > 0 { // always as tall, so that the box does not jump as the focus moves
		foot = paragraph(f.Problem, columns, warning)
		if f.Problem == "" && f.focus < len(f.Fields) {
			foot = paragraph(f.Fields[f.focus].Help, columns, muted)
		}
		foot = append(foot, make([]line, max(2-len(foot), 0))...)
	}
	if f.List {
		add(&body, f.listLines(columns))
	} else {
		foot = append(foot, f.rowLines(columns)...)
	}
	if len(foot) > 0 && len(body) > 0 {
		foot = slices.Insert(foot, 0, nil)
	}
	return body, foot, columns
}

func (f *form) draw(g *screen.Grid) {
	body, foot, columns := f.layOut()
	rows := min(len(body), g.Height-3-len(foot))
	f.hidden = len(body) - rows
	isFocus := func(s span) bool { return s.item == f.focus+1 }
	if at := slices.IndexFunc(body, func(l line) bool { return slices.ContainsFunc(l, isFocus) }); at >= 0 {
		if f.scroll = max(min(f.scroll, at), at-rows+1); f.focus == 0 {
			f.scroll = max(at-rows+1, 0)
		}
	}
	f.scroll = min(f.scroll, f.hidden)

	height := rows + len(foot) + 2
	left, top := (g.Width-columns)/2, (g.Height-1-height)/2
	g.Box(left-2, top, columns+4, height, on(panel, muted))
	write(g, left, top, " "+ansi.Truncate(f.Title, columns-2, "")+" ", on(panel, strong))
	if f.scroll < f.hidden {
		write(g, left+columns-8, top+height-1, " more v ", on(panel, strong))
	}
	f.places = make([]image.Rectangle, f.items())
	for i, l := range slices.Concat(body[f.scroll:f.scroll+rows], foot) {
		x, y := left, top+1+i
		for _, s := range l {
			end := write(g, x, y, ansi.Truncate(s.text, left+columns-x, ""), on(panel, s.style))
			if s.item > 0 {
				f.places[s.item-1] = image.Rect(x, y, end, y+1)
			}
			x = end
		}
	}

	switch bottom := g.Height - 1; {
	case f.Captures:
		writeHints(g, bottom, "Esc", "cancel")
	case len(f.Fields) > 0:
		writeHints(g, bottom, "Up Down", "move", "Left Right", "change", "Enter", "accept", "Esc", "back")
	default:
		writeHints(g, bottom, "Arrows", "move", "Enter", "choose", "Esc", "back")
	}
}

// PlainTable returns a table as text.
func PlainTable(table game.Table) string {
	var b strings.Builder
	for _, l := range tableLines(table) {
		b.WriteString(strings.TrimRight(l[0].text, " ") + "\n")
	}
	return b.String()
}

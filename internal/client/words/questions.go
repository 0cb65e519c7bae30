package words

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/client/dialog"
	"arcade/internal/game"
)

// Questions puts the dialog on top of a stack as a question with numbered answers. The fields of
// a form are numbered first, and then the buttons.
type Questions struct {
	Dialogs *dialog.Stack

	serial int      // of the dialog that the rest is about
	values []string // of its fields, as they have been typed
	field  int      // whose value is being asked for, counted from 1, or 0
	id     string
	told   []string // the lines of the dialog that the player last heard
}

// Open reports whether there is a question.
func (q *Questions) Open() bool { return !q.Dialogs.Empty() }

// prompt returns the dialog on top, and starts afresh if it is a new one.
func (q *Questions) prompt() dialog.Prompt {
	p, open := q.Dialogs.Prompt()
	if open && p.Serial != q.serial {
		q.serial, q.values, q.field = p.Serial, nil, 0
		for _, field := range p.Fields {
			q.values = append(q.values, field.Default)
		}
	}
	return p
}

// Repeat makes the next [Questions.News] put the whole question again.
func (q *Questions) Repeat() { q.told = nil }

// News returns the lines that the player has not heard. Of a dialog that has changed by itself,
// such as a countdown, those are only the lines that differ.
func (q *Questions) News() []string {
	if !q.Open() {
		q.told = nil
		return nil
	}
	p := q.prompt()
	lines, told := q.lines(p), q.told
	sameDialog := p.ID == q.id && p.ID != ""
	q.id, q.told = p.ID, lines
	if slices.Equal(lines, told) {
		return nil
	}
	var news []string
	for _, line := range lines {
		if !sameDialog || !slices.Contains(told, line) {
			news = append(news, line)
		}
	}
	return news
}

// isOneLine reports whether a form is a single text, such as a name, which is simply typed.
func isOneLine(p dialog.Prompt) bool {
	return len(p.Fields) == 1 && p.Fields[0].Kind == game.Text && !p.Live
}

// numberedFields returns the fields that are among the numbered answers.
func numberedFields(p dialog.Prompt) game.Settings {
	if isOneLine(p) {
		return nil
	}
	return p.Fields
}

func (q *Questions) lines(p dialog.Prompt) []string {
	if q.field > 0 {
		return fieldLines(p.Fields[q.field-1], q.values[q.field-1])
	}
	lines := []string{p.Problem, sentence(p.Title), sentence(p.Headline), p.Text}
	var answers, rows []string
	for _, table := range p.Tables {
		lines = append(lines, sentence(table.Title))
		for i := range table.Rows {
			rows = append(rows, rowText(table, i))
			if !slices.ContainsFunc(p.Buttons, func(b game.Button) bool { return b.Row == len(rows) }) {
				lines = append(lines, rows[len(rows)-1])
			}
		}
	}
	if isOneLine(p) {
		lines = append(lines, q.fieldText(p, 0), p.Fields[0].Help, "Type the "+game.Lower(p.Fields[0].Label)+", or choose:")
	}
	for i := range numberedFields(p) {
		answers = append(answers, q.fieldText(p, i))
	}
	for _, button := range p.Buttons {
		answers = append(answers, buttonText(button, rows))
	}
	return plainLines(strings.Join(append(lines, Numbered(answers)...), "\n"))
}

// Numbered numbers answers from 1.
func Numbered(answers []string) (lines []string) {
	for i, answer := range answers {
		lines = append(lines, strconv.Itoa(i+1)+". "+sentence(answer))
	}
	return lines
}

// rowText reads a row out, with each cell after its heading.
func rowText(table game.Table, row int) string {
	var cells []string
	for i, cell := range table.Rows[row] {
		if cell == "" {
			continue
		}
		if i < len(table.Headings) {
			cell = strings.Replace(table.Headings[i], "#", "Place", 1) + " " + cell
		}
		cells = append(cells, cell)
	}
	return sentence(strings.Join(cells, ", "))
}

func buttonText(button game.Button, rows []string) string {
	if button.Row > 0 && button.Row <= len(rows) {
		return rows[button.Row-1]
	}
	text := button.Label
	if button.Detail != "" {
		text += ", " + button.Detail
	}
	if button.Selected {
		text += ", selected"
	}
	return text
}

// fieldText is empty for the one text of a form, until that has a value.
func (q *Questions) fieldText(p dialog.Prompt, i int) string {
	if isOneLine(p) && q.values[i] == "" {
		return ""
	}
	return sentence(p.Fields[i].Label + ": " + cmp.Or(valueLabel(p.Fields[i], q.values[i]), "empty"))
}

func valueLabel(field game.Setting, value string) string {
	if i := slices.Index(field.Choices, value); i >= 0 && field.ChoiceLabels != nil {
		return field.ChoiceLabels[i]
	}
	return value
}

// fieldLines asks for the value of one field.
func fieldLines(field game.Setting, value string) []string {
	lines := []string{sentence(field.Label), field.Help}
	var answers []string
	for _, choice := range field.Choices {
		answers = append(answers, buttonText(game.Button{Label: valueLabel(field, choice), Selected: choice == value}, nil))
	}
	if answers == nil {
		lines = append(lines, "Type "+field.Range()+", or back.")
	}
	return plainLines(strings.Join(append(lines, Numbered(answers)...), "\n"))
}

// Back leaves the field that is being asked for, or else the dialog.
func (q *Questions) Back() {
	q.prompt()
	q.Repeat()
	if q.field > 0 {
		q.field = 0
	} else {
		q.Dialogs.Dismiss()
	}
}

// Answer takes a line, which is an answer's number or its label, or the value that was asked
// for. A field's number may be followed by its value. It returns what to say of a changed field.
func (q *Questions) Answer(line string) (string, error) {
	p := q.prompt()
	line = strings.TrimFunc(line, separates)
	if q.field > 0 {
		return q.set(p, q.field-1, line)
	}
	fields := numberedFields(p)
	var labels []string
	for _, field := range fields {
		labels = append(labels, field.Label)
	}
	for _, button := range p.Buttons {
		labels = append(labels, button.Label)
	}
	chosen := Choose(line, labels)
	first, value, _ := strings.Cut(strings.Replace(line, ",", " ", 1), " ")
	switch field := Choose(first, labels[:len(fields)]); {
	case chosen >= len(fields):
		q.press(chosen - len(fields))
	case chosen >= 0 && fields[chosen].Kind == game.Toggle && q.values[chosen] == game.On:
		return q.set(p, chosen, game.Off)
	case chosen >= 0 && fields[chosen].Kind == game.Toggle:
		return q.set(p, chosen, game.On)
	case chosen >= 0:
		q.field = chosen + 1
		q.Repeat()
	case field >= 0:
		return q.set(p, field, strings.TrimSpace(value))
	case isOneLine(p):
		q.values[0] = line
		q.press(0)
	case labels == nil:
		return "", errors.New("there is nothing to choose yet")
	default:
		return "", errors.New("answer with a number from 1 to " + strconv.Itoa(len(labels)) + ". Type look to hear the question, or back to leave it")
	}
	return "", nil
}

// Choose returns the index of the label that a text names, by its number or its words, or -1.
func Choose(text string, labels []string) int {
	text = strings.TrimSuffix(game.Lower(text), ".")
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(labels) {
		return n - 1
	}
	for i, label := range labels {
		if game.Lower(label) == text {
			return i
		}
	}
	return -1
}

func (q *Questions) press(button int) {
	q.Repeat()
	q.Dialogs.Choose(button, q.values)
}

// set changes one field. The player hears that field, and not the whole form again.
func (q *Questions) set(p dialog.Prompt, i int, text string) (string, error) {
	field := p.Fields[i]
	var labels []string
	for _, choice := range field.Choices {
		labels = append(labels, valueLabel(field, choice))
	}
	if chosen := Choose(text, labels); chosen >= 0 {
		text = field.Choices[chosen]
	}
	value, err := field.Parse(text)
	if err != nil {
		return "", errors.New(field.Label + " must be " + cmp.Or(game.Either(labels), field.Range()))
	}
	q.field, q.values[i] = 0, value
	said := q.fieldText(p, i)
	q.Dialogs.Change(q.values)
	if now, _ := q.Dialogs.Prompt(); now.Serial != p.Serial || now.Problem != "" {
		q.Repeat() // the change was refused, or it needs an answer of its own first
		return "", nil
	}
	q.told = q.lines(p)
	return said, nil
}

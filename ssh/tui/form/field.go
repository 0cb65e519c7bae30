package form

import (
	"slices"
	"strconv"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
	"arcade/ssh/tui/theme"
)

// A field is one setting of a form.
type field struct {
	setting game.Setting
	input   textinput.Model
	// Until editing begins the whole value is selected, and a character replaces it.
	editing bool
}

func newField(setting game.Setting) field {
	f := field{setting: setting, input: textinput.New()}
	f.input.KeyMap.Paste.SetEnabled(false) // the clipboard would be the server's
	f.input.SetVirtualCursor(false)        // it would blink, and an idle visitor must cost nothing
	f.input.Focus()
	f.input.SetValue(setting.Default)
	switch setting.Kind {
	case game.Toggle:
		f.setting.Choices = []string{game.Off, game.On}
	case game.Number: // it has room to be out of range, so that it is refused in words and not cut short
		f.input.CharLimit = len(strconv.Itoa(setting.Max)) + 2
	case game.Text:
		f.input.CharLimit = setting.Max
	}
	return f
}

func (f *field) value() string { return norm.NFC.String(f.input.Value()) }
func (f *field) isText() bool  { return f.setting.Kind == game.Text }

// label returns the value as the player reads it.
func (f *field) label() string {
	if i := slices.Index(f.setting.Choices, f.value()); i >= 0 && i < len(f.setting.ChoiceLabels) {
		return f.setting.ChoiceLabels[i]
	}
	return f.value()
}

func (f *field) leave() {
	f.editing = false
	f.input.CursorEnd()
}

// update takes a key, and how far it steps sideways.
func (f *field) update(key tea.KeyPressMsg, by int) {
	if key.Code == tea.KeySpace && !f.isText() {
		by = 1
	}
	switch n := len(f.setting.Choices); {
	case n > 0:
		f.input.SetValue(f.setting.Choices[(slices.Index(f.setting.Choices, f.value())+by+n)%n])
	case by != 0 && f.setting.Kind == game.Number:
		number, _ := strconv.Atoi(f.value())
		f.input.SetValue(strconv.Itoa(max(f.setting.Min, min(number+by, f.setting.Max))))
		f.leave()
	case key.Code < tea.KeyF1 || key.Code > tea.KeyF63:
		if key.Text != "" && !f.editing {
			f.input.Reset()
		}
		f.input, _ = f.input.Update(key)
		f.editing = true
	}
}

// view returns the value in its brackets, in at most so many columns.
func (f *field) view(columns int, style lipgloss.Style, focused bool) string {
	value := []rune(theme.Clean(f.input.Value()))
	if !f.isText() {
		return style.Render("< " + theme.Clean(f.label()) + " >")
	}
	columns = max(min(f.setting.Max+1, 25, columns-2), 2)
	if !focused || !f.editing {
		return style.Render("[" + theme.Fit(string(value), columns) + "]")
	}
	at := min(f.input.Position(), len(value))
	value = append(value, ' ')
	before, cursor := string(value[:at]), string(value[at])
	before = ansi.TruncateLeft(before, lipgloss.Width(before+cursor)-columns, "")
	after := theme.Fit(string(value[at+1:]), columns-lipgloss.Width(before+cursor))
	return theme.Panel.Strong.Render("["+before) + style.Render(cursor) + theme.Panel.Strong.Render(after+"]")
}

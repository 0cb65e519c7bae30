// Package form is the model of a [game.Dialog]: a box of text, tables, fields and buttons.
package form

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client/dialog"
	"arcade/internal/game"
)

// A Source has dialogs open: a cabinet, or a [dialog.Stack].
type Source interface {
	Prompt() (dialog.Prompt, bool)
	Choose(button int, fields []string)
	Change(fields []string)
}

// A Model shows the dialog on top of its source. The keys that mean the same in
// every front end, such as Esc, are the source's: its owner offers them there first.
type Model struct {
	source Source
	prompt dialog.Prompt // its Dialog is nil when none is open
	fields []field

	focus    int // a field, or a button counted on from the last field
	scroll   int // the lines above the box
	window   image.Point
	inactive bool

	view string // as last rendered, or "" once anything has changed
}

// New returns the model of a source's dialogs.
func New(source Source) *Model { return &Model{source: source} }

// Sync catches up with the source and the window's size. What has been typed
// stays for as long as the dialog is the same. An inactive one takes no input.
func (m *Model) Sync(width, height int, inactive bool) {
	prompt, open := m.source.Prompt()
	if open && (!m.Open() || prompt.Serial != m.prompt.Serial) {
		m.load(prompt)
	}
	window := image.Pt(width, height)
	if prompt != m.prompt || window != m.window || inactive != m.inactive {
		m.prompt, m.window, m.inactive, m.view = prompt, window, inactive, ""
	}
}

// load fills in the fields of a dialog that is new or has been built again.
func (m *Model) load(prompt dialog.Prompt) {
	sameLiveForm := m.Open() && prompt.Live && prompt.ID == m.prompt.ID && prompt.Title == m.prompt.Title
	m.fields = nil
	for _, setting := range prompt.Fields {
		m.fields = append(m.fields, newField(setting))
	}
	selected := slices.IndexFunc(prompt.Buttons, func(b game.Button) bool { return b.Selected })
	switch {
	case sameLiveForm:
		m.focus = min(m.focus, max(len(m.fields)+len(prompt.Buttons)-1, 0))
	case m.fields == nil && prompt.Focus == 0 && selected > 0 && prompt.Buttons[0].Preset:
		m.focus, m.scroll = selected, 0
	case m.fields == nil || prompt.Live && prompt.Focus > 0:
		m.focus, m.scroll = len(m.fields)+prompt.Focus, 0
	default:
		m.focus, m.scroll = 0, 0
	}
}

// Open reports whether there is a dialog.
func (m *Model) Open() bool { return m.prompt.Dialog != nil }

// Update takes a key, a turn of the wheel, or the release that ends a click.
func (m *Model) Update(msg tea.Msg) {
	if !m.Open() || m.inactive {
		return
	}
	m.scroll, m.view = m.layOut().scroll, ""
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.press(msg)
	case tea.MouseReleaseMsg:
		m.click(image.Pt(msg.X, msg.Y))
	case tea.MouseWheelMsg:
		if msg.Button == tea.MouseWheelDown {
			m.press(tea.KeyPressMsg{Code: tea.KeyDown})
		} else {
			m.press(tea.KeyPressMsg{Code: tea.KeyUp})
		}
	}
}

func (m *Model) values() (values []string) {
	for _, f := range m.fields {
		values = append(values, f.value())
	}
	return values
}

var steps = map[string]int{"up": -1, "down": 1, "left": -1, "right": 1, "shift+tab": -1, "tab": 1, "pgup": -10, "pgdown": 10}

func (m *Model) press(key tea.KeyPressMsg) {
	name, inField := key.String(), m.focus < len(m.fields)
	switch by := steps[name]; {
	case name == "enter" && inField && m.prompt.Live:
		m.enterLiveField()
	case name == "enter" || name == "space" && !inField:
		m.source.Choose(max(m.focus-len(m.fields), 0), m.values())
	case inField && (by == 0 || name == "left" || name == "right"):
		m.edit(key, by)
	case name == "pgup" || name == "pgdown":
		m.turnPage(by)
	case (name == "up" || name == "down") && m.scrolls():
		m.scroll = max(m.scroll+by, 0)
	case name == "up" || name == "down":
		m.moveByLine(by)
	case by != 0:
		m.moveByItem(by)
	}
}

// enterLiveField handles Enter in a form that has nothing to submit: a choice changes, and typing ends.
func (m *Model) enterLiveField() {
	if len(m.fields[m.focus].setting.Choices) > 0 {
		m.edit(tea.KeyPressMsg{Code: tea.KeyRight}, 1)
	} else {
		m.moveByLine(1)
	}
}

// edit gives a key to the field that has the focus.
func (m *Model) edit(key tea.KeyPressMsg, by int) {
	f := &m.fields[m.focus]
	before := f.value()
	f.update(key, by)
	if m.prompt.Live && f.value() != before {
		m.source.Change(m.values())
	}
}

func (m *Model) click(at image.Point) {
	if item := slices.IndexFunc(m.layOut().places, at.In); item >= 0 {
		m.moveTo(item)
		if item >= len(m.fields) || !m.fields[item].isText() {
			m.press(tea.KeyPressMsg{Code: tea.KeySpace, Text: " "})
		}
	}
}

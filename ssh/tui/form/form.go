// Package form is the model of a [game.Dialog]: a box of text, tables, fields and buttons.
package form

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client/dialog"
)

// A Source has dialogs open: a cabinet, or a [dialog.Stack].
type Source interface {
	Prompt() (dialog.Prompt, bool)
	Choose(button int, fields []string)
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
}

// New returns the model of a source's dialogs.
func New(source Source) *Model { return &Model{source: source} }

// Sync catches up with the source and the window's size. What has been typed
// stays for as long as the dialog is the same. An inactive one takes no input.
func (m *Model) Sync(width, height int, inactive bool) {
	prompt, open := m.source.Prompt()
	if open && (!m.Open() || prompt.Serial != m.prompt.Serial) {
		m.fields, m.focus, m.scroll = nil, 0, 0
		for _, setting := range prompt.Fields {
			m.fields = append(m.fields, newField(setting))
		}
		if m.fields == nil {
			m.focus = prompt.Focus
		}
	}
	m.prompt, m.window, m.inactive = prompt, image.Pt(width, height), inactive
}

// Open reports whether there is a dialog.
func (m *Model) Open() bool { return m.prompt.Dialog != nil }

// Update takes a key, a turn of the wheel, or the release that ends a click.
func (m *Model) Update(msg tea.Msg) {
	if !m.Open() || m.inactive {
		return
	}
	m.scroll = m.layOut().scroll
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

func (m *Model) items() int { return len(m.fields) + len(m.prompt.Buttons) }

func (m *Model) moveTo(item int) {
	if m.focus < len(m.fields) {
		m.fields[m.focus].leave()
	}
	if m.items() > 0 {
		m.focus = (item + m.items()) % m.items()
	}
}

// scrolls reports whether the up and down keys move the text and not the focus.
func (m *Model) scrolls() bool { return !m.prompt.List && m.fields == nil }

var steps = map[string]int{"up": -1, "down": 1, "left": -1, "right": 1, "shift+tab": -1, "tab": 1, "pgup": -10, "pgdown": 10}

func (m *Model) press(key tea.KeyPressMsg) {
	name, inField := key.String(), m.focus < len(m.fields)
	switch by := steps[name]; {
	case name == "enter" || name == "space" && !inField:
		var values []string
		for _, f := range m.fields {
			values = append(values, f.value())
		}
		m.source.Choose(max(m.focus-len(m.fields), 0), values)
	case inField && (by == 0 || name == "left" || name == "right"):
		m.fields[m.focus].update(key, by)
	case name == "pgup" || name == "pgdown" || m.scrolls() && (name == "up" || name == "down"):
		m.scroll = max(m.scroll+by, 0)
		if !m.scrolls() {
			m.moveTo(max(min(m.focus+by, m.items()-1), 0))
		}
	case name == "up" && !inField && !m.prompt.List:
		m.moveTo(len(m.fields) - 1)
	case by != 0:
		m.moveTo(m.focus + by)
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

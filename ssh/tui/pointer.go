package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
)

// A pointer turns the mouse's presses and moves into clicks and drags.
type pointer struct {
	pressed *tea.Mouse // where the button that is down last was
	dragged bool
}

var mouseButtons = map[tea.MouseButton]game.MouseButton{tea.MouseLeft: game.Left, tea.MouseMiddle: game.Middle, tea.MouseRight: game.Right}

// read returns the input that a message completes, if any, on a grid with that corner.
func (p *pointer) read(msg tea.MouseMsg, corner image.Point) (in game.Input, ok bool) {
	mouse, pressed := msg.Mouse(), p.pressed
	// Most terminals keep Shift and a click for selecting text, so Ctrl and Alt stand in for it.
	in = game.Input{X: mouse.X - corner.X, Y: mouse.Y - corner.Y, Shift: mouse.Mod != 0}
	if pressed != nil {
		in.Button = mouseButtons[pressed.Button]
	}
	switch msg.(type) {
	case tea.MouseClickMsg:
		*p = pointer{pressed: &mouse}
		return in, false
	case tea.MouseReleaseMsg:
		p.pressed, in.Event = nil, game.Click
		if p.dragged {
			in.Event = game.Lift
		}
		return in, pressed != nil
	case tea.MouseWheelMsg:
		in.Event, in.Scale = game.Zoom, 1.25
		if mouse.Button == tea.MouseWheelDown {
			in.Scale = 1 / in.Scale
		}
	default:
		in.Event = game.Hover
		if pressed != nil {
			in.Event, in.DX, in.DY = game.Drag, mouse.X-pressed.X, mouse.Y-pressed.Y
			p.dragged = p.dragged || in.DX != 0 || in.DY != 0
			pressed.X, pressed.Y = mouse.X, mouse.Y
		}
	}
	return in, true
}

package tui

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"arcade/internal/game"
)

// mostPending is how much input may be read without any of it making a key.
// The parser holds on to an unfinished paste or escape sequence without limit.
const mostPending = 64 << 10

var errFlood = errors.New("the terminal sent an escape sequence without an end")

// readInput has bubbletea bring the model its input, and ends the visit when that
// ends. The program is never stopped but by a failed read: stopped with keys
// still to deliver, its reader would wait for ever, and keep the visit in memory.
func (m *model) readInput() {
	in := &guardedInput{ctx: m.ctx, in: m.In}
	_, err := tea.NewProgram(m,
		tea.WithInput(in),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment(append([]string{}, m.Env...)), // nil would mean the server's
		tea.WithColorProfile(colorprofile.NoTTY),
		tea.WithoutRenderer(),
		tea.WithFPS(1),
		tea.WithoutSignalHandler(),
		tea.WithFilter(in.filter),
	).Run()
	m.stop(cmp.Or(in.err, err))
}

// guardedInput fails once the visit is over, or the input ends or floods.
type guardedInput struct {
	ctx     context.Context
	in      io.Reader
	pending atomic.Int64
	err     error
}

func (g *guardedInput) Read(p []byte) (n int, _ error) {
	if g.err = g.ctx.Err(); g.err == nil {
		n, g.err = g.in.Read(p)
	}
	if g.pending.Add(int64(n)) > mostPending {
		g.err = errFlood
	} else if g.err == io.EOF { // which bubbletea would sit out
		g.err = errLeft
	}
	return n, g.err
}

// filter lets through only what the model acts on. Bubbletea would obey the
// rest itself: a size report typed as input, or a suspend that stops the server.
func (g *guardedInput) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg:
		g.pending.Store(0)
		return msg
	}
	return nil
}

var keyNames = map[rune]game.Key{
	tea.KeyUp: "Up", tea.KeyDown: "Down", tea.KeyLeft: "Left", tea.KeyRight: "Right",
	tea.KeySpace: "Space", tea.KeyEnter: "Enter", tea.KeyKpEnter: "Enter", tea.KeyEscape: "Esc", tea.KeyTab: "Tab",
	tea.KeyBackspace: "Backspace", tea.KeyDelete: "Delete", tea.KeyInsert: "Insert",
	tea.KeyHome: "Home", tea.KeyEnd: "End", tea.KeyPgUp: "PageUp", tea.KeyPgDown: "PageDown",
}

// The keys that are the front end's own, and never reach a game.
const (
	keyTab     game.Key = "Tab"
	keyBackTab game.Key = "Shift+Tab"
	keyQuit    game.Key = "Ctrl+C"
	keyRedraw  game.Key = "Ctrl+L"
)

// Some terminals send Ctrl+H for Backspace, and some scripts Ctrl+J for Enter.
var controlKeys = map[rune]game.Key{'c': keyQuit, 'l': keyRedraw, 'h': "Backspace", 'j': "Enter"}

// keysOf names a key press. Esc and a key in one packet read as that key with
// Alt, which the arcade has no use for, so they count as the two.
func keysOf(key tea.KeyPressMsg) []game.Key {
	name := keyNames[key.Code]
	r, _ := utf8.DecodeRuneInString(key.Text)
	switch {
	case name == keyTab && key.Mod.Contains(tea.ModShift):
		name = keyBackTab
	case name != "":
	case key.Mod.Contains(tea.ModCtrl):
		name = controlKeys[key.Code]
	case key.Code >= tea.KeyF1 && key.Code <= tea.KeyF12:
		name = game.Key("F" + strconv.Itoa(int(key.Code-tea.KeyF1)+1))
	case key.Text != "" && unicode.IsPrint(r):
		name = game.Key(r)
	case unicode.IsPrint(key.Code):
		name = game.Key(key.Code)
	}
	switch {
	case name == "":
		return nil
	case key.Mod.Contains(tea.ModAlt):
		return []game.Key{"Esc", name}
	}
	return []game.Key{name}
}

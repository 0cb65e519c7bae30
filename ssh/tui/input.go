package tui

import (
	"errors"
	"io"
	"strconv"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
)

// mostPending is how much input may be read without any of it making a key.
// The parser holds on to an unfinished paste or escape sequence without limit.
const mostPending = 64 << 10

var errFlood = errors.New("the terminal sent an escape sequence without an end")

// guardedInput ends the visit when the input does, or floods.
type guardedInput struct {
	in      io.Reader
	stop    func(error)
	pending atomic.Int64
}

func guardInput(in io.Reader, stop func(error)) *guardedInput {
	return &guardedInput{in: in, stop: stop}
}

func (g *guardedInput) Read(p []byte) (int, error) {
	n, err := g.in.Read(p)
	if g.pending.Add(int64(n)) > mostPending {
		n, err = 0, errFlood
	}
	if err != nil {
		g.stop(err)
	}
	return n, err
}

// filter lets through only what the model acts on. Bubbletea would obey the
// rest itself: a size report typed as input, or a suspend that stops the server.
func (g *guardedInput) filter(msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg:
		g.pending.Store(0)
		return msg
	case tickMsg, replyMsg, Size, tea.QuitMsg:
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

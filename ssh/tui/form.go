package tui

import (
	"image"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/dialog"
	"arcade/internal/game"
)

// A form is a dialog as the terminal works it.
type form struct {
	dialog.Prompt
	choose func(button int, fields []string)

	values []string
	focus  int  // a field, or a button counted on from the last field
	typing bool // in the focused field, so that a character adds to its value and does not replace it

	scroll, hidden int               // the lines above the box, and the most that can be
	places         []image.Rectangle // of each field and button, as last drawn
}

func newForm(prompt dialog.Prompt, choose func(int, []string)) *form {
	f := &form{Prompt: prompt, choose: choose}
	for _, field := range f.Fields {
		f.values = append(f.values, field.Default)
	}
	if len(f.Fields) == 0 {
		f.focus = prompt.Focus
	}
	return f
}

// A prompter has dialogs open: a cabinet, or the lobby's stack.
type prompter interface {
	Prompt() (dialog.Prompt, bool)
	Choose(button int, fields []string)
}

// follow returns the form for the dialog on top, or nil. That is f, with what
// has been typed in it, for as long as the dialog is the same.
func (f *form) follow(dialogs prompter) *form {
	prompt, open := dialogs.Prompt()
	switch {
	case !open:
		return nil
	case f == nil || f.Serial != prompt.Serial:
		return newForm(prompt, dialogs.Choose)
	}
	f.Prompt = prompt
	return f
}

func (f *form) items() int { return len(f.Fields) + len(f.Buttons) }

func (f *form) moveTo(item int) {
	if f.items() > 0 {
		f.focus, f.typing = (item+f.items())%f.items(), false
	}
}

// scrolls reports whether the up and down keys move the text and not the focus.
func (f *form) scrolls() bool { return !f.List && len(f.Fields) == 0 }

func (f *form) press(key game.Key) {
	const page = 10
	inField := f.focus < len(f.Fields)
	by := map[game.Key]int{"Up": -1, "Down": 1, "Left": -1, "Right": 1, keyBackTab: -1, keyTab: 1, "PageUp": -page, "PageDown": page}[key]
	sideways := key == "Left" || key == "Right"
	switch {
	case key == "Enter" || key == "Space" && !inField:
		f.choose(max(f.focus-len(f.Fields), 0), f.values)
	case inField && (by == 0 || sideways):
		f.edit(key, by)
	case key == "PageUp" || key == "PageDown" || f.scrolls() && (key == "Up" || key == "Down"):
		f.scroll = max(min(f.scroll+by, f.hidden), 0)
		if !f.scrolls() {
			f.moveTo(max(min(f.focus+by, f.items()-1), 0))
		}
	case key == "Up" && !inField && !f.List:
		f.moveTo(len(f.Fields) - 1)
	case by != 0:
		f.moveTo(f.focus + by)
	}
}

func (f *form) edit(key game.Key, by int) {
	field, value := f.Fields[f.focus], &f.values[f.focus]
	if key == "Space" && field.Kind != game.Text {
		by = 1
	} else if key == "Space" {
		key = " "
	}
	choices := field.Choices
	if field.Kind == game.Toggle {
		choices = []string{game.Off, game.On}
	}
	switch {
	case len(choices) > 0:
		*value = choices[(slices.Index(choices, *value)+by+len(choices))%len(choices)]
	case by != 0 && field.Kind == game.Number:
		n, _ := strconv.Atoi(*value)
		*value, f.typing = strconv.Itoa(max(field.Min, min(n+by, field.Max))), false
	case key == "Backspace":
		_, size := utf8.DecodeLastRuneInString(*value)
		*value, f.typing = (*value)[:len(*value)-size], true
	case key.IsCharacter():
		if !f.typing {
			*value, f.typing = "", true
		}
		if utf8.RuneCountInString(*value) < fieldLength(field) {
			*value = norm.NFC.String(*value + string(key))
		}
	}
}

// fieldLength is the most characters that a field takes. A number has room to
// be out of range, so that it is refused in words and not cut short.
func fieldLength(field game.Setting) int {
	if field.Kind == game.Number {
		return len(strconv.Itoa(field.Max)) + 2
	}
	return field.Max
}

func (f *form) click(at image.Point) {
	if item := slices.IndexFunc(f.places, at.In); item >= 0 {
		f.moveTo(item)
		if item >= len(f.Fields) || f.Fields[item].Kind != game.Text {
			f.press("Space")
		}
	}
}

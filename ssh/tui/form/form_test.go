package form

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client/dialog"
	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/theme"
)

const width, height = 80, 24

// A user answers one dialog.
type user struct {
	t         *testing.T
	dialogs   dialog.Stack
	form      *Model
	inactive  bool
	submitted game.Values
	chosen    string // the label of the last button that was pressed
}

func newUser(t *testing.T) *user {
	u := &user{t: t}
	u.form = New(&u.dialogs)
	return u
}

func (u *user) sync() { u.form.Sync(width, height, u.inactive) }

func (u *user) show(d *game.Dialog) {
	u.dialogs.Show(d)
	u.sync()
}

func (u *user) buttons(labels ...string) (buttons []game.Button) {
	for _, label := range labels {
		buttons = append(buttons, game.Button{Label: label, Do: func() { u.chosen = label }})
	}
	return buttons
}

// fillingIn returns a user at a form with a field of each kind. It refuses the name "Taken".
func fillingIn(t *testing.T) *user {
	u := newUser(t)
	u.show(&game.Dialog{
		Fields: game.Settings{
			{Name: "name", Label: "Name", Kind: game.Text, Max: 8, Default: "Ann", Help: "What others see."},
			{Name: "level", Label: "Level", Kind: game.Number, Min: 1, Max: 9, Default: "8"},
			{Name: "sound", Label: "Sound", Kind: game.Toggle, Default: game.Off},
			{Name: "pace", Label: "Pace", Kind: game.Choice, Choices: []string{"slow", "steady", "fast"}, Default: "slow"},
		},
		Buttons: []game.Button{{Label: "Save", Submit: func(form game.Values) error {
			if form["name"] == "Taken" {
				return errors.New("that name is taken")
			}
			u.submitted = form
			return nil
		}}},
	})
	return u
}

var namedKeys = map[string]rune{
	"Enter": tea.KeyEnter, "Up": tea.KeyUp, "Down": tea.KeyDown, "Left": tea.KeyLeft, "Right": tea.KeyRight, "PageDown": tea.KeyPgDown,
}

// press presses keys. A word that names no key is typed.
func (u *user) press(keys ...string) {
	for _, key := range keys {
		if code, ok := namedKeys[key]; ok {
			u.form.Update(tea.KeyPressMsg{Code: code})
		} else {
			for _, r := range key {
				u.form.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
			}
		}
		u.sync()
	}
}

func (u *user) screen() string {
	grid, overlay := new(screen.Grid), paint.Overlay{Base: theme.Base}
	grid.Reset(width, height, theme.Base)
	overlay.Set(u.form.View())
	overlay.Draw(grid)
	return grid.String()
}

func (u *user) see(pattern string) {
	u.t.Helper()
	if !regexp.MustCompile(pattern).MatchString(u.screen()) {
		u.t.Fatalf("the screen does not match %q:\n%s", pattern, u.screen())
	}
}

func (u *user) click(text string) {
	u.t.Helper()
	u.see(regexp.QuoteMeta(text))
	for y, row := range strings.Split(u.screen(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			u.form.Update(tea.MouseReleaseMsg{X: len([]rune(before)), Y: y})
		}
	}
	u.sync()
}

func TestEnterSubmitsWhatTheFieldsShow(t *testing.T) {
	for _, c := range []struct {
		claim, keys, field, want string
	}{
		{"an untouched field keeps its value", "Down", "name", "Ann"},
		{"typing replaces the text", "Bo", "name", "Bo"},
		{"an arrow begins to edit the text", "Left,e", "name", "Anen"},
		{"text stops at its limit", "Maximilian", "name", "Maximili"},
		{"an accent joins its letter", "Zoe\u0308", "name", "Zo\u00eb"},
		{"a non-joiner is kept", "علی\u200cرضا", "name", "علی\u200cرضا"},
		{"a number steps no further than its range", "Down,Right,Right", "level", "9"},
		{"a number can be typed", "Down,3", "level", "3"},
		{"Space switches a toggle", "Down,Down, ", "sound", game.On},
		{"choices go round", "Down,Down,Down,Left", "pace", "fast"},
	} {
		t.Run(c.claim, func(t *testing.T) {
			u := fillingIn(t)
			u.press(strings.Split(c.keys, ",")...)
			u.press("Enter")
			want := game.Values{"name": "Ann", "level": "8", "sound": game.Off, "pace": "slow"}
			want[c.field] = c.want
			if !maps.Equal(u.submitted, want) {
				t.Errorf("got %+q, want %+q", u.submitted, want)
			}
		})
	}
}

func TestARefusalTakesThePlaceOfTheHelpAndKeepsWhatWasTyped(t *testing.T) {
	u := fillingIn(t)
	u.see(`What others see\.`)
	u.press("Taken", "Enter")
	u.see(`(?s)\[Taken +\].*That name is taken\.`)
	if strings.Contains(u.screen(), "What others see") {
		t.Errorf("the help is still shown:\n%s", u.screen())
	}
}

func TestANumberOutOfRangeIsRefusedAndNotCutShort(t *testing.T) {
	u := fillingIn(t)
	u.press("Down", "12", "Enter")
	u.see(`< 12 >`)
	if prompt, _ := u.dialogs.Prompt(); u.submitted != nil || prompt.Problem == "" {
		t.Errorf("%v was submitted, and the problem is %q", u.submitted, prompt.Problem)
	}
}

func TestAnInactiveDialogTakesNoInput(t *testing.T) {
	u := fillingIn(t)
	u.inactive = true
	u.sync()
	u.press("Bo", "Enter")
	u.click("Save")
	u.see(`(?s)\[Ann +\].*one moment`)
}

func TestAClickChangesAChoiceAndPressesAButton(t *testing.T) {
	u := fillingIn(t)
	u.click("slow")
	u.click("Save")
	if u.submitted["pace"] != "steady" {
		t.Errorf("got %v", u.submitted)
	}
}

func TestALongListScrollsToShowTheFocus(t *testing.T) {
	u := newUser(t)
	var labels []string
	for i := range 2 * height {
		labels = append(labels, fmt.Sprint("Entry ", i+1))
	}
	u.show(&game.Dialog{List: true, Buttons: u.buttons(labels...)})
	u.see(`(?s)> Entry 1 .*more v`)
	u.press("Up")
	u.see(`(?s)more \^.*> Entry 48`)
	u.press("Enter")
	if u.chosen != "Entry 48" || u.form.View() != "" {
		t.Errorf("%q was chosen, and the screen is:\n%s", u.chosen, u.screen())
	}
}

func TestLongTextScrollsAboveItsButtons(t *testing.T) {
	u := newUser(t)
	u.show(&game.Dialog{Text: strings.Repeat("A line.\n", height) + "The end.", Buttons: u.buttons("Yes", "No")})
	u.see(`(?s)\[ Yes \].*more v`)
	u.press("PageDown")
	u.see(`(?s)The end\..*\[ Yes \]`)
	u.press("Right", "Enter")
	if u.chosen != "No" {
		t.Errorf("%q was chosen", u.chosen)
	}
}

func TestAButtonThatDestroysIsMarkedWithoutColour(t *testing.T) {
	u := newUser(t)
	u.show(&game.Dialog{Buttons: []game.Button{{Label: "Delete", Warning: "For good?"}}})
	u.see(`\[ Delete \(!\) \]`)
}

func TestADialogsTextCannotControlTheTerminal(t *testing.T) {
	const text = "a\x1b[2Jb"
	u := newUser(t)
	u.show(&game.Dialog{
		Title: text, Text: text, List: true, Buttons: []game.Button{{Label: text, Detail: text}},
		Tables: []game.Table{{Title: text, Headings: []string{text}, Rows: [][]string{{text}}}},
		Fields: game.Settings{{Label: text, Help: text, Kind: game.Text, Max: 9, Default: text}},
	})
	u.see(`a\[2Jb`)
	if view := u.form.View(); strings.Contains(view, "\x1b[2J") {
		t.Errorf("the view clears the screen: %q", view)
	}
}

func TestAPlainTableLinesUpWideCharacters(t *testing.T) {
	got := PlainTable(game.Table{Title: "Best", Headings: []string{"Name", "Score"}, Rows: [][]string{{"世界人", "120"}, {"Bo", "80"}}})
	if want := "Best\nName    Score\n世界人  120\nBo      80\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

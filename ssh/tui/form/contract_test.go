package form

import (
	"errors"
	"strings"
	"testing"

	"arcade/internal/game"
)

func TestALiveFormReportsEachChangeAndStaysOpen(t *testing.T) {
	u := newUser(t)
	u.show(&game.Dialog{
		Fields: game.Settings{
			{Name: "pace", Label: "Pace", Kind: game.Choice, Choices: []string{"s", "f", "x"}, ChoiceLabels: []string{"Slow", "Fast", "Absurd"}, Default: "s"},
		},
		Buttons: u.buttons("Name"),
		Change: func(form game.Values) error {
			if form["pace"] == "x" {
				return errors.New("that is too fast")
			}
			u.submitted = form
			return nil
		},
	})
	u.see(`< Slow >`)
	u.press("Enter")
	u.see(`< Fast >`)
	if u.submitted["pace"] != "f" || u.chosen != "" {
		t.Errorf("the form got %v, and %q was pressed", u.submitted, u.chosen)
	}
	u.press("Right")
	u.see(`(?s)< Absurd >.*That is too fast\.`)
}

func TestPresetsStandInOneRowAboveAList(t *testing.T) {
	u := newUser(t)
	buttons := u.buttons("Easy", "Hard", "Huge", "Race")
	buttons[0].Preset, buttons[1].Preset, buttons[2].Preset = true, true, true
	buttons[1].Selected, buttons[2].Detail = true, "Not ranked"
	u.show(&game.Dialog{List: true, Buttons: buttons})
	u.see(`\( \) Easy  \(\*\) Hard  \( \) Huge`)
	u.press("Right")
	u.see(`Not ranked`) // so the focus began on the preset in force
	u.press("Down")
	u.see(`> Race`)
	u.press("Up", "Right")
	u.see(`Not ranked`)
	u.press("Enter")
	if u.chosen != "Huge" {
		t.Errorf("%q was chosen", u.chosen)
	}
}

func TestARowOfATableIsPickedByKeyOrClick(t *testing.T) {
	for way, pick := range map[string]func(*user){
		"keys":  func(u *user) { u.press("Up"); u.see(`> Cy +70`); u.press("Enter") },
		"click": func(u *user) { u.click("70") },
	} {
		u := newUser(t)
		buttons := u.buttons("Close", "third row", "first row")
		buttons[1].Row, buttons[2].Row = 3, 1
		u.show(&game.Dialog{Buttons: buttons, Tables: []game.Table{
			{Headings: []string{"Name", "Score"}, Rows: [][]string{{"Ann", "90"}, {"Bo", "80"}}},
			{Headings: []string{"Name", "Score"}, Rows: [][]string{{"Cy", "70"}}},
		}})
		if strings.Contains(u.screen(), "third row") {
			t.Errorf("a row is also shown as a button:\n%s", u.screen())
		}
		pick(u)
		if u.chosen != "third row" {
			t.Errorf("by %s, %q was chosen", way, u.chosen)
		}
	}
}

func TestTheResultCardLeavesAllButTheLastRowsToTheBoard(t *testing.T) {
	u := newUser(t)
	u.show(&game.Dialog{
		ID: string(game.ResultPage), Headline: "1,220 points", Text: "Your best is 3,400.",
		Buttons: u.buttons("Play again", "Review", "Share", "Enter the world table"),
	})
	u.see(`(?s)1,220 points.*Your best.*\[ Play again \][^\n]*\[ Enter the world table \]`)
	const cardAndBar = 6
	if above := strings.Split(u.screen(), "\n")[:height-cardAndBar]; strings.TrimSpace(strings.Join(above, "")) != "" {
		t.Errorf("the card is not in the last %d rows:\n%s", cardAndBar, u.screen())
	}
}

package mahjongg

import (
	"slices"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestTheGameHasThreeButtonsOfItsOwnAndNoListOverEight(t *testing.T) {
	p, v := observe(t, gametest.Laptop, 1, nil)
	_, buttons := v.Menu()
	gametest.Expect(t, "the game's own buttons", len(buttons), 3)
	for _, button := range buttons[1:] {
		button.Do()
		if prompt, _ := p.Prompt(); prompt.Title != button.Label || len(prompt.Buttons) > 8 {
			t.Errorf("%s opens %q, with %d buttons", button.Label, prompt.Title, len(prompt.Buttons))
		}
		p.Dismiss()
	}
}

func TestMoreLeadsToRedoAndToTheLayouts(t *testing.T) {
	p := begin(t, 1, nil)
	write(p, "h5 e6 u ")
	p.Tap("Esc")
	p.PressEach("More", "This board", "Redo")
	p.ExpectDialog("")
	expectLeft(p, 142)
	p.Tap("Esc")
	p.PressEach("More", "Layouts")
	p.SeeInFront(layoutsHeading)
}

func TestEachPresetStartsARankedGameOnItsLayout(t *testing.T) {
	for label, want := range map[string]string{"Quick": "heart", "Tall": "koi", "Classic": "turtle"} {
		p := begin(t, 1, game.Values{layoutOption: "crab"})
		p.Tap("Esc")
		p.PressEach("New game", label)
		gametest.Expect(t, "the layout of "+label, rulesOf(p).board.ID, want)
		expectMark(p, game.Ranked)
	}
}

func TestATouchScreenIsOfferedTheBossScreenOnlyAfterAKey(t *testing.T) {
	for _, pressed := range []bool{false, true} {
		surface := gametest.Upright
		surface.KeyPressed = pressed
		offered := slices.ContainsFunc(extraChoices(surface), func(c choice) bool { return c.command == doBoss })
		gametest.Expect(t, "the boss screen is offered", offered, pressed)
	}
}

func TestTheSettingsKeyOpensTheArcadesPage(t *testing.T) {
	p := begin(t, 1, nil)
	p.Tap("F3")
	p.ExpectDialog("Settings")
}

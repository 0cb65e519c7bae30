package mahjongg

import (
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestALayoutRemovedOnTheTitleIsNoLongerDealt(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.PlainTerminal, player.Memory{})
	p.Offer("tiny_row.layout", []byte(tinyFile))
	p.Tap("Enter")
	write(p, "q y")

	p = gametest.NewPlayer(t, Game, gametest.PlainTerminal, p.Storage)
	write(p, "lr")
	p.Press("Tiny row", nil)
	p.Press("Yes", nil)
	write(p, "q")
	p.Begin()
	expectLeft(p, 144)
}

func TestPlayDealsTheHighlightedLayout(t *testing.T) {
	for _, surface := range []game.Surface{gametest.Laptop, gametest.PlainTerminal} {
		p := gametest.NewPlayer(t, Game, surface, player.Memory{})
		p.Offer("tiny_row.layout", []byte(tinyFile))
		p.Begin()
		expectLeft(p, 4)
	}
}

func TestALayoutKeepsItsAccentedName(t *testing.T) {
	for _, file := range []string{"Café.layout", "Cafe\u0301.layout"} {
		for surface, want := range map[game.Surface]string{gametest.Laptop: "Café 1", gametest.Terminal: "Café 1", gametest.PlainTerminal: "Cafe 1"} {
			var v *view
			p := gametest.NewPlayer(t, gametest.Observe(Game, &v), surface, player.Memory{})
			p.Offer(file, []byte(tinyFile))
			p.ExpectDialog("")
			p.Tap("Enter")
			if surface.Terminal {
				p.See(want)
			} else {
				gametest.Expect(t, "the status", v.status.board, want)
			}
		}
	}
}

func TestThePlayerIsToldOfANameThatCannotBeDrawn(t *testing.T) {
	p := gametest.NewPlayer(t, Game, gametest.Laptop, player.Memory{})
	p.Offer("Big 龍.layout", []byte(tinyFile))
	p.SeeInFront(`The name is "Big 龍"`, "question mark")
	p.Dismiss()
	p.Offer("omega.til", append([]byte("\xea tiles"), make([]byte, 33600-7)...))
	p.SeeInFront(`The name is "Ω tiles"`)
}

func TestTheChosenLayoutStaysInViewWhenTheWindowShrinks(t *testing.T) {
	p, v := observe(t, gametest.Upright, 1, game.Values{layoutOption: tallLayout})
	write(p, "l ")
	p.Canvas()
	p.Resize(gametest.Phone)
	p.Canvas()
	if list := &v.ui.layouts; !inside(list.cell(list.chosen), list.area) {
		t.Errorf("its card is at %v, outside %v", list.cell(list.chosen), list.area)
	}
}

package cli

import (
	"strings"
	"testing"

	"arcade/games/mahjongg"
	"arcade/internal/client/launch"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

func TestTheOriginalFlagsSetTheGameUp(t *testing.T) {
	const kept = "arcade record 1\ngame mahjongg\nrules 1\nseed 290\n"
	p := gametest.NewPlayer(t, mahjongg.Game, gametest.Terminal, player.Memory{"kept": kept, game.Profile: "arcade mahjongg profile 1\nwon 290\n"})
	var request launch.Request
	for _, flag := range strings.Fields("-n -Y -m -c1 -D14 -h -LI -t5 -f -R") {
		if err := readFlag(flag, false, &request); err != nil {
			t.Fatal(flag, err)
		}
	}
	for _, apply := range append(request.Before, request.Instead) {
		apply(p.Client)
	}
	for name, want := range (game.Values{"confirm": "off", "mouse": "on", "background": "navy", "cursor": "yellow", "display": "inverse"}) {
		if got := p.Preferences()[name]; got != want {
			t.Errorf("%s is %s, not %s", name, got, want)
		}
	}
	if !strings.Contains(p.Screen(), "Board 290  144") {
		t.Errorf("the saved game is not on show, free of the usual statistics:\n%s", p.Screen())
	}
	p.Type("n", "Enter")
	if !strings.Contains(p.Screen(), "Board 291  144 tiles  5:00 left") {
		t.Errorf("the next board is not timed:\n%s", p.Screen())
	}
}

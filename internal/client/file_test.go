package client_test

import (
	"slices"
	"testing"

	"arcade/games/quix"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

// A fileTaker notes the files that it is given, and asks for one on any other input.
type fileTaker struct {
	game.View
	host  game.Host
	taken *[]string
}

func (v fileTaker) Input(in game.Input) {
	if in.Event == game.File {
		*v.taken = append(*v.taken, in.Name+": "+string(in.Data))
	} else {
		v.host.(game.StorageHost).PickFile()
	}
}

type fileKind game.FileKind

func (k fileKind) Files() game.FileKind { return game.FileKind(k) }

func playerWithFiles(t *testing.T, kind game.FileKind) (*gametest.Player, *[]string) {
	g, taken := *quix.Game, new([]string)
	g.Extras = fileKind(kind)
	g.NewTitle = func(h game.Host) game.View { return fileTaker{quix.Game.NewTitle(h), h, taken} }
	g.NewView = func(r game.Rules, h game.Host) game.View { return fileTaker{quix.Game.NewView(r, h), h, taken} }
	return gametest.NewPlayer(t, &g, gametest.Laptop, player.Memory{}), taken
}

func TestAFileReachesTheViewInEveryPhase(t *testing.T) {
	p, taken := playerWithFiles(t, game.FileKind{Extension: ".txt", MaxBytes: 10})
	p.Offer("title.txt", []byte("a"))
	for !p.Mode().Watched() {
		p.Pass(1000)
	}
	p.Offer("demo.txt", []byte("b"))
	if p.Mode().Watched() {
		t.Error("the demo goes on after a file")
	}
	p.Begin()
	p.Offer("play.txt", []byte("c"))
	p.Show(game.MenuPage)
	p.Offer("menu.txt", []byte("d"))
	if want := []string{"title.txt: a", "demo.txt: b", "play.txt: c", "menu.txt: d"}; !slices.Equal(*taken, want) {
		t.Errorf("the view took %q, want %q", *taken, want)
	}
	if p.Phase() != game.Paused {
		t.Errorf("a file ended the pause: the phase is %s", p.Phase())
	}
}

func TestAGameThatDeclaresNoFilesGetsNone(t *testing.T) {
	p, taken := playerWithFiles(t, game.FileKind{})
	p.Offer("a.txt", nil)
	if len(*taken) > 0 {
		t.Errorf("the view took %q", *taken)
	}
}

func TestAViewCanAskForThePicker(t *testing.T) {
	p, _ := playerWithFiles(t, game.FileKind{Extension: ".txt", MaxBytes: 10})
	if p.News()&cabinet.PickFile != 0 {
		t.Fatal("the picker opens unasked")
	}
	p.Type("x")
	if p.News()&cabinet.PickFile == 0 {
		t.Error("the front end is not told to open the picker")
	}
}

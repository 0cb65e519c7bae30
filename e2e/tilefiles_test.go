package e2e

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcade/games/mahjongg/tile"
)

func (b tileTab) readsFilesAsTheGameDoes(t *testing.T) {
	b.openMaker()
	noise := make([]byte, 60*800)
	rand.NewChaCha8([32]byte{}).Read(noise)
	startingWith := func(start string) []byte { return append([]byte(start), noise[len(start):33600]...) }

	for name, file := range map[string][]byte{
		"tiles.til":   append(startingWith("\x00\x12"), 0x1a),
		"bmx-1.til":   append(startingWith("BMX\x07 1\xab"+strings.Repeat("\x00", 14)), make([]byte, 64)...),
		"münchen.til": slices.Concat(startingWith("M\x81nchen              "), noise[33600:]),
	} {
		b.drop("main", "SET.TIL", file)
		b.clickInDialog("Read the whole set")
		if !bytes.Equal(b.export(name).Bytes(), file) {
			t.Errorf("%s is not exported as it came", name)
		}
	}

	before := b.draft().Bytes()
	for _, file := range [][]byte{
		nil, noise[:1000], noise[:33599], make([]byte, 1<<20), bytes.Repeat([]byte("Read me.\r\n"), 4000),
		startingWith("PK\x03\x04"), startingWith("\x89PNG\r\n"), startingWith("MZ\x00\x01"),
	} {
		_, err := tile.Parse(file)
		b.drop("main", "<b>.til", file)
		b.shows("[data-problem]", "<b>.til was not opened: "+err.Error())
	}
	b.screenshot("tile-maker-refusal")
	b.click("Undo")
	b.click("Redo")
	b.press("n", "麻")
	b.shows("[data-problem]", "no way to write 麻")
	if !bytes.Equal(b.draft().Bytes(), before) {
		t.Error("what was refused changed the set")
	}
}

func (b tileTab) losesNothingStored(t *testing.T) {
	store := func(text string) { b.run(fmt.Sprintf(`localStorage.setItem("arcade:mahjongg:draft", %q)`, text)) }
	b.openMaker()
	store("arcade tiles 2\nnew")
	b.press("h")
	b.shows("[data-problem]", "newer release")
	if got := b.stored("mahjongg", "draft"); got != "arcade tiles 2\nnew" {
		t.Errorf("a newer release's draft became %.20q", got)
	}

	store("damaged")
	b.readFrom("Blank", "Read the whole set")
	if got := b.stored("mahjongg", "draft-aside-1"); got != "damaged" {
		t.Errorf("a damaged draft was set aside as %.20q", got)
	}

	other := tileTab{b.another(), b.site}
	other.openMaker()
	other.press("c", " ")
	b.shows("[data-position]", "red")

	other.run(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)
	other.press("e", " ")
	other.shows("[data-problem]", "Export your work")
	if got := other.export("blank.til").Tile(1)[17][21]; got != tileYellow {
		t.Errorf("with storage full, the exported dot has colour %d", got)
	}
}

func (b tileTab) takesASetInTheGame(t *testing.T) {
	setOf := func(name string, colours byte) []byte {
		file := append(bytes.Repeat([]byte{colours}, 33600), 0x1a)
		copy(file, name+strings.Repeat("\x00", 21-len(name)))
		return file
	}
	b.openSaved(b.site, "mahjongg", boardZero)
	b.click("Play")
	b.state("playing")

	b.click("Menu")
	b.click("More")
	b.click("Extras")
	b.pick("Load a tile set", "PINK.TIL", setOf("Pink", 0xdd))
	b.said("Pink")
	b.reload()
	b.state("paused")
	b.click("Play")
	b.until(magentaOnShow)

	b.drop(".stage", "short.til", make([]byte, 20000))
	b.shows("[data-game] dialog", "it has 20000 bytes, and 42 tiles take 33600")
	b.click("Close")
	b.until(magentaOnShow)

	grey := setOf("Grey", 0x77)
	b.drop(".stage", "grey.til", grey)
	b.until("!" + magentaOnShow)
	if kept, err := tile.Decode(b.stored("mahjongg", "tiles")); err != nil || !bytes.Equal(kept.Bytes(), grey) {
		t.Errorf("the dropped file is not kept as it came: %v", err)
	}
}

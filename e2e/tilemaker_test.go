package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"arcade/games/mahjongg/tile"
)

// The parts share one browser, and one visit to a server that is then stopped.
func TestTileSetsOffline(t *testing.T) {
	t.Parallel()
	first := newTab(t)
	site := first.goOffline()
	for _, part := range []struct {
		name string
		test func(tileTab, *testing.T)
	}{
		{"a tile is drawn, exported and played with", tileTab.drawsExportsAndPlays},
		{"each tool draws its shape", tileTab.drawsWithEachTool},
		{"the keyboard draws, and moves the face inside its border", tileTab.drawsAndMovesByKeyboard},
		{"a refused name leaves the former one", tileTab.keepsItsNameWhenAnotherIsRefused},
		{"an open game picks up a new set", tileTab.handsASetToAnOpenGame},
		{"a finger draws", tileTab.drawsByTouch},
		{"files are read as the game reads them", tileTab.readsFilesAsTheGameDoes},
		{"nothing that is stored is lost", tileTab.losesNothingStored},
		{"the game takes a set by picker or drop, and keeps it", tileTab.takesASetInTheGame},
	} {
		t.Run(part.name, func(t *testing.T) {
			first.run(`localStorage.clear()`)
			part.test(tileTab{openTab(t, first.ctx), site}, t)
		})
	}
}

func (b tileTab) drawsExportsAndPlays(t *testing.T) {
	b.openSaved(b.site, "mahjongg", boardZero)
	b.click("Play")
	b.state("playing")
	b.until("!" + magentaOnShow)

	b.openMaker()
	b.screenshot("tile-maker")
	b.click("Tile 2")
	b.click("magenta")
	b.pull("Box", 0, 0, 39, 39)
	b.press("n", "C", "a", "f", "é", " ", "2", "Enter")
	b.reload()
	b.shows("[data-slot]", "Tile 2")

	set := b.export("café-2.til")
	if set.Name() != "Café 2" || len(set.Bytes()) != 33600 {
		t.Errorf("the file is named %q, and has %d bytes", set.Name(), len(set.Bytes()))
	}
	for number := 1; number <= tile.Count; number++ {
		want := *tile.Standard().Tile(number)
		if number == 2 {
			want = drawnOn(5, 1, strings.Repeat(strings.Repeat("d", 34)+" ", 34))
		}
		if *set.Tile(number) != want {
			t.Errorf("tile %d is not as it was drawn", number)
		}
	}

	b.click("Play with it")
	b.state("paused")
	b.click("Play")
	b.state("playing")
	b.until(magentaOnShow)
	b.screenshot("tile-maker-played")
	if b.stored("mahjongg", "tiles") != tile.Encode(set) {
		t.Error("the game does not have the set that was exported")
	}
}

func (b tileTab) keepsItsNameWhenAnotherIsRefused(t *testing.T) {
	b.startBlank()
	b.press("n", "S", "ã", "o", " ", "P", "a", "u", "l", "o", "Enter")
	b.shows("[data-problem]", "The name is not changed")
	if got := b.draft().Name(); got != "Blank" {
		t.Errorf("the set is named %q", got)
	}
	b.until(`document.querySelector("[data-name]").value === "Blank"`)
}

func (b tileTab) handsASetToAnOpenGame(*testing.T) {
	b.openSaved(b.site, "mahjongg", boardZero)
	maker := tileTab{b.another(), b.site}
	maker.openMaker()
	maker.click("Tile 2")
	maker.click("magenta")
	maker.pull("Box", 0, 0, 39, 39)
	maker.click("Play with it")
	maker.state("paused")

	tileCall(b, page.BringToFront, cdp.Empty{})
	b.click("Play")
	b.state("playing")
	b.until(magentaOnShow)
}

func (b tileTab) drawsWithEachTool(t *testing.T) {
	b.startBlank()
	b.click("red")
	for _, c := range []struct {
		tool                   string
		fromX, fromY, toX, toY int
		picture                string // from 10,10
	}{
		{"Dot", 10, 10, 13, 10, "cccc"},
		{"Line", 13, 10, 10, 13, "...c ..c. .c.. c..."},
		{"Rectangle", 13, 12, 10, 10, "cccc c..c cccc"},
		{"Box", 10, 12, 13, 10, "cccc cccc cccc"},
		// A radius of four columns is three rows, as pixels are taller than wide.
		{"Circle", 14, 13, 18, 13, "...ccc... .cc...cc. c.......c c.......c c.......c .cc...cc. ...ccc..."},
		{"Filled circle", 14, 13, 14, 10, "..ccccc.. .ccccccc. ccccccccc ccccccccc ccccccccc .ccccccc. ..ccccc.."},
	} {
		b.pull(c.tool, c.fromX, c.fromY, c.toX, c.toY)
		b.wantTile(c.tool, 1, drawnOn(10, 10, c.picture))
		b.click("Undo")
		b.wantTile("Undo after "+c.tool, 1, drawnOn(0, 0, ""))
	}

	// An arch, open at the bottom, with a pocket on its right that lies below its way in.
	arch := drawnOn(10, 10, "0000000 0.....0 0...0.0 0...000")
	b.drop("main", "arch.til", arch.Bytes())
	b.clickInDialog("Tile 1")
	b.pull("Fill up", 12, 13, 12, 13)
	b.wantTile("Fill up", 1, drawnOn(10, 10, "0000000 0ccccc0 0ccc0.0 0ccc000"))
	b.click("yellow")
	b.pull("Fill", 12, 11, 12, 11)
	b.wantTile("Fill", 1, drawnOn(10, 10, "0000000 0eeeee0 0eee0.0 0eee000"))

	b.click("Save to a slot")
	b.screenshot("tile-maker-slots")
	b.clickInDialog("Tile 42")
	b.wantTile("Save to a slot", 42, *b.draft().Tile(1))
	b.readFrom("World flags", "Tile 17")
	b.wantTile("Read", 42, *tile.Flags().Tile(17))
	b.readFrom("Flag template", "Tile 1")
	b.wantTile("Read the template", 42, *tile.Template())

	b.pull("Pick", 2, 20, 2, 20)
	b.do(chromedp.MouseClickXY(b.middle(`document.querySelector("[data-face-only]")`)))
	b.pull("Box", 0, 0, 39, 39)
	if got := b.draft().Tile(42); got[39][0] != 7 || got[0][3] != 0 {
		t.Errorf("a box over the sides, in their own grey: a side is colour %d, and the transparent corner %d", got[39][0], got[0][3])
	}
}

func (b tileTab) drawsAndMovesByKeyboard(t *testing.T) {
	b.startBlank()
	// The cursor starts at 21,17.
	b.press("c", " ", "ArrowRight", "l", "e", " ", "ArrowDown", "ArrowDown", " ", " ", "ArrowLeft", "Escape")
	b.wantTile("a dot, a line and one given up", 1, drawnOn(21, 17, "ce .e .e"))

	// The picture is in the top left corner of the face, which has a dot in its border.
	withBorder := func(left, top int, picture string) tile.Tile {
		t := drawnOn(left, top, picture)
		t[34][5] = tileMagenta
		return t
	}
	start := withBorder(6, 2, "cee c..")
	b.pick("Open .til", "corner.til", start.Bytes())
	b.clickInDialog("Tile 1")
	const shift = 8
	for _, c := range []struct {
		key       string
		modifiers int64
		want      tile.Tile
	}{
		{"h", 0, withBorder(35, 2, "eec ..c")},
		{"v", 0, withBorder(6, 32, "c.. cee")},
		{"t", 0, withBorder(36, 2, "cc .e .e")},
		{"ArrowRight", shift, withBorder(7, 2, "cee c..")},
		{"ArrowDown", shift, withBorder(6, 3, "cee c..")},
		{"ArrowLeft", shift, withBorder(6, 2, "ee")},
		{"ArrowUp", shift, withBorder(6, 2, "c")},
	} {
		tileCall(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: c.key, Modifiers: c.modifiers})
		b.wantTile(c.key, 1, c.want)
		b.press("z")
	}
	b.press("PageDown", "y")
	b.shows("[data-slot]", "Tile 1")
	b.wantTile("Redo", 1, withBorder(6, 2, "c"))
}

func (b tileTab) drawsByTouch(t *testing.T) {
	b.asPhone()
	b.openMaker()
	b.screenshot("tile-maker-phone")
	b.readFrom("Blank", "Read the whole set")
	b.tap("red")
	b.tap("Rectangle")
	b.until(`document.querySelector("[data-tool=rectangle]").ariaPressed === "true"`)
	touch := func(kind input.DispatchTouchEventType, x, y int) {
		finger := new(input.TouchPoint)
		finger.X, finger.Y = b.pixel(x, y)
		tileCall(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{finger}})
	}
	touch(input.DispatchTouchEventTypeTouchStart, 10, 10)
	touch(input.DispatchTouchEventTypeTouchMove, 13, 14)
	touch(input.DispatchTouchEventTypeTouchEnd, 13, 14)
	b.shows("[data-position]", "x 13, y 14: red")
	b.wantTile("a finger's rectangle", 1, drawnOn(10, 10, "cccc c..c c..c c..c cccc"))
	b.screenshot("tile-maker-phone-drawn")
	if eval[bool](b.tab, `document.documentElement.scrollWidth > 390`) {
		t.Error("the page is wider than the phone")
	}
}

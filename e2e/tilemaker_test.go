package e2e

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"arcade/games/mahjongg/tile"
	"arcade/internal/poll"
)

// A tileTab is a tab that draws tiles, and passes files to pages and back.
type tileTab struct {
	*tab
	site string
}

// Some of the sixteen colours.
const (
	tileMagenta = 0xd
	tileYellow  = 0xe
)

// boardZero has the two of dots on top.
const boardZero = "arcade record 1\ngame mahjongg\nrules 1\nseed 0\n\n100 hint\n"

func tileCall[P, R any](b tileTab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, params); err != nil {
		b.t.Fatal(err)
	}
}

func (b tileTab) openMaker() {
	b.t.Helper()
	b.open(b.site + "mahjongg/tile-maker/")
	b.until(`document.activeElement.matches(".editor")`)
}

// startBlank opens the Tile Maker on a blank set.
func (b tileTab) startBlank() {
	b.t.Helper()
	b.openMaker()
	b.readFrom("Blank", "Read the whole set")
}

func (b tileTab) readFrom(set, button string) {
	b.t.Helper()
	b.click("Read a tile or set")
	b.run(fmt.Sprintf(`const list = document.querySelector("dialog select"); list.value = %q; list.dispatchEvent(new Event("change"))`, set))
	b.clickInDialog(button)
}

func (b tileTab) clickInDialog(name string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.middle(strings.Replace(named(name), `"button, a"`, `"dialog[open] button"`, 1))))
}

// pixel returns where the middle of one of the tile's pixels is in the window.
func (b tileTab) pixel(x, y int) (float64, float64) {
	b.t.Helper()
	b.middle(`document.querySelector(".editor")`)
	at := eval[[2]float64](b.tab, fmt.Sprintf(`(r => [r.x + r.width * %d.5 / 40, r.y + r.height * %d.5 / 40])(document.querySelector(".editor").getBoundingClientRect())`, x, y))
	return at[0], at[1]
}

// pull chooses a tool, and drags the mouse from one pixel to another.
func (b tileTab) pull(tool string, fromX, fromY, toX, toY int) {
	b.t.Helper()
	b.click(tool)
	event := input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMousePressed, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1}
	event.X, event.Y = b.pixel(fromX, fromY)
	tileCall(b, input.DispatchMouseEvent, event)
	event.X, event.Y = b.pixel(toX, toY)
	for _, event.Type = range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMouseMoved, input.DispatchMouseEventTypeMouseReleased} {
		tileCall(b, input.DispatchMouseEvent, event)
	}
}

func (b tileTab) fileOf(name string, data []byte) string {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		b.t.Fatal(err)
	}
	return path
}

// pick clicks a button that must open the file picker, and chooses a file in it.
func (b tileTab) pick(button, name string, data []byte) {
	b.t.Helper()
	b.pickBy(chromedp.MouseClickXY(b.middle(named(button))), name, data)
}

// pickBy is pick for any click.
func (b tileTab) pickBy(click chromedp.Action[chromedp.Void], name string, data []byte) {
	b.t.Helper()
	b.awaitTurn("")
	tileCall(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	opened, err := chromedp.Run(ctx, chromedp.WaitEvent(page.FileChooserOpened, func(page.EventFileChooserOpened) bool { return true }, click))
	if err != nil {
		b.t.Fatalf("no picker opened for %s: %v", name, err)
	}
	tileCall(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{b.fileOf(name, data)}, BackendNodeID: opened.BackendNodeID})
}

func (b tileTab) drop(selector, name string, data []byte) {
	b.t.Helper()
	event := input.DispatchDragEventParams{Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{b.fileOf(name, data)}, DragOperationsMask: 1}}
	event.X, event.Y = b.middle(fmt.Sprintf(`document.querySelector(%q)`, selector))
	for _, event.Type = range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		tileCall(b, input.DispatchDragEvent, event)
	}
}

// export returns the set in the file that the Tile Maker saves, which must have that name.
func (b tileTab) export(name string) *tile.Set {
	b.t.Helper()
	dir := b.t.TempDir()
	tileCall(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	b.click("Export .til")
	var set *tile.Set
	var err error
	if !poll.Until(patience, func() bool {
		var file []byte
		if file, err = os.ReadFile(filepath.Join(dir, name)); err == nil {
			set, err = tile.Parse(file)
		}
		return err == nil
	}) {
		b.t.Fatalf("%s was not exported: %v", name, err)
	}
	return set
}

// draft returns the set that the Tile Maker has stored.
func (b tileTab) draft() *tile.Set {
	b.t.Helper()
	set, err := tile.Decode(b.stored("mahjongg", "draft"))
	if err != nil {
		b.t.Fatal(err)
	}
	return set
}

// drawnOn returns a blank tile with a picture on it, in which each pixel is a
// colour's hexadecimal digit or a full stop.
func drawnOn(left, top int, picture string) tile.Tile {
	t := *tile.Blank().Tile(1)
	for y, row := range strings.Fields(picture) {
		for x, digit := range row {
			if digit != '.' {
				t[top+y][left+x] = uint8(strings.IndexRune("0123456789abcdef", digit))
			}
		}
	}
	return t
}

func (b tileTab) wantTile(what string, number int, want tile.Tile) {
	b.t.Helper()
	if got := b.draft().Tile(number); *got != want {
		var sides strings.Builder
		for y := range tile.Size {
			for _, row := range [][tile.Size]uint8{got[y], want[y]} {
				for _, colour := range row {
					sides.WriteByte("0123456789abcde."[colour])
				}
				sides.WriteString("  ")
			}
			sides.WriteString("\n")
		}
		b.t.Errorf("%s: tile %d is as on the left, want as on the right\n%s", what, number, &sides)
	}
}

func (b tileTab) shows(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q).innerText.includes(%q)`, selector, text))
}

// magentaOnShow is a script for whether the game shows at least a face's worth of magenta.
const magentaOnShow = `(canvas => {
	const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
	return data.filter((red, i) => i % 4 === 0 && red > 200 && data[i + 1] < 60 && data[i + 2] > 200).length >= 1000;
})(document.querySelector(".stage canvas"))`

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

	b.press("F3")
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

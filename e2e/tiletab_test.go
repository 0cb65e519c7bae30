package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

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
		file, err = os.ReadFile(filepath.Join(dir, name))
		if err == nil {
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

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	figurePlayer   = `document.querySelector("[data-figure]")`
	figurePosition = `document.querySelector("[data-position]")`
	figureCanvas   = `document.querySelector("[data-figure] canvas").toDataURL()`
	// gameStorage is all that is stored for Quix but the lessons.
	gameStorage = `JSON.stringify(Object.entries(localStorage).filter(([key]) => /^arcade:quix:(?!lessons)/.test(key)).sort())`
)

func figureSays(text string) string {
	return fmt.Sprintf(`%s?.innerText.includes(%q)`, figurePlayer, text)
}

// figureSite has a game, a figure and two lessons. The second lesson is on a page of its own.
func figureSite(t *testing.T) string {
	figure := func(headers string) string {
		return "```arcade\narcade record 1\ngame quix\nrules 1\nseed 42\noption speed slow\nalt A field.\n" + headers + "\n```\n\n"
	}
	const lesson = "advice Leave the edge, and go up into the field.\ngoal line >= 1\nfail played left: That is along the edge.\nsolution 0 up"
	dir := t.TempDir()
	for name, text := range map[string]string{
		"site.yaml": "games: [quix]\n",
		"quix/index.md": "# Quix\n\n<!-- arcade: game quix -->\n\n" + figure("caption A box.\n\n0 up\n300 right\n600 down\n2000 end") +
			figure("caption First step\n"+lesson),
		"quix/more.md": "# More\n\n" + figure("caption Second step\n"+lesson),
	} {
		writeFile(t, filepath.Join(dir, "content", name), text)
	}
	build := exec.Command(binary(t), "build", "--compress=false")
	build.Dir = dir
	if r := runCommand(t, build, ""); r.status != 0 {
		t.Fatal(r.stderr)
	}
	return filepath.Join(dir, "public")
}

func TestAFigurePlaysWhereItStands(t *testing.T) {
	t.Parallel()
	site := figureSite(t)
	d, b := deploy(t, site), newTab(t)
	b.beforeLoad(`delete Navigator.prototype.serviceWorker`) // which fetches every file for itself
	d.change(site, func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Cache-Control", "no-store")
		return false
	})
	b.open(d.url + "quix/")
	b.state("ready")
	b.click("Play")
	b.press("ArrowUp")
	b.click("Pause")
	b.state("paused")
	stored := eval[string](b, gameStorage)
	b.until("!" + figurePlayer)

	b.click("Play from here")
	b.until(figureSays("Make a move to take over"))
	b.screenshot("figure-desktop")
	picture := eval[string](b, figureCanvas)
	b.click("Step back")
	b.until(figurePosition + `.value == ` + figurePosition + `.max - 1`)
	b.run(figurePosition + `.value = 0; ` + figurePosition + `.dispatchEvent(new Event("input"))`)
	b.until(fmt.Sprintf(`%s.value == 0 && %s !== %q`, figurePosition, figureCanvas, picture))
	b.click("Watch")
	b.until(figurePosition + `.value === ` + figurePosition + `.max`)
	b.press("ArrowLeft")
	b.until(figureSays("You are playing"))
	b.click("Reset")
	b.until(figureSays("Make a move to take over"))

	b.do(emulateMedia("print"))
	b.until(`[...document.querySelectorAll("figure img")].every(e => e.checkVisibility()) && !` + figurePlayer + `.checkVisibility()`)
	b.do(emulateMedia("screen"))

	b.click("Try it")
	b.until(figureSays("Your move"))
	b.until(`document.querySelector("figure img").checkVisibility()`) // the first figure is a picture again
	b.press("ArrowLeft")
	b.until(figureSays("That is along the edge."))
	b.screenshot("lesson-desktop")
	b.click("Close")
	b.until("!" + figurePlayer)

	if now := eval[string](b, gameStorage); now != stored || !strings.Contains(now, "arcade:quix:save") {
		t.Errorf("the storage was\n%s\nand is now\n%s", stored, now)
	}
	if downloads := strings.Count(strings.Join(d.change(site, nil), " "), ".wasm"); downloads != 1 {
		t.Errorf("the module was fetched %d times", downloads)
	}

	// The picture's own link is the released one.
	b.open(eval[string](b, `document.querySelector("figure a").href`))
	b.state("paused")
	b.until(named("practice"))
}

func TestLessonsAreTakenOnAPhoneOffline(t *testing.T) {
	t.Parallel()
	url, stop := host(t, figureSite(t))
	b := newTab(t).asPhone()
	b.open(url + "quix/play/")
	b.until(`document.documentElement.dataset.offline === "ready"`)
	stop()
	b.state("ready")
	b.tapEach("Menu", "How to play", "Next lesson")
	b.until(figureSays("First step") + ` && "full" in ` + figurePlayer + `.dataset`)
	b.screenshot("lesson-phone")
	x, y := b.middle(figurePlayer + `.querySelector(".stage")`)
	b.awaitTurn("", x, y)
	b.stroke([4]float64{x, y, -80, 0}) // an upright phone turns the field, so this is into it
	b.until(figureSays("Passed"))
	b.screenshot("passed-phone")
	b.tap("Next lesson")
	b.until(`location.pathname.endsWith("/more/") && ` + figureSays("Second step"))
	b.leave("history.back()")
	b.until(`location.pathname.endsWith("/more/") && !` + figurePlayer + ` && document.querySelector("figure img").checkVisibility()`)

	b.open(url + "quix/#lesson-first-step")
	b.until(`document.querySelector(".passed").checkVisibility() && !` + figurePlayer)
	b.screenshot("still-phone")
	b.tap("Play from here")
	b.until(figureSays("Make a move to take over"))
	b.screenshot("figure-phone")
}

func TestAFigureStaysAPictureWithoutScriptsAndWithReducedMotion(t *testing.T) {
	t.Parallel()
	url, _ := host(t, figureSite(t))
	showPictures := func(b *tab, wantButtons int) {
		t.Helper()
		b.open(url + "quix/")
		for i := range 2 {
			picture := fmt.Sprintf(`document.querySelectorAll("figure img")[%d]`, i)
			b.run(picture + `.scrollIntoView()`)
			b.until(picture + `.naturalWidth > 0 && ` + picture + `.checkVisibility() && !` + figurePlayer)
		}
		if got := eval[int](b, `[...document.querySelectorAll("figure .button")].filter(e => e.checkVisibility()).length`); got != wantButtons {
			t.Errorf("the figures show %d buttons, want %d", got, wantButtons)
		}
	}

	b := newTab(t)
	b.reduceMotion()
	showPictures(b, 2)
	b.click("Play from here")
	b.until(figureSays("Make a move to take over") + ` && ` + figurePosition + `.value === ` + figurePosition + `.max`)

	b = b.another()
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	showPictures(b, 0)
}

func emulateMedia(media string) chromedp.Action[chromedp.Void] {
	return func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media})
		return chromedp.Void{}, err
	}
}

func TestAManualsGameKeepsStillUntilTheReaderTurnsToIt(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	b.open(url + "quix/")
	b.state("ready")
	b.until(`document.documentElement.dataset.offline === "ready"`) // by when the page has settled
	const moves = `(async () => {
		const picture = () => document.querySelector("[data-game] canvas").toDataURL(), before = picture();
		for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
		return picture() !== before;
	})()`
	if eval[bool](b, moves) {
		t.Error("the title moves while the manual is being read")
	}
	x, y := b.middle(`document.querySelector("[data-game] .stage")`)
	b.mouse(input.DispatchMouseEventParams{Type: "mouseMoved", X: x, Y: y})
	eval[bool](b, moves) // the first picture after the still one
	if !eval[bool](b, moves) {
		t.Error("the title keeps still although the pointer is on it")
	}
}

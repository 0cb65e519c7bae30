package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// beforeLoad has a script run before each page's own.
func (b *tab) beforeLoad(script string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.t.Fatal(err)
	}
}

// recorded waits for the saved game of Quix to match a regular expression.
func (b *tab) recorded(pattern string) {
	b.t.Helper()
	b.until(`/` + pattern + `/.test(localStorage.getItem("arcade:quix:save"))`)
}

// quixTab opens a page of the site with calmQuix saved, and resumes it.
func quixTab(t *testing.T, place string, prepare ...func(*tab)) (b *tab, url string) {
	b = newTab(t)
	url, _ = host(t, plainSite(t))
	for _, step := range prepare {
		step(b)
	}
	b.openSaved(url, "quix", calmQuix)
	b.open(url + place)
	b.state("paused")
	b.click("Play")
	b.state("playing")
	return b, url
}

func TestKeysBelongToTheGameOnlyWhileItHasTheFocus(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/")
	b.run(`window.before = scrollY; window.taken = []; addEventListener("keydown", e => taken.push(e.defaultPrevented))`)
	b.press("ArrowLeft", " ", "ArrowDown")
	if !eval[bool](b, `taken.length === 3 && taken.every(Boolean) && scrollY === before`) {
		t.Error("the page got keys that were meant for the game")
	}
	for presses := 0; eval[bool](b, `document.activeElement.closest("[data-game]") !== null`); presses++ {
		b.press("Tab")
		if presses > 12 {
			t.Fatal("Tab does not leave the game")
		}
	}
	b.state("paused")
	saved := b.stored("quix", "save")
	b.press("ArrowRight", "ArrowDown")
	if eval[bool](b, `taken.at(-1)`) || b.stored("quix", "save") != saved {
		t.Error("the game took a key without having the focus")
	}
}

func TestWASDGoesByPlaceOnAZERTY(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/play/")
	b.key("q", "KeyA", true) // where Q would otherwise end the game
	b.key("q", "KeyA", false)
	b.recorded(`\d+ left\n`)
}

func TestAHiddenTabPausesAndSaves(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/play/")
	b.run(`Object.defineProperty(document, "hidden", {value: true}); document.dispatchEvent(new Event("visibilitychange"))`)
	b.state("paused")
	b.recorded(`\d+ pause\n$`)
}

func TestAKeyIsRedefinedAndRemembered(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/play/")
	b.press("?")
	b.click("Change the keys")
	b.click("Left")
	b.press("j")
	b.until(`document.querySelector("dialog").innerText.includes("J, Left")`)
	b.reload()
	b.state("paused")
	b.press("Enter", "j")
	b.recorded(`\d+ left\n`)
}

func TestAGamepadPlaysAndWorksTheMenu(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/play/", func(b *tab) {
		b.beforeLoad(`window.pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
			navigator.getGamepads = () => [pad];
			const frames = async () => { await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame) };
			window.push = async (i) => { pad.buttons[i].pressed = true; await frames(); pad.buttons[i].pressed = false; await frames() }`)
	})
	b.run(`pad.axes[0] = 1`)
	b.recorded(`\d+ right\n`)
	const a, start, down = "0", "9", "13"
	b.run(`pad.axes[0] = 0; for (const button of [` + strings.Join([]string{start, down, down, down, down, down, a}, ",") + `]) await push(button)`)
	b.until(`document.querySelector("dialog h2").textContent === "Settings"`)
}

func TestASwipeSteers(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/play/")
	x, y := b.middle(`document.querySelector("canvas")`)
	b.do(chromedp.DragAndDropXY(x, y, x-120, y+10, 6))
	b.recorded(`\d+ left\n`)
}

func TestFullScreen(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/")
	b.click("Full screen")
	b.until(`document.fullscreenElement?.dataset.game === "quix" && document.querySelector("canvas").clientHeight > 0.75 * innerHeight`)
	b.state("playing")
	b.click("Exit full screen")
	b.until(`!document.fullscreenElement`)
	b.state("paused")
}

func TestEveryDotIsTheSameSizeAtAnyDensity(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	b.open(url)
	b.run(`localStorage.setItem("arcade:quix:settings", "arcade settings 1\npreference look characters\n")`)
	b.open(url + "quix/play/")
	b.state("ready")
	for _, screen := range []struct {
		width, height int64
		density       float64
	}{{390, 844, 3}, {844, 390, 2.625}, {1366, 768, 1}, {1440, 900, 2}, {1111, 777, 1.25}} {
		b.do(chromedp.EmulateViewport(screen.width, screen.height, chromedp.EmulateScale(screen.density)))
		b.press("x") // which keeps the demo off
		// In characters, Quix's title is 312x208. It fills the stage, from a whole multiple of itself, and is never smoothed upwards.
		b.until(`(() => { const c = document.querySelector("canvas"), box = c.getBoundingClientRect(), stage = c.parentElement.getBoundingClientRect();
			const scale = box.width * devicePixelRatio / 312, fill = Math.max(box.width / stage.width, box.height / stage.height);
			return fill > 0.93 && fill < 1.005 && c.width % 312 === 0 && (c.style.imageRendering === "pixelated" ? Math.abs(scale - Math.round(scale)) < 0.01 : c.width / 312 >= scale) })()`)
	}
}

func TestADamagedSaveIsSetAsideInTheBrowser(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	const damaged = calmQuix + "\n0 <img src=x onerror=alert(1)>\n"
	b.open(url)
	b.run("localStorage.setItem('arcade:quix:save', `" + damaged + "`)")
	b.open(url + "quix/")
	b.state("ready")
	b.click("Play")
	b.state("playing")
	notice := eval[string](b, `document.querySelector(".notice").textContent`)
	if !strings.Contains(notice, `line 8: unknown move "<img src=x`) || b.stored("quix", "save-aside-1") != damaged {
		t.Errorf("the notice is %q, and set aside is %q", notice, b.stored("quix", "save-aside-1"))
	}
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	t.Parallel()
	for name, sabotage := range map[string]string{
		"full":   `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
		"denied": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.beforeLoad(sabotage)
			url, _ := host(t, plainSite(t))
			b.open(url + "quix/")
			b.click("Play")
			b.state("playing")
			b.until(`/saved.*storage/.test(document.querySelector(".notice").textContent)`)
		})
	}
}

func TestPlayAsksToKeepStorageAndTheScreenAwake(t *testing.T) {
	t.Parallel()
	b, _ := quixTab(t, "quix/play/", func(b *tab) {
		b.beforeLoad(`navigator.storage.persist = async () => (window.persisted = true);
			navigator.wakeLock.request = async () => { window.awake = true; return { release() { window.awake = false } } }`)
	})
	b.until(`window.awake`)
	if eval[bool](b, `window.persisted === true`) {
		t.Error("storage was asked for as play began, when Firefox's question would cover the game")
	}
	b.press("Escape")
	b.until(`window.persisted && window.awake === false`)
}

func TestATopScoreIsNamedAndListed(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "quix", "arcade record 1\ngame quix\nrules 1\nseed 42\n\n0 up\n0 right\n200 down\n500 end\n")
	b.press("q", "y")
	b.state("over")
	b.clickEach("Close", "Menu", "Scores", "Mine", "Player, 10", "Change its name")
	b.until(`document.activeElement.name === "name"`)
	b.press("Z", "o", "ë", "Enter")
	b.until(`/1\s+Zoë\s+10\s+1/.test(document.querySelector("dialog tbody tr").innerText)`)
	b.screenshot("quix-scores")
}

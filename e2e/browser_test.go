package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"arcade/internal/poll"
)

// A tab is a page of a Chromium with a profile of its own. Its methods fail the
// test, and so does any error on the page's console.
type tab struct {
	t   testing.TB
	ctx context.Context

	mu       sync.Mutex
	problems []string
}

func findChrome(t testing.TB) string {
	for _, name := range []string{
		os.Getenv("CHROME"), "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("there is no Chrome or Chromium: run make test, which installs one or says how to, or set CHROME")
	return ""
}

// newTab opens a browser the size of a laptop's screen.
func newTab(t testing.TB, more ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChrome(t)), chromedp.DisableGPU, chromedp.WindowSize(1440, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// Chromium would start renderers for its address bar and for the next page, which costs a sixth of a short test's time.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it will not start otherwise
	)
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	t.Cleanup(cancel)
	return openTab(t, ctx)
}

// another opens a second tab of the same browser.
func (b *tab) another() *tab { return openTab(b.t, b.ctx) }

func openTab(t testing.TB, parent context.Context) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1440, 900)); err != nil {
		t.Fatal(err)
	}
	b := &tab{t: t, ctx: ctx}
	b.beforeLoad(watchInput)
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			// Failed requests are what the offline tests are about.
			if text := message.Text; err == nil && (message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException) &&
				!strings.Contains(text, "Failed to load resource") && !strings.Contains(text, "fetching the script") &&
				!strings.Contains(text, "ERR_CONNECTION_REFUSED") {
				b.mu.Lock()
				b.problems = append(b.problems, text)
				b.mu.Unlock()
			}
		}
	}()
	t.Cleanup(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, problem := range b.problems {
			t.Errorf("on the console: %s", problem)
		}
	})
	return b
}

// asPhone makes the tab a touch screen of 390x844 at three times the density.
func (b *tab) asPhone() *tab {
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch))
	return b
}

// watchInput gives each page takes(key, x, y), which reports whether the player
// would take a key, or with "" a tap: it takes none while it is inactive, nor
// for half a second the repeat of one that changed the screen.
const watchInput = `{
	const screen = () => {
		const player = document.querySelector("[data-game]");
		return [player?.dataset.state, player?.dataset.showing, player?.hasAttribute("data-dimmed"), player?.querySelector("dialog")];
	};
	let last, lastTap; // the player remembers a tap even after a key
	for (const type of ["keydown", "pointerdown"]) addEventListener(type, e => {
		last = {key: e.key ?? "", x: e.clientX, y: e.clientY, at: performance.now(), screen: screen()};
		if (!e.key) lastTap = last;
	}, true);
	for (const type of ["keyup", "pointerup", "click"]) addEventListener(type, () => {
		const input = Object.assign(last ?? {}, {at: Infinity});
		setTimeout(() => input.at = performance.now()); // once the player has dealt with it
	}, true);
	window.takes = (key, x, y, before = key ? last : lastTap) => !document.querySelector("[data-inactive]") && (
		before?.key !== key || Math.hypot(x - before.x, y - before.y) > 32 ||
		performance.now() - before.at > 550 || screen().every((part, i) => part === before.screen[i]));
}`

// awaitTurn waits, as a person does, until the screen is ready for a key or tap.
func (b *tab) awaitTurn(key string, at ...float64) {
	b.t.Helper()
	arguments := fmt.Sprintf("%q", key)
	for _, coordinate := range at {
		arguments += fmt.Sprint(", ", coordinate)
	}
	b.until(`window.takes?.(` + arguments + `) ?? true`)
}

// do carries out steps, once the screen would take a tap anywhere.
func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.awaitTurn("")
	b.doNow(steps...)
}

func (b *tab) doNow(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) open(url string) {
	b.t.Helper()
	b.doNow(chromedp.Navigate(url))
}

func (b *tab) reload() {
	b.t.Helper()
	b.doNow(chromedp.Reload())
}

func tryEval[T any](b *tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// eval returns the value of a script, or of the promise that it makes.
func eval[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := tryEval[T](b, script)
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// run runs a script for its effect.
func (b *tab) run(script string) {
	b.t.Helper()
	eval[bool](b, "(async () => {"+script+"; return true})()")
}

// leave runs a script that goes to another page, which may come before the script's answer does.
func (b *tab) leave(script string) {
	b.t.Helper()
	if _, err := tryEval[bool](b, script+"; true"); err != nil && !strings.Contains(err.Error(), "target navigated") {
		b.t.Fatalf("%s: %v", script, err)
	}
}

// until waits for an expression to be true, across any navigation.
func (b *tab) until(expression string) {
	b.t.Helper()
	var err error
	if !poll.Until(patience, func() (holds bool) {
		holds, err = tryEval[bool](b, "(async () => Boolean("+expression+"))()")
		return holds
	}) {
		text, _ := tryEval[string](b, `location.href + "\n" + (document.querySelector("[data-game]") ?? document.body).innerText`)
		b.t.Fatalf("never true: %s (%v)\n%s", expression, err, text)
	}
}

// state waits for the game's data-state.
func (b *tab) state(want string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelector("[data-game]").dataset.state === %q`, want))
}

// said waits for the screen-reader line to contain a text.
func (b *tab) said(text string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelector("[data-said]").textContent.includes(%q)`, text))
}

// stored returns an item of a game's storage, such as its "save".
func (b *tab) stored(game, item string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf(`localStorage.getItem("arcade:%s:%s") ?? ""`, game, item))
}

// middle scrolls the element that a script finds into view, and returns its middle.
func (b *tab) middle(find string) (x, y float64) {
	b.t.Helper()
	b.until(`(` + find + `)?.checkVisibility()`)
	at := eval[[2]float64](b, `(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] })(`+find+`)`)
	return at[0], at[1]
}

// named is a script that finds the visible button or link with that name. A
// detail after a button's label does not count.
func named(name string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("button, a")].find(e => e.checkVisibility() && !e.closest("[inert]") &&
		[e.ariaLabel, e.textContent.trim(), e.firstChild?.textContent].includes(%q))`, name)
}

// reach returns the middle of the button or link with that name, once it can be pressed.
func (b *tab) reach(name string) (x, y float64) {
	b.t.Helper()
	x, y = b.middle(named(name))
	b.awaitTurn("", x, y)
	return b.middle(named(name))
}

// click clicks the button or link with that name, and tap taps it.
func (b *tab) click(name string) {
	b.t.Helper()
	b.doNow(chromedp.MouseClickXY(b.reach(name)))
}

func (b *tab) tap(name string) {
	b.t.Helper()
	b.doNow(chromedp.TapXY(b.reach(name)))
}

// clickEach clicks buttons one after another, and tapEach taps them.
func (b *tab) clickEach(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.click(name)
	}
}

func (b *tab) tapEach(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.tap(name)
	}
}

// stroke moves fingers in straight lines, each given as x, y, dx and dy.
func (b *tab) stroke(fingers ...[4]float64) {
	b.t.Helper()
	for step, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchEnd"} {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
		for id, f := range fingers {
			if share := float64(step) / 2; kind != "touchEnd" {
				event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: f[0] + f[2]*share, Y: f[1] + f[3]*share, ID: new(float64(id))})
			}
		}
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event); err != nil {
			b.t.Fatal(err)
		}
	}
}

// flick draws a finger from the middle of the picture.
func (b *tab) flick(dx, dy float64) {
	b.t.Helper()
	b.awaitTurn("")
	x, y := b.middle(`document.querySelector("canvas")`)
	b.stroke([4]float64{x, y, dx, dy})
}

var namedKeys = map[string]int64{
	"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Enter": 13, "Escape": 27, "Tab": 9, "Backspace": 8,
	" ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
}

// key sends half of a key press. The key is as KeyboardEvent.key has it, and
// the code may be left empty for the US layout's.
func (b *tab) key(key, code string, down bool) {
	b.t.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: key, Code: code, WindowsVirtualKeyCode: namedKeys[key]}
	if code == "" {
		switch upper := strings.ToUpper(key); {
		case key == " ":
			event.Code = "Space"
		case len(key) == 1 && upper >= "A" && upper <= "Z":
			event.Code = "Key" + upper
		case len(key) == 1 && key >= "0" && key <= "9":
			event.Code = "Digit" + key
		default:
			event.Code = key
		}
	}
	if down {
		event.Type = input.DispatchKeyEventTypeKeyDown
		if len([]rune(key)) == 1 {
			event.Text = key
		} else if key == "Enter" {
			event.Text = "\r"
		}
	}
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, event); err != nil {
		b.t.Fatal(err)
	}
}

// press presses and releases keys, one after another.
func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.awaitTurn(key)
		b.key(key, "", true)
		b.key(key, "", false)
	}
}

// screenshot saves a picture of the window in the folder that SCREENSHOTS
// names, for a person to look at. It checks nothing.
func (b *tab) screenshot(name string) {
	b.t.Helper()
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o644)
		}
		if err != nil {
			b.t.Fatal(err)
		}
	}
}

// subPath is where a plain host has the site.
const subPath = "/some/where/"

// host serves a folder as a plain file server would, under a sub-path, and
// returns the site's URL.
func host(t testing.TB, dir string) (url string, stop func()) {
	server := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(subPath, "/"), http.FileServer(http.Dir(dir))))
	t.Cleanup(server.Close)
	return server.URL + subPath, server.Close
}

// goOffline visits the home page, waits for the release to be cached and stops
// the server. It returns the site's URL.
func (b *tab) goOffline() string {
	b.t.Helper()
	url, stop := host(b.t, plainSite(b.t))
	b.open(url)
	b.until(`document.documentElement.dataset.offline === "ready"`)
	stop()
	return url
}

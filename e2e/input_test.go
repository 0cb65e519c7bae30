package e2e

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// heldClock lets a test stop a page's clock and move it by hand, so that what
// is "within half a second" does not depend on how busy the machine is.
const heldClock = `{
	const now = performance.now.bind(performance);
	let held, lost = 0;
	performance.now = () => held ?? now() - lost;
	Object.defineProperty(Event.prototype, "timeStamp", {get: () => performance.now()});
	window.clock = {
		stop() { held = performance.now() },
		pass(time) { held += time },
		run() { lost = now() - held; held = undefined },
	};
}`

const (
	dialogTitle = `document.querySelector("dialog h2")?.textContent`
	isInactive  = `document.querySelector("[data-game]").hasAttribute("data-inactive")`
)

// expect fails the test unless an expression is true now.
func (b *tab) expect(what, expression string) {
	b.t.Helper()
	if !eval[bool](b, "Boolean("+expression+")") {
		b.t.Errorf("%s: %s is false\n%s", what, expression, eval[string](b, `(document.querySelector("[data-game]") ?? document.body).innerText`))
	}
}

func TestMashingChangesNothingInADialogThatOpenedByItself(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	b.beforeLoad(heldClock)
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "quix", tenPoints)
	b.run(`new MutationObserver((_, observer) => { if (document.querySelector(".result form[inert]")) clock.stop(), observer.disconnect() })
		.observe(document.body, {subtree: true, attributes: true})`)
	b.press("q", "y")
	b.until(`document.querySelector(".result form[inert]")`)
	b.until(`getComputedStyle(document.querySelector("dialog .answers")).opacity < 0.5`)

	// Each comes before the half second is up, and together they last much longer.
	for _, key := range []string{"w", " ", "Enter", "Escape", "Dead", "Enter"} {
		b.run(`clock.pass(300)`)
		b.key(key, "", true)
		b.key(key, "", false)
	}
	for _, place := range []string{"dialog .close", "dialog .primary", "dialog .primary + button", "[data-play]"} {
		b.run(`clock.pass(300)`)
		b.doNow(chromedp.TapXY(b.middle(`document.querySelector("` + place + `")`)))
	}
	b.expect("the card waits as it was", isInactive+` && document.querySelector(".result .headline")?.textContent === "10 points"`)
	b.expect("it has no field, and nothing that destroys", `!document.querySelector("dialog :is(input, .warning)")`)

	b.run(`clock.run()`)
	b.until(`document.activeElement.textContent === "Play again"`)
	b.tap("Close")
	b.until(`/top ten.*play again/.test(document.querySelector(".caption").innerText)`)
}

func TestARepeatDoesNotCarryOnIntoTheNextDialog(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(heldClock)
	url, _ := host(t, plainSite(t))
	b.open(url + "mahjongg/play/")
	b.state("ready")
	hold := func(key, code, text string) {
		t.Helper()
		b.awaitTurn(key)
		b.key(key, code, true)
		for range 3 {
			repeat := input.DispatchKeyEventParams{Type: "keyDown", Key: key, Code: code, Text: text, WindowsVirtualKeyCode: namedKeys[key], AutoRepeat: new(true)}
			if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, repeat); err != nil {
				t.Fatal(err)
			}
		}
		b.key(key, code, false)
	}
	hold("t", "KeyT", "t")
	b.expect("the key that opens a field is not typed in it", `document.activeElement.type === "text" && !/t$/.test(document.activeElement.value)`)
	b.press("Escape")

	b.click("Menu")
	b.run(named("Settings") + `.focus()`)
	hold("Enter", "Enter", "\r")
	b.expect("a held Enter presses one button", dialogTitle+` === "Settings"`)
	b.click("Done")

	x, y := b.reach("Settings")
	b.run(`clock.stop(); window.clicks = 0; addEventListener("click", () => clicks++)`)
	b.doNow(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y))
	b.expect("only the first of three quick clicks lands", `clicks === 1 && `+dialogTitle+` === "Settings"`)
}

func TestTappingOneSpotNeverReachesTheAnswerThatDestroys(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "quix", tenPoints)
	b.endGame()
	b.tap("Close")
	b.tapEach("Menu", "Scores", "Mine", "Player, 10")
	x, y := b.reach("Remove")
	b.doNow(chromedp.TapXY(x, y))
	b.reach("Yes")
	b.expect("no button is where Remove was", fmt.Sprintf(`[-16, 0, 16].every(dy => !document.elementFromPoint(%v, %v + dy).closest("button"))`, x, y))
}

// watchLink returns the address of a replay of Quix.
func watchLink(url, record string) string {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	deflater.Write([]byte(record))
	deflater.Close()
	return url + "quix/play/#watch=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestKeysWorkOnAFreshManualAfterASliderAndOnOtherAlphabets(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "frac", fracSlabs+"option dirty 4\n")
	b.open(url + "frac/")
	b.state("paused")
	b.press("Enter")
	b.state("playing")
	b.press(" ") // the first block is the same whichever way it is turned
	for _, key := range [][2]string{{"ч", "KeyX"}, {"я", "KeyZ"}, {"з", "KeyP"}} {
		b.key(key[0], key[1], true)
		b.key(key[0], key[1], false)
	}
	b.state("paused")
	b.fracSaved("turn", "turn-back")

	b.open(watchLink(url, calmQuix+"\n600000 end\n"))
	b.do(chromedp.MouseClickXY(b.middle(`document.querySelector(".slider input")`)))
	b.until(`document.activeElement.matches(".stage")`)
	const speed = `document.querySelector(".switch [aria-pressed=true]").textContent`
	b.until(speed + ` === "1x"`)
	b.press("ArrowUp")
	b.until(speed + ` === "2x"`)
}

func TestAPhoneIsToldHowToGoOnAndWhatWentWrong(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.doNow(screens[0].emulate())
	url, _ := host(t, plainSite(t))
	inSight := func(selector string) string {
		return `(e => e && (r => r.height > 0 && r.top >= 0 && r.bottom <= innerHeight && e.contains(document.elementFromPoint(r.x + 20, r.y + r.height / 2)))
			(e.getBoundingClientRect()))(document.querySelector("` + selector + `"))`
	}
	b.open(url + "mines/play/#play=AAAA")
	b.state("ready")
	b.tap("Menu")
	b.until(inSight(".notice"))
	b.tap("Dismiss")
	b.tapEach("New game", "Custom")
	b.run(`document.querySelector("[name=mines]").value = 4000`)
	b.tap("Start")
	b.until(inSight(".problem"))
	b.tapEach("Cancel", "Back", "More", "Watch a demo")
	b.until(`document.querySelector(".caption").innerText.includes("Tap to leave")`)
	b.do(chromedp.TapXY(b.middle(`document.querySelector("canvas")`)))
	b.until(`document.querySelector("[data-game]").dataset.showing === ""`)

	b.openSaved(url, "quix", calmQuix)
	b.until(`document.querySelector(".paused").checkVisibility()`)
	b.tap("unranked")
	b.until(`(why => why.checkVisibility() && /rank/.test(why.innerText))(document.querySelector(".why"))`)
}

func TestAHomePageVisitIsEnoughToSendAndToHearOfIt(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	b.open(s.url)
	b.until(`localStorage.getItem("arcade:site /:server")`)
	b.open(s.url + "api/about.json") // where no script sends them before the test is listening
	b.run("localStorage.setItem('arcade:site /:outbox', JSON.stringify([{name: 'Ann', record: `" + tenPoints + "500 resign\n`}, {name: 'Bo', record: 'x'}]))")
	b.open(s.url)
	b.until(`/Ann has arrived.*Bo was refused/.test(document.querySelector("aside [role=alert]")?.innerText)`)
}

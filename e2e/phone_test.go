package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"arcade/internal/poll"
)

// A touchScreen is a phone or tablet, with the top, right, bottom and left of it that are not safe.
type touchScreen struct {
	width, height int64
	unsafe        [4]int64
}

var screens = []touchScreen{
	{width: 320, height: 568},
	{width: 360, height: 640},
	{390, 844, [4]int64{47, 0, 34, 0}},
	{844, 390, [4]int64{0, 47, 21, 47}},
	{width: 820, height: 1180},
	{width: 1180, height: 820},
}

func (s touchScreen) emulate() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func (b *tab) turnInto(s touchScreen) {
	b.t.Helper()
	b.doNow(s.emulate())
	insets := &emulation.SafeAreaInsets{Top: &s.unsafe[0], Right: &s.unsafe[1], Bottom: &s.unsafe[2], Left: &s.unsafe[3]}
	if _, err := chromedp.Call(b.ctx, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: insets}); err != nil {
		b.t.Fatal(err)
	}
	b.until(fmt.Sprintf(`innerWidth === %d && innerHeight === %d`, s.width, s.height))
}

// layoutFaults is a function of the unsafe edges that lists what is wrong with the
// player's controls. Only a dialog's may need scrolling to. Play in words is out of sight until it is on.
const layoutFaults = `(top, right, bottom, left) => {
	const player = document.querySelector("[data-game]"), faults = [];
	const shown = [...player.querySelectorAll("button:not([data-words-switch][aria-pressed=false]), a, input, select, .stage")].filter(e => e.checkVisibility() && !e.closest("[inert]"));
	const name = e => e.ariaLabel ?? (e.textContent || e.name);
	if (shown.length < (player.querySelector("dialog") ? 1 : 3)) faults.push("there is hardly a control");
	for (const e of shown) {
		if (e.closest("dialog")) e.scrollIntoView({block: "nearest"});
		const r = e.getBoundingClientRect(), x = r.x + r.width / 2, y = r.y + r.height / 2;
		if (r.width < 43.9 || r.height < 43.9) faults.push(name(e) + " is " + r.width + "x" + r.height);
		if (r.top < top - 0.5 || r.left < left - 0.5 || r.bottom > innerHeight - bottom + 0.5 || r.right > innerWidth - right + 0.5) faults.push(name(e) + " is outside the safe area");
		if ([[x, y], [r.left + 2, y], [r.right - 2, y], [x, r.top + 2], [x, r.bottom - 2]].some(at => !e.contains(document.elementFromPoint(...at)))) faults.push(name(e) + " is cut off or overlapped");
		if (e.matches("button") && (e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)) faults.push(name(e) + " is too small for its label");
	}
	for (const e of player.querySelectorAll("dialog *:not(option)")) {
		if (e.textContent && !e.checkVisibility()) faults.push("the dialog hides " + e.textContent);
	}
	const bar = player.querySelector(".toolbar").getBoundingClientRect();
	if (bar.height > 52 && bar.width > 64) faults.push("the chrome is " + bar.width + "x" + bar.height);
	const row = player.querySelector(".controls").getBoundingClientRect();
	if (innerHeight > innerWidth && row.height > 52 && !player.querySelector(".folded:not([hidden])")) faults.push("the controls are not one row");
	if (!player.querySelector(".ranking").checkVisibility()) faults.push("nothing says whether the game counts");
	return faults;
}`

func TestNoControlIsCutOffTooSmallOrOverlappedAtAnySize(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(heldClock)
	url, _ := host(t, plainSite(t))
	for _, id := range gameIDs(t) {
		b.doNow(screens[0].emulate())
		b.open(url + id + "/play/")
		b.state("ready")
		b.run(`clock.stop()`)
		for _, step := range []struct{ state, button string }{
			{"in play", "Play"}, {"unfolded", "More"}, {"paused", "Pause"}, {"in the menu", "Menu"}, {"choosing a game", "New game"},
			{"in the options", "Custom"}, {"choosing again", "Cancel"}, {"back in the menu", "Back"}, {"in the settings", "Settings"},
			{"in the menu again", "Done"}, {"in the help", "How to play"},
		} {
			if step.button == "More" && !eval[bool](b, `document.querySelector(".folded") !== null`) {
				continue // the game folds nothing away
			}
			b.run(named(step.button) + `.click()`)
			for _, s := range screens {
				b.turnInto(s)
				check := fmt.Sprintf("(%s)(%d, %d, %d, %d)", layoutFaults, s.unsafe[0], s.unsafe[1], s.unsafe[2], s.unsafe[3])
				var faults []string // a page takes a moment to follow its window
				if !poll.Until(patience, func() bool { faults = eval[[]string](b, check); return len(faults) == 0 }) {
					t.Fatalf("%s %s at %dx%d: %q", id, step.state, s.width, s.height, faults)
				}
			}
		}
	}
}

func TestBackAndSoundStayInPlaceOnTheSmallestScreens(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	const places = `JSON.stringify([".back", "[data-sound]", "[data-show]"].map(name => document.querySelector(name)).map(e => e.checkVisibility() && e.getBoundingClientRect()))`
	for _, s := range []touchScreen{{width: 320, height: 568}, {width: 375, height: 667}, {width: 568, height: 320}} {
		b.doNow(s.emulate())
		b.open(url + "frac/play/")
		b.until(`document.querySelector("[data-game]").dataset.state !== "loading"`)
		b.run(`window.before = ` + places)
		b.tap("Play")
		b.state("playing")
		b.expect(fmt.Sprintf("at %dx%d no button goes or moves", s.width, s.height), `before === `+places+` && !before.includes("false")`)
	}
}

func TestOnAPhonePlayFillsTheWindowAndBackReturnsToTheText(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	b.reduceMotion()
	b.beforeLoad(heldClock)
	url, _ := host(t, plainSite(t))
	b.open(url + "mines/")
	b.state("ready")
	const fills = `(r => r.top === 0 && r.width === innerWidth && r.height === innerHeight)(document.querySelector("[data-game]").getBoundingClientRect())`

	b.run(`scrollTo(0, 300)`)
	b.reach("Play")
	b.run(`window.place = scrollY; clock.stop()`) // the first start's lines leave by themselves in time
	b.tap("Play")
	b.state("playing")
	b.until(fills)
	b.expect("the first start has three lines", `[...document.querySelectorAll(".intro p")].filter(line => line.checkVisibility()).length === 3`)
	b.expect("with reduced motion nothing of the page's moves",
		`[...document.querySelectorAll("[data-game] *")].map(e => getComputedStyle(e)).every(style => style.transitionDuration === "0s" && style.animationName === "none")`)
	b.expect("the lines cover none of the picture", `document.querySelector(".intro").getBoundingClientRect().top >= document.querySelector(".stage").getBoundingClientRect().bottom`)
	b.audit("the first start")
	b.doNow(chromedp.TapXY(b.middle(`document.querySelector(".intro")`)))
	b.until(`!document.querySelector(".intro p")`)
	b.run(`clock.run()`)

	b.run(`history.back()`)
	b.state("paused")
	b.until(`!` + fills + ` && scrollY === place && place > 0`)
	b.tap("Play")
	b.until(fills)
	b.tap("Back to the manual")
	b.state("paused")
	b.until(`!` + fills + ` && scrollY === place`)
}

func TestTappingBackTwiceStaysInTheManual(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	url, _ := host(t, plainSite(t))
	b.open(url + "mines/")
	b.state("ready")
	b.run(`const back = history.back.bind(history); window.steps = 0; history.back = () => { steps++; back() }`)
	for round := 1; round <= 2; round++ {
		b.tap("Play")
		b.state("playing")
		b.run(`const button = ` + named("Back to the manual") + `; button.click(); button.click()`)
		b.state("paused")
		b.expect("two taps are one step back", fmt.Sprint("steps === ", round))
	}
}

func TestTheSecondTapOnBackDoesNotLandOnTheManual(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	b.beforeLoad(heldClock)
	url, _ := host(t, plainSite(t))
	b.open(url + "mines/")
	b.state("ready")
	b.run(`document.querySelector("[data-play]").click()`) // with no scrolling, so that the logo is under the button
	b.state("playing")
	x, y := b.reach("Back to the manual")
	b.run(`clock.stop(); window.clicks = 0; addEventListener("click", () => clicks++, true);
		window.followed = 0; for (const link of document.links) link.onclick = e => { followed++; e.preventDefault() }`)
	b.doNow(chromedp.TapXY(x, y))
	b.state("paused")
	for i, step := range []struct{ gap, followed int }{{300, 0}, {300, 0}, {600, 1}} {
		b.run(fmt.Sprintf(`clock.pass(%d)`, step.gap))
		b.doNow(chromedp.TapXY(x, y))
		b.until(fmt.Sprint("clicks === ", i+2))
		b.expect("the logo takes only a tap of its own", fmt.Sprint("followed === ", step.followed))
	}
}

func TestATapAfterAFlickIsTaken(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	url, _ := host(t, plainSite(t))
	b.open(url + "maze/")
	b.state("ready")
	x, y := b.middle(`document.querySelector(".stage")`)
	b.run(`window.place = scrollY`)
	b.stroke([4]float64{x, y, 0, -130})
	b.until(`scrollY > place`) // until play begins, the picture scrolls with the page

	b.open(url + "frac/play/")
	for _, surface := range []string{".stage", ".thumb"} {
		b.tap("Play")
		b.state("playing")
		pauseX, pauseY := b.reach("Pause")
		x, y = b.middle(fmt.Sprintf(`document.querySelector(%q)`, surface))
		b.stroke([4]float64{x, y, 130, 0})
		b.doNow(chromedp.TapXY(pauseX, pauseY))
		b.state("paused")
	}
}

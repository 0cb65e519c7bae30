package e2e

import (
	"io"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (b *tab) shows(text string) {
	b.t.Helper()
	b.until("document.body.innerText.includes(`" + text + "`)")
}

func TestHomeShowsThePlayersDayWithoutTheModule(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t).asPhone()
	d.change(plainSite(t), func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/api/about.json" {
			io.WriteString(w, `{"server": false, "message": "<b>Cup</b> on Friday", "contact": "the desk"}`)
		}
		return r.URL.Path == "/api/about.json"
	})
	b.open(d.url)
	b.shows("Contact: the desk")
	if eval[bool](b, `performance.getEntriesByType("resource").some(e => e.name.endsWith(".wasm"))`) {
		t.Error("a first visit with nothing stored loaded the module")
	}
	b.openSaved(d.url, "quix", calmQuix)
	b.open(d.url + "quix/play/")
	b.state("paused")
	b.press("Enter")
	b.state("playing")
	b.open(d.url)
	b.shows("Continue Quix")
	b.run(`const today = Math.floor(Date.now() / 864e5), head = "arcade activity 1\nplayed\t" + today + "\n";
		localStorage["arcade:quix:activity"] = head;
		localStorage["arcade:maze:save"] = localStorage["arcade:frac:save"] = "some game";
		localStorage["arcade:maze:activity"] = head + "daily\t" + today + "\tlost\t1240\t1240\n";
		localStorage["arcade:maze:scores"] = "arcade scores 1\nmain\t9990\tAnn\t2027-01-02\t\t\n";
		localStorage.removeItem("arcade:home:summary");
		localStorage["arcade:mines:activity"] = head + "daily\t" + (today - 1) + "\twon\t3:05.2\t-185200\n"`)
	// The first visit is that of somebody who has upgraded, and has items but no summary.
	for range 2 {
		b.reload()
		for _, text := range []string{"Continue Quix", "3D Monster Maze: 1240", "1 of 5 played. Streak: 2 days.", "2 days in a row\n" + d.url, "1 played, 100% won, median 3:05.2", "Your best: 9990", "<b>Cup</b> on Friday", "Contact: the desk"} {
			b.shows(text)
		}
	}
	if eval[bool](b, `performance.getEntriesByType("resource").some(e => e.name.endsWith(".wasm")) || document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the home page loaded the module, or is wider than the phone")
	}
	b.expect("a best does not repeat its game's title", `!document.querySelector('[data-card="maze"] [data-best]').innerText.includes("Maze")`)
	b.audit("a player's home page")
	b.run(`navigator.share = async ({text}) => { window.shared = text }`)
	b.tap("Share")
	b.until(`window.shared?.startsWith("Daily #")`)
	b.tap("Manual of Frac")
	b.until(`location.pathname.endsWith("/frac/")`)
}

func TestInstallOnIOSGivesTheStepsAndWarnsOfSaves(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t).asPhone()
	if _, err := chromedp.Call(b.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"}); err != nil {
		t.Fatal(err)
	}
	const noOffer = `addEventListener("beforeinstallprompt", e => e.stopImmediatePropagation())` // which iOS never makes
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noOffer}); err != nil {
		t.Fatal(err)
	}
	b.open(url)
	b.tap("Install the app")
	b.shows("The app will start with no saved games")
	b.shows("Choose Add to Home Screen")

	b.run(`dispatchEvent(new Event("appinstalled"))`)
	b.until(`!` + named("Install the app"))
}

func TestAManualOnAPhoneHidesNothing(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t).asPhone()
	b.open(url + "frac/")
	b.until(`(boxes => boxes.some(e => e.matches(".more-after")) &&
		boxes.every(e => e.scrollWidth > e.clientWidth + 1 === getComputedStyle(e, "::before").content.includes("scrolls")))([...document.querySelectorAll(".prose .scrolls")])`)
	b.run(`for (const box of document.querySelectorAll(".wide")) box.scrollLeft = 9999`)
	b.until(`!document.querySelector(".more-after")`)
	b.until(`(buttons => buttons.length && buttons.every(e => e.getBoundingClientRect().top >= e.previousElementSibling.getBoundingClientRect().bottom))([...document.querySelectorAll("figure .button")])`)
}

func TestAPageOpenedFromDiskSaysThatItNeedsAServer(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("file://" + filepath.ToSlash(filepath.Join(plainSite(t), "quix", "index.html")))
	b.shows("needs a web server")
	b.open("about:blank")
	b.mu.Lock()
	defer b.mu.Unlock()
	b.problems = nil // the browser's refusals to load modules from disk
}

func TestTodaysBoardLeadsBackHomeWhereItCanBeResumed(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t).asPhone()
	b.open(d.url)
	b.leave(`document.querySelector('[data-daily="frac"]').click()`)
	b.state("playing")
	b.press(" ")
	b.tap("Home")
	b.until(`document.querySelector('[data-daily="frac"] span')?.textContent === "Resume"`)
}

func TestHomeLeadsWithTheGamesAndBackReturnsToTheSamePlace(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t).asPhone()
	b.open(url)
	b.expect("all five pictures are on the first screen",
		`[...document.querySelectorAll("[data-card] img")].filter(e => e.getBoundingClientRect().bottom <= innerHeight).length === 5`)
	b.until(`/^New boards in \d+ (hour|minute)s?$/.test(document.querySelector("[data-renewal]").textContent)`)
	b.run(`scrollTo(0, 200)`)
	b.tap("Play Frac")
	b.state("ready")
	b.tap("Home")
	b.until(`location.href === "` + url + `" && scrollY === 200`)
}

func TestHomeGivesTheSSHCommandOfALocalServer(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	b.open(s.url)
	b.until(`document.querySelector("[data-command]")?.textContent.startsWith("ssh -p ` + s.sshPort + ` ")`)
}

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// catchOutput keeps what the page copies in window.copied, and what it downloads in window.saved.
const catchOutput = `navigator.clipboard.write = async ([item]) => { window.copied = await (await item.getType("text/plain")).text() };
	HTMLAnchorElement.prototype.click = async function () { window.saved = await window.blob.text() };
	URL.createObjectURL = (blob) => { window.blob = blob; return "blob:" }`

func (b *tab) share(what ...string) {
	b.t.Helper()
	b.clickEach("Menu", "More", "Share and transfer")
	b.clickEach(what...)
}

func (b *tab) importFile(name string) {
	b.t.Helper()
	name, _ = filepath.Abs(name)
	b.do(chromedp.SetUploadFiles(chromedp.CSS(".importer input"), []string{name}))
}

func TestLinksCarryABoardAPositionOrAReplayOffline(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(catchOutput)
	url := b.goOffline()
	for what, opens := range map[string]string{
		"this board":    `/seed 42\n[^]*normal\n\n0 pause\n/.test(localStorage.getItem("arcade:quix:save")) && !localStorage.getItem("arcade:quix:save").includes("200 down")`,
		"this position": `localStorage.getItem("arcade:quix:save")?.endsWith("200 down\n500 pause\n")`,
		"the replay":    `document.querySelector("[data-game]").dataset.showing === "REPLAY" && !localStorage.getItem("arcade:quix:save")`,
	} {
		b.openSaved(url, "quix", tenPoints)
		b.share("Copy a link to " + what)
		b.until(`window.copied`)
		link := eval[string](b, `copied`)
		b.open(url)
		b.run(`localStorage.clear()`)
		b.open(link)
		if what == "this board" {
			b.click("Start")
		}
		b.until(opens)
	}
	b.open(url)
	b.open(url + "quix/play/#play=AAAA")
	b.until(`document.querySelector(".notice").textContent.includes("link is damaged")`)
}

func TestFilesCarryOneGameOrEverything(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeLoad(catchOutput)
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "quix", tenPoints)
	b.share("Files", "Export this game as a file")
	b.until(`window.saved?.endsWith("200 down\n500 pause\n")`)
	b.click("Export everything as a file")
	b.until(`JSON.parse(window.saved).games.quix.save.includes("200 down")`)
	b.click("Back")
	b.reach("Files")
	if eval[bool](b, named("Enter a code")+` !== undefined`) {
		t.Error("a static host offers what needs a server")
	}

	b.importFile(twoCells)
	b.click("Yes")
	b.recorded(`speed slow`)
	if aside := b.stored("quix", "save-aside-1"); !strings.Contains(aside, "200 down") {
		t.Errorf("the game that was here is now %q", aside)
	}
}

func TestAScoreMadeOfflineIsSentLaterOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s, b := serve(t, "--data", data), newTab(t)
	b.openSaved(s.url, "quix", tenPoints)
	b.until(`document.documentElement.dataset.offline === "ready" && localStorage.getItem("arcade:site /:server")`)
	s.stop()

	b.reload()
	b.state("paused")
	b.press("q", "y")
	b.click("Enter the world table")
	b.answer("Ann", "Enter")
	b.until(`document.querySelector("dialog").innerText.includes("Your score waits here")`)

	s = serve(t, "--data", data, "--http", strings.Trim(strings.TrimPrefix(s.url, "http:"), "/"))
	b.another().open(s.url)
	b.reload()
	b.until(`!localStorage.getItem("arcade:site /:outbox")`)
	if table := s.table("quix"); fmt.Sprint(table) != "[{1 10 Ann false}]" {
		t.Errorf("the table is %v", table)
	}
}

func TestImportingEverythingAsksBeforeReplacingAndLosesNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	b.openSaved(url, "quix", tenPoints)
	b.importFile("testdata/stored/1/export.json")
	b.until(`document.querySelector("dialog")?.innerText.includes("Quix game")`)
	b.click("Import")
	b.until(`localStorage.getItem("arcade:quix:save-aside-1")?.includes("seed 2") && localStorage.getItem("arcade:maze:save")`)
	b.until(`document.querySelector("dialog").innerText.includes("has been imported")`)
	b.recorded(`seed 42`)
}

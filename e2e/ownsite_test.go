package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// newSite builds the site that `arcade new` writes, with more pages, where there is no go command.
func newSite(t *testing.T, pages map[string]string) (public string) {
	dir := t.TempDir()
	arcade(t, "", "new", dir)
	for name, text := range pages {
		writeFile(t, filepath.Join(dir, "content", name), text)
	}
	build := exec.Command(binary(t), "build", "--compress=false")
	build.Dir, build.Env = dir, []string{"HOME=" + t.TempDir(), "PATH="}
	if r := runCommand(t, build, ""); r.status != 0 || strings.Contains(r.stderr, "warning") {
		t.Fatal(r.stderr)
	}
	if r := runCommand(t, exec.Command(binary(t), "new", dir), ""); r.status != 1 || !strings.Contains(r.stderr, "has files in it already") {
		t.Errorf("a second arcade new gave %+v", r)
	}
	return filepath.Join(dir, "public")
}

// search types a query, and returns the address of the first result.
func (b *tab) search(query string) string {
	b.t.Helper()
	b.run(`document.querySelector("[data-search]").click()`)
	b.until(`document.querySelector(".search[open] [role=status]")?.textContent`)
	b.run(fmt.Sprintf(`const input = document.querySelector(".search input"); input.value = %q; input.dispatchEvent(new Event("input"))`, query))
	return eval[string](b, `document.querySelector(".search a")?.href ?? ""`)
}

func TestASiteWithNoGamesBuildsWithoutGoInstallsAndIsSearchedOffline(t *testing.T) {
	t.Parallel()
	public := newSite(t, map[string]string{"notes/README.md": "# Notes\n\n## Tapes\n\n```basic\n10 PRINT \"HI\"\n```"})
	if modules, _ := filepath.Glob(filepath.Join(public, "assets", "*.wasm")); modules != nil || strings.Contains(readFile(t, public, "index.html"), "Quix") {
		t.Error("the site has games")
	}
	url, stop := host(t, public)
	b := newTab(t)
	b.open(url)
	b.until(`document.documentElement.dataset.offline === "ready"`)
	manifest, err := chromedp.Call(b.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	if err != nil || len(manifest.Errors) > 0 || manifest.Manifest.StartURL != url || manifest.Manifest.Name != "My manuals" {
		t.Errorf("%v: the manifest is %+v", err, manifest)
	}
	b.audit("the home page")
	if !eval[bool](b, `document.querySelector("[data-search]").click(), document.activeElement.type === "search"`) {
		t.Error("the search field does not take the keys at once")
	}
	stop()

	if got := b.search("how do I publish?"); got != url+"guide/2-publishing/" {
		t.Errorf("the search led to %q", got)
	}
	b.open(url + "guide/1-writing/")
	b.audit("a page with every extension")
	b.leave(`location = "` + url + `notes/#tapes"`)
	b.until(`location.href === "` + url + `notes/#tapes"`)
	b.run(`navigator.clipboard.writeText = async text => { window.copied = text }`)
	b.click("Copy")
	b.until(`window.copied === '10 PRINT "HI"'`)
}

func TestAHostThatAltersHTMLKeepsOfflineUseButNotWithAnotherReleasesPage(t *testing.T) {
	t.Parallel()
	first, next := newSite(t, nil), newSite(t, map[string]string{"index.md": "New in release B."})
	alter := func(dir string) func(http.ResponseWriter, *http.Request) bool {
		return func(w http.ResponseWriter, r *http.Request) bool {
			name := regexp.MustCompile(`/$`).ReplaceAllString(r.URL.Path, "/index.html")
			html, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil || !strings.HasSuffix(name, ".html") {
				return false
			}
			w.Write(bytes.Replace(html, []byte("</body>"), []byte("<!-- served by a host --></body>"), 1))
			return true
		}
	}
	d, b := deploy(t, first), newTab(t)
	d.change(next, alter(first))
	b.open(d.url)
	b.shows("could not be saved for offline use: " + subPath + " is not as it was built")

	d.change(first, alter(first))
	b.reload()
	b.until(`document.documentElement.dataset.offline === "ready"`)

	// Nothing but coming back to the app looks for this update.
	d.change(next, alter(next))
	b.until(`document.dispatchEvent(new Event("visibilitychange")) && document.querySelector(".update")`)
	d.change(next, hangUp)
	b.click("Update")
	b.until(isReleaseB)
}

func TestSearchAnswersPlayersQuestions(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	b.open(url)
	for question, want := range map[string]string{
		"how does the fuse work":            "quix/#the-fuse",
		"fuses":                             "quix/#the-fuse",
		"fuse?":                             "quix/#the-fuse",
		"what are sparx":                    "quix/#the-sparx",
		"how is quix scored":                "quix/#scoring",
		"how do I fill an area":             "quix/#filling",
		"who is Rex?":                       "maze/#rex",
		"how do I find the way out":         "maze/#finding-the-way-out",
		"maze contorls":                     "maze/#controls",
		"can I appeal my sentence":          "maze/#score-sentence-and-appeal",
		"“double buffering”":                "maze/#double-buffering-and-snow",
		"how do I see inside the minefield": "mines/#seeing-inside",
		"minesweeper hints":                 "mines/#hints",
		"is the deal fair":                  "mines/#fair-deals",
		"frac’s speed levels":               "frac/#speed-levels",
		"does pausing cost points in frac":  "frac/#pauses",
		"is every board winnable":           "mahjongg/#can-every-board-be-won",
		"how do I run a tournement":         "mahjongg/#tournaments",
		"mah jongg rules":                   "mahjongg/#the-rules",
		"til file format":                   "mahjongg/tiles/#the-til-format",
	} {
		if got := strings.TrimPrefix(b.search(question), url); got != want {
			t.Errorf("%q led to %q, want %s", question, got, want)
		}
	}
}

func TestSSHOffersTheSitesOwnGamesOrElseItsPages(t *testing.T) {
	t.Parallel()
	s := serve(t, "--public", newSite(t, nil))
	term := s.ssh(modernTerminal)
	term.see(`MY MANUALS(?s:.*)the home page`)
	term.send("q")
	if status := term.exit(); status != 0 {
		t.Errorf("closing the reader gave status %d", status)
	}
	ask := func(command, want, unwanted string) {
		t.Helper()
		r := runCommand(t, s.sshCommand(nil, command), "")
		if said := r.stdout + r.stderr; !strings.Contains(said, want) || strings.Contains(said, unwanted) {
			t.Errorf("%s gave %+v", command, r)
		}
	}
	ask("manual", "PUBLISHING", "QUIX")
	ask("help", "no games", "quix")
	ask("scores quix", "this site has no games", "try")

	content, public := t.TempDir(), t.TempDir()
	writeFile(t, filepath.Join(content, "site.yaml"), "games: [frac, quix]")
	arcade(t, "", "build", "--compress=false", "--content", content, "--out", public)
	s = serve(t, "--public", public)
	s.ssh(modernTerminal).see(`1 Frac(?s:.*)2 Quix.*\n *(│.*)?\n *TODAY`)
	ask("help", "frac", "mahjongg")
	ask("manual maze", `there is no manual or page "maze"`, "MAZE")
}

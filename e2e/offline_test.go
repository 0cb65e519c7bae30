package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestEverySpellingOfAnAddressWorksOffline(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url := b.goOffline()
	for _, place := range []string{"quix", "quix/", "quix/index.html", "quix/?from=a-friend#scoring", "quix?x=1", "quix/play/index.html"} {
		b.open(url + place)
		b.state("ready")
	}
	b.open(url + "no/such/page")
	b.click("Back to the home page")
	b.until(`location.href === "` + url + `"`)
}

func TestTheAppCanBeInstalledFromASubPath(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url, _ := host(t, plainSite(t))
	b.open(url + "quix/")
	b.until(`document.documentElement.dataset.offline === "ready"`)
	manifest, err := chromedp.Call(b.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	if err != nil || len(manifest.Errors) > 0 || manifest.Manifest.StartURL != url || manifest.Manifest.Scope != url {
		t.Fatalf("%v: the manifest is %+v", err, manifest)
	}
	var declared struct {
		Icons []struct{ Src, Sizes, Purpose string }
	}
	json.Unmarshal([]byte(manifest.Data), &declared)
	var have []string
	for _, icon := range declared.Icons {
		size := eval[string](b, `fetch("`+url+icon.Src+`").then(r => r.blob()).then(createImageBitmap).then(i => i.width + "x" + i.height)`)
		have = append(have, icon.Purpose+" "+size)
		if size != icon.Sizes {
			t.Errorf("%s is %s, not %s", icon.Src, size, icon.Sizes)
		}
	}
	if want := []string{"any 192x192", "any 512x512", "maskable 512x512"}; !slices.Equal(have, want) {
		t.Errorf("the icons are %v, want %v", have, want)
	}
}

// A deployment is a plain host whose site can be replaced, and that can misbehave.
type deployment struct {
	url string

	mu        sync.Mutex
	dir       string
	intercept func(w http.ResponseWriter, r *http.Request) (handled bool)
	requests  []string
}

func deploy(t *testing.T, dir string) *deployment {
	d := &deployment{dir: dir}
	server := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(subPath, "/"), d))
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	d.url = server.URL + subPath
	return d
}

func (d *deployment) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	dir, intercept := d.dir, d.intercept
	d.requests = append(d.requests, r.URL.Path)
	d.mu.Unlock()
	if intercept == nil || !intercept(w, r) {
		r.Header.Del("If-Modified-Since") // two releases may be built within a second
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}
}

// change replaces the site and the misbehaviour, and returns the requests since the last change.
func (d *deployment) change(dir string, intercept func(http.ResponseWriter, *http.Request) bool) []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	requests := d.requests
	d.dir, d.intercept, d.requests = dir, intercept, nil
	return requests
}

func hangUp(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }

// nextRelease builds the site with one more sentence in the Quix manual.
func nextRelease(t *testing.T) string {
	content, out := t.TempDir(), t.TempDir()
	if err := os.CopyFS(content, os.DirFS("../content")); err != nil {
		t.Fatal(err)
	}
	manual := filepath.Join(content, "quix", "index.md")
	if err := os.WriteFile(manual, []byte(readFile(t, manual)+"\nNew in release B.\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	arcade(t, "", "build", "--content", content, "--out", out, "--compress=false")
	return out
}

const (
	isReleaseB     = `document.body.innerText.includes("New in release B.")`
	checkForUpdate = `window.registration = await navigator.serviceWorker.ready; await registration.update()`
)

func TestAnUpdateWaitsForThePlayerAndFetchesOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t)
	b.openSaved(d.url, "quix", calmQuix)
	b.until(`document.documentElement.dataset.offline === "ready"`)
	b.open(d.url + "quix/")
	b.click("Play")
	b.state("playing")
	b.press("ArrowLeft")

	next := nextRelease(t)
	d.change(next, nil)
	b.run(checkForUpdate)
	b.until(`document.querySelector(".update")`)
	if eval[bool](b, `document.querySelector(".update").checkVisibility() || document.querySelector("[data-game]").dataset.state !== "playing"`) {
		t.Error("the update interrupted the game")
	}
	fetched := slices.Compact(slices.Sorted(slices.Values(d.change(next, hangUp))))
	if want := []string{"/quix/", "/search.json", "/sw.js"}; !slices.Equal(fetched, want) {
		t.Errorf("the update fetched %v, want %v", fetched, want)
	}

	b.press("Escape")
	b.click("Update")
	b.until(isReleaseB)
	b.state("paused")
	b.recorded(`\d+ left\n`)
}

// firstRelease returns a site of one page, under the service worker that was first released.
func firstRelease(t *testing.T) string {
	const home = `<!doctype html><title>First</title><script>navigator.serviceWorker.register("sw.js")</script>`
	digest := sha256.Sum256([]byte(home))
	list := fmt.Sprintf(`const RELEASE=[["",%q,%d]];`, base64.StdEncoding.EncodeToString(digest[:]), len(home))
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"index.html": {Data: []byte(home)},
		"sw.js":      {Data: []byte(list + readFile(t, "testdata/stored/1/sw.js"))},
	}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAnAppInstalledFromTheFirstReleaseUpdates(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, firstRelease(t)), newTab(t)
	b.open(d.url)
	b.until(`navigator.serviceWorker.controller?.state === "activated"`)
	b.run(fmt.Sprintf(`localStorage.setItem("arcade:quix:save", %q)`, calmQuix))

	d.change(plainSite(t), nil)
	b.run(checkForUpdate)
	b.until(`registration.waiting`)
	// As that release's Update button does.
	b.leave(`navigator.serviceWorker.oncontrollerchange = () => location.reload(); registration.waiting.postMessage("activate")`)
	b.until(`document.documentElement.dataset.offline === "ready"`)

	d.change(plainSite(t), hangUp)
	b.open(d.url + "quix/play/")
	b.state("paused")
}

func TestADownloadThatIsCutOffOrMixedLeavesTheOldReleaseWhole(t *testing.T) {
	t.Parallel()
	next := nextRelease(t)
	for name, fault := range map[string]func(http.ResponseWriter){
		"cut off": func(w http.ResponseWriter) {
			w.Header().Set("Content-Length", "100000")
			w.Write([]byte("[{"))
		},
		"of another release": func(w http.ResponseWriter) { w.Write([]byte("[]")) },
	} {
		t.Run(name, func(t *testing.T) {
			d, b := deploy(t, plainSite(t)), newTab(t)
			b.open(d.url)
			b.until(`document.documentElement.dataset.offline === "ready"`)
			d.change(next, func(w http.ResponseWriter, r *http.Request) bool {
				if r.URL.Path == "/search.json" {
					fault(w)
				}
				return r.URL.Path == "/search.json"
			})
			b.run(`(await navigator.serviceWorker.ready).onupdatefound = (e) => (window.candidate = e.target.installing);` + checkForUpdate)
			b.until(`window.candidate?.state === "redundant"`)

			d.change(next, hangUp)
			b.open(d.url + "quix/")
			b.state("ready")
			if eval[bool](b, isReleaseB+` || document.querySelector(".update") !== null`) {
				t.Error("part of the broken release is in use")
			}
		})
	}
}

func TestCachingShowsItsProgress(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t)
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	d.change(plainSite(t), func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/search.json" {
			<-held
		}
		return false
	})
	b.open(d.url)
	b.until(`document.documentElement.dataset.offline === "caching" && document.querySelector("progress")?.value > 0.5`)
	release()
	b.until(`document.documentElement.dataset.offline === "ready" && !document.querySelector("progress")`)
}

func TestAModuleLoadsWhateverItsType(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t)
	d.change(plainSite(t), func(w http.ResponseWriter, r *http.Request) bool {
		if path.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "text/plain")
		}
		return false
	})
	b.open(d.url + "quix/")
	b.state("ready")
}

func TestTheWorkerAnswersARangeRequestOffline(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url := b.goOffline()
	got := eval[string](b, `fetch("`+url+`quix/", {headers: {Range: "bytes=2-8"}}).then(async r => r.status + " " + await r.text())`)
	if !strings.EqualFold(got, "206 doctype") {
		t.Errorf("the answer is %.40q", got)
	}
}

func TestTheOfferOfAnUpdateLeavesTheNewsOfAScoreInSight(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t)
	b.open(d.url)
	b.until(`document.documentElement.dataset.offline === "ready"`)
	b.run(`localStorage.setItem("arcade:site " + location.pathname + ":outbox", '[{"name": "Ann", "record": "a game"}]');
		window.fetch = async () => Response.json({verdict: "First place."});
		dispatchEvent(new Event("online"))`)
	const news = `document.querySelector("aside[aria-label=Scores]")`
	b.until(news + `?.innerText.includes("First place.")`)

	d.change(nextRelease(t), nil)
	b.run(checkForUpdate)
	const offer = `document.querySelector("aside[aria-label=Update]")`
	b.until(offer)
	if !eval[bool](b, news+`?.getBoundingClientRect().bottom <= `+offer+`.getBoundingClientRect().top`) {
		t.Error("the offer has removed or covered the news")
	}
}

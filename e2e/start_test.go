package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"arcade/internal/server/static"
)

func TestAGameShowsItsPictureLinesAndProgressWhileItDownloadsOnce(t *testing.T) {
	t.Parallel()
	site, b := plainSite(t), newTab(t).asPhone()
	b.beforeLoad(`delete Navigator.prototype.serviceWorker`) // which fetches every file for itself
	module, err := os.ReadFile(shippedModule(t, site, "frac"))
	if err != nil {
		t.Fatal(err)
	}
	var downloads atomic.Int32
	rest := make(chan struct{})
	d := deploy(t, site)
	d.change(site, func(w http.ResponseWriter, r *http.Request) bool {
		if path.Ext(r.URL.Path) != ".wasm" {
			return false
		}
		downloads.Add(1)
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Cache-Control", "no-store")
		w.Write(module[:len(module)/2])
		w.(http.Flusher).Flush()
		select {
		case <-rest:
			w.Write(module[len(module)/2:])
		case <-t.Context().Done():
		}
		return true
	})
	b.open(d.url + "frac/play/")
	b.until(`Math.abs(document.querySelector(".loading progress").position - 0.5) < 0.01`)
	b.expect("the picture shows", `document.querySelector(".stage img").checkVisibility()`)
	b.expect("three lines show", `[...document.querySelectorAll(".loading p")].filter(line => line.checkVisibility()).length === 3`)
	b.expect("the lines name keys, and not actions", `!document.querySelector(".loading").textContent.includes("{")`)
	b.screenshot("loading")
	close(rest)
	b.state("ready")
	b.until(`!document.querySelector(".loading")`)
	if n := downloads.Load(); n != 1 {
		t.Errorf("the module was downloaded %d times", n)
	}
}

func TestAManualSaysThatItsGameDidNotCome(t *testing.T) {
	t.Parallel()
	site, b := plainSite(t), newTab(t)
	b.beforeLoad(`delete Navigator.prototype.serviceWorker`)
	for missing, reason := range map[string]string{".wasm": "the server answered 404", "warm-up": "a script could not be fetched"} {
		d := deploy(t, site)
		d.change(site, func(w http.ResponseWriter, r *http.Request) bool {
			if !strings.Contains(r.URL.Path, missing) {
				return false
			}
			http.NotFound(w, r)
			return true
		})
		b.open(d.url + "frac/")
		b.mainHas("The game could not be loaded (Error: " + reason + ")")
	}
}

func TestASlowServerIsNotTakenForNone(t *testing.T) {
	t.Parallel()
	d, b := deploy(t, plainSite(t)), newTab(t)
	asked, answer := make(chan struct{}), make(chan struct{})
	d.change(plainSite(t), func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/api/about.json" {
			return false
		}
		select {
		case asked <- struct{}{}:
			<-answer
		case <-answer:
		}
		w.WriteHeader(http.StatusGatewayTimeout)
		return true
	})
	b.open(d.url + "scores/")
	<-asked
	note := eval[string](b, `document.querySelector("[data-note]").textContent`)
	close(answer)
	if note != "Loading…" {
		t.Errorf("while the server is being asked, the page says %q", note)
	}
	b.mainHas("cannot be reached just now")
}

func TestASiteWithNoGamesShipsNoPlayer(t *testing.T) {
	t.Parallel()
	content, out := t.TempDir(), filepath.Join(t.TempDir(), "public")
	writeFile(t, filepath.Join(content, "site.yaml"), "title: Notes\ngames: []\n")
	writeFile(t, filepath.Join(content, "index.md"), "# Notes\n")
	arcade(t, "", "build", "--content", content, "--out", out, "--compress=false")
	code := func(site string) (all string) {
		names, _ := filepath.Glob(filepath.Join(site, "*", "*.*s")) // scripts and style sheets
		for _, name := range names {
			all += readFile(t, name)
		}
		return all
	}
	with, without := code(plainSite(t)), code(out)
	for _, sign := range []string{"WebAssembly", "WebSocket", ".thumb"} {
		if !strings.Contains(with, sign) || strings.Contains(without, sign) {
			t.Errorf("%s should be in the site with games, and only there", sign)
		}
	}
}

// BenchmarkFirstVisit opens a game in a new browser, over 1.6 Mbit/s with round trips of
// 150 ms. The budget for the start of the module's download is 700 ms.
func BenchmarkFirstVisit(bench *testing.B) {
	server := httptest.NewServer(static.Handler(compressedSite(bench)))
	defer server.Close()
	var asked, arriving, ready []float64
	for bench.Loop() {
		for range 3 {
			b := newTab(bench).asPhone()
			slow := network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{
				{Latency: 150, DownloadThroughput: 1_600_000 / 8, UploadThroughput: 750_000 / 8},
			}}
			if _, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, slow); err != nil {
				bench.Fatal(err)
			}
			b.beforeLoad(`new MutationObserver(() => {
				if (document.querySelector('[data-state="ready"]')) window.readyAt ??= performance.now();
			}).observe(document, {subtree: true, attributeFilter: ["data-state"]})`)
			b.open(server.URL + "/frac/play/")
			b.state("ready")
			times := eval[[3]float64](b, `(e => [e.startTime, e.responseStart, readyAt])(performance.getEntriesByType("resource").find(e => e.name.endsWith(".wasm")))`)
			asked, arriving, ready = append(asked, times[0]), append(arriving, times[1]), append(ready, times[2])
		}
	}
	bench.ReportMetric(0, "ns/op")
	bench.ReportMetric(median(asked), "ms-to-request")
	bench.ReportMetric(median(arriving), "ms-to-first-byte")
	bench.ReportMetric(median(ready), "ms-to-ready")
}

package e2e

import (
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/net/html"
)

// places lists the site's pages, from its root.
func places(t testing.TB) (places []string) {
	fs.WalkDir(os.DirFS(plainSite(t)), ".", func(name string, _ fs.DirEntry, _ error) error {
		if path.Base(name) == "index.html" {
			places = append(places, strings.TrimSuffix(name, "index.html"))
		}
		return nil
	})
	return places
}

func TestEveryLinkAndAnchorLeadsSomewhere(t *testing.T) {
	t.Parallel()
	root, _ := host(t, plainSite(t))
	anchors, links, queue := map[string][]string{}, map[string]string{}, []string{root}
	for ; len(queue) > 0; queue = queue[1:] {
		address := queue[0]
		if _, seen := anchors[address]; seen {
			continue
		}
		anchors[address] = []string{""}
		response, err := http.Get(address)
		if err != nil || response.StatusCode != http.StatusOK || response.Request.URL.String() != address {
			t.Fatalf("%s: %v %v", address, err, response)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.HasSuffix(address, "/") {
			continue
		}
		document, _ := html.Parse(strings.NewReader(string(body)))
		for node := range document.Descendants() {
			for _, a := range node.Attr {
				if a.Key == "id" && slices.Contains(anchors[address], a.Val) {
					t.Errorf("%s has the id %q twice", address, a.Val)
				} else if a.Key == "id" {
					anchors[address] = append(anchors[address], a.Val)
				}
				if a.Key != "href" && a.Key != "src" && a.Key != "data-module" && a.Key != "data-warm-up" {
					continue
				}
				to, err := response.Request.URL.Parse(a.Val)
				switch {
				case err != nil || !strings.HasPrefix(to.String(), root) && (node.Data != "a" || to.Host == response.Request.URL.Host):
					t.Errorf("%s loads or links %q, outside the site", address, a.Val)
				case strings.HasPrefix(to.String(), root):
					if !strings.HasPrefix(to.Fragment, "record=") && to.Fragment != "daily" {
						links[to.String()] = address
					}
					to.Fragment = ""
					queue = append(queue, to.String())
				}
			}
		}
	}
	for link, from := range links {
		to, _ := url.Parse(link)
		if address, _, _ := strings.Cut(link, "#"); !slices.Contains(anchors[address], to.Fragment) {
			t.Errorf("%s links to the missing anchor %s", from, link)
		}
	}
	for _, place := range places(t) {
		if anchors[root+place] == nil {
			t.Errorf("nothing links to %s", place)
		}
	}
}

// audit runs axe-core on the page, in both themes.
func (b *tab) audit(what string) {
	b.t.Helper()
	if !eval[bool](b, `"axe" in window`) {
		eval[bool](b, readFile(b.t, "../node_modules/axe-core/axe.min.js")+";true")
	}
	for _, theme := range []string{"light", "dark"} {
		violations := eval[string](b, `(async () => { document.documentElement.dataset.theme = "`+theme+`";
			const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
			return violations.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.html + " " + n.failureSummary).join("; ")).join("\n") })()`)
		if violations != "" {
			b.t.Errorf("%s, %s:\n%s", what, theme, violations)
		}
	}
}

func TestAxeFindsNothingOnAnyPage(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	for _, place := range append(places(t), "no/such/page") {
		b.open(s.url + place)
		b.until(`!document.querySelector("[data-state=loading]")`)
		b.audit(place)
	}
	b.press("/")
	b.until(`document.activeElement.type === "search"`)
	b.press("s", "c", "o", "r", "e")
	b.until(`document.querySelector(".search mark")`)
	b.audit("the search")
}

// The dialogs are those that each menu entry opens, whatever the game has put there.
func TestAxeFindsNothingInAnyDialog(t *testing.T) {
	t.Parallel()
	s, b := serve(t), newTab(t)
	for i, id := range gameIDs(t) {
		if i%2 == 1 {
			b = newTab(t).asPhone()
		}
		b.open(s.url + id + "/play/")
		b.state("ready")
		b.press("Enter")
		b.state("playing")
		b.audit(id + " in play")
		b.press("Escape")
		b.until(named("How to play"))
		b.audit(id + "'s menu")
		for _, label := range eval[[]string](b, `[...document.querySelectorAll("dialog button")].map(e => e.firstChild.textContent)`) {
			if label == "Resume" || label == "Today" {
				continue
			}
			b.run(`document.querySelector("[data-show=menu]").click()`)
			b.run(named(label) + `?.click()`)
			b.audit(id + ": " + label)
			b.screenshot(id + "-" + strings.ReplaceAll(label, " ", "-"))
		}
	}
}

func TestSearchAndFiguresWorkOffline(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	url := b.goOffline()
	b.run("localStorage.setItem('arcade:quix:save', `" + tenPoints + "`)")
	b.press("/")
	b.until(`document.activeElement.type === "search"`)
	b.press(strings.Split("FÚSE burn", "")...)
	b.until(`(a => a.querySelector("strong").textContent === "Quix › The fuse" && a.querySelectorAll("mark").length > 2)(document.querySelector(".search a"))`)
	b.screenshot("search")
	b.press("Enter")
	b.until(`location.href === "` + url + `quix/#the-fuse"`)

	b.state("paused") // and so the page has stopped moving
	b.until(`document.querySelector("#the-fuse ~ figure img").complete`)
	b.do(chromedp.MouseClickXY(b.middle(`document.querySelector("#the-fuse ~ figure img")`)))
	b.until(figureSays("Make a move to take over"))
	if saved := b.stored("quix", "save"); !strings.Contains(saved, "200 down") || strings.Contains(saved, "stop") {
		t.Errorf("the reader's own save is now\n%s", saved)
	}
}

package e2e

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func TestEveryPageStatesThePolicyBeforeItLoadsAnything(t *testing.T) {
	t.Parallel()
	site := plainSite(t)
	policy := regexp.MustCompile(`Content-Security-Policy"? content="([^"]+)"`)
	fs.WalkDir(os.DirFS(site), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) != ".html" {
			return err
		}
		head := regexp.MustCompile(`<(script|link|style|img|body)`).Split(readFile(t, site, name), 2)[0]
		found := policy.FindStringSubmatch(head)
		if found == nil || !strings.HasPrefix(found[1], "default-src 'self';") || strings.Contains(found[1], "'unsafe-") || strings.Contains(found[1], "*") {
			t.Errorf("%s has the policy %q", name, found)
		}
		return nil
	})
}

func TestThePolicyHoldsOnAPlainHost(t *testing.T) {
	t.Parallel()
	var reached atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	defer elsewhere.Close()
	b := newTab(t)
	b.beforeLoad(`window.refused = []; addEventListener("securitypolicyviolation", e => refused.push(e.effectiveDirective))`)
	url, _ := host(t, plainSite(t))

	for _, id := range gameIDs(t) {
		b.open(url + id + "/")
		b.state("ready")
		b.click("Play")
		b.state("playing")
		if refused := eval[[]string](b, "refused"); len(refused) > 0 {
			t.Errorf("%s breaks its own policy: %v", id, refused)
		}
	}

	b.run(`const other = "` + elsewhere.URL + `/";
		const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
		add("script", {textContent: "window.ran = true"});
		add("div", {innerHTML: '<img src="data:," onerror="window.ran = true">'});
		add("style", {textContent: "body { display: none }"});
		add("script", {src: other});
		add("img", {src: other});
		await fetch(other).catch(() => {})`)
	b.until(`["script-src-elem", "script-src-attr", "style-src-elem", "img-src", "connect-src"].every(d => refused.includes(d))`)
	if eval[bool](b, `window.ran === true || !document.body.checkVisibility()`) || reached.Load() > 0 {
		t.Errorf("inline code took effect, or another origin got %d requests", reached.Load())
	}
	b.forgive("Content Security Policy")
}

// forgive drops the console's errors that contain a text.
func (b *tab) forgive(text string) {
	b.t.Cleanup(func() { // before the tab's own
		b.mu.Lock()
		defer b.mu.Unlock()
		b.problems = slices.DeleteFunc(b.problems, func(problem string) bool { return strings.Contains(problem, text) })
	})
}

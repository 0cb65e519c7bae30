package build

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/internal/game"
	"arcade/internal/manual"
)

// plainSite builds content with no games, after a change to the builder, which may be nil.
func (f folder) plainSite(t *testing.T, change func(*Builder)) (site folder, warnings string, err error) {
	t.Helper()
	content := fstest.MapFS{}
	for name, text := range f {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	b := &Builder{Content: content, ContentDir: "content", Out: t.TempDir()}
	if change != nil {
		change(b)
	}
	report, err := b.Build(t.Context())
	for _, warning := range report.Warnings {
		warnings += warning.Error() + "\n"
	}
	return readFolder(t, b.Out), warnings, err
}

func (f folder) mustBuildPlain(t *testing.T, change func(*Builder)) (site folder, warnings string) {
	t.Helper()
	site, warnings, err := f.plainSite(t, change)
	if err != nil {
		t.Fatal(err)
	}
	return site, warnings
}

func mustLack(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("there is %s in\n%s", part, text)
		}
	}
}

func TestGitHubsExtensionsRenderAsTheyDoThere(t *testing.T) {
	cases := []struct{ markdown, html string }{
		{"Written in one winter.[^1]\n\n[^1]: Probably.", `winter.<sup id="fnref:1"><a href="#fn:1"`},
		{"One.[^n]\n\n[^n]: See [it](other.md).\n\nTwo.", `<li id="fn:1"><p>See <a href="../other/">it</a>.`},
		{"No note.[^1]", "<p>No note.[^1]</p>"},
		{"> [!NOTE]\n> Sparks are fast.", `<blockquote data-alert="Note"><p class="eyebrow">Note</p><p>Sparks are fast.</p></blockquote>`},
		{"> [!caution]\n>\n> - one", `<p class="eyebrow">Caution</p><ul>`},
		{"> [!NOTE] on one line", "<blockquote><p>[!NOTE] on one line"},
		{"> [!OTHER]\n> a", "<blockquote><p>[!OTHER]"},
		{"- > [!TIP]\n  > a", "<blockquote><p>[!TIP]"},
		{"- [x] Level one", `<li><input type="checkbox" disabled checked aria-label="Done"> Level one`},
		{"1. [ ] Level two", `<li><input type="checkbox" disabled aria-label="Not done"> Level two`},
		{"See https://example.org/ for more.", `See <a href="https://example.org/">https://example.org/</a> for more.`},
		{"(www.example.org/a_b).", `(<a href="http://www.example.org/a_b">www.example.org/a_b</a>).`},
		{"Write to a@example.org.", `<a href="mailto:a@example.org">a@example.org</a>.`},
		{"`https://example.org/`", "<p><code>https://example.org/</code></p>"},
		{"```go\nreturn \"<a>\" // why\n```", `<span class="keyword">return</span> <span class="string">&quot;&lt;a&gt;&quot;</span> <span class="comment">// why`},
		{"```rust,ignore\nlet a\n```", `<span class="keyword">let</span>`},
		{"```no-such-language\nlet <a>\n```", "<code>let &lt;a&gt;\n</code>"},
		{"---\n\n# Wall tactics\n\n---\n\nKeep to the wall.", "<hr><hr><p>Keep to the wall.</p>"},
		{strings.Repeat("## Same\n", 10_000), `<h2 id="same-9999">`},

		{"[x](other.html#part)", `href="../other/#part"`},
		{"[x](../other/)", `href="../other/"`},
		{"[x](bare/)", `href="../bare/one/"`},
		{"![x](/logo.png)", `src="../logo.png"`},
	}
	pages := folder{"other.md": "## Part", "bare/one.md": "", "static/logo.png": "picture"}
	for i, c := range cases {
		pages[pageName(i)+".md"] = c.markdown
	}
	site, _ := pages.mustBuildPlain(t, nil)
	for i, c := range cases {
		if got := site.article(t, pageName(i)+"/"); !strings.Contains(got, c.html) {
			t.Errorf("%.80q\n became %.400s\n   want %s", c.markdown, got, c.html)
		}
	}
	mustHave(t, site[searchFile], `"title":"Wall tactics"`)
}

func TestAReadmeIsItsFoldersPageAndHasNoOtherAddress(t *testing.T) {
	site, _ := folder{"README.md": "# Home\n\n[Guide](guide/) [Part](guide/README.md#part)", "guide/README.md": "# Guide\n\n## Part"}.mustBuildPlain(t, nil)
	mustHave(t, site["index.html"], `<a href="guide/">Guide</a> <a href="guide/#part">Part</a>`)
	mustHave(t, site["guide/index.html"], "<title>Guide · Arcade</title>")
	for name := range site {
		mustLack(t, name, "README")
	}
}

func TestADraftIsLeftOutAndReportedUnlessAskedFor(t *testing.T) {
	content := folder{"a.md": "+++\ntitle = \"Wall tactics\"\ndraft = true\n+++\n\nKeep to the wall.", "b.md": "---\ndraft: true\n---\nWall."}
	site, warnings := content.mustBuildPlain(t, nil)
	mustHave(t, warnings, "content/a.md: this draft is left out", "content/b.md: this draft is left out")
	mustLack(t, site["a/index.html"]+site["index.html"]+site[searchFile]+site[manual.TextsFile], "Wall")

	site, _ = content.mustBuildPlain(t, func(b *Builder) { b.Drafts = true })
	mustHave(t, site["a/index.html"], "<title>Wall tactics · Arcade</title>", `content="Keep to the wall."`)
}

func TestRawHTMLHasItsFilesPublishedAndItsLinksChecked(t *testing.T) {
	content := folder{"site.yaml": "raw_html: true", "map.png": "map", "big.png": "big", "b.md": "## Part",
		"a.md": "<img src=\"map.png\" width=\"200\" alt=\"Map\" srcset=\"big.png 2x\">\n\n<A HREF='b.md#part'>One</A> <img src=../map.png>\n\n<!-- <a href=no> -->"}
	site, _ := content.mustBuildPlain(t, nil)
	mustHave(t, site.article(t, "a/"), `<img src="../map.png" width="200" alt="Map" srcset="../big.png 2x">`, `<a href="../b/#part">One</a>`)
	mustLack(t, site[searchFile], "<img")
	if site["map.png"] != "map" || site["big.png"] != "big" {
		t.Error("the pictures are not published")
	}
	_, _, err := content.with(folder{"c.md": "<div>\n<a href=\"d.md\">x</a>\n<img src=e.png>\n</div>"}).plainSite(t, nil)
	mustHave(t, fmt.Sprint(err), `c.md:2: link to missing page "d.md"`, `c.md:3: missing image "e.png"`)
}

func TestOneRunReportsEveryFault(t *testing.T) {
	_, _, err := folder{
		"site.yaml": "colour: red\nraw_html: perhaps\naccent: #ff0000\nlogo: no.png\ngames: [pong]",
		"a.md":      "[x](no.md) ![y](no.png)\n\n[z](b.md#no) [ok](c.md#any)\n\n<!-- arcade: quix -->\n\n<!-- arcade: keys -->\n\n[d](d.md)",
		"b.md":      "+++\nweight = \"heavy\"\n+++\n[x](no.md)",
		"c.md":      "caf\xe9",
		"d.md":      "---\ndraft: true\n---",
		"e.md":      "---\n\u00a0title: E\n---",
	}.plainSite(t, nil)
	want := []string{
		`a.md:1: link to missing page`, `a.md:1: missing image`, `a.md:3: link to missing anchor`, `a.md:5: write <!--`, `a.md:7: write <!--`, `a.md:9: link to the draft`,
		`b.md:2: bad front matter: each line must be NAME = VALUE`, `b.md:4: link to missing page`, `c.md:1: this is not UTF-8 text`, `e.md:2: bad front matter: this line has a no-break`,
		`site.yaml:1: bad settings: unknown name`, `site.yaml:2: bad settings`, `site.yaml:3: write accent like "#c0392b", with the quotes`, `site.yaml:4: missing logo`, `site.yaml:5: unknown game "pong"`,
	}
	got := strings.Split(fmt.Sprint(err), "\n")
	if len(got) != len(want) {
		t.Fatalf("got\n%v", err)
	}
	for i := range want {
		if !strings.HasPrefix(got[i], "content/"+want[i]) {
			t.Errorf("got %s, want %s", got[i], want[i])
		}
	}
}

func TestALenientBuildWarnsOfDeadLinksAndKeepsTheirText(t *testing.T) {
	lenient := func(b *Builder) { b.Lenient = true }
	site, warnings := folder{"a.md": "[*one*](no.md) ![two](no.png)\n![three](https://example.org/a.png) [![four](https://example.org/b.svg)](https://example.org/) [five](#no)"}.mustBuildPlain(t, lenient)
	mustHave(t, site.article(t, "a/"), "<em>one</em> two", `<a href="https://example.org/a.png">three</a> <a href="https://example.org/">four</a>`)
	mustHave(t, warnings, `a.md:1: link to missing page`, `a.md:1: missing image`, `a.md:2: the image`, `a.md:2: link to missing anchor`)
	if _, _, err := (folder{"a.md": "caf\xe9"}).plainSite(t, lenient); err == nil {
		t.Error("a page that cannot be read was let through")
	}
}

func TestTheStaticFolderIsCopiedToTheRoot(t *testing.T) {
	site, warnings := folder{
		"static/CNAME": "example.org", "static/.well-known/a": "a", "static/.DS_Store": "x", "static/sw.js": "mine",
		"static/notes.md": "[x](data.csv)", "static/data.csv": "1,2", "a.md": "[x](static/data.csv) [y](static/notes.md)",
		"static/draft.md": "---\ndraft: true\n---\nSecret",
	}.mustBuildPlain(t, nil)
	for name, want := range map[string]string{"CNAME": "example.org", ".well-known/a": "a", "data.csv": "1,2", "static/data.csv": "", ".DS_Store": "", "notes.md": "[x](data.csv)", "static/notes/index.html": "", "draft.md": ""} {
		if site[name] != want {
			t.Errorf("%s is %q, want %q", name, site[name], want)
		}
	}
	if _, ok := site[".nojekyll"]; !ok {
		t.Error("there is no .nojekyll")
	}
	mustHave(t, site.article(t, "a/"), `href="../data.csv"`, `href="../notes.md"`)
	mustHave(t, warnings, "content/static/sw.js: this is not copied")
	mustLack(t, site[workerFile], "CNAME", "nojekyll") // which hosts do not serve
}

func TestTheSidebarIsOpenAlongTheWayToThePage(t *testing.T) {
	content := folder{"a/index.md": "# A <b>", "a/x/one.md": "", "a/y/two.md": "", "b/three.md": ""}
	for i := range 100 {
		content[fmt.Sprintf("c/%d.md", i)] = ""
	}
	site, _ := content.mustBuildPlain(t, nil)
	mustHave(t, strings.ReplaceAll(site["a/x/one/index.html"], "../../../", "/"),
		`<ol><li><a href="/a/">A &lt;b&gt;</a><ol><li><a href="/a/x/one/">x</a><ol><li><a href="/a/x/one/" aria-current="page">one</a></li></ol></li>`+
			`<li><a href="/a/y/two/" class="closed">y</a></li></ol></li><li><a href="/b/three/" class="closed">b</a></li>`)
	mustHave(t, site["c/50/index.html"], `c/0/">0</a>`, `c/99/">99</a>`)
	site, _ = folder{"a.md": ""}.mustBuildPlain(t, nil)
	mustLack(t, site["a/index.html"], `aria-label="Pages"`)
}

func TestAVeryLongListIsShownInGroups(t *testing.T) {
	content := folder{}
	for i := range longestList + 1 {
		content[fmt.Sprintf("%d.md", i)] = ""
	}
	site, _ := content.mustBuildPlain(t, nil)
	mustHave(t, site["150/index.html"], `0/" class="closed">0 – 99</a>`, `100/">100</a>`, `199/">199</a>`, `200/" class="closed">200 – 299</a>`)
	mustLack(t, site["150/index.html"], `/201/`)
}

func TestIncludesAreLimitedInDepthAndSize(t *testing.T) {
	chain := func(depth int, text string) folder {
		files := folder{"a.md": "{{#include 1.txt}}", fmt.Sprint(depth, ".txt"): "The end."}
		for i := 1; i < depth; i++ {
			files[fmt.Sprint(i, ".txt")] = strings.ReplaceAll(text, "N", fmt.Sprint(i+1))
		}
		return files
	}
	site, _ := chain(10, "{{#include N.txt}}").mustBuildPlain(t, nil)
	mustHave(t, site.article(t, "a/"), "The end.")
	_, _, err := chain(11, "{{#include N.txt}}").plainSite(t, nil)
	mustHave(t, fmt.Sprint(err), `10.txt:1: cannot include "11.txt": includes are nested over the limit of 10 deep`)
	_, _, err = chain(10, strings.Repeat("{{#include N.txt}}", 50)).plainSite(t, nil)
	mustHave(t, fmt.Sprint(err), "the page would be over the limit of 8 MB")
}

func TestAnAuthorsPageReplacesABuiltInOne(t *testing.T) {
	defer func(pages []builtInPage) { builtInPages = pages }(builtInPages)
	builtInPages = []builtInPage{{"one/", "notfound", "Built in", ""}, {"two/", "notfound", "Built in", ""}}
	site := folder{"two.md": "# Mine\n\n[x](one/)"}.site(t)
	mustHave(t, site["one/index.html"], "<title>Built in")
	mustHave(t, site["two/index.html"], "<title>Mine", `href="../one/"`)
}

func TestSettingsChooseTheGamesAndTheirOrder(t *testing.T) {
	a, b, c := &game.Game{ID: "a"}, &game.Game{ID: "b"}, &game.Game{ID: "c"}
	for text, want := range map[string]string{"": "abc", "games: [c, a]": "ca", "games: []": "", "games:": ""} {
		content := fstest.MapFS{settingsFile: {Data: []byte(text)}}
		s, err := readSettings(&Builder{Games: []*game.Game{a, b, c}}, manual.Folder{Files: content}, new(problems))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, g := range s.games {
			got += g.ID
		}
		if got != want {
			t.Errorf("%q chose %q, want %q", text, got, want)
		}
	}
}

func TestASlipInTheSettingsIsNamed(t *testing.T) {
	_, warnings := folder{"site.yml": "title: Mine"}.mustBuildPlain(t, nil)
	mustHave(t, warnings, "content/site.yml: this is not read: name it site.yaml")
	_, _, err := folder{"site.yaml": "games: none"}.plainSite(t, nil)
	mustHave(t, fmt.Sprint(err), "site.yaml:1: bad settings: this takes a list in brackets")
}

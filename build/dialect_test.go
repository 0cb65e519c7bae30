package build

import (
	"strings"
	"testing"
)

func TestOtherGeneratorsAlertsAndAnchorsAreRead(t *testing.T) {
	cases := []struct{ markdown, html string }{
		{"!!! Note\n    Mind the *step*.\n\n        code\n\n    ![Map](map.png)\n\nAfter.", `<blockquote data-alert="Note"><p class="eyebrow">Note</p><p>Mind the <em>step</em>.</p>` +
			"<pre tabindex=\"0\"><code>code\n</code></pre>" + `<p><img src="../map.png" alt="Map"></p></blockquote><p>After.</p>`},
		{"Before.\n??? danger \"<Hot> oil\"\n\n\tStand back.", `<p>Before.</p><blockquote data-alert="Caution"><p class="eyebrow">&lt;Hot&gt; oil</p><p>Stand back.</p>`},
		{"- One\n\n    !!! example\n        Two", `<blockquote data-alert="Note"><p class="eyebrow">Example</p><p>Two</p></blockquote></li>`},
		{"!!! WARNING\nDo not feed the rats.", "<p>!!! WARNING"},
		{"!!! note", "<p>!!! note</p>"},

		{"## The fuse {#Burn_time}\n\n[x](#Burn_time)", `<h2 id="burn_time">The fuse`},
		{"## Fuse { #fuse .wide }", `<h2 id="fuse">Fuse`},
		{"## One {#same}\n## Two {#same}", `<h2 id="two">Two`},
		{"# Title {#start}\n\n[x](#start) [y](#title)", `<span id="start"></span><p>`},
		{"- __`size`__{: #size }: in cells. [x](#size)", `</strong><span id="size"></span>: in cells.`},
		{"## interface{}", ">interface{}<"},
		{"## The {#each} block\n\nWrite {#if}", "{#each} block"},
		{"Write {#if}", "<p>Write {#if}</p>"},
	}
	pages := folder{"map.png": "map"}
	for i, c := range cases {
		pages[pageName(i)+".md"] = c.markdown
	}
	site, _ := pages.mustBuildPlain(t, nil)
	for i, c := range cases {
		if got := site.article(t, pageName(i)+"/"); !strings.Contains(got, c.html) {
			t.Errorf("%q\n became %s\n   want %s", c.markdown, got, c.html)
		}
	}
	mustHave(t, site[searchFile], `"title":"Title"`, `"id":"burn_time","heading":"The fuse"`)
}

func TestHTMLThatIsShownAsTextIsReportedUntilTheAuthorChooses(t *testing.T) {
	content := folder{"a.md": "Press <Esc>.\n\n<!-- <b>old</b> -->", "b.md": "One.\n\nPress <kbd>Esc</kbd>.", "c.md": "<style>p { color: red }</style>\n\nOne<br>two"}
	if _, warnings := content.mustBuildPlain(t, nil); !strings.HasPrefix(warnings, `content/c.md:1: the tag "</style>" is shown as text`) || strings.Count(warnings, "\n") != 1 {
		t.Errorf("the warnings are %q", warnings)
	}
	for choice, isText := range map[string]bool{"raw_html: false": true, "raw_html: true": false} {
		site, warnings := content.with(folder{"site.yaml": choice}).mustBuildPlain(t, nil)
		if found := strings.Contains(site[searchFile], "color: red"); warnings != "" || found != isText {
			t.Errorf("with %s the warnings are %q, and search has the style: %v", choice, warnings, found)
		}
	}
}

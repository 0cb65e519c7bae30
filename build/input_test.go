package build

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/manual"
)

const (
	cleanFront = "---\ntitle: Café rules\n---\n"
	cleanBody  = "One line  \nand its hard break\\\nand another.\n\n## Déjà vu\n\n" +
		"See [a part](other.md#the-part), [above](#déjà-vu) and ![a map](map.png).\n\n" +
		"| Key | Does |\n|---|---|\n| `Q` | quits |\n\n    indented\n\n```\nfenced\n```\n\n<!-- arcade: keys quix -->\n\n" + figure
	cleanPage = cleanFront + cleanBody

	figure = "```arcade\narcade record 1\ngame quix\nrules 1\nseed 42\ncaption Two <cells>\nalt A \"small\" box\n\n0 up\n900 end\n```\n"
)

func TestPagesAsPeopleSaveThemBuildTheSameAsCleanOnes(t *testing.T) {
	beside := folder{"quix/other.md": "# Other\n\n## The part\n", "quix/map.png": "picture"}
	const name = "quix/café rules.md"
	want := beside.with(folder{name: cleanPage}).site(t)
	mustHave(t, want.article(t, "quix/café rules/"), `href="../../quix/other/#the-part"`, `src="../../quix/map.png"`, "One line<br>and its hard break<br>and")

	crlf := strings.ReplaceAll(cleanPage, "\n", "\r\n")
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(crlf)
		return text
	}
	for variant, files := range map[string]folder{
		"byte-order mark":         {name: "\ufeff" + cleanPage},
		"CRLF":                    {name: crlf},
		"bare CR":                 {name: strings.ReplaceAll(cleanPage, "\n", "\r")},
		"CRLF converted twice":    {name: strings.ReplaceAll(cleanPage, "\n", "\r\r\n")},
		"Notepad":                 {name: "\ufeff" + crlf},
		"Ctrl-Z":                  {name: crlf + "\x1a"},
		"UTF-16LE":                {name: utf16(unicode.LittleEndian, unicode.UseBOM)},
		"UTF-16BE":                {name: utf16(unicode.BigEndian, unicode.UseBOM)},
		"no last newline":         {name: strings.TrimSuffix(cleanPage, "\n")},
		"blank lines first":       {name: "\n \n" + cleanPage},
		"spaces after the dashes": {name: "--- \ntitle: Café rules \n---\t\n" + cleanBody},
		"no front matter":         {name: "# Café rules\n\n" + cleanBody},
		"empty front matter":      {name: "---\n---\n# Café rules\n\n" + cleanBody},
		"the title twice":         {name: cleanFront + "# Café rules\n\n" + cleanBody},
		"others' front matter":    {name: "---\ntitle: Café rules\ndate: 1986-09-25\ntags: [a, b]\n---\n" + cleanBody},
		"Title with a capital":    {name: "---\nTitle: Café rules\n---\n" + cleanBody},
		".MD":                     {"quix/café rules.MD": cleanPage},
		".markdown":               {"quix/café rules.markdown": cleanPage},
		"a decomposed name":       {norm.NFD.String(name): cleanPage},
		"decomposed text":         {name: norm.NFD.String(cleanPage)},
		"editors' droppings":      {name: cleanPage, "quix/.#other.md": "[x](y)", "quix/other.md~": "[x](y)", ".git/a.md": "[x](y)"},
	} {
		t.Run(variant, func(t *testing.T) { beside.with(files).site(t).mustEqual(t, want) })
	}
}

func TestWhatMarkdownBecomes(t *testing.T) {
	beside := folder{
		"index.md": "Home.", "other.md": "## The part\n\n## Top\n", "Loud.MD": "Loud.", "deep/index.md": "Deep.",
		norm.NFD.String("mon été.md"): "## Où\n", norm.NFD.String("img/carte à 100%.png"): "picture", "notes.txt": "notes",
	}
	cases := []struct{ markdown, html string }{
		{"[x](other.md)", `<a href="../other/">x</a>`},
		{"[x](./other.md#the-part)", `href="../other/#the-part"`},
		{"[x](other.md#The-Part)", `href="../other/#the-part"`},
		{"[x](other/#the-part)", `href="../other/#the-part"`},
		{"[x](/other.md#top)", `href="../other/#top"`},
		{"[x](Loud.MD)", `href="../Loud/"`},
		{"[x](index.md)", `href="../"`},
		{`[x](deep\index.md)`, `href="../deep/"`},
		{"[x](quix/play/)", `href="../quix/play/"`},
		{"[x](<mon été.md#où>)", `href="../mon%20%C3%A9t%C3%A9/#o%C3%B9"`},
		{"[x](mon%20%C3%A9t%C3%A9.md)", `href="../mon%20%C3%A9t%C3%A9/"`},
		{"[x][ref]\n\n[ref]: other.md", `href="../other/"`},
		{"[x](notes.txt)", `href="../notes.txt"`},
		{"![x](<img/carte à 100%.png>)", `src="../img/carte%20%C3%A0%20100%25.png"`},
		{"[x](https://example.org/a.md#b)", `href="https://example.org/a.md#b"`},
		{"[x](https://example.org/100%)", `href="https://example.org/100%25"`},
		{"<someone@example.org>", `href="mailto:someone@example.org"`},

		{"## Größe и 牌", `<h2 id="größe-и-牌">`},
		{"## Same\n\n## Same", `<h2 id="same-1">`},
		{"## The `Q` key, *really*?", `<h2 id="the-q-key-really">`},
		{"## Top", `<h2 id="top">`},
		{"Text\n\n# Late", `<h2 id="late">`},

		{"Press `a` `b` *c* **d** then", "Press <code>a</code> <code>b</code> <em>c</em> <strong>d</strong> then"},
		{"```\n\n  a   b\n\n\n\tc  \n<i>&amp;\n```", "<code>\n  a   b\n\n\n\tc  \n&lt;i&gt;&amp;amp;\n</code>"},
		{"a ![b](notes.txt) ~~c~~ [d](other.md)\n*e*", `a <img src="../notes.txt" alt="b"> <del>c</del> <a href="../other/">d</a>` + "\n<em>e</em>"},
		{"| a |\n|--:|\n| b |", `<td align="right">b</td>`},

		{"Press <Esc> now", "Press &lt;Esc&gt; now"},
		{"<arcade-body> stays", "<p>&lt;arcade-body&gt; stays</p>"},
		{"<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"},
		{"<img src=notes.txt onerror=alert(1)>", `<img src="../notes.txt">`},
		{`<a href=" JavaScript:alert(1)" style="top:0">x</a>`, "<a>x</a>"},
		{`<div data-game="quix" class="player" onclick="go()">x</div>`, "<div>x</div>"},
		{`<iframe src="https://example.org/"></iframe>`, "<p>&lt;iframe"},
		{`<svg><a href="other.md">x</a></svg>`, `&lt;svg&gt;<a href="../other/">x</a>&lt;/svg&gt;`},
		{"<div align=center>\n\nOpen", `<div align="center"></div><p>Open</p>`},
		{"a <!-- aside --> b\n\n<!-- two\nlines -->\n\nc", "<p>a  b</p><p>c</p>"},
		{"[*x*](javascript:alert(1))", "<p><em>x</em></p>"},
		{"[x](JaVaScRiPt:alert(1))", "<p>x</p>"},
		{"[x](&#106;avascript:alert(1))", "<p>x</p>"},
		{"[x](javascript://%zz%0aalert(1))", "<p>x</p>"},
		{"[x](data:text/html,hello)", "<p>x</p>"},
		{"[x][ref]\n\n[ref]: vbscript:x", "<p>x</p>"},
		{"<javascript:alert(1)>", "<p>javascript:alert(1)</p>"},

		{"<!-- arcade: game quix -->", `data-game="quix"`},
		{"<!--arcade:keys quix-->", "<table>"},
		{"Text\n<!-- arcade:\n  options quix\n-->", "<td>speed</td>"},
		{"- item\n\n  <!-- arcade: preferences quix -->", "<th>Preference</th>"},
		{"```\n<!-- arcade: keys pong -->\n```", "&lt;!-- arcade: keys pong --&gt;"},
		{figure, `<a class="still" href="../quix/play/#record=arcade%20record%201%0agame%20quix`},
		{figure, `alt='A "small" box'`},
		{figure, `<figcaption><span class="wording">Two &lt;cells></span>`},
		{strings.Replace(figure, "900 end", "900 resign", 1), `<a class="still" href="#" role="button" data-record="arcade record 1`}, // it can only be stepped through
	}
	pages := folder{}
	for i, c := range cases {
		pages[pageName(i)+".md"] = c.markdown
	}
	site := beside.with(pages).site(t)
	for i, c := range cases {
		if got := site.article(t, pageName(i)+"/"); !strings.Contains(got, c.html) {
			t.Errorf("%q\n became %s\n   want %s", c.markdown, got, c.html)
		}
	}
	if site["img/carte à 100%.png"] != "picture" || site["notes.txt"] != "notes" {
		t.Error("the files that pages refer to are not published")
	}
}

func pageName(i int) string { return "case" + strings.Repeat("i", i) }

func TestSettingsCanAllowRawHTML(t *testing.T) {
	site := folder{
		"site.yaml": "raw_html: true",
		"a.md":      "<div id=\"Box\">in</div>\n\nPress <kbd>Q</kbd><a name=key></a>, [go](javascript:go()), [box](#Box) or [key](#key).",
	}.site(t)
	mustHave(t, site.article(t, "a/"), `<div id="Box">in</div>`, "<kbd>Q</kbd>", `href="javascript:go()"`, `href="#Box"`)
}

func TestFaultsStopTheBuildWithFileAndLine(t *testing.T) {
	const front = "---\ntitle: A\ndescription: B\n---\n\n" // so that the body starts on line 6
	page := func(body string) folder { return folder{"a.md": front + body, "b.md": "## Part"} }
	brokenFigure := func(old, new string) folder { return page(strings.Replace(figure, old, new, 1)) }
	for _, c := range []struct {
		files folder
		want  string
	}{
		{page("[x](c.md)"), `a.md:6: link to missing page "c.md"`},
		{page("one\ntwo\nthree *[x](scoring/)*"), `a.md:8: link to missing page "scoring/"`},
		{page("- a\n  > b\n  > [x](c.md)"), `a.md:8: link to missing page`},
		{page("| a |\n|---|\n| b |\n| [x](c.md) |"), `a.md:9: link to missing page`},
		{page("[x](B.md)"), `a.md:6: link to missing page`},
		{page("[x](../b.md)"), `a.md:6: link to missing page`},
		{page("[x](../../go.mod)"), `a.md:6: link to missing file`},
		{page("[x](c.zip)"), `a.md:6: link to missing file "c.zip"`},
		{page("\n[x](b.md#whole)"), `a.md:7: link to missing anchor "#whole" in b.md`},
		{page("[x](#part)"), `a.md:6: link to missing anchor "#part" in a.md`},
		{page("[x](#part)").with(folder{"site.yaml": "raw_html: true"}), `a.md:6: link to missing anchor`},
		{page("<x id=part></x>[x](#part)"), `a.md:6: link to missing anchor`},
		{page(`<a href="jav&#9;ascript:alert(1)">x</a>`), `a.md:6: link to missing page`},
		{page("text\n![x](c.png)"), `a.md:7: missing image "c.png"`},
		{page(`![x](C:\Pictures\c.png)`), `a.md:6: "C:\\Pictures\\c.png" is on your own computer`},
		{page("[x](file:///c.md)"), `a.md:6: "file:///c.md" is on your own computer`},
		{folder{"a.md": "\ufeff---\r\ntitle: A\r\n---\r\n\r\n[x](c.md)\r\n"}, `a.md:5: link to missing page`},

		{folder{"a.md": "\n---\ntitle: A\n\nText"}, `a.md:2: the front matter has no closing line`},
		{folder{"a.md": "---\ndescription: B\ntitle: Quix: a game\n---\n"}, `a.md:3: bad front matter: a value with a colon in it needs quotes`},
		{folder{"a.md": "---\ndescription: B\ntitle: [a, b]\n---\n"}, `a.md:3: bad front matter: each line must be NAME: VALUE`},
		{folder{"a.md": "---\ntitle:A\n---\n"}, `a.md:2: bad front matter: each line must be NAME: VALUE`},
		{folder{"a.md": "---\ntitle: A\ntitle: B\n---\n"}, `a.md:3: bad front matter`},
		{folder{"a.md": "---\ndescription: B\ntitle: \"A\n---\n"}, `a.md:3: bad front matter`},
		{folder{"a.md": "---\ndescription: B\ntitle: [A\n---\n"}, `a.md:3: bad front matter`},
		{folder{"a.md": "---\ndescription: B\ntitle: \"A\" and B\n---\n"}, `a.md:3: bad front matter`},
		{folder{"a.md": "---\ndescription: B\ntitle: *A*\n---\n"}, `a.md:3: bad front matter`},
		{folder{"a.md": "o\x00n\x00e\x00"}, `a.md:1: this is not UTF-8 text`},
		{folder{"a.md": "one\ncaf\xe9"}, `a.md:2: this is not UTF-8 text`},
		{folder{"a.md": "one\ntwo\x00\x00"}, `a.md:2: this is not UTF-8 text`},
		{folder{"a.md": strings.Repeat("a", 8<<20+1)}, `a.md: the file is over the limit of 8 MB`},
		{folder{"a.md": "", "a/index.md": ""}, `a.md:1: this and a/index.md would both become a/index.html`},
		{folder{"quix/play.md": ""}, `quix/play.md:1: the address quix/play/ belongs to the game's own page`},
		{folder{"assets/a.md": ""}, `assets/a.md:1: the address assets/ is kept`},

		{page("\n<!-- arcade: game pong -->"), `a.md:7: unknown game "pong"`},
		{page("<!-- arcade: cheats quix -->"), `a.md:6: cannot embed "cheats"`},
		{page("<!-- arcade: quix -->"), `a.md:6: write <!-- arcade: WHAT GAME -->`},
		{page("<!-- arcade: keys quix --> and so on"), `a.md:6: an embed must be on a line of its own`},
		{page("The\nkeys: <!-- arcade: keys quix -->"), `a.md:7: an embed must be on a line of its own`},
		{brokenFigure("game quix", "game pong"), `a.md:8: unknown game "pong"`},
		{brokenFigure("rules 1", "rules 99"), `a.md:9: `},
		{brokenFigure("seed 42", "seed 42\noption speed warp"), `a.md:11: `},
		{brokenFigure("0 up", "0 jump"), `a.md:14: unknown move "jump"`},
		{brokenFigure("alt A", "Alt A"), `a.md:6: a figure needs the headers "caption" and "alt"`},
		{page("```arcade\n```"), `a.md:7: `},
		{folder{"quix/cover.arcade": strings.Replace(twoCells, "right", "jump", 1)}, `quix/cover.arcade:8: unknown move "jump"`},

		{folder{"site.yaml": "title: A\ncolour: red"}, `site.yaml:2: bad settings: unknown name "colour"`},
		{folder{"site.yaml": "title: A\nraw_html: perhaps"}, `site.yaml:2: bad settings`},
		{folder{"site.yaml": "# base_url is below\nbase_url: example.org"}, `site.yaml:2: the base URL must be like`},
	} {
		if _, err := c.files.buildInto(t, t.TempDir()); err == nil || !strings.HasPrefix(err.Error(), "content/"+c.want) {
			t.Errorf("%.200q\n gave %v\n want content/%s", c.files, err, c.want)
		}
	}
}

func TestSearchHasEachSectionsPlainText(t *testing.T) {
	site := folder{"a b.md": "# Title\n\nFirst *words* &amp; \\<Esc\\>.\n\n## The `part`\n\n- one\n- two\n\n```\na   b\n```\n<!-- unseen -->\n" + figure}.site(t)
	mustHave(t, site[searchFile], `{"url":"a%20b/","title":"Title","sections":[{"id":"","heading":"","text":"First words & <Esc>."},`+
		`{"id":"the-part","heading":"The part","text":"one two a b Two <cells>"}]}`)
	if !json.Valid([]byte(site[searchFile])) {
		t.Error("the index is not JSON")
	}
}

func TestFigureIsAPublishedPictureAndTextInTheTerminal(t *testing.T) {
	site := folder{"quix/index.md": figure}.site(t)
	source := regexp.MustCompile(`<img src="\.\./([^"]+)"`).FindStringSubmatch(site.article(t, "quix/"))
	if source == nil || !strings.HasPrefix(site[source[1]], "\x89PNG") {
		t.Errorf("the figure's picture %q is not a PNG", source)
	}
	mustHave(t, site[manual.TextsFile], `"title":"Quix"`, "```arcade")
}

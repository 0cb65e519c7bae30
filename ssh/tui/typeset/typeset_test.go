package typeset

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/manual"
	"arcade/ssh/tui/paint"
)

func lines(markdown string) []string {
	return Set(manual.Text{Title: "T", Markdown: markdown}, nil, Format{Columns: 30}).Lines[3:]
}

func TestMarkdownIsSetFromItsTree(t *testing.T) {
	for markdown, want := range map[string]string{
		"`table[i](x, y)`":                                      "table[i](x, y)",
		"one\ntwo\\\nthree &amp; \\*":                           "one two\nthree & *",
		"[near](a.md) [far](https://a.example)":                 "near far <https://a.example>",
		"See www.example.org.":                                  "See www.example.org.",
		"- [x] done\n- [ ] not\n  1. deep":                      "- [x] done\n- [ ] not\n  1. deep",
		"3. a\n\n4. b":                                          "3. a\n\n4. b",
		"> [!WARNING]\n> Hot.":                                  "│ Warning\n│ Hot.",
		"!!! tip \"Oil\"\n    Take it.":                         "│ Oil\n│ Take it.",
		"### Fuse {#id}":                                        "Fuse",
		"To publish them too, add a `--drafts`":                 "To publish them too, add a\n--drafts",
		"<kbd>F1</kbd> 2<sup>8</sup><br><Del>":                  "F1 2^8\n<Del>",
		"<table><tr><th>A<th>B<tr><td>1</td><td>2</td></table>": "A  B\n─  ─\n1  2",
		"<table><caption>Men</caption>\n<tr><td>Fuse</td><td align=right>5</td></tr>\n<tr><td>Rex<br>too</td><td align=right>100</td></tr></table>After": "Men\nFuse    5\nRex   100\ntoo\nAfter",
		"<table><tr><td colspan=2>A<tr><td>1<td>2</table>":        "A\n1 | 2",
		"<table><tr><td>A<table><tr><td>1<td>2</table></table>":   "A\n1  2",
		"<table><tr></table><table><td>A</table>":                 "A",
		"<details><summary>More</summary>\n\nText.\n\n</details>": "More\n\nText.",
		`<a href="https://a.example">far</a>`:                     "far <https://a.example>",
		"Fuse\n: It burns.\n\nSpark\n: It runs.":                  "Fuse\n    It burns.\n\nSpark\n    It runs.",
		"=== \"DOS\"\n\n    Run it.":                              "│ DOS\n│ Run it.",
		":::tip\nRun.\n:::":                                       "│ Tip\n│ Run.",
		"Press <Esc>":                                             "Press <Esc>",
		"> a\n>\n> b":                                             "│ a\n│\n│ b",
		"A[^n]\n\n[^n]: Note.":                                    "A[1]\n\n" + strings.Repeat("─", 30) + "\n[1] Note.",
		"~~no~~ ![a cat](c.png)<!-- x -->":                        "~no~ [Picture: a cat]",
		"```go\nif a {\n\tb()\n}\n```":                            "    if a {\n        b()\n    }",
		"    " + strings.Repeat("long ", 8) + "!":                 strings.Repeat("long ", 8) + "!",
		"|Key|Gamepad|N|\n|-|-|-:|\n|Up|A|10|":                    "Key   N\n───  ──\nUp   10",
		"|A|B|\n|-|-|\n|x|a cell that is far too long to fit|":    "A  B\n─  " + strings.Repeat("─", 27) + "\nx  a cell that is far too long\n   to fit",
	} {
		var got []string
		for _, line := range lines(markdown) {
			got = append(got, strings.TrimRight(ansi.Strip(line), " "))
		}
		if strings.Join(got, "\n") != want {
			t.Errorf("%q\n gave %q\n want %q", markdown, strings.Join(got, "\n"), want)
		}
	}
}

func TestCodeIsHighlightedByItsLanguage(t *testing.T) {
	if !strings.Contains(lines("```go\nreturn\n```")[0], "\x1b[38;") || strings.Contains(lines("```\nreturn\n```")[0], "\x1b") {
		t.Error("only code that names its language should be in colour")
	}
}

func TestNoPageCanCommandATerminal(t *testing.T) {
	for _, markdown := range []string{"a\x1b[9Hb", "a&#27;[9Hb", "`\x1b[9H`", "```\n\x1b[9H\n```", "<p>\x1b[9H</p>", "## \x1b[9H", "|a|\n|-|\n|&#x1b;[9H|", "!!! note \"\x1b[9H\"\n    a"} {
		if got := strings.Join(lines(markdown), ""); strings.Contains(got, "\x1b[9H") {
			t.Errorf("%q gave %q", markdown, got)
		}
	}
}

func TestASiteThatObeysHTMLShowsItsWordsAndNotItsTags(t *testing.T) {
	const markdown = "<style>p {}</style>\n\n<p><img src=a.png alt=Map>\nOf &#27;it</p>\n\nPress <kbd>Esc</kbd>."
	page := Set(manual.Text{Title: "T", Markdown: markdown, RawHTML: true}, nil, Format{Columns: 30})
	if got, want := strings.Join(page.Lines[3:], "\n"), "[Picture: Map] Of it\n\nPress Esc."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextWithSpacingMarksFitsAsItIsPainted(t *testing.T) {
	words := strings.Repeat("तीर दबाकर चलें। ", 8)
	for _, markdown := range []string{words, "|A|B|\n|-|-|\n|की|" + words + "|"} {
		set := lines(markdown)
		for _, line := range set {
			if paint.Width(line) > 30 {
				t.Errorf("%q takes %d of 30 columns", line, paint.Width(line))
			}
		}
		if got := strings.Count(strings.Join(set, "\n"), "दबाकर"); got != 8 {
			t.Errorf("%d of 8 words are whole in %q", got, set)
		}
	}
}

package manual

import (
	"fmt"
	"strings"
	"testing"
)

func table(columns, rows int) string {
	return strings.Repeat("|a", columns) + "\n" + strings.Repeat("|-", columns) + "\n" + strings.Repeat("b\n", rows)
}

func TestCostlyMarkdownIsRefusedWithItsLimitAndLine(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"columns", table(1000, 2000), "4: the table is over the limit of 200 columns"},
		{"one column too many", table(201, 1), "4: the table is over the limit of 200 columns"},
		{"short rows", table(200, 2000), "256: the page's tables are over the limit of 50000 cells"},
		{"open links", strings.Repeat("[a](", 25_000), "3: the paragraph is over the limit of 2000"},
		{"emphasis", strings.Repeat("*a_ ", 25_000), "3: the paragraph is over the limit of 2000"},
		{"emphasis in a heading", "## " + strings.Repeat("*a_ ", 25_000), "3: the paragraph is over the limit of 2000"},
		{"open comments", "a " + strings.Repeat("<!--", 25_000), "3: the paragraph is over the limit of 2000"},
		{"quotations", strings.Repeat(">", 100_000), "3: quotations and lists are nested over the limit of 100 deep"},
		{"one quotation too many", strings.Repeat(">", 101) + "a", "3: quotations and lists are nested over the limit of 100 deep"},
		{"lists", strings.Repeat("- ", 50_000) + "a", "3: quotations and lists are nested over the limit of 100 deep"},
		{"footnotes", strings.Repeat("[^a]: b\n", 10_000), "2003: the page is over the limit of 2000 footnotes"},
	} {
		l := open(t, map[string]string{"a.md": "# A\n\n" + c.source})
		if _, err := l.Parse(l.Pages[0]); err == nil || !strings.HasPrefix(err.Error(), "content/a.md:"+c.want) {
			t.Errorf("%s gave %v, want %s", c.name, err, c.want)
		}
	}
}

func TestMarkdownAtALimitOrInCodeIsRead(t *testing.T) {
	for _, source := range []string{
		table(200, 10), strings.Repeat(">", 100) + "a", strings.Repeat("- ", 100) + "a", strings.Repeat(strings.Repeat("*a* ", 1000)+"\n\n", 3),
		"```\n" + table(1000, 10) + strings.Repeat(">", 1000) + strings.Repeat("[a](", 25_000) + "\n```",
	} {
		l := open(t, map[string]string{"a.md": source})
		if _, err := l.Parse(l.Pages[0]); err != nil {
			t.Errorf("%.40q: %v", source, err)
		}
	}
}

func TestTextThatMarkdownDropsIsReported(t *testing.T) {
	l := open(t, map[string]string{"a.md": "| a |\n|---|\n| b \\| c |\n| `d|e` |\n\nUsed.[^1]\n\n[^1]: One.\n[^2]: Two.\n"})
	d, err := l.Parse(l.Pages[0])
	got := fmt.Sprint(d.Warnings)
	if err != nil || len(d.Warnings) != 2 || !strings.Contains(got, "a.md:4: the row has more cells") || !strings.Contains(got, `a.md:9: nothing refers to the footnote "2"`) {
		t.Errorf("got %v and %s", err, got)
	}
}

func TestKeysEmojiAndFormulasAreReportedButTheirLookAlikesAreNot(t *testing.T) {
	for text, want := range map[string]string{
		"Press ++ctrl+c++.":                   `a.md:1: the key "++ctrl+c++"`,
		"One.\n\n| a |\n|-|\n|++enter++|":     `a.md:5: the key "++enter++"`,
		"Done :tada:":                         `a.md:1: the emoji or icon ":tada:"`,
		"- :material-arrow-up:{ .lg } Up":     `":material-arrow-up:"`,
		"Yes (:+1::white_check_mark:)":        `":+1::white_check_mark:"`,
		"So $$e = mc^2$$.":                    `the formula "$$e = mc^2$$"`,
		"So:\n\n$$\n\\frac{a}{b}\n$$\n":       `a.md:3: the formula "$$ \\frac{a}{b} $$"`,
		"C++ and C++, or i++ + ++j and k++":   "",
		"At 10:30:45, a:b:c or std::io::Read": "",
		"See :ref:`x`, fe80::a:b: and ::1":    "",
		"| a |\n|:-:|\n| b |":                 "",
		"It costs $5, $$ or $$$, or $$.":      "",
		"$$ = fair, $$$ = dear, $$ = fair":    "",
		"Kill $$ now.\n\nx = 1 in $$ too.":    "",
		"`a :tada: ++a++ $$x^2$$ b`":          "",
		"```\n:tada:\n$$\nx^2\n$$\n```":       "",
		"    ++ctrl+c++":                      "",
		"<pre>\n:tada:\n</pre>":               "",
		"A <code>b :tada: c</code>":           "",
		"<!-- :tada: --> \\:tada:":            "",
	} {
		l := open(t, map[string]string{"a.md": text})
		d, err := l.Parse(l.Pages[0])
		if got := fmt.Sprint(d.Warnings); err != nil || len(d.Warnings) != min(len(want), 1) || !strings.Contains(got, want) {
			t.Errorf("%q gave %v and %s, want %q", text, err, got, want)
		}
	}
}

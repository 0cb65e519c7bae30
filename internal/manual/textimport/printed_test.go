package textimport

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/internal/charset"
)

// convert returns a document's markdown, and the report of what was dropped.
func convert(t *testing.T, data string, options Options) (page, report string) {
	t.Helper()
	text, err := Read([]byte(data), options)
	if err != nil {
		t.Fatal(err)
	}
	for _, drop := range text.Dropped {
		report += fmt.Sprintf("%d: %v\n", drop.Line, drop)
	}
	return text.markdown(), report
}

// blocks returns a page's paragraphs, headings and so on, each as one line.
func blocks(page string) (blocks []string) {
	for block := range strings.SplitSeq(strings.TrimSpace(page), "\n\n") {
		blocks = append(blocks, squeeze(block))
	}
	return blocks
}

const (
	lantern = "The lantern burns for ninety turns, and after that the cellar is dark. Take the oil from the shelf before you go down, or the rats will find you long before you find the stairs."
	barge   = "Each barge carries four crates."
	steer   = "Steer it with the arrow keys and press the space bar to tie up at a jetty, where the crane will unload whatever the harbour master has ordered."
	barges  = barge + " " + steer
)

func TestPrintedDocumentsBecomePages(t *testing.T) {
	for _, c := range []struct {
		name     string
		encoding charset.Encoding
		want     []string
		report   string
	}{
		{"page-headers", nil, []string{lantern + " " + barges + " " + lantern + " " + barge, steer},
			"3: dropped the running header \"CELLAR USER GUIDE\", here and 3 more\n11: dropped a page number, here and 3 more\n12: dropped a form feed, here and 3 more\n"},
		{"numbered-headings", nil, []string{"## 2. THE CELLAR", lantern, "### 2.1 What is the lantern for?", lantern, "### 2.2 What the rats are not", barges}, ""},
		{"double-spaced", nil, []string{barges, lantern, barges}, ""},
		{"indented-prose", nil, []string{"## NEW IN 2.0:", "- Runs on a monochrome screen - The lantern now lasts for ninety turns and can be filled again " +
			"- Rats no longer walk through doors - Scores are kept", "## NEW IN 1.0:", lantern, barges}, ""},
		{"hyphen", nil, []string{"The lantern burns for ninety turns, and after that the whole cellar is dark. " +
			"Take the oil before you enter the cellar, or the navigation of the lower rooms will be very much harder than it need be."}, ""},
		{"atari", charset.AtariST, []string{"Der Keller ist groß und dunkel. Für die Laterne muß man Öl holen, sonst läßt sich die Tür nicht öffnen."}, ""},
		{"wordstar", charset.WordStar, []string{"## THE CELLAR", lantern}, "8: dropped Ctrl-Z, which ends the file\n"},
	} {
		page, report := convert(t, fixture(t, c.name+".doc"), Options{Encoding: c.encoding})
		if !slices.Equal(blocks(page), c.want) || report != c.report {
			t.Errorf("%s:\n%s\n%s", c.name, page, report)
		}
	}
}

// full is a line of prose that any word would overflow.
const full = "this line is as long as any that the typist allowed, and so\n"

// pages returns four pages of one sentence, with each one's number for the #
// in its head and foot.
func pages(head, foot string) (text string) {
	for _, number := range "1234" {
		text += strings.ReplaceAll(head+strings.Repeat(full, 24)+foot, "#", string(number))
	}
	return text
}

func TestASentenceIsWholeAcrossPages(t *testing.T) {
	for text, want := range map[string]string{
		pages("", "\n\n      #\n\n\n"):                          "27: dropped a page number, here and 3 more\n",
		pages("\nMole Guide\n\n", "\n   -#-\n\n"):               "2: dropped the running header \"Mole Guide\", here and 3 more\n29: dropped a page number, here and 3 more\n",
		pages("Moles 1.2        Page #\n\n", "\n"):              "1: dropped the running header \"Moles 1.2\", here and 3 more\n",
		pages("Moles      #\n------------\n", "\f"):             "2: dropped the rule of a running header, here and 3 more\n",
		pages("", "\n(C) Mole Inc.\n\nPage # of 4\n\f"):         "26: dropped the running footer \"(C) Mole Inc.\", here and 3 more\n28: dropped a page number, here and 3 more\n",
		pages("Mole Guide\nRelease 2\n\n", "\n    [ 2-# ]\n\f"): "2: dropped the running header \"Release 2\", here and 3 more\n",
	} {
		page, report := convert(t, text, Options{})
		if page != "\n"+strings.Repeat(full, 4*24) || !strings.Contains(report, want) {
			t.Errorf("%.30q: %q\n%s", text, strings.ReplaceAll(page, full, "~"), report)
		}
	}
}

func TestAFooterMayChangeSidesAndAHeaderItsChapter(t *testing.T) {
	body := strings.Repeat(full, 24)
	for _, c := range []struct {
		layout, report string
		labels         []any
	}{
		{body + "\n%s\n\f", `footer "Mole Inc."`, []any{"Mole Inc.      [Page 1]", "[Page 2]      Mole Inc.", "Mole Inc.      [Page 3]"}},
		{"%s\n\n" + body + "\f", `header "Eating"`, []any{"Digging      Page 7", "Eating      Page 8", "Sleeping      Page 9"}},
		{"%s\n\n" + body + "\f", `header "Guide Moles"`, []any{"Moles      Guide", "Guide      Moles", "Moles      Guide"}},
	} {
		page, report := convert(t, fmt.Sprintf(strings.Repeat(c.layout, 3), c.labels...), Options{})
		if page != "\n"+strings.Repeat(body, 3) || !strings.Contains(report, c.report) {
			t.Errorf("%q: %q\n%s", c.labels, strings.ReplaceAll(page, full, "~"), report)
		}
	}
	references := fmt.Sprintf(strings.Repeat("%s\n\n"+body+"\f", 3), "Digging      Page 7", "Eating      Page 20", "Sleeping      Page 9")
	if page, report := convert(t, references, Options{}); strings.Count(page, "Page") != 3 {
		t.Errorf("numbers that do not count up were dropped:\n%s", report)
	}
}

func TestAWideGapInJustifiedProseMakesNoTable(t *testing.T) {
	const text = `The barge may be tied up at any  jetty that has a crane,  and  it
stays  there until the  harbour master  has  seen all  the crates
(FOUR.OF.THEM)  unloaded  there.     You may NOT  leave  the quay
as    long  as he is counting  and NO FEE  MAY  BE  WAIVED.    If
you  do,  the next  barge  is late  by a tide,  and so is the pay
that goes with it.
`
	if page, _ := convert(t, text, Options{}); !slices.Equal(blocks(page), []string{squeeze(text)}) {
		t.Errorf("got\n%s", page)
	}
}

func TestWhatOnlyLooksLikeAHeaderIsKept(t *testing.T) {
	for _, text := range []string{
		pages("CHAPTER #\n\n", "\f"), pages("Level #\n\n", "\n"), pages("Syntax:\n\n", "\f"), pages("NOTE\n\n", "\nNOTE\n\n"+full+"\f"),
		pages("\n7\n\n", ""), "Count:\n\n1\n\n2\n\n3\n\n4\n", pages("", "\f"),
	} {
		if page, report := convert(t, text, Options{}); !slices.Equal(wordsOf(page), wordsOf(text)) {
			t.Errorf("%.30q lost words:\n%s", text, report)
		}
	}
}

func TestALineEndHyphenStaysOnlyInACompound(t *testing.T) {
	for broken, want := range map[string]string{
		"nav-\nigation":                  "navigation",
		"(DOCU-\nMENT)":                  "(DOCUMENT)",
		"self-\nmade":                    "self-made",
		"pop-\nular, or popular":         "popular, or popular",
		"co-\nop, or co-op":              "co-op, or co-op",
		"long-\nline":                    "long-line",
		"arrangement-\nqueried":          "arrangement-queried",
		"easy-to-\nuse":                  "easy-to-use",
		"item-\nby-item":                 "item-by-item",
		"pre-\nand post-war":             "pre- and post-war",
		"comm-\nand, or another command": "command, or another command",
	} {
		const before = "this line is as long as any that the typist made, a "
		if page, _ := convert(t, full+before+broken+" to the end.\n", Options{}); squeeze(page) != squeeze(full+before+want+" to the end.") {
			t.Errorf("%q: %s", broken, page)
		}
	}
}

func TestIndentsAndNumbersAreReadAsTheTypistMeant(t *testing.T) {
	const (
		before  = full + full + full + "it ends.\n\n"
		hanging = "Oil       It is kept on the shelf by the door, and there is\n          enough for two nights.\n"
		hung    = "Oil It is kept on the shelf by the door, and there is enough for two nights."
	)
	for source, want := range map[string][]string{
		hanging + "\n" + hanging + hanging: {hung, hung, hung},
		hanging + "Wick      Spare.\n":     {"```text " + hung + " Wick Spare. ```"},
		"1)      Where is the oil?\n\n2)      How long does it last, when the wick is turned\n\n        down?\n": {
			"1. Where is the oil? 2. How long does it last, when the wick is turned down?"},
		"Take the oil from the shelf before you go down, or else the\n\nRats of Nimrod will find you long before you have found the\n\nstairs or the lantern, which is the usual end of the story.\n\nNobody minds.\n": {
			"Take the oil from the shelf before you go down, or else the Rats of Nimrod will find you long before you have found the stairs or the lantern, which is the usual end of the story. Nobody minds."},
		"3.0   Getting started\n\n3.1 OIL\n-------\n" + full: {"## 3.0 Getting started", "### 3.1 OIL", squeeze(full)},
		"1.1 Oil\n\n1.2 Wicks\n\n1.3 Rats\n":                 {"1.1 Oil", "1.2 Wicks", "1.3 Rats"},
		"2.5 Litres are enough.\n":                           {"2.5 Litres are enough."},
		"FIXED:\n        Rats stay out\n        Oil burns\n": {"## FIXED:", "- Rats stay out - Oil burns"},
	} {
		if page, _ := convert(t, before+source, Options{}); !slices.Equal(blocks(page)[1:], want) {
			t.Errorf("%q:\n%s", source, page)
		}
	}
}

func TestAPostcodeIsNoHeading(t *testing.T) {
	for _, place := range []string{"MOLETON ZZ9 9ZZ", "Moleton, ZZ 00000", "Moleton, Ohio 00000", "CANADA Z9Z 9Z9", "D-0000 MOLSTADT", "MOLETON NSW 0000", "Moleton ZZ9 9ZZ\nENGLAND"} {
		for _, gap := range []string{"\n", "\n\n"} {
			if page, _ := convert(t, "Write to the club."+gap+place+gap+full+"it ends.\n", Options{}); strings.Contains(page, "#") {
				t.Errorf("%q:\n%s", place, page)
			}
		}
	}
}

func TestWordStarsCommandsAreReported(t *testing.T) {
	page, report := convert(t, ".he Moles\r\nOne.\r\n.pa\r\n.DOC files.\r\n", Options{Encoding: charset.WordStar})
	if page != "\nOne.\n\n.DOC files.\n" || report != "1: dropped the WordStar command \".he Moles\"\n3: dropped the WordStar command \".pa\"\n" {
		t.Errorf("%q\n%s", page, report)
	}
}

func TestVerbatimKeepsEveryLine(t *testing.T) {
	for _, text := range []string{pages("Moles\n\n", "\n  #\n\f"), fixture(t, "hyphen.doc"), fixture(t, "double-spaced.doc"), "a\n\f\nb" + strings.Repeat("\n", 99) + "c\n"} {
		want := "\n```text\n" + strings.NewReplacer("\r", "", "\f", "").Replace(text) + "```\n"
		if page, _ := convert(t, text, Options{Verbatim: true}); page != want {
			t.Errorf("%q\ngave %q", want, page)
		}
	}
}

func TestLinesAreCountedAsInTheFile(t *testing.T) {
	const text = "\x1b[1mOne.\n\fTwo.\nThree.\x07\nFour.\n"
	for lines, want := range map[string]string{"2-3": "Two Three", "3-": "Three Four", "-1": "One", "4": "Four", "4 – 99": "Four"} {
		r, err := ParseRange(lines)
		page, report := convert(t, text, Options{Lines: r})
		if err != nil || strings.Join(wordsOf(page), " ") != want || strings.Contains(report, "3: dropped") != strings.Contains(want, "Three") {
			t.Errorf("%s: %v, %q\n%s", lines, err, page, report)
		}
	}
	for _, lines := range []string{"", "-", "0-3", "3-2", "a-b", "1-2-3", "1--2"} {
		if r, err := ParseRange(lines); err == nil {
			t.Errorf("%q is taken for %v", lines, r)
		}
	}
}

package textimport

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/charset"
	"arcade/internal/manual"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// optionsFor names CP437 for a sample that cannot be read without an encoding.
func optionsFor(data []byte) Options {
	if _, err := charset.Text(data); err != nil {
		return Options{Encoding: charmap.CodePage437}
	}
	return Options{}
}

func mustRead(t *testing.T, data string) *Text {
	t.Helper()
	text, err := Read([]byte(data), optionsFor([]byte(data)))
	if err != nil {
		t.Fatalf("%.80q: %v", data, err)
	}
	return text
}

func TestDocumentBecomesTheSamePageHoweverItWasSaved(t *testing.T) {
	source, want := fixture(t, "moles.txt"), fixture(t, "moles.md")
	crlf := strings.ReplaceAll(source, "\n", "\r\n")
	in := func(enc encoding.Encoding) string {
		data, _ := enc.NewEncoder().String(crlf)
		return data
	}
	for variant, data := range map[string]string{
		"UTF-8":   source,
		"Notepad": "\ufeff" + crlf,
		"Mac":     strings.ReplaceAll(source, "\n", "\r"),
		"Acorn":   strings.ReplaceAll(source, "\n", "\n\r"),
		"DOS":     in(charmap.CodePage437) + "\x1a",
		"UTF-16":  in(utf.UTF16(utf.LittleEndian, utf.UseBOM)),
		"tabs":    strings.ReplaceAll(source, "\n        ", "\n\t"),
		"printer": strings.NewReplacer("\nKnown", "\fK\bKn\bnown", "Moles", "_\bM_\bo_\bles").Replace(source),
		"BBS":     strings.NewReplacer("Space     ", "\x1b[1;33mSpace\x1b[0m\x1b[5C").Replace(source),
	} {
		if page, _ := mustRead(t, data).Page("Moles", `A "test"`); string(page) != want {
			t.Errorf("%s:\n%s", variant, page)
		}
	}
}

func TestCleaningReportsWhatItDrops(t *testing.T) {
	const words = "Some words to go first, so that there is a text.\n"
	noise := strings.Repeat("wwwwwwwwwpêDDw", 12)
	for _, c := range []struct{ data, left, report string }{
		{"a\tbc\td", "a       bc      d", ""},
		{"a\fb\f", "a\n\nb\n\n", "2: dropped a form feed, here and 1 more"},
		{"b\bbo\bo _\bu\x08_", "bo u", "2: dropped overstrike, here and 3 more"},
		{"Bold\rBold\r____\rnext", "Bold\nnext", "2: dropped overstrike, here and 1 more"},
		{"\x1b[2J\x1b[31mred\x1b[3Cgap\x1b[5;1Hmoved", "red   gap moved", "2: dropped an ANSI escape code, here and 3 more"},
		{"end\r\n\x1a\x1a\x1a", "end\n", "3: dropped Ctrl-Z, which ends the file"},
		{"end\n\x1astale", "end\n", `3: dropped Ctrl-Z, which ends the file, and after it 5 characters that begin "stale"`},
		{"end\x1aSAUCE00\x00\x00", "end", `2: dropped Ctrl-Z, which ends the file, and after it 7 characters that begin "SAUCE00"`},
		{"\x1a" + strings.Repeat("more ", 30), strings.Repeat(" more", 30), "2: dropped the control character U+001A"},
		{"\x02bold\x02 \x13and\x13 \x02more\x02", " bold   and   more", "2: dropped the control character U+0002, here and 3 more|2: dropped the control character U+0013, here and 1 more"},
		{"\xb3 \x18 \x19 \x1a \x1b \xb3", "│ ↑ ↓ → ← │", ""},
		{"one\x00\x00\x00\x00two", "one two", `2: dropped binary rubbish: 4 characters that begin "\x00\x00\x00\x00"`},
		{"one \xfe\x01q\x00\xdb\n\x7f\x03\xee two", "one\n two", `2: dropped binary rubbish: 9 characters that begin "■\x01q\x00█\n\x7f\x03ε"`},
		{"a sec" + noise + " êêêêêêêêê êwond more", "a second more", `2: dropped binary rubbish: 181 characters that begin "wwwwwwwwwpêDDwwwwwwwwwwp"`},
		{strings.Repeat("=", 200), strings.Repeat("=", 200), ""},
	} {
		text := mustRead(t, words+c.data)
		var report []string
		for _, drop := range text.Dropped {
			report = append(report, fmt.Sprintf("%d: %v", drop.Line, drop))
		}
		if left, report := strings.Join(text.lines()[1:], "\n"), strings.Join(report, "|"); left != c.left || report != c.report {
			t.Errorf("%q\n left %q, %s\n want %q, %s", c.data, left, report, c.left, c.report)
		}
	}
}

func randomBytes(seed byte, n int) string {
	data := make([]byte, n)
	rand.NewChaCha8([32]byte{seed}).Read(data)
	return string(data)
}

func TestTextSurvivesABadSector(t *testing.T) {
	const before, after = "The moles of the Café are quick.\n", "\nThe spade is slow, but it is sure.\n"
	for seed := range byte(100) {
		text, err := Read([]byte(strings.Repeat(before, 20)+randomBytes(seed, 512)+after), Options{Encoding: utf.UTF8})
		if err != nil {
			t.Fatal(seed, err)
		}
		left := strings.Join(text.lines(), "\n")
		if extra := len([]rune(left)) - len([]rune(strings.Repeat(before, 20)+after)); strings.Count(left, before) != 20 || !strings.HasSuffix(left, after) || extra > 128 {
			t.Errorf("seed %d left %d characters of rubbish:\n%s", seed, extra, left)
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	program := "MZ" + strings.Repeat("\x00\x00\x00\x00\xb4\x09\xcd\x21\x00\x01_printf.%s_main.DGROUP\x00\x00\x00\x00", 40)
	for data, want := range map[string]error{
		randomBytes(1, 300): ErrBinary, randomBytes(2, 1<<16): ErrBinary, strings.Repeat("\x00", 999): ErrBinary,
		program: ErrBinary, "%PDF-1.4\nplain words": ErrBinary,
		"": ErrEmpty, " \r\n\x1a": ErrEmpty,
		strings.Repeat("\t", 1<<20) + "a": errTooLong,
	} {
		if _, err := Read([]byte(data), Options{}); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", data, err, want)
		}
	}
}

func TestLayoutWithoutBlankLines(t *testing.T) {
	const (
		full = "This line is as long as any that the typist allowed, and so\n"
		long = "A line with no end in sight is a whole paragraph, as a web page or a word processor would have left it when the text was saved from it.\n"
	)
	for source, want := range map[string]string{
		"SETTING UP:\n" + full + "it runs on.\n" + full + "does this.\n": "\n## SETTING UP:\n\n" + full + "it runs on.\n\n" + full + "does this.\n",
		"Big Title\n~~~ ~~~~~\n·one\n·two\n":                             "\n## Big Title\n\n- one\n- two\n",
		long + "FAULTS\n-\nOne.\n-\nTwo.\n" + long + long:                "\n" + long + "\n## FAULTS\n\n- One.\n- Two.\n\n" + long + "\n" + long,
		"HHH I I\tI\nH H I I\n":                                          "\n```text\nHHH I I I\nH H I I\n```\n",
		"* a footnote\n":                                                 "\n\\* a footnote\n",
		"3. three\n4. four\n7. seven\n":                                  "\n3. three\n4. four\n\n7\\. seven\n",
	} {
		if got := markdown(layOut(mustRead(t, source).lines())); got != want {
			t.Errorf("%q\n gave %q\n want %q", source, got, want)
		}
	}
}

// render returns a page's HTML as the site's dialect has it, with the numbers of
// list items written in.
func render(t *testing.T, page []byte) string {
	library, err := manual.Open(fstest.MapFS{"page.md": {Data: page}}, "content", nil)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := library.Parse(library.Pages[0])
	if err != nil {
		t.Fatal(err)
	}
	ast.Walk(doc.Root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if list, ok := n.(*ast.List); ok && entering && list.IsOrdered() {
			for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
				item.InsertBefore(item, item.FirstChild(), ast.NewString([]byte(strconv.Itoa(number)+". ")))
			}
		}
		return ast.WalkContinue, nil
	})
	var out bytes.Buffer
	goldmark.New(manual.Dialect).Renderer().Render(&out, doc.Source, doc.Root)
	return out.String()
}

var (
	tag        = regexp.MustCompile(`<[^>]*>`)
	allowedTag = regexp.MustCompile(`^</?(p|br|hr|h2|h3|ul|ol( start="\d+")?|li|pre|code( class="language-text")?)>$`)
)

// wordsOf leaves out the letter o, which may have been a bullet.
func wordsOf(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "o" })
}

// FuzzNoWordIsLost also checks that no text turns into markup, and that art and
// tables keep their spacing.
func FuzzNoWordIsLost(f *testing.F) {
	for _, seed := range []string{
		fixture(f, "moles.txt"), "<Esc> *BLUSH* &amp; [a](b) ![c](d) `e` ~~f~~ <!-- arcade: game g -->\n[h]: i\n> j\n```arcade\nk\\\n",
		"one\n=\ntwo\n:-\n- \n+ three\n1.\n2) four\n", "- a\n  5. b\n  6. c\n    - d\n- e\n1. f\n3. g\n\n4. h\n", "---\ntitle: a\n---\n",
		"a\bb\x1b[3Cc\rd\x00\xff\f\te\x1a", "\xff\xfea\x00", "C:\\\n```a* b",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(checkNothingIsLost)
}

// Random bytes seldom look like markdown, or like a list or a heading. These do.
func TestNoWordIsLostAmongMarkup(t *testing.T) {
	pieces := strings.Split("\n,\n,\n,\n\n,\n  ,\n      , , ,   ,word,Word,WORD,well-,cel-\n,\f,2.1 ,a line that is nearly long enough to wrap,.,:,- ,* ,+ ,o ,•,1. ,2. ,3) ,10.,a) ,"+
		"-,---,===,~~~,```,`,#,# ,>,<b>,<!--,|,:-,\\,*,_,&,amp;,&#65;,[,](,),]: ,!,é,\u0301,─", ",")
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var data []byte
		for range random.IntN(40) {
			data = append(data, pieces[random.IntN(len(pieces))]...)
		}
		checkNothingIsLost(t, data)
	}
}

func checkNothingIsLost(t *testing.T, data []byte) {
	options := optionsFor(data)
	text, err := Read(data, options)
	if err != nil {
		return
	}
	page, err := text.Page(string(data[:min(len(data), 12)]), "")
	if err != nil {
		t.Fatal(err)
	}
	rendered := render(t, page)
	for _, element := range tag.FindAllString(rendered, -1) {
		if !allowedTag.MatchString(element) {
			t.Fatalf("text became %s:\n%s", element, page)
		}
	}
	shown := html.UnescapeString(tag.ReplaceAllString(rendered, ""))
	cleaned := strings.Join(text.lines(), "\n")
	var mended strings.Builder // with the words that were broken at a line's end made whole
	for i, l := range layOut(text.lines()).lines {
		if original := strings.TrimSpace(text.lines()[i]); l.joins && l.text+"-" == original {
			mended.WriteString(l.text)
		} else {
			mended.WriteString(original + "\n")
		}
	}
	if got, want := wordsOf(shown), wordsOf(mended.String()); !slices.Equal(got, want) {
		t.Fatalf("the page has %q, want %q:\n%s", got, want, page)
	}
	if source, _ := decode(data, options.Encoding); text.Dropped == nil && !slices.Equal(wordsOf(cleaned), wordsOf(norm.NFC.String(source))) {
		t.Fatalf("cleaning left %q and reported nothing", cleaned)
	}
	for i, l := range layOut(text.lines()).lines {
		want := squeeze(l.text[len(l.marker):])
		if l.role == fixed {
			want = text.lines()[i] + "\n"
		}
		if (l.role == fixed || l.isText()) && !strings.Contains(shown, want) {
			t.Fatalf("the page lacks %q:\n%s", want, page)
		}
	}
}

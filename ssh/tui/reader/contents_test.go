package reader

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"arcade/internal/manual"
	"arcade/ssh/tui/typeset"
)

func TestTheContentsAreTheAuthorsTree(t *testing.T) {
	files := fstest.MapFS{"SUMMARY.md": {Data: []byte("# Summary\n\n# Hardware\n\n- [Video](v.md)\n  - [Sprites](s.md)\n- [Later]()\n- [Far](https://example.org/)\n- [Audio](a.md)")}}
	for _, name := range []string{"a", "s", "v", "extra"} {
		files[name+".md"] = &fstest.MapFile{Data: []byte("# About " + name)}
	}
	library, err := manual.Open(files, "content", nil)
	if err != nil {
		t.Fatal(err)
	}
	texts, err := library.Texts()
	if err != nil {
		t.Fatal(err)
	}
	page := &typeset.Page{Headings: []typeset.Heading{{Text: "Modes", Level: 2, Line: 5}}}
	for open, want := range map[int]string{
		1: "Arcade 0|Hardware 1|  Video 1 <|    Modes 1|    Sprites 2|  Audio 3",
		4: "Arcade 0|Hardware 1|  Video 1|    Sprites 2|  Audio 3|About extra 4 <|  Modes 4",
	} {
		var c contents
		c.list(texts, open, page)
		var got []string
		for _, e := range c.entries {
			got = append(got, fmt.Sprint(e.label, " ", e.text))
		}
		got[c.chosen] += " <"
		if strings.Join(got, "|") != want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, "|"), want)
		}
	}
}

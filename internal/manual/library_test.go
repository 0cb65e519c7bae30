package manual

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func urls(pages []*Page) string {
	var all []string
	for _, p := range pages {
		all = append(all, "/"+p.URL)
	}
	return strings.Join(all, " ")
}

func TestPagesAreOrderedByWeightAndThenAsPeopleCount(t *testing.T) {
	l := open(t, map[string]string{
		"ch10.md": "", "ch2.md": "", "Ch3.md": "", "ch2/b.md": "", "ch2-notes.md": "", "ch2/z.md": "+++\nweight = 1\n+++\n",
		"start/_index.md": "---\nweight: 5\n---\n", "start/a.md": "", "why.md": "---\nweight: -1.5\n---\n",
	})
	if got, want := urls(l.Pages), "/why/ /start/ /start/a/ /ch2/ /ch2/z/ /ch2/b/ /ch2-notes/ /Ch3/ /ch10/"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAReadmeStandsOnlyForAFolderWithNoOtherPage(t *testing.T) {
	l := open(t, map[string]string{
		"README.md": "", "a/README.md": "", "a/index.md": "", "b/readme.md": "", "b/_index.md": "", "c.md": "", "c/README.md": "", "d/readme/index.md": "",
	})
	if got, want := urls(l.Pages), "/ /a/ /a/README/ /b/ /b/readme/ /c/ /c/README/ /d/readme/"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFrontMatterIsToldFromAnOpeningRule(t *testing.T) {
	for source, want := range map[string]string{
		"---\n\n# Wall\n\n---\n\nKeep.":             "Wall: Keep.",
		"---\n\n# Wall\n\nNote: left\n\n---\nKeep.": "Wall: Note: left Keep.",
		"---\n\nKeep.": "a: Keep.",
		"---\n# a comment\nlayout: x\n---\nKeep.":     "a: Keep.",
		"---\n\ntitle: Wall\n---\nKeep.":              "Wall: Keep.",
		"+++\nTitle = 'Wall'\n[x]\ny = 1\n+++\nKeep.": "Wall: Keep.",
		"<!-- licence -->\n# Wall\nKeep.":             "Wall: Keep.",
	} {
		l := open(t, map[string]string{"a.md": source})
		d, err := l.Parse(l.Pages[0])
		if got := d.Title + ": " + PlainText(d.Root, d.Source); err != nil || got != want {
			t.Errorf("%q gave %q (%v), want %q", source, got, err, want)
		}
	}
}

func TestALinkedFolderIsReadAndALoopIsNamed(t *testing.T) {
	content, elsewhere := t.TempDir(), t.TempDir()
	os.WriteFile(filepath.Join(elsewhere, "a.md"), nil, 0o644)
	os.Symlink(elsewhere, filepath.Join(content, "linked"))
	if l, err := Open(os.DirFS(content), content, nil); err != nil || urls(l.Pages) != "/linked/a/" {
		t.Errorf("got %s (%v)", urls(l.Pages), err)
	}
	os.Symlink(content, filepath.Join(elsewhere, "back"))
	if _, err := Open(os.DirFS(content), content, nil); err == nil || !strings.Contains(err.Error(), "linked/back: this links to a folder that it is in") {
		t.Errorf("got %v", err)
	}
}

func TestASummaryOrdersThePagesThatItLists(t *testing.T) {
	l := open(t, map[string]string{
		"SUMMARY.md": "[Home](README.md)\n\n- [Use](use/z.md)\n  - [Draft]()\n  - [A](./use/a%20b.md#top)\n- [Tools](cli/README.md)\n  - [Init](cli/init.md)\n- [Far](https://example.org/a.md)\n- [Again](use/z.md)",
		"README.md":  "", "use/a b.md": "", "use/z.md": "", "cli/README.md": "", "cli/build.md": "", "cli/init.md": "", "a.md": "", "b.md": "---\nweight: -1\n---\n",
	})
	if got, want := urls(l.Pages), "/ /use/z/ /use/a b/ /cli/ /cli/init/ /b/ /a/ /cli/build/"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var smallSite = folder{
	"site.yaml": "base_url: https://example.org/", "index.md": "[a](a.md)", "a.md": "![map](map.png)", "map.png": "picture",
	"quix/index.md": cleanFront + "<!-- arcade: game quix -->\n" + figure, "deep/er/b.md": "Text.",
}

func TestSameInputGivesTheSameBytes(t *testing.T) {
	first := smallSite.site(t)
	smallSite.site(t).mustEqual(t, first)
}

func TestRebuildGivesWhatAFreshBuildWould(t *testing.T) {
	out := t.TempDir()
	smallSite.mustBuild(t, out)
	if report, err := smallSite.buildInto(t, out); err != nil || report.Changed != 0 {
		t.Errorf("building again changed %d files (%v)", report.Changed, err)
	}
	other := folder{"a.md": "No picture."}
	other.mustBuild(t, out).mustEqual(t, other.site(t))
	if _, err := os.Stat(filepath.Join(out, "deep")); err == nil {
		t.Error("the folder of a page that has gone is still there")
	}
}

func TestFailedBuildLeavesTheLastSite(t *testing.T) {
	out := t.TempDir()
	last := smallSite.mustBuild(t, out)
	for fault, files := range map[string]folder{
		"found first":        {"z.md": "---\n"},
		"found in a page":    {"z.md": "[x](y.md)"},
		"found last":         {"z.md": "[x](a.md#y)"},
		"a page on a file":   {"z.md": "![x](new.png)", "new.png": "picture", "new.png.md": "Text."},
		"two files in one":   {"z.md": "[x](search.json)", "search.json": "mine"},
		"a page on the last": {"map.png.md": "Text."},
	} {
		t.Run(fault, func(t *testing.T) {
			if _, err := smallSite.with(folder{"index.md": "Changed."}).with(files).buildInto(t, out); err == nil {
				t.Error("the build succeeded")
			}
			readFolder(t, out).mustEqual(t, last)
		})
	}
}

func TestOthersFilesAreNeverDeleted(t *testing.T) {
	out := t.TempDir()
	// One is just what the build would write, as when it builds into the content's folder.
	theirs := folder{"CNAME": "example.org", ".git/HEAD": "main", "assets/theirs.css": "a{}", "deep/er/notes.txt": "notes", "map.png": "picture"}
	theirs.writeTo(t, out)
	smallSite.mustBuild(t, out)
	edited := folder{"a/index.html": "edited since"}
	edited.writeTo(t, out)

	empty := folder{}
	empty.mustBuild(t, out).mustEqual(t, empty.site(t).with(theirs).with(edited))
}

func TestOthersFilesAreNeverReplaced(t *testing.T) {
	for _, theirs := range []folder{{"a/index.html": "theirs"}, {"a": "a file"}, {"map.png/in": "a folder"}} {
		out := t.TempDir()
		theirs.writeTo(t, out)
		if _, err := smallSite.buildInto(t, out); err == nil || !strings.Contains(err.Error(), out) {
			t.Errorf("with %q there, the error is %v", theirs, err)
		}
		readFolder(t, out).mustEqual(t, theirs)
	}
}

func TestTheListOfFilesCannotReachOutsideTheFolder(t *testing.T) {
	parent := t.TempDir()
	const sumOfNothing = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
	folder{"theirs": "", "public/" + listFile: sumOfNothing + "  ../theirs\n"}.writeTo(t, parent)
	smallSite.mustBuild(t, filepath.Join(parent, "public"))
	if _, err := os.Stat(filepath.Join(parent, "theirs")); err != nil {
		t.Error(err)
	}
}

func TestALiveBuildAfterAPlainOneHasAllItsAssets(t *testing.T) {
	plain := smallSite.site(t)
	builder.Live = true
	defer func() { builder.Live = false }()
	live := smallSite.site(t)
	for asset, url := range builder.assets.urls {
		if live[url] == "" || live[url] != plain[url] {
			t.Errorf("%s has %d bytes, and %d in the plain build", asset, len(live[url]), len(plain[url]))
		}
	}
}

func TestLiveRebuildGivesWhatAFreshBuildWould(t *testing.T) {
	builder.Live = true
	defer func() { builder.Live = false }()
	out, content := t.TempDir(), smallSite.with(folder{"c.md": "[x](deep/er/b.md#part)", "deep/er/b.md": "## Part"})
	content.mustBuild(t, out)
	for _, edit := range []folder{
		{"index.md": "Other words."},
		{"map.png": "another picture"},
		{"deep/er/b.md": "# A title that its neighbours show\n## Part"},
		{"b.md": "A new neighbour."},
		{"site.yaml": "title: Another"},
		{"quix/cover.arcade": strings.Replace(twoCells, "seed 42", "seed 43", 1)},
		{"quix/index.md": cleanFront + strings.Replace(figure, "900", "1900", 1)},
	} {
		content = content.with(edit)
		os.Remove(filepath.Join(out, "c", "index.html"))
		rebuilt, last := content.mustBuild(t, out), builder.last
		builder.last = nil
		rebuilt.mustEqual(t, content.site(t))
		builder.last = last
	}
	content["deep/er/b.md"] = "# A title that its neighbours show\n## Renamed"
	if _, err := content.buildInto(t, out); err == nil || !strings.Contains(err.Error(), "c.md:1: link to missing anchor") {
		t.Errorf("breaking a link from a page that has not changed gave %v", err)
	}
}

func TestOnlyHashedAssetsHaveCompressedCopies(t *testing.T) {
	site, _ := folder{"a.md": "Keep to the wall.", "static/assets/my-map.svg": "<svg/>"}.mustBuildPlain(t, func(b *Builder) { b.Compress = true })
	for name := range site {
		want := strings.HasPrefix(name, assetsDir) && (strings.HasSuffix(name, ".js") || strings.HasSuffix(name, ".css"))
		if (site[name+".br"] != "") != want || (site[name+".gz"] != "") != want {
			t.Errorf("%s should have compressed copies: %v", name, want)
		}
	}
}

package build

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"arcade"
	"arcade/games/quix"
	"arcade/internal/game"
)

// builder is shared, so the tests take turns.
var builder = &Builder{ContentDir: "content", Source: arcade.Source, Games: []*game.Game{quix.Game}}

// A folder is some files' contents, by their names.
type folder map[string]string

// twoCells is a short game of Quix that is not over.
const twoCells = "arcade record 1\ngame quix\nrules 1\nseed 42\noption speed slow\n\n0 up\n300 right\n600 down\n900 end\n"

func (f folder) buildInto(t *testing.T, out string) (Report, error) {
	content := fstest.MapFS{"quix/cover.arcade": {Data: []byte(twoCells)}}
	for name, text := range f {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	builder.Content, builder.Out = content, out
	return builder.Build(t.Context())
}

// mustBuild returns all that is in the output folder after a build.
func (f folder) mustBuild(t *testing.T, out string) folder {
	t.Helper()
	if _, err := f.buildInto(t, out); err != nil {
		t.Fatal(err)
	}
	return readFolder(t, out)
}

func (f folder) site(t *testing.T) folder {
	t.Helper()
	return f.mustBuild(t, t.TempDir())
}

func readFolder(t *testing.T, dir string) folder {
	t.Helper()
	f := folder{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		f[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (f folder) writeTo(t *testing.T, dir string) {
	t.Helper()
	for name, text := range f {
		name = filepath.Join(dir, name)
		os.MkdirAll(filepath.Dir(name), 0o755)
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func (f folder) with(others folder) folder {
	both := maps.Clone(f)
	maps.Copy(both, others)
	return both
}

func (f folder) mustEqual(t *testing.T, want folder) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(f.with(want))) {
		got, have := f[name]
		if wanted, should := want[name]; have != should {
			t.Errorf("%s: there is %v, want %v", name, have, should)
		} else if got != wanted {
			t.Errorf("%s differs", name)
		}
	}
}

var articleElement = regexp.MustCompile(`(?s)<article class="prose">(.*)</article>`)

// article returns what the markdown of the page at a URL became.
func (f folder) article(t *testing.T, url string) string {
	t.Helper()
	match := articleElement.FindStringSubmatch(f[url+"index.html"])
	if match == nil {
		t.Fatalf("there is no page %q in %q", url, slices.Sorted(maps.Keys(f)))
	}
	return match[1]
}

func mustHave(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %s in\n%s", part, text)
		}
	}
}

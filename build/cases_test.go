package build

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"arcade/internal/manual"
)

// TestCases builds each archive in testdata/cases, whose README.md gives their form.
func TestCases(t *testing.T) {
	names, err := filepath.Glob("testdata/cases/*.txtar")
	if err != nil || len(names) == 0 {
		t.Fatalf("there are no cases (%v)", err)
	}
	for _, name := range names {
		t.Run(strings.TrimSuffix(filepath.Base(name), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			files := folder{"content/site.yaml": "games: []"}
			for _, f := range archive.Files {
				files[f.Name] = string(f.Data)
			}
			t.Chdir(t.TempDir())
			files.writeTo(t, ".")
			c := siteCase{builder: Builder{Content: os.DirFS("content"), ContentDir: "content", Out: "public"}}
			for line := range strings.Lines(string(archive.Comment)) {
				line = strings.TrimSpace(line)
				if line != "" && line[0] != '#' {
					c.step(t, line)
				}
			}
			if c.site == nil {
				t.Error("the case builds nothing")
			}
		})
	}
}

// A siteCase is a builder, and what its last build gave.
type siteCase struct {
	builder  Builder
	site     folder
	messages string
}

func (c *siteCase) step(t *testing.T, line string) {
	verb, rest, _ := strings.Cut(line, " ")
	name, text, _ := strings.Cut(rest, " ")
	switch verb {
	case "symlink":
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.Symlink(text, name)); err != nil {
			t.Fatal(err)
		}
	case "write":
		folder{name: strings.ReplaceAll(text, `\n`, "\n")}.writeTo(t, ".")
	case "lacks":
		if _, ok := c.site[name]; ok == (text == "") {
			t.Errorf("%s is published: %v", name, ok)
		} else if ok {
			mustLack(t, c.site[name], text)
		}
	case "out":
		c.builder.Out = rest
	case "build", "fail":
		c.builder.Drafts, c.builder.Lenient = strings.Contains(rest, "--drafts"), strings.Contains(rest, "--strict=false")
		report, err := c.builder.Build(t.Context())
		if (err != nil) != (verb == "fail") {
			t.Fatalf("%s: the error is %v", line, err)
		}
		c.site, c.messages = folder{}, fmt.Sprint(errors.Join(append(report.Warnings, err)...))
		if _, err := os.Stat(c.builder.Out); err == nil {
			c.site = readFolder(t, c.builder.Out)
		}
	case "says":
		mustHave(t, c.messages, rest)
	case "silent":
		mustLack(t, c.messages, rest)
	case "has":
		if _, ok := c.site[name]; !ok {
			t.Errorf("%s is not published", name)
		}
		mustHave(t, c.site[name], text)
	case "page":
		mustHave(t, c.site[name+"index.html"], text)
		mustHave(t, c.site[searchFile], text)
		mustHave(t, c.site[manual.TextsFile], text)
		mustHave(t, c.site[workerFile], `"`+name+`"`)
	case "nowhere":
		for name, data := range c.site {
			if strings.Contains(name, rest) || strings.Contains(data, rest) {
				t.Errorf("%s has %q", name, rest)
			}
		}
	default:
		t.Fatalf("unknown step %q", line)
	}
}

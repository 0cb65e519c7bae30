// Package webtest runs the unit tests of the TypeScript in site/web, under the
// test runner of node, which comes with npm.
package webtest

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

func TestTypeScript(t *testing.T) {
	files, _ := filepath.Glob("*.test.ts")
	if files == nil {
		t.Fatal("there are no tests")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(file, ".test.ts"), func(t *testing.T) {
			t.Parallel()
			bundle := filepath.Join(t.TempDir(), "test.mjs")
			built := api.Build(api.BuildOptions{
				EntryPoints: []string{file}, Outfile: bundle, Bundle: true, Write: true,
				Platform: api.PlatformNode, Format: api.FormatESModule, Sourcemap: api.SourceMapInline,
			})
			if len(built.Errors) > 0 {
				t.Fatal(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}))
			}
			if output, err := exec.CommandContext(t.Context(), "node", "--enable-source-maps", bundle).CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, output)
			}
		})
	}
}

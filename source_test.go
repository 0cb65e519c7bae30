package arcade

import (
	"io/fs"
	"testing"
)

// The cache of the wasm module is keyed by this code too. Without it, a change to
// how the module is packed would go on serving the module that was packed before.
func TestTheSourceIncludesTheCodeThatPacksTheModule(t *testing.T) {
	if _, err := fs.Stat(Source, "build/wasmbuild/pack.go"); err != nil {
		t.Error(err)
	}
}

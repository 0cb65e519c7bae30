//go:build unix

package wasmbuild

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// fakeGo is a go command that has a version, and builds a module that holds
// only that version and the number of its process.
const fakeGo = `#!/bin/sh
if [ "$1" = env ]; then
	echo '{"GOVERSION": "%[1]s", "GOROOT": "%[2]s"}'
else
	printf '\0asm\1\0\0\0\0\20%%-16s' "%[1]s $$" > games.wasm
fi
`

func installGo(t *testing.T, version string) {
	root := t.TempDir()
	bin := filepath.Join(root, "bin")
	if err := errors.Join(os.Mkdir(bin, 0o755), os.WriteFile(filepath.Join(bin, "go"), fmt.Appendf(nil, fakeGo, version, root), 0o755)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
}

func TestTheCacheIsKeyedOnTheGoThatCompiles(t *testing.T) {
	emptyCache(t)
	installGo(t, "go1.98")
	first := mustCompile(t, twoGames(), "pump")
	installGo(t, "go1.99")
	if next := mustCompile(t, twoGames(), "pump"); !bytes.Contains(next, []byte("go1.99")) {
		t.Errorf("a newer Go gives %q", next)
	}
	installGo(t, "go1.98")
	if again := mustCompile(t, twoGames(), "pump"); !bytes.Equal(again, first) {
		t.Errorf("the same Go compiled twice: %q and %q", first, again)
	}
}

func TestWithNoGoOnlyWhatWasCompiledBeforeCanBeBuilt(t *testing.T) {
	emptyCache(t)
	installGo(t, "go1.98")
	want := mustCompile(t, twoGames(), "pump")
	t.Setenv("PATH", t.TempDir())
	if got := mustCompile(t, twoGames(), "pump"); !bytes.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := Compile(t.Context(), twoGames(), []string{"pong"}); !errors.Is(err, errNoGo) {
		t.Errorf("got %v", err)
	}
}

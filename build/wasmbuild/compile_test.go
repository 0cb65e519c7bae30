package wasmbuild

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

// twoGames returns the least source that compiles.
func twoGames() fstest.MapFS {
	return fstest.MapFS{
		"internal/client/bridge/bridge.go": {Data: []byte("package bridge\nfunc Serve(games ...string) { println(games[0], games[len(games)-1]) }")},
		"games/pump/game.go":               {Data: []byte("package pump\nimport \"arcade/games/pump/art\"\nvar Game = art.Name")},
		"games/pump/art/art.go":            {Data: []byte("package art\nconst Name = \"a balloon to pump\"")},
		"games/pong/game.go":               {Data: []byte("package pong\nvar Game = \"two bats and a ball\"")},
	}
}

// emptyCache gives the test a cache of modules of its own. Go keeps its cache of packages.
func emptyCache(t *testing.T) {
	tools, err := findToolchain(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", tools.Cache)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("LocalAppData", t.TempDir())
	if runtime.GOOS == "darwin" {
		t.Setenv("HOME", t.TempDir())
	}
}

func mustCompile(t *testing.T, source fstest.MapFS, ids ...string) []byte {
	t.Helper()
	wasm, err := Compile(t.Context(), source, ids)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

func TestTheModuleHoldsTheGamesThatAreListed(t *testing.T) {
	emptyCache(t)
	pump, pong := []byte("a balloon to pump"), []byte("two bats and a ball")
	if both := mustCompile(t, twoGames(), "pump", "pong"); !bytes.Contains(both, pump) || !bytes.Contains(both, pong) {
		t.Error("a game is missing")
	}
	if one := mustCompile(t, twoGames(), "pump"); !bytes.Contains(one, pump) || bytes.Contains(one, pong) {
		t.Error("a module of one game does not hold just that")
	}
}

func TestAGameWithNoFolderIsNamed(t *testing.T) {
	emptyCache(t)
	if _, err := Compile(t.Context(), twoGames(), []string{"tennis"}); err == nil || !strings.Contains(err.Error(), "games/tennis") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyWhatTheModuleImportsChangesItsDigest(t *testing.T) {
	digest := func(source fstest.MapFS) []byte {
		p, err := readProgram(source, []string{"pump"})
		if err != nil {
			t.Fatal(err)
		}
		return p.digest()
	}
	for name, counts := range map[string]bool{
		"games/pump/art/art.go": true, "internal/client/bridge/new.go": true, "build/wasmbuild/pack.go": true,
		"games/pump/game_test.go": false, "games/pump/cli/cli.go": false, "games/pong/game.go": false, "internal/server/store/store.go": false,
	} {
		source := twoGames()
		source[name] = &fstest.MapFile{Data: []byte("package edited")}
		if changed := !bytes.Equal(digest(source), digest(twoGames())); changed != counts {
			t.Errorf("%s changes the digest: %v, want %v", name, changed, counts)
		}
	}
}

func TestTheUsersGoSettingsStayOutOfTheModule(t *testing.T) {
	emptyCache(t)
	want := mustCompile(t, twoGames(), "pump")

	emptyCache(t)
	stored := filepath.Join(t.TempDir(), "env") // as `go env -w` writes it
	if err := os.WriteFile(stored, []byte("GOFLAGS=-race\nGOEXPERIMENT=nogreenteagc\nGO111MODULE=off\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOENV", stored)
	t.Setenv("GOFLAGS", "")
	if !bytes.Equal(mustCompile(t, twoGames(), "pump"), want) {
		t.Error("the module differs")
	}
}

// Package module compiles a game into the wasm module that the browser runs.
package module

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"arcade/internal/cache"
)

// flags make the same source give the same bytes, and few of them. Inlining is
// a tenth of a module's compressed size, so only code that draws or plays has it.
var flags = []string{
	"-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
	"-gcflags=all=-l",
	"-gcflags=arcade/games/...=", "-gcflags=arcade/internal/screen=", "-gcflags=arcade/internal/game=",
	"-gcflags=encoding/binary=", "-gcflags=math/...=",
}

// noInline finds the lines of a game's wasm/main.go by which it gives up inlining
// in one of its packages, for a smaller download.
var noInline = regexp.MustCompile(`(?m)^//arcade:noinline (\S+)`)

// environment keeps the user's own Go settings out of the result.
var environment = []string{"GOOS=wasip1", "GOARCH=wasm", "GOWASM=", "GOFLAGS=", "GOWORK=off", "GOEXPERIMENT=", "CGO_ENABLED=0"}

const goMod = "module arcade\n\ngo 1.26\n"

// Compile returns the module for games/ID/wasm in the source. It needs the go
// command, unless the same source has been compiled before, but not the network.
func Compile(ctx context.Context, source fs.FS, id string) ([]byte, error) {
	files, err := sourceOf(source, id)
	if err != nil {
		return nil, err
	}
	digest := sha256.New()
	fmt.Fprintf(digest, "%q %q %q %q", id, runtime.Version(), flags, environment)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(digest, "%q %d\n", name, len(files[name]))
		digest.Write(files[name])
	}
	wasm, err := cache.Get("wasm", digest.Sum(nil), func() ([]byte, error) { return compile(ctx, files, id) })
	if err != nil {
		return nil, fmt.Errorf("compiling %s for the browser: %w", id, err)
	}
	return wasm, nil
}

// sourceOf returns the Go files that one game may be built from, by path.
func sourceOf(source fs.FS, id string) (map[string][]byte, error) {
	files := map[string][]byte{"go.mod": []byte(goMod)}
	for _, root := range []string{"internal", path.Join("games", id)} {
		err := fs.WalkDir(source, root, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
				files[name], err = fs.ReadFile(source, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func compile(ctx context.Context, files map[string][]byte, id string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "arcade-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	for name, text := range files {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, text, 0o644)); err != nil {
			return nil, err
		}
	}

	args := append([]string{"build"}, flags...)
	for _, match := range noInline.FindAllSubmatch(files["games/"+id+"/wasm/main.go"], -1) {
		args = append(args, "-gcflags="+string(match[1])+"=-l")
	}
	args = append(args, "-o", "game.wasm", "./games/"+id+"/wasm")
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), environment...)
	if output, err := cmd.CombinedOutput(); errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("the go command is not on the PATH: install Go from https://go.dev/dl/")
	} else if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	wasm, err := os.ReadFile(filepath.Join(dir, "game.wasm"))
	if err != nil {
		return nil, err
	}
	return pack(wasm)
}

// Package wasmbuild compiles games into the one wasm module that the browser runs.
package wasmbuild

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"arcade/build/cache"
)

// flags make the same source give the same bytes, and few of them. Inlining is
// a tenth of a module's compressed size, so only the innermost loops have it:
// drawing on the screen, and the packages that a game names (see inlineFlags).
var flags = []string{
	"-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
	"-gcflags=all=-l",
	"-gcflags=arcade/internal/screen=",
	"-gcflags=encoding/binary=", "-gcflags=math/...=",
}

// environment keeps the user's own Go settings out of the result. An empty
// variable gives way to what `go env -w` has stored, hence GOENV=off.
var environment = []string{
	"GOOS=wasip1", "GOARCH=wasm", "GOENV=off", "GOTOOLCHAIN=local", "GOWORK=off", "CGO_ENABLED=0",
	"GOWASM=", "GOFLAGS=", "GOEXPERIMENT=", "GOFIPS140=", "GO111MODULE=",
}

var errNoGo = errors.New("the go command is not on the PATH: install Go from https://go.dev/dl/")

// Compile returns a module that holds the games with these IDs, each of which is
// the variable Game of the source's package games/ID. It needs the go command,
// unless the same source has been compiled before, but not the network.
func Compile(ctx context.Context, source fs.FS, ids []string) ([]byte, error) {
	wasm, err := compileCached(ctx, source, ids)
	if err != nil {
		return nil, fmt.Errorf("compiling the games for the browser: %w", err)
	}
	return wasm, nil
}

func compileCached(ctx context.Context, source fs.FS, ids []string) ([]byte, error) {
	p, err := readProgram(source, ids)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "arcade-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := (program{"go.mod": p["go.mod"]}).write(dir); err != nil {
		return nil, err
	}
	tools, findErr := findToolchain(ctx, dir)
	if findErr != nil && findErr != errNoGo {
		return nil, findErr
	}

	// Where there is no go command, the one that first compiled this source stands for it.
	inputs := sha256.Sum256(fmt.Appendf(nil, "%x %q %q", p.digest(), flags, environment))
	version, err := cache.Get("goversion", inputs[:], func() ([]byte, error) { return []byte(tools.Version), findErr })
	if err != nil {
		return nil, err
	}
	if findErr == nil {
		version = []byte(tools.Version)
	}
	key := sha256.Sum256(append(inputs[:], version...))
	return cache.Get("wasm", key[:], func() ([]byte, error) {
		if findErr != nil {
			return nil, findErr
		}
		wasm, err := tools.compile(ctx, p, dir)
		if err != nil {
			return nil, err
		}
		return pack(wasm)
	})
}

// A toolchain is all that the user's settings decide: which Go compiles, and
// where it may write.
type toolchain struct {
	Version string `json:"GOVERSION"`
	Root    string `json:"GOROOT"`
	Cache   string `json:"GOCACHE"`
	Temp    string `json:"GOTMPDIR"`
}

// findToolchain asks the go command on the PATH what it would use in a module's folder.
func findToolchain(ctx context.Context, dir string) (toolchain, error) {
	cmd := exec.CommandContext(ctx, "go", "env", "-json", "GOVERSION", "GOROOT", "GOCACHE", "GOTMPDIR")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
	output, err := run(cmd)
	var t toolchain
	if err == nil {
		err = json.Unmarshal(output, &t)
	}
	return t, err
}

// compile returns the module as the linker leaves it.
func (t toolchain) compile(ctx context.Context, p program, dir string) ([]byte, error) {
	if err := p.write(dir); err != nil {
		return nil, err
	}
	args := slices.Concat([]string{"build"}, flags, p.inlineFlags(), []string{"-o", "games.wasm", "."})
	cmd := exec.CommandContext(ctx, filepath.Join(t.Root, "bin", "go"), args...)
	cmd.Dir = dir
	cmd.Env = slices.Concat(os.Environ(), environment, []string{"GOROOT=" + t.Root, "GOCACHE=" + t.Cache, "GOTMPDIR=" + t.Temp})
	if _, err := run(cmd); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, "games.wasm"))
}

// run returns a go command's output, or an error with what it complained of.
func run(cmd *exec.Cmd) ([]byte, error) {
	output, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("%w\n%s", err, failed.Stderr)
	}
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errNoGo
	}
	return output, err
}

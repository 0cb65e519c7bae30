package wasmbuild

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A program is the files that a module is compiled from, by path.
type program map[string][]byte

const goMod = "module arcade\n\ngo 1.26\n"

const mainFormat = `package main

import (
	"arcade/internal/client/bridge"
%s)

func init() { bridge.Serve(%s) }

func main() {}
`

// mainFile returns a main package that serves the games.
func mainFile(ids []string) []byte {
	var imports, games strings.Builder
	for i, id := range ids {
		fmt.Fprintf(&imports, "\tgame%d %q\n", i, "arcade/games/"+id)
		fmt.Fprintf(&games, "game%d.Game, ", i)
	}
	return fmt.Appendf(nil, mainFormat, &imports, &games)
}

// readProgram returns a main package for the games and all of the source that it
// imports, so that a change to anything else leaves the cached module good.
func readProgram(source fs.FS, ids []string) (program, error) {
	p := program{"go.mod": []byte(goMod)}
	if err := p.addFile(source, "main.go", mainFile(ids)); err != nil {
		return nil, err
	}
	// This package is not linked, but a change to how it packs makes another module.
	return p, p.addPackage(source, "build/wasmbuild")
}

func (p program) addFile(source fs.FS, name string, text []byte) error {
	p[name] = text
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
	if err != nil {
		return err
	}
	for _, imported := range file.Imports {
		if dir, own := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), "arcade/"); own {
			if err := p.addPackage(source, dir); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p program) addPackage(source fs.FS, dir string) error {
	names, err := fs.Glob(source, dir+"/*.go")
	if err != nil {
		return err
	}
	for _, name := range names {
		if _, added := p[name]; added || strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if err := p.addFile(source, name, text); err != nil {
			return err
		}
	}
	return nil
}

func (p program) names() []string { return slices.Sorted(maps.Keys(p)) }

func (p program) digest() []byte {
	hash := sha256.New()
	for _, name := range p.names() {
		fmt.Fprintf(hash, "%q %d\n", name, len(p[name]))
		hash.Write(p[name])
	}
	return hash.Sum(nil)
}

func (p program) write(dir string) error {
	for name, text := range p {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, text, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// inline finds the lines by which a game asks for inlining in one of its
// packages, whose speed matters more than its size.
var inline = regexp.MustCompile(`(?m)^//arcade:inline (\S+)`)

func (p program) inlineFlags() (flags []string) {
	for _, name := range p.names() {
		for _, match := range inline.FindAllSubmatch(p[name], -1) {
			flags = append(flags, "-gcflags="+string(match[1])+"=")
		}
	}
	return flags
}

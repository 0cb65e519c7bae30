package wasmbuild

import (
	"bytes"
	"io/fs"
	"testing"

	"github.com/andybalholm/brotli"

	"arcade"
)

// linked returns a module as the linker leaves it.
func linked(t testing.TB, source fs.FS, ids ...string) []byte {
	t.Helper()
	dir := t.TempDir()
	p, err := readProgram(source, ids)
	if err != nil {
		t.Fatal(err)
	}
	tools, err := findToolchain(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	wasm, err := tools.compile(t.Context(), p, dir)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// BenchmarkPacking gives the download, after brotli, as each step of pack leaves it.
func BenchmarkPacking(b *testing.B) {
	var ids []string
	folders, _ := fs.ReadDir(arcade.Source, "games")
	for _, folder := range folders {
		ids = append(ids, folder.Name())
	}
	wasm := linked(b, arcade.Source, ids...)
	for _, step := range []struct {
		name  string
		apply func([]byte) ([]byte, error)
	}{
		{"linked", func(wasm []byte) ([]byte, error) { return wasm, nil }},
		{"joined", func(wasm []byte) ([]byte, error) { return joinData(wasm, func([]byte) {}) }},
		{"stripped", pack},
	} {
		b.Run(step.name, func(b *testing.B) {
			for b.Loop() {
				module, err := step.apply(wasm)
				if err != nil {
					b.Fatal(err)
				}
				var download bytes.Buffer
				w := brotli.NewWriterOptions(&download, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 22})
				w.Write(module)
				w.Close()
				b.ReportMetric(float64(len(module)), "bytes")
				b.ReportMetric(float64(download.Len()), "brotli-bytes")
			}
		})
	}
}

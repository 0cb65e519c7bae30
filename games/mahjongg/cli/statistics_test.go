package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A readerFunc is an input whose reading has an effect.
type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(into []byte) (int, error) { return f(into) }

func TestStatgenLeavesAFileThatChangedWhileBoardsWereEntered(t *testing.T) {
	name := filepath.Join(t.TempDir(), "statistics")
	boards := strings.NewReader("200\n-1\n-1\n")
	typing := readerFunc(func(into []byte) (int, error) {
		err := os.WriteFile(name, []byte("the game's"), 0o644)
		if err != nil {
			return 0, err
		}
		return boards.Read(into)
	})
	err := statgen(statisticsFile(name), true, &statgenInput{lineReader: newLineReader(typing, true), batch: true}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "another program changed") {
		t.Errorf("the error is %v", err)
	}
	if text, _ := os.ReadFile(name); string(text) != "the game's" {
		t.Errorf("the file holds %q", text)
	}
}

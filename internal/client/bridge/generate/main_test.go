package main

import (
	"os"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files, err := generate("..")
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files: %v", len(files), err)
	}
	for path, want := range files {
		if got, _ := os.ReadFile(path); string(got) != string(want) {
			t.Errorf(`%s is stale: run "go generate ./internal/client/bridge"`, path)
		}
	}
}

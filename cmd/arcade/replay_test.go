package main

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"arcade/internal/record"
)

func TestReplayReadsUTF16WholeOrNotAtAll(t *testing.T) {
	const tenPoints = "arcade record 1\r\ngame quix\r\nrules 1\r\nseed 42\r\n\r\n0 up\r\n0 right\r\n200 down\r\n500 resign\r\n"
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tenPoints)
	if m, err := replayFile("-", strings.NewReader(saved)); err != nil {
		t.Error(err)
	} else if score := m.Result().Score; score != 10 {
		t.Errorf("the score is %d, want 10", score)
	}
	saved += strings.Repeat("\n\x00", record.MaxBytes/2)
	if _, err := replayFile("-", strings.NewReader(saved)); err == nil || !strings.Contains(err.Error(), "at most 8 MB") {
		t.Errorf("a file over the limit gives %v", err)
	}
}

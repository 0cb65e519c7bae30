package listener

import (
	"os"
	"strings"
	"testing"
)

// TestTheManualsTranscriptsAreTrue plays each one again. A transcript begins at its first command.
func TestTheManualsTranscriptsAreTrue(t *testing.T) {
	page, err := os.ReadFile("../../../content/words.md")
	if err != nil {
		t.Fatal(err)
	}
	transcripts := findAll("(?s)`ssh HOST text (\\w+) --seed (\\d+)`[^`]*```text\n(.*?)```", string(page))
	if len(transcripts) != len(games) {
		t.Errorf("the page has %d transcripts, want one for each of %d games", len(transcripts), len(games))
	}
	for _, shown := range transcripts {
		typist := start(t, shown[1], uint32(number(shown[2])))
		typist.Transcript = ""
		for line := range strings.Lines(shown[3]) {
			if command, typed := strings.CutPrefix(line, "> "); typed {
				typist.Ask(strings.TrimSpace(command))
			}
		}
		if typist.Transcript != shown[3] {
			t.Errorf("content/words.md should show this for %s:\n%s", shown[1], typist.Transcript)
		}
	}
}

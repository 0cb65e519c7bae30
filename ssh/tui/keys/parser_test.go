package keys

import (
	"fmt"
	"strings"
	"testing"
)

func TestKeysAreTheSameHoweverTheirBytesAreSplit(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b[A\x1bOB":            "[up down]",
		"a\x1b":                   "[a esc]",
		"\x1bq":                   "[esc q]",
		"\x1b[[A\x1b[11~\x1bOP":   "[f1 f1 f1]",
		"\x1b[7~\x1b[1~\x1b[H":    "[home home home]",
		"\x1b[<0;3;4M":            "[left]",
		"\x1b[200~qy\x1b[201~x":   "[x]",
		"\x1b[8;9999;9999t\x1b[Z": "[shift+tab]",
		"é\r\x7f":                 "[é enter backspace]",
	} {
		for at := range len(input) {
			var p Parser
			first, _ := p.Parse([]byte(input[:at]))
			second, _ := p.Parse([]byte(input[at:]))
			if got := fmt.Sprint(append(append(first, second...), p.Flush()...)); got != want || p.Waiting() {
				t.Errorf("%q, split at %d, gives %s; want %s", input, at, got, want)
			}
		}
	}
}

func TestAPasteWithoutAnEndIsAFlood(t *testing.T) {
	var p Parser
	if _, err := p.Parse([]byte("\x1b[200~" + strings.Repeat("a", mostPending-10))); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Parse([]byte("0123456789")); err != ErrFlood {
		t.Errorf("the error is %v", err)
	}
}

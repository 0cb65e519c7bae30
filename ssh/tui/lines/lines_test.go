package lines

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func typeInto(e *Editor, keys string) (lines []string, err error) {
	for _, b := range []byte(keys) {
		line, ended, err := e.Take(b)
		if err != nil {
			return lines, err
		}
		if ended {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

func TestKeysEditALineAsATerminalDriverDoes(t *testing.T) {
	for keys, want := range map[string][]string{
		"up\r\ndown\nleft\r":            {"up", "down", "left"},
		"é\x7f\x7fup\r":                 {"up"},
		"up 15 \x175\r":                 {"up 5"},
		"down\x15up\r":                  {"up"},
		"u\x1b[1;5A\x1bOP\x04p\r":       {"up"},
		"\x1bup\r":                      {"up"},
		"0123456789abc\x7f\x7f\rup\r":   {"012345678", "up"},
		"0123456789abc\x15up\x7f\x7f\r": {""},
	} {
		if got, err := typeInto(&Editor{Raw: true, Limit: 8}, keys); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %q and %v, want %q", keys, got, err, want)
		}
	}
	for _, keys := range []string{"up\x03", "\x04"} {
		if _, err := typeInto(&Editor{Raw: true, Limit: 8}, keys); err != io.EOF {
			t.Errorf("%q gave %v, want the end of input", keys, err)
		}
	}
}

func TestNewsGoesBelowAHalfTypedLine(t *testing.T) {
	var out strings.Builder
	e := &Editor{Out: &out, Raw: true, Limit: 8}
	e.Prompt()
	typeInto(e, "lo")
	e.Print("Go!")
	e.Prompt()
	e.Flush()
	if want := "> lo\r\nGo!\r\n> lo"; out.String() != want {
		t.Errorf("the terminal got %q, want %q", &out, want)
	}
}

package charset

import (
	"errors"
	"testing"
)

func TestTextGoesByTheMarkAlone(t *testing.T) {
	for data, want := range map[string]string{
		"":                         "",
		"a":                        "a",
		"é\r\n":                    "é\r\n",
		"\ufffd":                   "\ufffd",
		"\xef\xbb\xbfé":            "é",
		"\xff\xfe\xe9\x00\n\x00":   "é\n",
		"\xfe\xff\x00\xe9\x00\n":   "é\n",
		"\xff\xfe\x3c\xd8\x04\xdc": "🀄",
	} {
		if got, err := Text([]byte(data)); got != want || err != nil {
			t.Errorf("%q is %q (%v), want %q", data, got, err, want)
		}
	}
	for name, data := range map[string]string{
		"Latin-1":                  "caf\xe9",
		"Latin-1 after a mark":     "\xef\xbb\xbfcaf\xe9",
		"UTF-16 with no mark":      "a\x00b\x00",
		"UTF-16 cut short":         "\xff\xfea\x00b",
		"half of a surrogate pair": "\xff\xfe\x3c\xd8a\x00",
		"UTF-32":                   "\xff\xfe\x00\x00a\x00\x00\x00",
	} {
		if got, err := Text([]byte(data)); !errors.Is(err, ErrNotText) {
			t.Errorf("%s is read as %q (%v)", name, got, err)
		}
	}
}

func TestTextNamesTheFirstBadLine(t *testing.T) {
	for data, want := range map[string]LineError{
		"caf\xe9":                     {1, "caf\xe9"},
		"é\r\n\r\ncaf\xe9\r\n\xff":    {3, "caf\xe9"},
		"a\rb\r\x82":                  {3, "\x82"},
		"\ufffd\n\x82":                {2, "\x82"},
		"a\x00\n\x00":                 {1, "a\x00"},
		"\xff\xfea\x00\n\x00\x3c\xd8": {2, "\ufffd"},
	} {
		_, err := Text([]byte(data))
		if got, ok := errors.AsType[*LineError](err); !ok || *got != want {
			t.Errorf("%q: got %#v, want %#v", data, err, want)
		}
	}
}

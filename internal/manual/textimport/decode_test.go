package textimport

import (
	"strings"
	"testing"
)

func TestAnEncodingIsAskedForAndNeverGuessed(t *testing.T) {
	for data, wants := range map[string][]string{
		"Menu\r\n\r\nun caf\x82\r\n":       {"line 3 is not UTF-8", `cp437         reads it as "un café"`, `windows-1252  reads it as "un caf‚"`},
		"un caf\xe9":                       {"line 1 is not UTF-8", `"un cafΘ"`, `"un café"`},
		"\x1b[2Jcaf\x82":                   {`"\x1b[2Jcafé"`},
		strings.Repeat("a ", 500) + "\x82": {`as "` + strings.Repeat(" a", 35) + ` é"`},
		"H\x00e\x00l\x00l\x00o\x00":        {"line 1 is not UTF-8", "--encoding utf-16le"},
	} {
		_, err := Read([]byte(data), Options{})
		for _, want := range wants {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40q: got %v, want %s", data, err, want)
			}
		}
	}
}

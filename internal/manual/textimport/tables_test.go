package textimport

import (
	"os"
	"strings"
	"testing"
)

func TestIndentedTextKeepsItsKind(t *testing.T) {
	// Each block is given by its kind and its first word.
	for name, want := range map[string]string{
		"command-heading":  "heading:Making prose:To code:DUB prose:will",
		"contents-heading": "heading:CONTENTS code:1.1 heading:1.1 prose:Put heading:1.2 prose:Press heading:1.3 prose:The heading:1.4 prose:Plug",
		"hanging-table":    "code:Price",
		"second-paragraph": "prose:Steer prose:WINCH: prose:A prose:The",
	} {
		data, err := os.ReadFile("testdata/" + name + ".doc")
		if err != nil {
			t.Fatal(err)
		}
		page, _ := convert(t, string(data), Options{})
		var got []string
		for _, block := range blocks(page) {
			switch words := strings.Fields(block); block[0] {
			case '#':
				got = append(got, "heading:"+words[1])
			case '`':
				got = append(got, "code:"+words[1])
			default:
				got = append(got, "prose:"+words[0])
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gave %s, want %s:\n%s", name, got, want, page)
		}
	}
}

package charset

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Page is [Text] with accents composed, LF for every line ending, and no closing Ctrl-Z.
func Page(data []byte) ([]byte, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	text = strings.TrimRight(text, "\x1a")
	if strings.Contains(text, "\r") { // replacing would copy every page
		text = lineEnds.Replace(text)
	}
	return []byte(norm.NFC.String(text)), nil
}

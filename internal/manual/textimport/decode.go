package textimport

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"arcade/internal/charset"
)

// longestSample is how many characters of a line an error shows.
const longestSample = 72

// decode reads data in the user's encoding, or with none as [charset.Text] does.
func decode(data []byte, encoding charset.Encoding) (string, error) {
	if encoding != nil {
		text, err := encoding.NewDecoder().Bytes(data)
		if err != nil {
			return "", fmt.Errorf("this is not %s: %w", charset.Name(encoding), err)
		}
		return string(text), nil
	}
	text, err := charset.Text(data)
	if bad, ok := errors.AsType[*charset.LineError](err); ok {
		return "", askForEncoding(data, bad)
	}
	return text, err
}

// askForEncoding shows a line in the two commonest encodings of the period, so that the user can choose.
func askForEncoding(data []byte, bad *charset.LineError) error {
	const unmarked = "UTF-16 with no byte-order mark needs --encoding utf-16le or utf-16be"
	if _, err := Read(data, Options{Encoding: charmap.CodePage437}); errors.Is(err, ErrBinary) {
		return fmt.Errorf("%w: line %d is not UTF-8 text. %s", ErrBinary, bad.Line, unmarked)
	}
	first := strings.IndexFunc(bad.Bytes, beyondASCII)
	start := max(min(first-longestSample/2, len(bad.Bytes)-longestSample), 0)
	sample := bad.Bytes[start:min(start+longestSample, len(bad.Bytes))]
	asDOS, _ := charmap.CodePage437.NewDecoder().String(sample) // a code page can read any byte
	asWindows, _ := charmap.Windows1252.NewDecoder().String(sample)
	return fmt.Errorf("line %d is not UTF-8 text: choose the file's encoding with --encoding\n"+
		"  --encoding cp437         reads it as %q\n"+
		"  --encoding windows-1252  reads it as %q\n"+
		"If neither is right, try another, such as cp850, cp866, koi8-r, latin1, macintosh, atarist or wordstar.\n%s",
		bad.Line, asDOS, asWindows, unmarked)
}

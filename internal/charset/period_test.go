package charset

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestPeriodEncodingsAreRead(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"atarist", "gro\x9e \x80\xaf\xb0\xbf\xc1\xc2\xdc\xdd\xe0\xff", "groß Ç»ã™Ĳ\u05d0\u05e5§α¯"},
		{"Atari-ST", strings.Repeat("\xbf", 5000), strings.Repeat("™", 5000)},
		{"wordstar", "Th\xe5\xa0ol\xe4 \x8d\x8acel\x1f\x8d\nlar", "The old \r\ncel-\r\nlar"},
		{"WordStar", "\x02B\x82ol\x1ed\x0fcaf\x1b\x82\x1c\x1b", "Bold café\x1b"},
	} {
		enc, err := Named(c.name)
		if err != nil {
			t.Fatal(err)
		}
		whole, _ := enc.NewDecoder().String(c.data)
		slowly, _ := io.ReadAll(enc.NewDecoder().Reader(iotest.OneByteReader(strings.NewReader(c.data))))
		if whole != c.want || string(slowly) != c.want {
			t.Errorf("%s: %.40q, or a byte at a time %.40q", c.name, whole, slowly)
		}
	}
}

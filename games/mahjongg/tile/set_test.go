package tile

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// fileWith returns 42 black tiles, with some bytes at the start.
func fileWith(start string) []byte {
	file := make([]byte, 33600)
	copy(file, start)
	return file
}

func noise(size int) []byte {
	file := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(file)
	return file
}

func mustParse(t *testing.T, file []byte) *Set {
	t.Helper()
	set, err := Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestPixelsAreTopRowFirstWithTheHighNibbleOnTheLeft(t *testing.T) {
	file := fileWith("")
	file[800*41+20*7+3] = 0xc5
	var want Tile
	want[7][6], want[7][7] = 12, 5
	if set := mustParse(t, file); *set.Tile(42) != want || *set.Tile(41) != (Tile{}) {
		t.Error("byte 3 of row 7 of tile 42 is not its pixels 6 and 7")
	}
}

func TestEveryRealEndingLoadsAndSurvivesByteForByte(t *testing.T) {
	set := noise(33600)
	for name, ending := range map[string][]byte{
		"none":                  nil,
		"Ctrl-Z":                {0x1a},
		"padded with Ctrl-Z":    bytes.Repeat([]byte{0x1a}, 64),
		"padded with NUL":       make([]byte, 64),
		"one spare tile":        noise(800),
		"sixty tiles":           noise(18 * 800),
		"sixty tiles, a Ctrl-Z": append(noise(18*800), 0x1a),
	} {
		t.Run(name, func(t *testing.T) {
			file := append(bytes.Clone(set), ending...)
			got := mustParse(t, file)
			if got.tiles != mustParse(t, set).tiles {
				t.Error("the ending changed the tiles")
			}
			if !bytes.Equal(got.Bytes(), file) {
				t.Error("the file is saved differently")
			}
			if kept, err := Decode(Encode(got)); err != nil || !bytes.Equal(kept.Bytes(), file) {
				t.Errorf("the file comes out of storage differently: %v", err)
			}
		})
	}
}

func TestAName(t *testing.T) {
	for _, c := range []struct {
		why, start, name string
		firstPixel       uint8
	}{
		{"padded with NUL", "Trains", "Trains", 0},
		{"of all 21 bytes", "ABCDEFGHIJKLMNOPQRSTU", "ABCDEFGHIJKLMNOPQRSTU", 0},
		{"in code page 437", "M\x81nchen \xab", "München ½", 0},
		{"that starts like a picture", "BMX bikes", "BMX bikes", 0},
		{"loses its control codes", "a\x1b[2Jb\x07", "a [2Jb", 0},
		{"is not there if byte 0 is zero", "\x00rains", "", 0},
		{"is not there if anything follows a NUL", "Tr\x00ins", "", 5},
	} {
		set := mustParse(t, fileWith(c.start))
		if set.Name() != c.name || set.Tile(1)[0][0] != c.firstPixel {
			t.Errorf("a name %s: got %q and pixel %d, want %q and %d", c.why, set.Name(), set.Tile(1)[0][0], c.name, c.firstPixel)
		}
	}
}

func TestANameHidesOnlyItsOwnPixels(t *testing.T) {
	var want Tile
	want[1][2], want[1][3] = 7, 8
	if *mustParse(t, fileWith("ABCDEFGHIJKLMNOPQRSTU\x78")).Tile(1) != want {
		t.Error("want 42 black pixels, and then those of byte 21")
	}
}

func TestNamesAreInCodePage437(t *testing.T) {
	for b := 0x80; b <= 0xff; b++ {
		name := "x" + string(charmap.CodePage437.DecodeByte(byte(b)))
		set, err := New(name, new([Count]Tile))
		if err != nil || set.Bytes()[1] != byte(b) || set.Name() != name {
			t.Errorf("%q is not written and read as byte %#x: %v", name, b, err)
		}
	}
	for _, name := range []string{"麻将", "a\nb", strings.Repeat("é", 22)} {
		if _, err := New(name, new([Count]Tile)); err == nil {
			t.Errorf("the name %q is taken", name)
		}
	}
}

func TestAColouredTopEdgeIsNotWrittenAsAName(t *testing.T) {
	tiles := new([Count]Tile)
	for x := range Size {
		tiles[0][0][x] = maroon
	}
	if set, _ := New("", tiles); set.Name() != "" || set.Tile(1)[0][4] != maroon {
		t.Errorf("the edge became the name %q", set.Name())
	}
}

func TestAShortOrForeignFileIsRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "empty"},
		{make([]byte, 33599), "it has 33599 bytes, and 42 tiles take 33600"},
		{make([]byte, 5), "it has 5 bytes"},
		{Template().Bytes(), "one tile"},
		{make([]byte, 896), "one tile"},
		{make([]byte, 1000), "it has 1000 bytes"},
		{make([]byte, 64<<10+1), "over 64 kB"},
		{fileWith("PK\x03\x04"), "ZIP archive"},
		{fileWith("\x89PNG\r\n\x1a\n"), "PNG picture"},
		{fileWith("GIF89a"), "GIF picture"},
		{fileWith("MZ\x90\x00\x03"), "a program"},
		{[]byte("MZ"), "a program"},
		{bytes.Repeat([]byte("My tile set.\r\n"), 3000), "this is text"},
	} {
		if _, err := Parse(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestASetDoesNotShareItsBytes(t *testing.T) {
	file := fileWith("Mine")
	set := mustParse(t, file)
	file[0], set.Bytes()[1] = 'x', 'x'
	if !bytes.HasPrefix(set.Bytes(), []byte("Mine")) {
		t.Error("the set changed with its caller's bytes")
	}
}

func TestStoredText(t *testing.T) {
	text := Encode(mustParse(t, fileWith("\x00\x1f")))
	if want := "arcade tiles 1\n001f" + strings.Repeat("0", 36) + "\n0"; !strings.HasPrefix(text, want) {
		t.Errorf("the text begins %q, want %q", text[:len(want)], want)
	}
	if _, err := Decode("\ufeff" + strings.ReplaceAll(text, "\n", " \r\n")); err != nil {
		t.Errorf("after Notepad: %v", err)
	}
	for _, c := range []struct{ text, want string }{
		{"", "damaged"},
		{text[:len(text)/2], "damaged"},
		{text + "0", "damaged"},
		{text + "zz", "damaged"},
		{text + strings.Repeat("00", 32<<10), "damaged"},
		{strings.Replace(text, "tiles 1", "tiles 2", 1), "newer release"},
	} {
		if _, err := Decode(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

// FuzzParse makes its files from a start, a filler and a size: whole ones are
// too long for the fuzzer to get anywhere.
func FuzzParse(f *testing.F) {
	f.Add([]byte("Trains\x00"), byte(0), uint32(33600))
	f.Add([]byte("BM\x00\x1b"), byte(0x77), uint32(48001))
	f.Add([]byte("PK\x03\x04"), byte('\n'), uint32(800))
	f.Fuzz(func(t *testing.T, start []byte, filler byte, size uint32) {
		file := bytes.Repeat([]byte{filler}, int(size%(MaxBytes+800)))
		copy(file, start)
		set, err := Parse(file)
		if err != nil {
			return
		}
		if len(file) < 33600 || len(file) > 64<<10 || !bytes.Equal(set.Bytes(), file) {
			t.Fatalf("a file of %d bytes is taken, and saved as %d", len(file), len(set.Bytes()))
		}
		if strings.ContainsFunc(set.Name(), unicode.IsControl) {
			t.Errorf("the name %q has a control character", set.Name())
		}
		if kept, err := Decode(Encode(set)); err != nil || !bytes.Equal(kept.Bytes(), file) {
			t.Errorf("it comes out of storage differently: %v", err)
		}
		if again, err := New(set.Name(), &set.tiles); err != nil || again.Name() != set.Name() || again.tiles != set.tiles {
			t.Errorf("its name and tiles do not make the same set: %v", err)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add("arcade tiles 1\n", "1a\n")
	f.Add("\ufeffarcade tiles 2\r\n", "g")
	digits := strings.Repeat("70", 33600)
	f.Fuzz(func(t *testing.T, before, after string) {
		set, err := Decode(before + digits + after)
		if err != nil {
			return
		}
		if again, err := Decode(Encode(set)); err != nil || !bytes.Equal(again.Bytes(), set.Bytes()) {
			t.Errorf("it is stored differently the second time: %v", err)
		}
	})
}

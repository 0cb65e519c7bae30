package tile

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// A .til file has no header. It is the tiles in order, each with its top row
// first and two pixels to a byte, the left one in the high half.
const (
	tileBytes = Size * Size / 2
	setBytes  = Count * tileBytes
	// nameBytes at the start of the first tile may hold a name. They are its
	// top edge, which is black, and part of its transparent corner.
	nameBytes = 21
	// A file that came by modem may be padded to a multiple of modemBlock bytes.
	modemBlock = 128

	// MaxBytes is the size of the largest file that [Parse] takes.
	MaxBytes = 64 << 10
)

// A Set is the 42 tiles of a game. It never changes once it is made.
type Set struct {
	name  string
	tiles [Count]Tile
	file  []byte
}

// Name returns what the set's author called it, or "". It has no control characters.
func (s *Set) Name() string { return s.name }

// Tile returns the tile with that number, from 1 to [Count]. The caller must
// not change it.
func (s *Set) Tile(number int) *Tile { return &s.tiles[number-1] }

// Bytes returns the set as a .til file: for a parsed set, the very bytes parsed.
func (s *Set) Bytes() []byte { return slices.Clone(s.file) }

// New makes a set. The name is at most 21 characters of code page 437.
func New(name string, tiles *[Count]Tile) (*Set, error) {
	label, err := encodeName(name)
	if err != nil {
		return nil, err
	}
	return pack(label, tiles), nil
}

func pack(label []byte, tiles *[Count]Tile) *Set {
	file := make([]byte, 0, setBytes)
	for i := range tiles {
		file = append(file, tiles[i].Bytes()...)
	}
	if len(label) > 0 {
		clear(file[:nameBytes])
		copy(file, label)
	} else if nameIn(file) != nil {
		file[0] = 0 // two transparent pixels, which would be taken for a name's start
	}
	return unpack(file)
}

// Bytes returns the tile as a .til file of its own, which is what a template is.
func (t *Tile) Bytes() []byte {
	file := make([]byte, tileBytes)
	for i := range file {
		x, y := 2*i%Size, 2*i/Size
		file[i] = t[y][x]<<4 | t[y][x+1]&15
	}
	return file
}

// Parse reads a .til file. Whatever follows the 42nd tile is kept but not shown:
// files of the period end in Ctrl-Z, in a modem's padding or in spare tiles.
func Parse(data []byte) (*Set, error) {
	switch kind := foreignKind(data); {
	case kind != "":
		return nil, errors.New("this is " + kind + ", not a .til tile set")
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case len(data) > MaxBytes:
		return nil, errors.New("the file is over 64 kB, the limit for a tile set")
	case len(data) >= tileBytes && len(data) < tileBytes+modemBlock:
		return nil, errors.New("the file holds one tile, as a template does, and a set needs 42: open it in the Tile Maker")
	case len(data) < setBytes:
		return nil, errors.New("the file is cut short or is not a tile set: it has " + strconv.Itoa(len(data)) +
			" bytes, and 42 tiles take " + strconv.Itoa(setBytes))
	}
	return unpack(slices.Clone(data)), nil
}

func unpack(file []byte) *Set {
	s := &Set{file: file}
	label := nameIn(file)
	s.name = decodeName(label)
	for i, pair := range file[:setBytes] {
		if label == nil || i >= nameBytes {
			row := &s.tiles[i/tileBytes][2*i/Size%Size]
			row[2*i%Size], row[2*i%Size+1] = pair>>4, pair&15
		}
	}
	return s
}

// signatures begin the files that are most often mistaken for a tile set.
var signatures = [...]struct{ start, kind string }{
	{"PK\x03\x04", "a ZIP archive"},
	{"\x1f\x8b\x08", "a gzip archive"},
	{"\x89PNG\r\n", "a PNG picture"},
	{"\xff\xd8\xff", "a JPEG picture"},
	{"GIF87a", "a GIF picture"},
	{"GIF89a", "a GIF picture"},
	{"BM", "a BMP picture"},
	{"%PDF-", "a PDF document"},
	{"MZ", "a program"},
}

// foreignKind names the kind of a file that is plainly something else. The
// format has no mark of its own to look for.
func foreignKind(data []byte) string {
	for _, signature := range signatures {
		// Two letters may as well begin a set's name, such as "BMX bikes".
		mayBeName := len(signature.start) == 2 && len(data) >= nameBytes && nameIn(data) != nil
		if strings.HasPrefix(string(data), signature.start) && !mayBeName {
			return signature.kind
		}
	}
	// Any tile has black in it, and so a NUL, and text has lines.
	if bytes.IndexByte(data, 0) < 0 && bytes.IndexByte(data, '\n') >= 0 {
		return "text"
	}
	return ""
}

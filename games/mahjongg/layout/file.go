package layout

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"arcade/internal/game"
)

// MaxFileBytes is the size limit for a layout file.
const MaxFileBytes = 64 << 10

// A grid is the box of half tiles that a file fills: the bottom level first, and
// rows downward.
type grid struct{ width, height, depth int }

var (
	kmahjonggGrid = grid{32, 16, 5} // unless the file gives its own
	kyodaiGrid    = grid{34, 20, 5}
)

// A fileLine is a line that is not blank, without the spaces around it.
type fileLine struct {
	number int
	text   string
}

func (l fileLine) fault(what string) error {
	return errors.New("line " + strconv.Itoa(l.number) + ": " + what)
}

// Read reads a KMahjongg .layout or a Kyodai .lay file, which it tells apart by
// the first line. A layout with no title in it takes one from the file's name.
func Read(fileName string, data []byte) (*Layout, error) {
	if len(data) > MaxFileBytes {
		return nil, errors.New("the file is over the limit of " + strconv.Itoa(MaxFileBytes>>10) + " kB for a layout")
	}
	text := strings.TrimRight(strings.TrimPrefix(decode(data), "\ufeff"), "\x1a")
	lines := splitLines(text)
	for _, line := range lines {
		if !utf8.ValidString(line.text) || strings.Contains(line.text, "\x00") {
			return nil, line.fault("this is not UTF-8 text: save the layout as UTF-8")
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("the file is empty")
	}
	title := titleOfFile(fileName)
	switch first := game.Lower(lines[0].text); strings.TrimPrefix(first, "k") {
	case "mahjongg-layout-v1.0", "mahjongg-layout-v1.1":
		return readKMahjongg(title, lines[1:])
	case "yodai 3.0", "yodai 6.0":
		return readKyodai(title, lines[1:])
	}
	return nil, lines[0].fault("a layout begins with kmahjongg-layout-v1.0 or v1.1, or with Kyodai 3.0 or 6.0, not " + game.Quote(lines[0].text))
}

// decode reads UTF-8, or the UTF-16 that a byte-order mark names. The library for that is too large for wasm.
func decode(data []byte) string {
	high := 0 // the place in each pair of its more significant byte
	switch string(data[:min(len(data), 2)]) {
	case "\xfe\xff":
	case "\xff\xfe":
		high = 1
	default:
		return string(data)
	}
	var units []uint16
	for ; len(data) >= 2; data = data[2:] {
		units = append(units, uint16(data[high])<<8|uint16(data[1-high]))
	}
	return string(utf16.Decode(units))
}

func splitLines(text string) (lines []fileLine) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, fileLine{i + 1, line})
		}
	}
	return lines
}

// titleOfFile makes "Four winds" of "boards/four_winds.layout".
func titleOfFile(name string) string {
	name = name[max(strings.LastIndexByte(name, '/'), strings.LastIndexByte(name, '\\'))+1:]
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		name = name[:dot]
	}
	if name != "" && name[0] >= 'a' && name[0] <= 'z' {
		name = string(name[0]-'a'+'A') + name[1:]
	}
	return strings.ReplaceAll(name, "_", " ")
}

func readKMahjongg(title string, lines []fileLine) (*Layout, error) {
	g := kmahjonggGrid
	var rows []fileLine
	for _, line := range lines {
		if measure := strings.IndexByte("whd", line.text[0]|' '); measure >= 0 {
			size, err := strconv.Atoi(strings.TrimSpace(line.text[1:]))
			if err != nil || size < 1 || size > 1000 {
				return nil, line.fault("a size is w, h or d and a number from 1 to 1000, not " + game.Quote(line.text))
			}
			*[...]*int{&g.width, &g.height, &g.depth}[measure] = size
		} else if name, ok := strings.CutPrefix(line.text, "# name: "); ok { // as some editors write it
			title = name
		} else if line.text[0] != '#' {
			rows = append(rows, line)
		}
	}
	return g.read(title, rows, ".1234")
}

func readKyodai(title string, lines []fileLine) (*Layout, error) {
	// The name's line may be blank, and then the digits come first.
	if len(lines) > 0 && (len(lines[0].text) < kyodaiGrid.width || strings.Trim(lines[0].text, "01") != "") {
		name, _, _ := strings.Cut(lines[0].text, "::")
		lines = lines[1:]
		if name != "" {
			title = name
		}
	}
	return kyodaiGrid.read(title, lines, "01")
}

// read makes a layout of lines that fill the grid with the characters allowed, of
// which "1" is a tile's top left corner.
func (g grid) read(title string, lines []fileLine, allowed string) (*Layout, error) {
	var sites []Site
	position := 0
	for _, line := range lines {
		for i, c := range []byte(line.text) {
			if strings.IndexByte(allowed, c) < 0 {
				_, size := utf8.DecodeRuneInString(line.text[i:])
				return nil, line.fault("the grid has " + game.Quote(line.text[i:i+size]) + ", and may only have the characters " + allowed)
			}
			if c == '1' {
				sites = append(sites, Site{X: position % g.width, Y: position / g.width % g.height, Level: position / g.width / g.height})
			}
			position++
		}
	}
	if want := g.width * g.height * g.depth; position != want {
		problem := "the grid has " + strconv.Itoa(position) + " characters, not the " + strconv.Itoa(want) + " of " +
			strconv.Itoa(g.depth) + " levels of " + strconv.Itoa(g.height) + " rows of " + strconv.Itoa(g.width)
		for _, line := range lines {
			if len(line.text)%g.width != 0 {
				return nil, line.fault(problem)
			}
		}
		return nil, errors.New(problem)
	}
	return New(title, sites)
}

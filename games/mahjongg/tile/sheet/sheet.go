// Package sheet turns a tile set into a PNG picture and back, so that it can be
// looked at, or drawn in any paint program. It is not linked into wasm.
package sheet

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"slices"

	"arcade/games/mahjongg/tile"
)

// A sheet has ten tiles to a row, which puts each suit on a row of its own.
const (
	columns = 10
	width   = columns * tile.Size
	height  = (tile.Count + columns - 1) / columns * tile.Size

	// MaxSide is the longest side of a picture that [Decode] takes, in pixels.
	MaxSide = 4096
)

// palette is the sixteen colours, and then the same made transparent: so even
// the corners that nobody sees come back as they were.
var palette = func() color.Palette {
	var colors color.Palette
	for _, alpha := range []uint8{0xff, 0} {
		for _, c := range tile.Palette {
			r, g, b := c.RGB()
			colors = append(colors, color.NRGBA{r, g, b, alpha})
		}
	}
	return colors
}()

const hidden = uint8(len(tile.Palette))

func origin(number int) (x, y int) {
	return (number - 1) % columns * tile.Size, (number - 1) / columns * tile.Size
}

// Encode returns the set as a PNG file, with its name as the picture's title.
func Encode(set *tile.Set) ([]byte, error) {
	picture := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	for i := range picture.Pix {
		picture.Pix[i] = hidden
	}
	for number := 1; number <= tile.Count; number++ {
		left, top := origin(number)
		for y, row := range set.Tile(number) {
			for x, ink := range row {
				if tile.Transparent(x, y) {
					ink += hidden
				}
				picture.SetColorIndex(left+x, top+y, ink)
			}
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return nil, err
	}
	return withTitle(file.Bytes(), set.Name()), nil
}

// Decode reads a sheet, which may have been enlarged by whole numbers. Each pixel
// takes the nearest of the sixteen colours, and where it is transparent the blank
// tile shows through. Unless a name is given, the picture's title is the name.
func Decode(file []byte, name string) (*tile.Set, error) {
	size, err := png.DecodeConfig(bytes.NewReader(file))
	switch {
	case err != nil:
		return nil, fmt.Errorf("this is not a PNG picture, or is a damaged one: %w", err)
	case size.Width > MaxSide || size.Height > MaxSide:
		return nil, fmt.Errorf("the picture is %dx%d, and the limit is %d pixels a side", size.Width, size.Height, MaxSide)
	case size.Width%width != 0 || size.Height%height != 0:
		return nil, fmt.Errorf("the picture is %dx%d, and a sheet is %dx%d or a whole multiple of that", size.Width, size.Height, width, height)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}

	wide, tall := size.Width/width, size.Height/height
	tiles := new([tile.Count]tile.Tile)
	for i := range tiles {
		left, top := origin(i + 1)
		tiles[i] = *tile.Blank().Tile(i + 1)
		for y := range tile.Size {
			for x := range tile.Size {
				c := color.NRGBAModel.Convert(picture.At((left+x)*wide+wide/2, (top+y)*tall+tall/2)).(color.NRGBA)
				if c.A >= 0x80 || tile.Transparent(x, y) {
					c.A = 0xff
					tiles[i][y][x] = uint8(palette[:hidden].Index(c))
				}
			}
		}
	}
	if name == "" {
		name = titleOf(file)
	}
	return tile.New(name, tiles)
}

// image/png neither writes nor reads text. A PNG file is a signature and then
// chunks: each a length, a type, the data and a checksum.
const (
	signatureBytes = 8
	chunkOverhead  = 12
	afterHeader    = signatureBytes + chunkOverhead + 13
	// titleStart is the type and keyword of a title in plain UTF-8, of no language.
	titleStart = "iTXtTitle\x00\x00\x00\x00\x00"
)

func withTitle(file []byte, title string) []byte {
	if title == "" {
		return file
	}
	body := []byte(titleStart + title)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len("iTXt")))
	chunk = binary.BigEndian.AppendUint32(append(chunk, body...), crc32.ChecksumIEEE(body))
	return slices.Insert(file, afterHeader, chunk...)
}

func titleOf(file []byte) string {
	for rest := file[signatureBytes:]; len(rest) >= chunkOverhead; {
		end := chunkOverhead + uint64(binary.BigEndian.Uint32(rest))
		if end > uint64(len(rest)) {
			break
		}
		if title, ok := bytes.CutPrefix(rest[4:end-4], []byte(titleStart)); ok {
			return string(title)
		}
		rest = rest[end:]
	}
	return ""
}

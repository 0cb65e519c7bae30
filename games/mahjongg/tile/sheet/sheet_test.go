package sheet

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"arcade/games/mahjongg/tile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encoded(picture image.Image) []byte {
	var file bytes.Buffer
	must(0, png.Encode(&file, picture))
	return file.Bytes()
}

func TestASetComesBackFromItsSheetByteForByte(t *testing.T) {
	noise := make([]byte, 33600)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	noise[0] = 0 // no name
	named := bytes.Clone(noise)
	copy(named, "Caf\x82 cr\x8ame"+strings.Repeat("\x00", 11))

	for _, set := range []*tile.Set{tile.Standard(), tile.Flags(), tile.Blank(), must(tile.Parse(noise)), must(tile.Parse(named))} {
		back, err := Decode(must(Encode(set)), "")
		if err != nil || !bytes.Equal(back.Bytes(), set.Bytes()) {
			t.Errorf("set %q does not come back as it was: %v", set.Name(), err)
		}
	}
}

func TestASheetHasTenTilesToARow(t *testing.T) {
	tiles := new([tile.Count]tile.Tile)
	tiles[22][7][9] = 12 // tile 23 is the third of the third row
	picture := must(png.Decode(bytes.NewReader(must(Encode(must(tile.New("", tiles)))))))
	if size := picture.Bounds().Size(); size != image.Pt(400, 200) {
		t.Errorf("the sheet is %v", size)
	}
	for at, want := range map[image.Point]color.RGBA{
		{89, 87}:   {0xff, 0, 0, 0xff},
		{88, 87}:   {0, 0, 0, 0xff},
		{80, 80}:   {}, // a corner
		{300, 180}: {}, // after the last tile
	} {
		if got := color.RGBAModel.Convert(picture.At(at.X, at.Y)); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}

func TestASheetFromAPaintProgram(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 3*400, 4*200))
	for y := range 4 {
		for x := range 3 {
			picture.Set(3*50+x, 4*20+y, color.NRGBA{0xf0, 0xe8, 0x20, 0xff})
		}
	}
	set := must(Decode(encoded(picture), "Mine"))
	want := *tile.Blank().Tile(2)
	want[20][10] = 14
	if *set.Tile(2) != want || set.Name() != "Mine" {
		t.Errorf("set %q: tile 2 is not a blank one with a yellow pixel", set.Name())
	}
}

func TestABadSheetIsRefusedWithTheReason(t *testing.T) {
	good := must(Encode(tile.Standard()))
	for want, file := range map[string][]byte{
		"not a PNG picture":           tile.Standard().Bytes(),
		"damaged":                     good[:len(good)/2],
		"is 401x200, and a sheet is":  encoded(image.NewGray(image.Rect(0, 0, 401, 200))),
		"limit is 4096 pixels a side": encoded(image.NewGray(image.Rect(0, 0, 4400, 200))),
	} {
		if _, err := Decode(file, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

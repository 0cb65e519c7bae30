package build

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"arcade/build/screenshot"
	"arcade/internal/screen"
)

var joystick = [...]string{
	"......rrrr......",
	".....rwwrrr.....",
	".....rwrrrd.....",
	".....rrrrrd.....",
	".....rrrrdd.....",
	"......dddd......",
	".......ws.......",
	".......ws.......",
	".......ws.......",
	"..yy...ws.......",
	"..yy..ssss......",
	".cccccccccccccc.",
	"cccccccccccccccc",
	"bbbbbbbbbbbbbbbb",
	"bbbbbbbbbbbbbbbb",
	".bb..........bb.",
}

const iconBackground screen.Color = 0x14152b

var joystickColors = map[rune]screen.Color{
	'.': iconBackground, 'r': 0xff3b4e, 'd': 0xb81e3c, 'w': screen.White,
	's': 0x9aa3c9, 'y': 0xffc933, 'c': 0x35d7f2, 'b': 0x1d86b3,
}

// An icon is the joystick in a square, at a whole number of pixels a dot.
type icon struct {
	name      string
	size, dot int
	purpose   string // in the app's manifest, if it is listed there
}

// A maskable icon may be cut down to a circle of four fifths of its size.
var icons = [...]icon{
	{faviconAsset, 32, 2, ""},
	{"apple-touch-icon.png", 180, 8, ""},
	{"icon-192.png", 192, 9, "any"},
	{"icon-512.png", 512, 24, "any"},
	{"icon-maskable.png", 512, 18, "maskable"},
}

func (i icon) draw() []byte {
	var canvas screen.Canvas
	canvas.Reset(i.size, i.size, iconBackground)
	margin := (i.size - len(joystick)*i.dot) / 2
	for y, row := range joystick {
		for x, dot := range row {
			canvas.Fill(margin+x*i.dot, margin+y*i.dot, i.dot, i.dot, canvas.Ink(joystickColors[dot]))
		}
	}
	return encodePNG(screenshot.Image(&canvas, 1))
}

// drawLogo returns the icon with an author's picture where the joystick would
// be. Systems that cut an icon to shape need it to have a background.
func (i icon) drawLogo(logo image.Image) []byte {
	square, side := image.NewRGBA(image.Rect(0, 0, i.size, i.size)), i.size
	if i.name != faviconAsset && i.purpose != "any" {
		draw.Draw(square, square.Rect, image.White, image.Point{}, draw.Src)
		side = len(joystick) * i.dot
	}
	size := logo.Bounds().Size()
	size = size.Mul(side).Div(max(size.X, size.Y, 1))
	place := image.Rectangle{Max: size}.Add(square.Rect.Max.Sub(size).Div(2))
	draw.BiLinear.Scale(square, place, logo, logo.Bounds(), draw.Over, nil)
	return encodePNG(square)
}

var pngEncoder = png.Encoder{CompressionLevel: png.BestCompression}

func encodePNG(picture image.Image) []byte {
	var data bytes.Buffer
	if err := pngEncoder.Encode(&data, picture); err != nil {
		panic(err) // a buffer cannot fail, so the picture is empty or has no palette
	}
	return data.Bytes()
}

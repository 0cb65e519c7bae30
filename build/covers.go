package build

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"runtime"

	"arcade/build/cache"
	"arcade/build/screenshot"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/match"
	"arcade/internal/record"
)

// A siteGame is a game as the templates see it.
type siteGame struct {
	*game.Game
	Module     string
	ModuleSize int
	portraits
	Manual  *page  // nil if the content has none
	Lessons string // their addresses, with spaces between
	fault   error  // in its cover's record
}

// Address returns the place that the game's name links to.
func (c *siteGame) Address() string {
	if c.Manual == nil {
		return c.ID + "/play/"
	}
	return c.Manual.URL
}

// portraits are the pictures that stand for a game.
type portraits struct {
	Cover        picture
	wide, narrow picture // for the manifest, where those of one kind must have one shape
}

// screenshotPrefix begins the names of the pictures that only a browser's offer to install shows.
const screenshotPrefix = "screenshot-"

type picture struct {
	URL           string
	Width, Height int
}

// drawCover makes a game's portraits, of the end of the record
// GAME/cover.arcade, or else of half a minute's demo.
func (c *siteGame) drawCover(library *manual.Library, out *output, memo *memo) error {
	name := c.ID + "/cover.arcade"
	text, err := library.Folder.ReadText(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.fault = err
		return nil
	}
	c.portraits, err = remember(memo, func() (portraits, []string, error) {
		m, err := coverMatch(c.Game, string(text))
		if err != nil {
			return portraits{}, nil, err
		}
		var p portraits
		var errs [3]error
		cover := screenshot.Picture(m)
		p.Cover, errs[0] = out.addPicture(c.ID+"-cover.png", cover)
		p.wide, errs[1] = out.addPicture(screenshotPrefix+c.ID+"-wide.png", pad(cover, 4, 3))
		p.narrow, errs[2] = out.addPicture(screenshotPrefix+c.ID+"-narrow.png", pad(screenshot.Upright(m), 1, 2))
		return p, []string{p.Cover.URL, p.wide.URL, p.narrow.URL}, errors.Join(errs[:]...)
	}, []byte(name), text)
	if fault, ok := errors.AsType[*record.Error](err); ok {
		c.fault = library.Folder.Errorf(name, fault.Line, "%w", fault.Err)
		return nil
	}
	return err
}

// pad centres a picture in the least frame of given proportions, which has the colour of its corner.
func pad(inner *image.Paletted, across, down int) *image.Paletted {
	size := inner.Rect.Size()
	unit := max((size.X+across-1)/across, (size.Y+down-1)/down)
	frame := image.NewPaletted(image.Rect(0, 0, unit*across, unit*down), inner.Palette)
	frame.Pix = bytes.Repeat(inner.Pix[:1], len(frame.Pix))
	margin := frame.Rect.Size().Sub(size).Div(2)
	for y := range size.Y {
		copy(frame.Pix[frame.PixOffset(margin.X, margin.Y+y):], inner.Pix[y*inner.Stride:][:size.X])
	}
	return frame
}

func coverMatch(g *game.Game, text string) (*match.Match, error) {
	if text != "" {
		return match.Replay(text, g)
	}
	m, err := match.New(g, 1, nil)
	if err == nil {
		m.Autoplay(30_000)
	}
	return m, err
}

func (o *output) addPicture(name string, image *image.Paletted) (picture, error) {
	inputs := sha256.New()
	fmt.Fprintln(inputs, runtime.Version(), pngEncoder.CompressionLevel, image.Rect, image.Stride, image.Palette)
	inputs.Write(image.Pix)
	data, _ := cache.Get("png", inputs.Sum(nil), func() ([]byte, error) { return encodePNG(image), nil })
	p := picture{hashedName(name, data), image.Rect.Dx(), image.Rect.Dy()}
	return p, o.add(p.URL, data)
}

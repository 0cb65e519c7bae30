package tui

import (
	"bytes"
	"image/color"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"arcade/internal/screen"
)

var trueColor = display{colors: colorprofile.TrueColor}

// letters are what frames are made of, with what each should look like where it
// has one column.
var letters = []struct {
	r             rune
	wide          bool
	narrow, ascii string
}{
	{' ', false, " ", " "}, {'a', false, "a", "a"}, {'~', false, "~", "~"},
	{'█', false, "█", "#"}, {'─', false, "─", "-"}, {'é', false, "é", "?"},
	{'世', true, "?", "?"}, {'한', true, "?", "?"},
	{'\x1b', false, "?", "?"}, {'\n', false, "?", "?"}, {'\u009b', false, "?", "?"}, // controls
	{'\u0301', false, "?", "?"}, {'\u202e', false, "?", "?"}, // an accent, and right-to-left
	{screen.Covered, false, " ", " "},
}

func scribble(g *screen.Grid, random *rand.Rand) {
	colors := []screen.Color{screen.Black, screen.White, 0x123456, 0xc03000}
	style := screen.Style{Fg: colors[random.IntN(4)], Bg: colors[random.IntN(4)],
		Bold: random.IntN(3) == 0, Underline: random.IntN(3) == 0, Inverse: random.IntN(3) == 0}
	x, y, letter := random.IntN(g.Width), random.IntN(g.Height), letters[random.IntN(len(letters))]
	if g.Set(x, y, letter.r, style); letter.wide && random.IntN(4) > 0 {
		g.Set(x+1, y, screen.Covered, style)
	}
}

func rgb(c color.Color) screen.Color {
	if c == nil {
		return 1 << 24
	}
	r, g, b, _ := c.RGBA()
	return screen.Color(r>>8<<16 | g>>8<<8 | b>>8)
}

func checkShown(t *testing.T, terminal *vt.Emulator, frame *screen.Grid, d display) {
	t.Helper()
	for y := range frame.Height {
		for x := 0; x < frame.Width; x++ {
			cell, got := frame.At(x, y), terminal.CellAt(x, y)
			want, style := "", cell.Style
			for _, letter := range letters {
				switch {
				case letter.r != cell.Rune:
				case d.ascii:
					want = letter.ascii
				case letter.wide && frame.At(x+1, y).Rune == screen.Covered:
					want = string(letter.r)
					x++
				default:
					want = letter.narrow
				}
			}
			if d.mono {
				style.Fg, style.Bg = rgb(nil), rgb(nil)
			}
			gotStyle := screen.Style{Fg: rgb(got.Style.Fg), Bg: rgb(got.Style.Bg), Bold: got.Style.Attrs&uv.AttrBold != 0,
				Underline: got.Style.Underline != uv.UnderlineNone, Inverse: got.Style.Attrs&uv.AttrReverse != 0}
			if got.Content != want || gotStyle != style {
				t.Fatalf("(%d,%d) is %q %+v, want %q %+v; the frame is\n%q\nand the terminal\n%q", x, y, got.Content, gotStyle, want, style, frame, terminal)
			}
		}
	}
}

func TestATerminalShowsEveryFrameAsItWasDrawn(t *testing.T) {
	for name, d := range map[string]display{
		"colour": trueColor,
		"mono":   {colors: colorprofile.TrueColor, mono: true},
		"ASCII":  {colors: colorprofile.TrueColor, ascii: true},
	} {
		t.Run(name, func(t *testing.T) {
			random, terminal := rand.New(rand.NewPCG(1, 2)), vt.NewEmulator(1, 1)
			p := painter{out: terminal, display: d}
			p.enter()
			var frame screen.Grid
			for range 60 {
				frame.Reset(1+random.IntN(12), 1+random.IntN(4), plain)
				terminal.Resize(frame.Width, frame.Height)
				p.forget()
				for range 200 {
					for range random.IntN(6) {
						scribble(&frame, random)
					}
					if err := p.paint(&frame); err != nil {
						t.Fatal(err)
					}
					checkShown(t, terminal, &frame, d)
				}
			}
		})
	}
}

func TestOnlyWhatChangedIsSent(t *testing.T) {
	var sent bytes.Buffer
	var frame screen.Grid
	p := painter{out: &sent, display: trueColor}
	frame.Reset(80, 24, plain)
	p.paint(&frame)
	if whole := sent.String(); !strings.HasPrefix(whole, "\x1b[?2026h") || !strings.HasSuffix(whole, "\x1b[?2026l") {
		t.Errorf("a whole frame may be shown in pieces: %.30q", whole)
	}
	sent.Reset()
	p.paint(&frame)
	frame.Text(9, 4, "hi", plain)
	p.paint(&frame)
	if want := "\x1b[5;10Hhi"; sent.String() != want {
		t.Errorf("sent %q, want %q", &sent, want)
	}
}

func TestTextStaysReadableInSixteenColours(t *testing.T) {
	var frame screen.Grid
	terminal := vt.NewEmulator(1, 1)
	p := painter{out: terminal, display: display{colors: colorprofile.ANSI}}
	p.enter()
	for _, style := range []screen.Style{{Fg: 0x101010, Bg: screen.Black}, {Fg: 0xfafafa, Bg: screen.White}} {
		frame.Reset(1, 1, style)
		frame.Set(0, 0, 'a', style)
		p.paint(&frame)
		if got := terminal.CellAt(0, 0).Style; rgb(got.Fg) == rgb(got.Bg) {
			t.Errorf("%+v is invisible", style)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	var frame screen.Grid
	p, x := painter{out: io.Discard, display: trueColor}, 0
	if allocations := testing.AllocsPerRun(100, func() {
		x++
		frame.Reset(80, 24, plain)
		frame.Text(x%70, 3, "▓é●a", strong)
		p.paint(&frame)
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

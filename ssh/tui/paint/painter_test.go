package paint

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

var plain = screen.Style{Fg: 0xe7e6f4, Bg: 0x101122}

var trueColor = Display{Colors: colorprofile.TrueColor}

// letters are what frames are made of, with what each should look like where it
// has one column.
var letters = []struct {
	r             rune
	wide          bool
	narrow, ascii string
}{
	{' ', false, " ", " "}, {'a', false, "a", "a"}, {'~', false, "~", "~"},
	{'█', false, "█", "#"}, {'─', false, "─", "-"}, {'é', false, "é", "e"},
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
	g.Set(x, y, letter.r, style)
	if letter.wide && random.IntN(4) > 0 {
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

func checkShown(t *testing.T, terminal *vt.Emulator, frame *screen.Grid, d Display) {
	t.Helper()
	for y := range frame.Height {
		for x := 0; x < frame.Width; x++ {
			cell, got := frame.At(x, y), terminal.CellAt(x, y)
			want, style := "", cell.Style
			for _, letter := range letters {
				switch {
				case letter.r != cell.Rune:
				case d.ASCII:
					want = letter.ascii
				case letter.wide && frame.At(x+1, y).Rune == screen.Covered:
					want = string(letter.r)
					x++
				default:
					want = letter.narrow
				}
			}
			if d.Mono {
				style.Fg, style.Bg = rgb(nil), rgb(nil)
			}
			gotStyle := screen.Style{Fg: rgb(got.Style.Fg), Bg: rgb(got.Style.Bg), Bold: got.Style.Attrs&uv.AttrBold != 0,
				Underline: got.Style.Underline != uv.UnderlineNone, Inverse: got.Style.Attrs&uv.AttrReverse != 0}
			if cell.Rune == ' ' && !style.Inverse && !style.Underline { // it has no ink
				style.Fg, style.Bold = gotStyle.Fg, gotStyle.Bold
			}
			if got.Content != want || gotStyle != style {
				t.Fatalf("(%d,%d) is %q %+v, want %q %+v; the frame is\n%q\nand the terminal\n%q", x, y, got.Content, gotStyle, want, style, frame, terminal)
			}
		}
	}
}

func TestATerminalShowsEveryFrameAsItWasDrawn(t *testing.T) {
	for name, d := range map[string]Display{
		"colour": trueColor,
		"mono":   {Colors: colorprofile.TrueColor, Mono: true},
		"ASCII":  {Colors: colorprofile.TrueColor, ASCII: true},
	} {
		t.Run(name, func(t *testing.T) {
			random, terminal := rand.New(rand.NewPCG(1, 2)), vt.NewEmulator(1, 1)
			p := Enter(terminal, d)
			var frame screen.Grid
			for range 60 {
				frame.Reset(1+random.IntN(12), 1+random.IntN(4), plain)
				terminal.Resize(frame.Width, frame.Height)
				p.Forget()
				for range 200 {
					for range random.IntN(6) {
						scribble(&frame, random)
					}
					if _, err := p.Paint(&frame); err != nil {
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
	p := Enter(&sent, trueColor)
	sent.Reset()
	frame.Reset(80, 24, plain)
	p.Paint(&frame)
	if whole := sent.String(); !strings.HasPrefix(whole, "\x1b[?2026h") || !strings.HasSuffix(whole, "\x1b[?2026l") {
		t.Errorf("a whole frame may be shown in pieces: %.30q", whole)
	}
	sent.Reset()
	p.Paint(&frame)
	frame.Text(9, 4, "hi", plain)
	p.Paint(&frame)
	if want := "\x1b[5;10Hhi"; sent.String() != want {
		t.Errorf("sent %q, want %q", &sent, want)
	}
}

func TestTextStaysReadableInSixteenColours(t *testing.T) {
	var frame screen.Grid
	terminal := vt.NewEmulator(1, 1)
	p := Enter(terminal, Display{Colors: colorprofile.ANSI})
	for _, style := range []screen.Style{{Fg: 0x101010, Bg: screen.Black}, {Fg: 0xfafafa, Bg: screen.White}} {
		frame.Reset(1, 1, style)
		frame.Set(0, 0, 'a', style)
		p.Paint(&frame)
		if got := terminal.CellAt(0, 0).Style; rgb(got.Fg) == rgb(got.Bg) {
			t.Errorf("%+v is invisible", style)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	var frame screen.Grid
	p, x := Enter(io.Discard, trueColor), 0
	if allocations := testing.AllocsPerRun(100, func() {
		x++
		frame.Reset(80, 24, plain)
		frame.Text(x%70, 3, "▓é●a", plain.Inverted())
		p.Paint(&frame)
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestNearbyChangesShareTheirMovesAndColours(t *testing.T) {
	var sent bytes.Buffer
	var frame screen.Grid
	p, red := Enter(&sent, Display{Colors: colorprofile.ANSI256}), screen.Style{Fg: 0xff0000, Bg: plain.Bg}
	frame.Reset(80, 24, plain)
	p.Paint(&frame)
	sent.Reset()
	frame.Text(9, 4, "a  b", red)
	frame.Text(30, 4, "c", red)
	frame.Text(31, 5, "d", red)
	p.Paint(&frame)
	if want := "\x1b[5;10H\x1b[38;5;196ma  b\x1b[17Cc\x1b[Bd"; sent.String() != want {
		t.Errorf("sent %q, want %q", &sent, want)
	}
}

func TestAViewIsLaidOverAPicture(t *testing.T) {
	var frame screen.Grid
	frame.Reset(8, 3, plain)
	frame.Fill(0, 0, 8, 3, '.', plain)
	view := Overlay{Base: plain}
	view.Set("\x1b[2;3H\x1b[1;38;2;255;0;0ma\x1b[m世e\u0301\x1b]0;title\a\x1b[3;8Hlong")
	view.Draw(&frame)
	if got, want := frame.String(), "........\n..a世é..\n.......l\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if a, e := frame.At(2, 1).Style, frame.At(5, 1).Style; a != (screen.Style{Fg: 0xff0000, Bg: plain.Bg, Bold: true}) || e != plain {
		t.Errorf("the styles are %+v and %+v", a, e)
	}
}

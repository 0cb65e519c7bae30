package screen

import (
	"bytes"
	"strings"
	"testing"
)

func TestGridClipsAtItsEdges(t *testing.T) {
	var g Grid
	g.Reset(8, 4, Style{})
	g.Box(-1, 0, 5, 3, Style{})
	g.Text(6, 0, "abc", Style{})
	g.Int(4, 1, -12, 4, Style{})
	g.Center(3, "mid", Style{})
	g.Text(0, 4, "off", Style{})
	if want := "───┐  ab\n   │ -12\n───┘\n  mid\n"; g.String() != want {
		t.Errorf("got\n%swant\n%s", g.String(), want)
	}
	g.ToASCII()
	if !strings.HasPrefix(g.String(), "---+  ab\n   |") {
		t.Errorf("in ASCII:\n%s", g.String())
	}
}

func TestEveryPrintableCharacterHasItsOwnGlyph(t *testing.T) {
	seen := map[Bitmap]rune{}
	for _, r := range append([]rune("←↑→↓▒◢─┼"), printableASCII()...) {
		if other, ok := seen[Glyph(r)]; ok {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[Glyph(r)] = r
	}
	if Glyph('漢') != Glyph('?') || Glyph('—') != Glyph('-') {
		t.Error("a character without a glyph is not drawn as its stand-in")
	}
}

func printableASCII() (runes []rune) {
	for r := ' '; r <= '~'; r++ {
		runes = append(runes, r)
	}
	return runes
}

func picture(c *Canvas) string {
	var b strings.Builder
	for y := range c.Height {
		for _, ink := range c.Row(y) {
			b.WriteByte(".#o"[ink])
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func TestCanvasClipsAtItsEdges(t *testing.T) {
	var c Canvas
	c.Reset(5, 4, Black)
	c.Fill(3, -2, 9, 4, c.Ink(White))
	c.Fill(-4, 0, 3, 3, c.Ink(White))
	c.Line(-1, -1, 6, 6, c.Ink(0xff0000))
	if want := "o..##\n.o.##\n..o..\n...o.\n"; picture(&c) != want {
		t.Errorf("got\n%swant\n%s", picture(&c), want)
	}
}

func TestPrintSwapsInverseColours(t *testing.T) {
	var g Grid
	g.Reset(2, 1, Style{Fg: White})
	g.Set(0, 0, '▌', Style{Fg: White})
	g.Set(1, 0, '▌', Style{Fg: White, Inverse: true})
	var c Canvas
	c.Print(&g)
	if want := strings.Repeat("####........####\n", 8); picture(&c) != want {
		t.Errorf("got\n%s", picture(&c))
	}
}

func TestRGBA(t *testing.T) {
	var c Canvas
	c.Reset(11, 1, 0x010203) // eight pixels at once, then three alone
	c.Set(7, 0, c.Ink(0x0a0b0c))
	c.Set(10, 0, c.Ink(0x0a0b0c))
	ground, dot := []byte{1, 2, 3, 255}, []byte{10, 11, 12, 255}
	if want := bytes.Join([][]byte{bytes.Repeat(ground, 7), dot, ground, ground, dot}, nil); !bytes.Equal(c.RGBA(nil), want) {
		t.Errorf("got %v", c.RGBA(nil))
	}
}

func TestAFullPaletteGivesTheNearestInk(t *testing.T) {
	var c Canvas
	c.Reset(1, 1, Black)
	for blue := range Color(256) {
		c.Ink(blue)
	}
	if ink := c.Ink(0x010080); ink != 0x80 {
		t.Errorf("got ink %d", ink)
	}
}

func TestPasteIsClippedOnEverySide(t *testing.T) {
	var g, patch Grid
	patch.Reset(2, 2, Style{})
	patch.Text(0, 0, "ab", Style{})
	patch.Text(0, 1, "cd", Style{})
	for at, want := range map[[2]int]string{
		{1, 0}: " ab\n cd\n", {-1, -1}: "d\n\n", {2, 1}: "\n  a\n",
		{-3, 0}: "\n\n", {4, 0}: "\n\n", {0, -3}: "\n\n", {0, 3}: "\n\n",
	} {
		g.Reset(3, 2, Style{})
		g.Paste(at[0], at[1], &patch)
		if g.String() != want {
			t.Errorf("at %v: %q, want %q", at, g.String(), want)
		}
	}
}

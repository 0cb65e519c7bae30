package screen

import "testing"

func TestHalfBlocksKeepTheOtherPixelOfTheirCell(t *testing.T) {
	var g Grid
	g.Reset(5, 2, Style{})
	h := Halves{&g}
	h.Fill(0, 1, 1, 2, White)
	h.Line(1, 0, 4, 3, White)
	h.Set(-1, -1, White)
	if got, want := g.String(), "▄▀▄\n▀  ▀▄\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	h.Set(0, 0, White)
	if got := g.At(0, 0); got.Rune != ' ' || got.Bg != White {
		t.Errorf("two white pixels make %+v", got)
	}
}

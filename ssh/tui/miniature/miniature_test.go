package miniature

import (
	"testing"

	"arcade/internal/screen"
)

func TestAMiniatureKeepsEachCellAsAQuarter(t *testing.T) {
	var whole, half screen.Grid
	style := screen.Style{Fg: screen.White}
	whole.Reset(6, 2, style)
	whole.Text(0, 0, "██ █ .", style)
	whole.Text(0, 1, "  █  Q", style)
	Halve(&half, &whole, false)
	if half.String() != "▀▞▗\n" {
		t.Errorf("in blocks it is %q", &half)
	}
	Halve(&half, &whole, true)
	if half.String() != "██Q\n" {
		t.Errorf("in characters it is %q", &half)
	}
}

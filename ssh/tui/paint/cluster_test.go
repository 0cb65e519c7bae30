package paint

import (
	"bytes"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/screen"
)

func TestLettersAreSentWithTheirMarks(t *testing.T) {
	var sent bytes.Buffer
	var frame screen.Grid
	p, view := Enter(&sent, trueColor), Overlay{Base: plain}
	show := func(text string) string {
		sent.Reset()
		frame.Reset(30, 1, plain)
		view.Set(text)
		view.Draw(&frame)
		p.UseClusters(view.Clusters())
		p.Paint(&frame)
		return strings.ReplaceAll(ansi.Strip(sent.String()), " ", "")
	}
	// The last three differ only in their marks.
	for _, text := range []string{"तीर दबाकर चलें। क्षमा", "น้ำที่นี่", "שָׁלוֹם", "q\u0303", "กิ", "กี", "ก"} {
		if got, want := show(text), strings.ReplaceAll(text, " ", ""); got != want {
			t.Errorf("sent %q, want %q", got, want)
		}
		if got := show(text); got != "" {
			t.Errorf("%q was sent again", got)
		}
	}
	if got := show("ती\x1b[1;1Hab"); got != "ab" {
		t.Errorf("text over a cluster was sent as %q", got)
	}
}

func TestASpacingMarkHasAColumnOfItsOwn(t *testing.T) {
	for text, want := range map[string]int{"तीर": 3, "खेल": 2, "น้ำ": 2, "\x1b[1ma\x1b[m世": 3} {
		if got := Width(text); got != want {
			t.Errorf("%q has %d columns, want %d", text, got, want)
		}
	}
}

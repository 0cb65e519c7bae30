package keys

import (
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// typed returns the text of the keys in some packets from a terminal.
func typed(packets ...string) (text string) {
	var parser uv.EventDecoder
	var decoder Decoder
	for _, packet := range packets {
		for packet != "" {
			n, event := parser.Decode([]byte(packet))
			packet = packet[n:]
			for _, key := range decoder.Decode(tea.KeyPressMsg(event.(uv.KeyPressEvent))) {
				text += key.Text
			}
		}
	}
	return text
}

func TestJoinersAndMarksArriveHoweverTheyAreSent(t *testing.T) {
	for _, name := range []string{"علی\u200cرضا", "ශ්\u200dරී", "किरण", "Zoe\u0308", "O'Neil"} {
		if got := typed(name); got != name {
			t.Errorf("%+q in one packet arrives as %+q", name, got)
		}
		var packets []string
		for _, r := range name {
			packets = append(packets, string(r))
		}
		if got := typed(packets...); got != name {
			t.Errorf("%+q, key by key, arrives as %+q", name, got)
		}
	}
}

func TestOtherInvisibleCharactersTypeNothing(t *testing.T) {
	if got := typed("a", "\u202e", "\u200b", "b"); got != "ab" {
		t.Errorf("got %+q", got)
	}
}

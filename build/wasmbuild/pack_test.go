package wasmbuild

import (
	"bytes"
	"slices"
	"testing"
)

func moduleOf(segments ...segment) []byte {
	body := writeSegments(segments)
	return slices.Concat([]byte("\x00asm\x01\x00\x00\x00\x05\x01X"), []byte{dataSection, byte(len(body))}, body)
}

func TestPackJoinsNearSegmentsAndLeavesTheRest(t *testing.T) {
	far := segment{100_000, []byte{4}}
	packed, err := pack(moduleOf(segment{64, []byte{1, 2}}, segment{69, []byte{3}}, far))
	if want := moduleOf(segment{64, []byte{1, 2, 0, 0, 0, 3}}, far); err != nil || !bytes.Equal(packed, want) {
		t.Errorf("%v: got %x, want %x", err, packed, want)
	}
}

func TestAddressesAreWrittenSigned(t *testing.T) {
	// 64 needs a second byte, or it would read as -64.
	if got, want := writeSegments([]segment{{64, nil}}), []byte{1, 0, i32Const, 0xc0, 0, endOpcode, 0}; !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestPackRefusesACutOffModule(t *testing.T) {
	whole := moduleOf(segment{64, []byte{1, 2}})
	if _, err := pack(whole[:len(whole)-1]); err == nil {
		t.Error("no error")
	}
}

package wasmbuild

import (
	"reflect"
	"testing"
)

func TestJoinKeepsASegmentThatLiesInALaterGap(t *testing.T) {
	got := join([]segment{{66, []byte{2}}, {64, []byte{1}}, {68, []byte{3}}})
	if want := []segment{{64, []byte{1, 0, 2, 0, 3}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

package player

import (
	"slices"
	"testing"
)

func TestANoToTheWorldTableSurvivesALinkFromEitherSide(t *testing.T) {
	yes, no := []string{"world on"}, []string{"world off"}
	for _, merged := range [][]string{mergeIdentities(yes, no), mergeIdentities(no, yes)} {
		if !slices.Equal(merged, no) {
			t.Errorf("got %q, want %q", merged, no)
		}
	}
}

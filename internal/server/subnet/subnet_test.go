package subnet

import (
	"fmt"
	"testing"
)

func TestA64IsOneAddressAndA48IsEight(t *testing.T) {
	var tally Tally
	admitted := 0
	for i := range 100 {
		for host := range 5 {
			if from := Of(fmt.Sprintf("[2001:db8:0:%x::%d]:22", i, host)); tally.Fits(from, 1, 2) {
				tally.Add(from, 1)
				admitted++
			}
		}
	}
	if admitted != 8*2 {
		t.Errorf("%d were admitted", admitted)
	}
	for _, other := range []string{"2001:db8:1::1", "192.0.2.1"} {
		if !tally.Fits(Of(other), 2, 2) || tally.Fits(Of(other), 3, 2) {
			t.Errorf("%s does not have a limit of its own", other)
		}
	}
	tally.Add(Of("2001:db8::1"), -1)
	if !tally.Fits(Of("2001:db8:0:ff::1"), 1, 2) {
		t.Error("what one network gave back is not free for its neighbour")
	}
}

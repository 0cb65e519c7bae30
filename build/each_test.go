package build

import (
	"errors"
	"runtime"
	"testing"
)

func TestEachReportsTheEarliestItemsErrorThoughAnotherCameFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	first, second := errors.New("first"), errors.New("second")
	secondFailed := make(chan struct{})
	err := each(t.Context(), []error{first, second}, func(err error) error {
		if err == first {
			<-secondFailed
		} else {
			close(secondFailed)
		}
		return err
	})
	if err != first {
		t.Errorf("got %v", err)
	}
}

package build

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// each calls do for every item, on all cores. Of several errors it returns the
// earliest item's, so that a broken build fails the same way every time.
func each[T any](ctx context.Context, items []T, do func(T) error) error {
	var (
		errs    = make([]error, len(items))
		next    atomic.Int64
		failed  atomic.Bool
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for !failed.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(items) {
					return
				}
				if errs[i] = do(items[i]); errs[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

package build

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// each calls do for every item, on all cores. Of several errors it returns the
// earliest item's, so that a broken build fails the same way every time.
func each[T any](ctx context.Context, items []T, do func(T) error) error {
	errs := make([]error, len(items))
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(items) && running.Err() == nil; i++ {
		group.Go(func() error {
			errs[i] = do(items[i])
			return errs[i]
		})
	}
	group.Wait()
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

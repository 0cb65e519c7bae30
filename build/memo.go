package build

import (
	"crypto/sha256"
	"fmt"
	"sync"
)

// A memo holds what one live build made, so that the next need only make what an
// edit has changed. A build that is not live has a nil memo.
type memo struct {
	out        *output
	last, made *sync.Map // digest to memoEntry, of the last build (or nil) and of this one
}

type memoEntry struct {
	value any
	files map[string]file
}

// remember returns what produce gave for the same inputs in the last live build,
// if the files that it wrote are still in place. Produce names those files, or
// none if it has read more than the inputs.
func remember[T any](m *memo, produce func() (T, []string, error), inputs ...[]byte) (T, error) {
	if m == nil {
		value, _, err := produce()
		return value, err
	}
	hash := sha256.New()
	for _, input := range inputs {
		fmt.Fprintln(hash, len(input))
		hash.Write(input)
	}
	key := digest(hash.Sum(nil))
	if m.last != nil {
		if entry, ok := m.last.Load(key); ok && m.out.keep(entry.(memoEntry).files) {
			m.made.Store(key, entry)
			return entry.(memoEntry).value.(T), nil
		}
	}
	value, names, err := produce()
	if err == nil && names != nil {
		m.made.Store(key, memoEntry{value, m.out.describe(names)})
	}
	return value, err
}

package build

import (
	"crypto/sha256"
	"fmt"
	"sync"
)

// A memo holds what one live build made, so that the next need only make what an
// edit has changed.
type memo struct {
	sync.Map // digest to memoEntry
}

type memoEntry struct {
	value any
	files map[string]file
}

// remember returns what produce gave for the same inputs in the last live build,
// if the files that it wrote are still in place. Produce names those files, or
// none if it has read more than the inputs.
func remember[T any](r *release, produce func() (T, []string, error), inputs ...[]byte) (T, error) {
	if !r.Live {
		value, _, err := produce()
		return value, err
	}
	hash := sha256.New()
	for _, input := range inputs {
		fmt.Fprintln(hash, len(input))
		hash.Write(input)
	}
	key := digest(hash.Sum(nil))
	if r.last != nil {
		if entry, ok := r.last.Load(key); ok && r.out.keep(entry.(memoEntry).files) {
			r.memo.Store(key, entry)
			return entry.(memoEntry).value.(T), nil
		}
	}
	value, names, err := produce()
	if err == nil && names != nil {
		r.memo.Store(key, memoEntry{value, r.out.describe(names)})
	}
	return value, err
}

// outline returns a digest of all that a page may show of the others.
func (r *release) outline() []byte {
	hash := sha256.New()
	shown := *r.settings
	shown.games, shown.nodes = nil, nil // which hold pointers; the covers stand for the games
	fmt.Fprintf(hash, "%#v%q", shown, r.urls)
	for _, p := range r.pages {
		fmt.Fprintf(hash, "%q%q%q%q", p.Path, p.URL, p.Title, p.Description)
	}
	for _, c := range r.siteGames {
		fmt.Fprintf(hash, "%q", c.Cover.URL)
	}
	return hash.Sum(nil)
}

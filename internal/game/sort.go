package game

import (
	"slices"
	"strings"
)

// Sort is a stable merge sort. It stands in for the sorts of package slices, which add
// several kilobytes to the browser's download for each type that they sort.
func Sort[T any](items []T, compare func(a, b T) int) {
	if len(items) < 2 {
		return
	}
	left, right := slices.Clone(items[:len(items)/2]), items[len(items)/2:]
	Sort(left, compare)
	Sort(right, compare)
	for i := 0; len(left) > 0; i++ { // what is left of the right half is then in its place
		if len(right) > 0 && compare(right[0], left[0]) < 0 {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}

// SortedKeys returns a map's keys in rising order.
func SortedKeys[V any](m map[string]V) (keys []string) {
	for key := range m {
		keys = append(keys, key)
	}
	Sort(keys, strings.Compare)
	return keys
}

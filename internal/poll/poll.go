// Package poll lets a test wait for a condition that nothing announces.
package poll

import "time"

// The pause between looks grows, because looking at a browser's page takes processor time from the page.
const (
	firstPause   = 5 * time.Millisecond
	longestPause = 50 * time.Millisecond
)

// Until reports whether a condition came to hold within a time limit.
func Until(limit time.Duration, holds func() bool) bool {
	deadline := time.After(limit)
	for pause := firstPause; !holds(); pause = min(2*pause, longestPause) {
		select {
		case <-time.After(pause):
		case <-deadline:
			return false
		}
	}
	return true
}

// Package poll lets a test wait for a condition that nothing announces.
package poll

import "time"

const interval = 10 * time.Millisecond

// Until reports whether a condition came to hold within a time limit.
func Until(limit time.Duration, holds func() bool) bool {
	looks, deadline := time.NewTicker(interval), time.After(limit)
	defer looks.Stop()
	for !holds() {
		select {
		case <-looks.C:
		case <-deadline:
			return false
		}
	}
	return true
}

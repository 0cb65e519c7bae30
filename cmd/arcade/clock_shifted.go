//go:build shiftedclock

package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

// serverClock returns a clock that is ahead by the duration in the data folder's file clock-shift,
// such as 48h. The file is read each time, so a developer can turn the days while the server runs.
func serverClock(data string) func() time.Time {
	return func() time.Time {
		text, _ := os.ReadFile(filepath.Join(data, "clock-shift")) // without a duration there, the clock is true
		shift, _ := time.ParseDuration(strings.TrimSpace(string(text)))
		return time.Now().Add(shift)
	}
}

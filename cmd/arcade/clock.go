//go:build !shiftedclock

package main

import "time"

// serverClock returns the clock of the server that uses a data folder. clock_shifted.go has another, for trying things out.
func serverClock(string) func() time.Time { return time.Now }

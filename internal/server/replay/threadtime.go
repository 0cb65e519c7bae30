//go:build linux || darwin || freebsd

package replay

import (
	"time"

	"arcade/internal/api"

	"golang.org/x/sys/unix"
)

// overTime is the reason for a replay that reaches its limit.
const overTime = api.Invalid

// threadTime returns the processor time that this thread has had.
func threadTime() time.Duration {
	var t unix.Timespec
	unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // fails only for an unknown clock
	return time.Duration(t.Nano())
}

//go:build !(linux || darwin || freebsd)

package replay

import (
	"time"

	"arcade/internal/api"
)

// These systems have no clock for one thread, so a slow record cannot be told from a busy server.
const overTime = api.Busy

var started = time.Now()

func threadTime() time.Duration { return time.Since(started) }

//go:build !(linux || darwin || freebsd)

package world

import "time"

// With only the wall's clock, a dear record cannot be told from a busy server.
const overTime = Busy

var started = time.Now()

func threadTime() time.Duration { return time.Since(started) }

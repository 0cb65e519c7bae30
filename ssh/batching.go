package ssh

import (
	"io"
	"sync/atomic"
)

// A batching decides which of a connection's packets may wait, so as to be sent together with the next frame.
//
// While somebody types, OpenSSH sends fifty pings a second to hide the timing of the keys, and the SSH
// library answers each. Sending those answers one by one costs more than sending the game. Among frames
// they hide nothing, because a frame is longer than an answer. In words they do hide the echo, so they never wait there.
type batching struct {
	pictures atomic.Int32 // the visits that are showing pictures
	writes   atomic.Int32 // of output, which are under way
}

// longestAnswer is the most bytes that may wait. An answer to a ping is shorter, and the offers that renew the keys are longer.
const longestAnswer = 100

func (b *batching) mayWait(packet []byte) bool {
	return len(packet) <= longestAnswer && b.pictures.Load() > 0 && b.writes.Load() == 0
}

// showPictures lets answers wait until its result is called.
func (b *batching) showPictures() (end func()) {
	b.pictures.Add(1)
	return func() { b.pictures.Add(-1) }
}

// A promptWriter writes a channel's output, which never waits.
type promptWriter struct {
	w        io.Writer
	batching *batching
}

func (w promptWriter) Write(p []byte) (int, error) {
	w.batching.writes.Add(1)
	defer w.batching.writes.Add(-1)
	return w.w.Write(p)
}

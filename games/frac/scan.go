package frac

import "arcade/internal/game"

const (
	blinkFrames             = 3
	scanFrame   game.Millis = 120
)

// A scan is the board scan: the full layers blink, and then what is left of the
// stack is put back a layer a frame, which shows its holes. Its times are the clock's.
type scan struct{ start, end game.Millis }

func newScan(now game.Millis, height int) scan {
	return scan{now, now + game.Millis(blinkFrames+height)*scanFrame}
}

func (s scan) running(now game.Millis) bool { return now < s.end }
func (s scan) frame(now game.Millis) int    { return int((now - s.start) / scanFrame) }

// nextFrame returns when the picture next changes, or 0.
func (s scan) nextFrame(now game.Millis) game.Millis {
	if !s.running(now) {
		return 0
	}
	return s.start + game.Millis(s.frame(now)+1)*scanFrame
}

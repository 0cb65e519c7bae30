package frac

import "arcade/internal/game"

const (
	topLevel            = 9
	pointsPerExtraLayer = 10_000
)

// speeds are the speed levels: the time between two drifts, and the layers to
// the next level.
var speeds = [topLevel + 1]struct {
	drift  game.Millis
	layers int
}{
	1: {2500, 2}, {1820, 3}, {1330, 4}, {970, 5}, {710, 6}, {515, 5}, {375, 4}, {275, 3}, {200, 2},
}

func (r *rules) drift() game.Millis { return speeds[r.level].drift }

// enterLevel adds a level's layers to any that are still owed.
func (r *rules) enterLevel(level int) {
	r.level = level
	r.owed += speeds[level].layers + r.score/pointsPerExtraLayer
}

// levelUp goes to the next speed level, or from the top one back to the first played.
func (r *rules) levelUp() {
	r.levelCount++
	if r.level < topLevel {
		r.enterLevel(r.level + 1)
		return
	}
	r.award(rolloverPoints)
	r.enterLevel(r.firstLevel)
}

// skipLevel is NEXT LEVEL, which cannot buy a rollover.
func (r *rules) skipLevel(now game.Millis) bool {
	if r.level == topLevel {
		return false
	}
	r.levelUp()
	r.due = min(r.due, now+r.drift())
	return true
}

package frac

import "arcade/internal/game"

const (
	fullBonus      = 20 // for a block that lands before its first drift
	rolloverPoints = 100
	freePauses     = 3
	penaltyStep    = 1000
	maximumScore   = 999_999
	worldScore     = 6000 // the least that the world table takes
)

var (
	// layerPoints are for so many layers at once, on level 1.
	layerPoints = [...]int{0, 100, 300, 600, 1000}
	// dirtyBonus is for starting on so many dirty layers.
	dirtyBonus = [...]int{0, 500, 1000, 1750, 3500, 4500, 6000, 8000, 10_000}
)

func pointsFor(layers, level int) int { return layerPoints[layers] * (7 + level) / 8 }

// penaltyFor returns the cost of a game's pause with that number, from 1.
func penaltyFor(pause int) int { return max(pause-freePauses, 0) * penaltyStep }

// award adds points. To pass the maximum score is the only way to win.
func (r *rules) award(points int) {
	r.score += points
	if r.score > maximumScore {
		r.score, r.outcome = maximumScore, game.Won
	}
}

func (r *rules) Pause() {
	r.pauses++
	r.score = max(r.score-penaltyFor(r.pauses), 0)
}

package frac

import (
	"math"
	"testing"

	"arcade/internal/game"
)

// These tests try the advice under "Playing well" in the manual.

// A habit says how much a player dislikes a place for a block.
type habit func(s stack, landed block) int

func staysLow(_ stack, landed block) int { return landed.z + landed.top() }

func avoidsHoles(s stack, landed block) int {
	s.add(landed)
	count := 0
	for _, l := range s.holes() {
		count += l.count()
	}
	return count
}

func avoidsHolesAndStaysLow(s stack, landed block) int {
	return avoidsHoles(s, landed)*2*wellHeight + staysLow(s, landed)
}

// layersWith counts the layers that a habit completes in 20 games of at most 300 blocks.
func layersWith(dislike habit) (layers int) {
	for seed := range uint32(20) {
		r := newRules(game.Setup{Seed: seed, Options: game.Values{"level": "1", "dirty": "0", "blocks": "ifrac"}})
		for r.outcome == game.Playing && r.landed() < 300 {
			least := math.MaxInt
			for place := range r.block.places {
				if !r.well.fits(place) {
					continue
				}
				if cost := dislike(r.well.stack, r.well.landing(place)); cost < least {
					least, r.block = cost, place
				}
			}
			r.Play(moveDrop, 0)
		}
		layers += r.layers
	}
	return layers
}

func TestAvoidingHolesAndStayingLowBeatsEitherHabitAlone(t *testing.T) {
	both, low, flush := layersWith(avoidsHolesAndStaysLow), layersWith(staysLow), layersWith(avoidsHoles)
	t.Logf("layers: %d with both habits, %d by staying low, %d by avoiding holes", both, low, flush)
	if 2*both < 3*max(low, flush) {
		t.Error("both habits should complete half as many layers again as either")
	}
}

func TestThreeLayersTogetherScoreTwiceAsMuchAsApart(t *testing.T) {
	if together, apart := pointsFor(3, 1), 3*pointsFor(1, 1); together != 2*apart {
		t.Errorf("they score %d together, and %d apart", together, apart)
	}
}

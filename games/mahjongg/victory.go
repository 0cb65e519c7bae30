package mahjongg

import (
	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// The fireworks fill a square of skySize, about its middle.
const (
	skySize               = 1000
	rockets               = 7
	sparks                = 40
	burstTime game.Millis = 1400
)

// A spark is one point of a firework.
type spark struct{ x, y, color int }

// sparkAt returns where a spark is at a time. Each rocket bursts again and
// again, somewhere new.
func sparkAt(index int, time game.Millis) spark {
	rocket := index / sparks
	time += burstTime * game.Millis(rocket) / rockets
	burst, age := game.Rand(rocket+rockets*int(time/burstTime)), int(time%burstTime)
	s := spark{(2*rocket*3%(2*rockets)+1)*skySize/(2*rockets) - skySize/2, burst.Between(-400, 200), burst.Below(len(levelColors))}

	// Minsky's circle: turning a little at a time needs no sines.
	dx, dy := 4096, 0
	for range index % sparks {
		dx -= dy * 5 / 16
		dy += dx * 5 / 16
	}
	reach := age * (2*int(burstTime) - age) / int(burstTime) * (1 + index/(sparks/2)%2) // slowing down; two rings
	s.x += dx * reach / 100_000
	s.y += dy*reach/70_000 + age*age/40_000
	return s
}

// victoryTiles are shown after a win: the seasons, the dragons and the flowers.
var victoryTiles = [...]layout.Tile{37, 35, 38, 36, 10, 30, 20, 39, 40, 41, 42}

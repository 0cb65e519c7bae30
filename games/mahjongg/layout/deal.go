package layout

import "arcade/internal/game"

// Scramble puts a list in a random order.
func Scramble[T any](rand *game.Rand, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := rand.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

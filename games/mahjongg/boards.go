package mahjongg

import "arcade/internal/game"

// boardFrom returns the first board, from a number on and round again, that the
// player is willing to be dealt.
func boardFrom(number uint16, preferences game.Values) uint16 {
	for preferences.On(winnablePreference) && !knownWinnable(number) {
		number++
	}
	return number
}

func knownWinnable(number uint16) bool {
	for _, list := range [...][]uint16{unwinnableBoards, undecidedBoards} {
		for _, listed := range list {
			if listed == number {
				return false
			}
		}
	}
	return true
}

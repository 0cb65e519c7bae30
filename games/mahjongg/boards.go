package mahjongg

import (
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// boardFrom returns the first board, from a number on and round again, that the
// player is willing to be dealt.
func boardFrom(number uint16, preferences game.Values) uint16 {
	for preferences.On(winnablePreference) && !knownWinnable(number) {
		number++
	}
	return number
}

// toldWinnable reports whether the player knows something of a board that others
// do not. Everybody knows that a day's board, a race's and any but the turtle's can be won.
func toldWinnable(host game.Host, r *rules) bool {
	return r.onTurtle() && host.Preferences().On(winnablePreference) && host.Mark().Kind != game.DailyRun && host.Mode() != game.ModeRace
}

// daily returns the day's board, which can always be won.
func daily(rand *game.Rand) game.Opening {
	for {
		if number := uint16(rand.Below(turtle.Boards)); knownWinnable(number) {
			return game.Opening{Seed: uint32(number)}
		}
	}
}

func knownWinnable(number uint16) bool {
	return !unwinnableBoards.has(number) && !undecidedBoards.has(number)
}

// A boardList is a set of boards, in half the download that their numbers would
// take. Each byte passes over that many boards and, unless it is 255, lists the next.
type boardList string

func (list boardList) has(number uint16) bool {
	for i, next := 0, 0; i < len(list); i++ {
		next += int(list[i])
		if list[i] < 0xff {
			if next == int(number) {
				return true
			}
			next++
		}
	}
	return false
}

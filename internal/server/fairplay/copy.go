// Package fairplay recognises records that are plainly not their sender's own play: a copy
// of another game, the autoplayer's game, and a win at a pace that no hand reaches.
//
// Every threshold here errs towards accepting, because a real player's game must never be
// refused. A determined cheat with a program gets past all of them.
package fairplay

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/internal/record"
)

const (
	// OpeningMoves is how many moves two games must begin with to be compared at all.
	OpeningMoves = 8

	// sameGap is how far apart two waits between moves may be, and still count as the same.
	sameGap game.Millis = 10
	// tellingGaps is how many waits of different lengths two people never have in common.
	// Held keys and queued keys give everybody the same waits, but only a few different ones.
	tellingGaps = 10
	// tellingTurns is how many changes of move two people never make in step, even with such keys.
	tellingTurns = 150

	// In a game that waits for its player, a copy can be given any times, so the moves alone
	// must tell. They do if there are tellingMoves in common, or if there are fewestMoves in
	// common and those are three quarters of the game.
	tellingMoves = 40
	fewestMoves  = 20
)

// Moves are a game's moves in one spelling, without those that leave the board as it is.
type Moves []record.Entry

// MovesOf returns the moves in a record's lines.
func MovesOf(lines []record.Entry) Moves {
	moves := make(Moves, 0, len(lines))
	for _, line := range lines {
		if line.Move != record.Pause && line.Move != game.Resign && line.Move != race.Hint {
			moves = append(moves, record.Entry{Time: line.Time, Move: respell(line.Move)})
		}
	}
	return moves
}

// respell gives one spelling to moves that mean the same, such as "pair H5 A5" and "pair a05 h5".
func respell(move game.Move) game.Move {
	if !strings.Contains(string(move), " ") {
		return move
	}
	words := strings.Fields(strings.ToLower(string(move)))
	for i, word := range words {
		digits := strings.TrimLeft(word, "abcdefghijklmnopqrstuvwxyz")
		if number, err := strconv.Atoi(digits); err == nil {
			words[i] = strings.TrimSuffix(word, digits) + strconv.Itoa(number)
		}
	}
	if move.Name() == pairMove {
		slices.Sort(words[1:])
	}
	return game.Move(strings.Join(words, " "))
}

// pairMove takes two tiles, in either order.
const pairMove = "pair"

// Opening returns a digest of a game's seed and first moves, which every copy of the game
// shares. It is nil for a game that is too short to be told from a friend's. It is
// stored with each entry, so a change to it needs a migration.
func Opening(gameID string, seed uint32, moves Moves) []byte {
	if len(moves) < OpeningMoves {
		return nil
	}
	h := sha256.New()
	fmt.Fprintln(h, gameID, seed)
	for _, e := range moves[:OpeningMoves] {
		fmt.Fprintln(h, e.Move)
	}
	return h.Sum(nil)[:16]
}

// Copies reports whether a game is plainly an earlier game on the same board, perhaps with
// other times or another ending.
func Copies(g *game.Game, moves, earlier Moves) bool {
	if !g.ByTime() {
		return sameRhythm(moves, earlier)
	}
	// A view may make the last moves itself, all at once and alike for everybody.
	for last := len(moves) - 1; last > 0 && moves[last].Time == moves[last-1].Time; last-- {
		moves = moves[:last]
	}
	shared := Shared(moves, earlier)
	return shared >= tellingMoves || shared >= fewestMoves && 4*shared >= 3*len(moves) || sameRhythm(moves, earlier)
}

// Shared returns how many moves two games begin with alike, whatever their times.
func Shared(a, b Moves) int {
	n := 0
	for n < min(len(a), len(b)) && a[n].Move == b[n].Move {
		n++
	}
	return n
}

// sameRhythm reports whether two games begin with the same moves and the same waits between
// them, for longer than two people do. One wait in ten may differ.
func sameRhythm(a, b Moves) bool {
	var gaps []game.Millis // the different lengths among the waits that are the same
	same, turns := 0, 0
	for i, shared := 1, Shared(a, b); i < shared; i++ {
		gap := a[i].Time - a[i-1].Time
		difference := distance(gap, b[i].Time-b[i-1].Time)
		if difference > sameGap {
			continue
		}
		same++
		if a[i].Move != a[i-1].Move {
			turns++
		}
		// The more closely the two games agree on a wait, the less it has to differ from the earlier waits to count as a new one.
		isOld := func(seen game.Millis) bool { return distance(gap, seen) <= 4*max(difference, 1) }
		if len(gaps) < tellingGaps && !slices.ContainsFunc(gaps, isOld) {
			gaps = append(gaps, gap)
		}
		if 10*same >= 9*i && (len(gaps) == tellingGaps || turns >= tellingTurns) {
			return true
		}
	}
	return false
}

func distance(a, b game.Millis) game.Millis { return max(a-b, b-a) }

package listener

import (
	"slices"
	"strings"
)

const (
	swept       = "You win"
	cellPattern = `\d+,\d+,\d+`
)

// sweepMines never guesses and takes no hint. Each deduction comes from the answer to one question.
func sweepMines(ask Ask) string {
	answer := ask(find(`try (dig [\d ]+)`, ask("look"))[1])
	for range mostTurns {
		if strings.Contains(answer, swept) || strings.Contains(answer, "You lose") {
			break
		}
		answer = ask("next")
		if advice := find(`Type (dig|flag) to`, answer); advice != nil {
			answer = ask(advice[1])
			continue
		}
		for _, move := range compareCounts(ask("around")) {
			answer = ask(move)
			if strings.Contains(answer, swept) {
				break
			}
		}
	}
	return answer
}

// compareCounts returns the moves that follow from a count and one that overlaps it.
func compareCounts(around string) []string {
	own := find(`needs (\d+) mines? in`, around)
	if own == nil {
		return nil
	}
	for _, other := range findAll(`needs (\d+) in the same cells(, without [\d,; ]+\d)?(, plus [\d,; ]+\d)?`, around) {
		onlyOwn, onlyOther := findAll(cellPattern, other[2]), findAll(cellPattern, other[3])
		switch more := number(other[1]) - number(own[1]); {
		case more == len(onlyOther):
			return slices.Concat(movesOn("flag", onlyOther), movesOn("dig", onlyOwn))
		case -more == len(onlyOwn):
			return slices.Concat(movesOn("flag", onlyOwn), movesOn("dig", onlyOther))
		}
	}
	return nil
}

func movesOn(command string, cells [][]string) (moves []string) {
	for _, cell := range cells {
		moves = append(moves, command+" "+cell[0])
	}
	return moves
}

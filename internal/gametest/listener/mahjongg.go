package listener

import (
	"cmp"
	"slices"
	"strings"
)

const clearedBoard = "You cleared board"

// clearBoard takes no hint and never undoes. It removes the pair that is highest and blocks most.
func clearBoard(ask Ask) (answer string) {
	for range mostTurns {
		alike := find(`Free and alike: (.*)`, ask("free"))
		if alike == nil {
			break
		}
		best, most := "", -1
		for group := range strings.SplitSeq(alike[1], ";") {
			var places []string
			worth := map[string]int{}
			for _, place := range findAll(`[A-Z]\d+`, group) {
				told := ask("blocks " + place[0])
				places = append(places, place[0])
				worth[place[0]] = 2*number(find(`level (\d+)`, told)[1]) + strings.Count(told, " at ")
			}
			slices.SortStableFunc(places, func(a, b string) int { return cmp.Compare(worth[b], worth[a]) })
			total := worth[places[0]] + worth[places[1]]
			if len(places) == 4 {
				total += 100 // with all four free, no choice can be wrong
			}
			if total > most {
				best, most = places[0]+" "+places[1], total
			}
		}
		answer = ask(best)
		if strings.Contains(answer, clearedBoard) {
			break
		}
	}
	return answer
}

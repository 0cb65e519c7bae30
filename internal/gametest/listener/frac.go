package listener

import "strings"

const clearedLayer = "Cleared "

// clearLayer drops each block where it buries least and lies lowest.
func clearLayer(ask Ask) (answer string) {
	const fit = `(?:As it is|After ([a-z-]+)), [^:]* (\d+) high: (?:on the floor|at height (\d+)), ([A-F]\d)(?:.*buries (\d+))?`
	for range mostTurns {
		var best []string
		cost := func(way []string) int { return 100*number(way[5]) + 10*number(way[3]) + number(way[2]) }
		for _, way := range findAll(fit, ask("fit")) {
			if best == nil || cost(way) < cost(best) {
				best = way
			}
		}
		if best == nil {
			break
		}
		if best[1] != "" {
			ask(best[1])
		}
		answer = ask("drop " + best[4])
		if strings.Contains(answer, clearedLayer) || strings.Contains(answer, "no room") {
			break
		}
	}
	return answer
}

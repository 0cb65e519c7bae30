package listener

import "strings"

const clearedLevel = "Level cleared"

// clearLevel walks along the edge, and cuts straight across whenever the QIX is well to one side.
func clearLevel(ask Ask) string {
	opposite := map[string]string{"up": "down", "down": "up", "left": "right", "right": "left"}
	heading, answer := "left", ask("look")
	for range mostTurns {
		if strings.Contains(answer, clearedLevel) || strings.Contains(answer, " 0 lives") {
			break
		}
		if across := find(`Across to the edge: (\w+) (\d+)`, answer); across != nil {
			aside := 0
			for _, gap := range findAll(`(\w+) (\d+)`, find(`QIX: [^.]*`, answer)[0]) {
				if gap[1] != across[1] && gap[1] != opposite[across[1]] {
					aside = number(gap[2])
				}
			}
			if 2*aside >= number(across[2]) || find(`Spark: [12] steps? away`, answer) != nil {
				answer = ask(across[1] + " " + across[2])
				continue
			}
		}
		along := find(`Along the edge: [^.]*`, answer)[0]
		if !strings.Contains(along, heading) {
			for _, way := range findAll(`(\w+) \d+`, along) {
				if way[1] != opposite[heading] {
					heading = way[1]
					break
				}
			}
		}
		answer = ask(heading)
	}
	return answer
}

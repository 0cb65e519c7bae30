package listener

import (
	"image"
	"strings"
)

const escaped = "You have escaped"

// escapeMaze counts its own steps, takes the way that it has trodden least, and turns away from Rex.
func escapeMaze(ask Ask) string {
	var at image.Point
	heading, visits := image.Pt(1, 0), map[image.Point]int{}
	answer := ask("look")
	for range mostTurns {
		if strings.Contains(answer, escaped) || strings.Contains(answer, "eaten") {
			break
		}
		if exit := find(`The exit is (\d+)`, answer); exit != nil && !strings.Contains(answer, "ahead!") {
			answer = ask("forward " + exit[1])
			continue
		}
		visits[at]++
		left := image.Pt(heading.Y, -heading.X)
		ways := []struct {
			turn    string
			heading image.Point
			open    bool
		}{
			{"", heading, clearAhead(answer)},
			{"left", left, strings.Contains(answer, "Open here: left")},
			{"right", left.Mul(-1), find(`Open here: (left and )?right`, answer) != nil},
			{"turn", heading.Mul(-1), visits[at.Sub(heading)] > 0},
		}
		if side := find(`near, to your (left|right)`, answer); side != nil {
			towardsRex := map[string]image.Point{"left": left, "right": left.Mul(-1)}[side[1]]
			visits[at.Add(towardsRex)] += 2
		}
		best := ways[len(ways)-1]
		for _, way := range ways {
			if way.open && (!best.open || visits[at.Add(way.heading)] < visits[at.Add(best.heading)]) {
				best = way
			}
		}
		heading = best.heading
		if best.turn != "" {
			answer = ask(best.turn)
		}
		if clearAhead(answer) {
			answer, at = ask("forward"), at.Add(heading)
		}
	}
	return answer
}

func clearAhead(answer string) bool {
	return strings.Contains(answer, "Ahead,") && !strings.Contains(answer, "ahead!")
}

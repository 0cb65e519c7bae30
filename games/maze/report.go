package maze

import (
	"strings"

	"arcade/internal/game"
)

var spokenStatus = [len(statusLines)]string{
	liesInWait: "Rex lies in wait. ",
	behindYou:  "Run, he is behind you. ",
	besideYou:  "Run, he is beside you. ",
	seenYou:    "Rex has seen you. ",
	footsteps:  "Footsteps approaching. ",
	hunting:    "He is hunting for you. ",
}

// A report is what can be known of the game without seeing it. A new one is
// spoken only if it differs from the last.
type report struct {
	player   player
	status   status
	rexAhead int
}

func (r *rules) report() report { return report{r.player, r.status, r.player.sees(r.maze, r.rex.at)} }

// sentence puts the danger first, since the next step may cut the rest short.
func (r report) sentence(m *maze) string {
	text := spokenStatus[r.status]
	if r.rexAhead > 0 {
		text += "Rex is " + game.Count(r.rexAhead, "step", "steps") + " ahead! "
	}
	if ahead := r.player.sees(m, m.exit); ahead > 0 {
		text += "The exit is " + game.Count(ahead, "step", "steps") + " ahead. "
	}
	var open []string
	for i, way := range [...]point{r.player.heading.left(), r.player.heading, r.player.heading.right(), r.player.heading.times(-1)} {
		if m.open.at(r.player.at.plus(way)) {
			open = append(open, [...]string{"left", "ahead", "right", "behind"}[i])
		}
	}
	return text + "Open: " + strings.Join(open, ", ") + ". Facing " + bearingOf(r.player.heading).name + "."
}

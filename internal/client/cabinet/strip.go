package cabinet

import (
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
)

// A Strip shows who is ahead, and gives away nothing of anybody's board. It is
// empty unless the player has rivals.
type Strip struct {
	Rivals  []Rival // the player too, in order
	Summary string  // "You lead Bo by 120."
	Clock   string  // the time left in a race
}

// A Rival is a line of a [Strip].
type Rival struct {
	Name   string
	Result string // a score, the share of the board that is done, or the time of a win, and whether they are away
	Share  int    // the length of its bar, in thousandths
	You    bool
}

// A runner is somebody's progress.
type runner struct {
	name string
	you  bool
	match.Progress
	away bool
}

// resultText returns progress as a player reads it.
func resultText(g *game.Game, p match.Progress) string {
	switch {
	case !g.ByTime():
		return strconv.Itoa(p.Score)
	case p.Outcome == game.Won:
		return g.Ladders[0].KeyText(int(p.Time))
	}
	return strconv.Itoa(p.Done/10) + "%"
}

// newStrip lays out runners that are in order. Final says that nothing more can change.
func newStrip(g *game.Game, runners []runner, final bool) (strip Strip) {
	var you, other *runner // the best of the others
	for i := range runners {
		r := &runners[i]
		share := r.Done
		if !g.ByTime() {
			share = 1000 * r.Score / max(runners[0].Score, 1)
		}
		strip.Rivals = append(strip.Rivals, Rival{r.name, resultText(g, r.Progress), share, r.you})
		if r.away {
			strip.Rivals[i].Result += " (away)"
		}
		if r.you {
			you = r
		} else if other == nil {
			other = r
		}
	}
	if you != nil && other != nil {
		strip.Summary = gapText(g, you, other, final)
	}
	return strip
}

// inSentence returns a name as it stands after the first word.
func inSentence(name string) string {
	if own, ok := strings.CutPrefix(name, "Your "); ok {
		return "your " + own
	}
	return name
}

func gapText(g *game.Game, you, other *runner, final bool) string {
	distance := func(a, b int) int { return max(a-b, b-a) }
	by := " by " + strconv.Itoa(distance(you.Score, other.Score))
	switch {
	case !g.ByTime():
	case you.Outcome == game.Won && other.Outcome == game.Won:
		by = " by " + g.Ladders[0].KeyText(distance(int(you.Time), int(other.Time)))
	default:
		by = " by " + strconv.Itoa(max(distance(you.Done/10, other.Done/10), 1)) + "%"
	}
	object := inSentence(other.name)
	switch order := match.Compare(g, you.Progress, other.Progress); {
	case order == 0:
		return "You are level with " + object + "."
	case order > 0 && final:
		return "You beat " + object + by + "."
	case order > 0:
		return "You lead " + object + by + "."
	case final:
		return other.name + " wins" + by + "."
	}
	return other.name + " leads" + by + "."
}

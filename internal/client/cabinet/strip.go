package cabinet

import (
	"slices"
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

// StripInterval is the longest that a strip goes without being brought up to date during play.
const StripInterval game.Millis = 250

// Equal reports whether two strips say the same.
func (s Strip) Equal(other Strip) bool {
	return s.Summary == other.Summary && s.Clock == other.Clock && slices.Equal(s.Rivals, other.Rivals)
}

// A Rival is a line of a [Strip].
type Rival struct {
	Name   string
	Result string // a score, the share of the board that is done, or the time of a win, and whether they are away
	Share  int    // the length of its bar, in thousandths
	You    bool
}

// A Runner is somebody's progress.
type Runner struct {
	Name string
	You  bool
	match.Progress
	Away bool
}

// ResultText returns progress as a player reads it.
func ResultText(g *game.Game, p match.Progress) string {
	switch {
	case !g.ByTime():
		return strconv.Itoa(p.Score)
	case p.Outcome == game.Won:
		return g.Ladders[0].KeyText(int(p.Time))
	}
	return strconv.Itoa(p.Done/10) + "%"
}

// NewStrip lays out runners that are in order. Final says that nothing more can change.
func NewStrip(g *game.Game, runners []Runner, final bool) (strip Strip) {
	var you, other *Runner // the best of the others
	for i := range runners {
		r := &runners[i]
		share := r.Done
		if !g.ByTime() {
			share = 1000 * r.Score / max(runners[0].Score, 1)
		}
		strip.Rivals = append(strip.Rivals, Rival{r.Name, ResultText(g, r.Progress), share, r.You})
		if r.Away {
			strip.Rivals[i].Result += " (away)"
		}
		if r.You {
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

// InSentence returns a name as it stands after the first word.
func InSentence(name string) string {
	if own, ok := strings.CutPrefix(name, "Your "); ok {
		return "your " + own
	}
	return name
}

func gapText(g *game.Game, you, other *Runner, final bool) string {
	distance := func(a, b int) int { return max(a-b, b-a) }
	by := " by " + strconv.Itoa(distance(you.Score, other.Score))
	switch {
	case !g.ByTime():
	case you.Outcome == game.Won && other.Outcome == game.Won:
		by = " by " + g.Ladders[0].KeyText(distance(int(you.Time), int(other.Time)))
	default:
		by = " by " + strconv.Itoa(max(distance(you.Done/10, other.Done/10), 1)) + "%"
	}
	object := InSentence(other.Name)
	switch order := match.Compare(g, you.Progress, other.Progress); {
	case order == 0:
		return "You are level with " + object + "."
	case order > 0 && final:
		return "You beat " + object + by + "."
	case order > 0:
		return "You lead " + object + by + "."
	case final:
		return other.Name + " wins" + by + "."
	}
	return other.Name + " leads" + by + "."
}

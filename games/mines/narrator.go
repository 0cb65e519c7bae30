package mines

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// mostNamed is how many uncovered cells are named one by one, and not just counted.
const mostNamed = 4

// A narrator plays the game in words.
type narrator struct {
	rules   *rules
	display *display

	subject cell   // that was last named, which a command with no coordinates means
	visited []cell // the counts that next has given since the last move

	told struct {
		states []state
		hints  int
		dealt  bool
		over   bool
	}
}

func (v *view) NewNarrator() game.Narrator {
	n := &narrator{rules: v.rules, display: v.display, subject: noCell}
	n.remember()
	return n
}

func (n *narrator) remember() {
	r := n.rules
	n.told.states, n.told.hints, n.told.dealt, n.told.over = slices.Clone(r.states), r.hints, r.dealt, r.over()
}

func (n *narrator) Commands() []game.Command {
	const cell = "[X Y Z]"
	return []game.Command{
		{Name: moveUncover, Short: "dig", Args: cell, Help: "Digs a cell, or all around a count that has its flags. With no numbers, it means the cell that you last heard of.", Do: n.mover(moveUncover, moveClearAround)},
		{Name: moveFlag, Short: "f", Args: cell, Help: "Puts a flag on a cell or takes it off. On a count with only mines left around it, flags them all.", Do: n.mover(moveFlag, moveFlagAround)},
		{Name: "next", Short: "n", Help: "Goes to a count that still has covered cells around it, the simplest first.", Do: n.next},
		{Name: "around", Short: "a", Args: cell, Help: "Says what a cell's neighbours are, and which counts share them.", Do: n.around},
		{Name: "layer", Args: "Z", Help: "Reads a layer, row by row.", Do: n.layer},
		{Name: moveQuery, Args: cell, Help: "Marks a cell as doubtful, or takes that mark off.", Do: n.mover(moveQuery, moveQuery)},
		{Name: moveHint, Help: "Names a certain cell and says why. The game is then not ranked.", Do: n.hint},
	}
}

// choose reads a cell's coordinates, and makes that cell the subject.
func (n *narrator) choose(args []string) (cell, error) {
	if len(args) == 0 && n.subject != noCell {
		return n.subject, nil
	}
	var at spot
	if err := game.Numbers(args, &at[xAxis], &at[yAxis], &at[zAxis]); err != nil {
		return noCell, err
	}
	if !n.rules.whole.contains(at) {
		return noCell, errors.New("there is no such cell. The grid runs from 0,0,0 to " + n.rules.whole.high.String())
	}
	n.subject = n.rules.cell(at)
	return n.subject, nil
}

// mover returns the command that plays one move on a covered cell, and another on a count.
func (n *narrator) mover(onCovered, onCount string) func(game.Turn, []string) (string, error) {
	return func(turn game.Turn, args []string) (string, error) {
		c, err := n.choose(args)
		if err != nil {
			return "", err
		}
		r, move := n.rules, onCovered
		if r.isLettered(c) {
			move = onCount
		}
		changed, err := turn.Play(r.move(move, c))
		switch why := refusal(r, move, c); {
		case changed || err != nil:
			return "", err
		case why == "":
			return "", errors.New(r.spot(c).String() + " is already uncovered. Type next for a count to work on")
		case r.states[c] == flagged:
			return "", errors.New(why + " Type flag to do so")
		case r.states[c] == queried:
			return "", errors.New(why + " Type query to do so")
		case r.dealt:
			return "", errors.New("that does nothing at " + r.spot(c).String() + ". " + why + " Type around, or next")
		default:
			return "", errors.New(why)
		}
	}
}

func (n *narrator) next(_ game.Turn, args []string) (string, error) {
	counts := unfinishedCounts(n.rules)
	switch {
	case len(args) > 0:
		return "", game.ErrUsage
	case n.rules.cleared == 0:
		return "", errors.New("there are no counts yet. " + n.firstMove())
	case len(counts) == 0:
		return "No count has a covered cell beside it. Type look for what is left.", nil
	}
	again := ""
	i := slices.IndexFunc(counts, func(c cell) bool { return !slices.Contains(n.visited, c) })
	if i < 0 {
		i, n.visited, again = 0, nil, "Back to the first. "
	}
	n.subject, n.visited = counts[i], append(n.visited, counts[i])
	return again + tellCount(n.rules, n.subject), nil
}

func (n *narrator) around(_ game.Turn, args []string) (string, error) {
	c, err := n.choose(args)
	if err != nil {
		return "", err
	}
	return tellAround(n.rules, c), nil
}

func (n *narrator) layer(_ game.Turn, args []string) (string, error) {
	var z int
	if err := game.Numbers(args, &z); err != nil {
		return "", err
	}
	if last := n.rules.whole.high[zAxis]; z < 0 || z > last {
		return "", errors.New("the layers are 0 to " + strconv.Itoa(last))
	}
	return tellLayer(n.rules, z), nil
}

func (n *narrator) hint(turn game.Turn, args []string) (string, error) {
	host := n.display.host
	switch {
	case len(args) > 0:
		return "", game.ErrUsage
	case !n.rules.dealt:
		return "", errors.New("uncover any cell first: the mines are laid after that")
	case host.Mark().Counts() && host.Mode().Own() && host.Mode() != game.ModeRace && !n.rules.over():
		confirmHint(host)
		return "", nil
	}
	_, err := turn.Play(moveHint)
	return "", err
}

func (n *narrator) firstMove() string {
	if n.rules.classic {
		return "Corners are always safe: try dig 0 0 0."
	}
	size := n.rules.size
	return "The first cell is always safe: try " + string(game.NewMove("dig", size[xAxis]/2, size[yAxis]/2, size[zAxis]/2)) + "."
}

func (n *narrator) Look() string {
	r := n.rules
	text := "The grid runs from 0,0,0 to " + r.whole.high.String() + ", and has " + game.Count(r.mines, "mine", "mines") + ". "
	switch {
	case r.over():
		return text + verdict(r, n.display.host.Now()) + " Type layer 0 to hear where the mines were."
	case r.cleared == 0:
		return text + n.firstMove()
	}
	var layers []string
	for z, cells := 0, r.size[xAxis]*r.size[yAxis]; z < r.size[zAxis]; z++ {
		count := 0
		for _, s := range r.states[z*cells:][:cells] {
			if s == covered || s == queried {
				count++
			}
		}
		if count > 0 {
			layers = append(layers, strconv.Itoa(count)+" in layer "+strconv.Itoa(z))
		}
	}
	return text + game.Count(r.flagsLeft, "flag", "flags") + " left. Time " + n.display.host.Now().String() + ".\nStill covered: " + game.All(layers) + "."
}

func (n *narrator) Changes() string {
	r, told := n.rules, n.told
	if told.over || told.hints == r.hints && !r.over() && slices.Equal(told.states, r.states) {
		return ""
	}
	n.remember()
	n.visited = nil
	if r.over() {
		return verdict(r, n.display.host.Now())
	}
	var now [uncovered + 1][]cell // the cells that have changed, by their new state
	for c := range r.cells {
		if r.states[c] != told.states[c] {
			now[r.states[c]] = append(now[r.states[c]], c)
		}
	}
	said := []string{tellUncovered(r, now[uncovered])}
	for s, verb := range [...]string{covered: "Unmarked ", flagged: "Flagged ", queried: "Queried "} {
		if now[s] != nil {
			said = append(said, verb+listCells(r, now[s])+".")
		}
	}
	if now[flagged] != nil || now[covered] != nil {
		said = append(said, game.Count(r.flagsLeft, "flag", "flags")+" left.")
		if r.flagsLeft == 1 {
			said = append(said, lastFlagWarning)
		}
	}
	if !told.dealt {
		said = append(said, fairnessWarning(r), "Type next for a count to work on.")
	}
	if r.solved() && now[uncovered] != nil {
		said = append(said, "Only mines are left. Flag them all to win.")
	}
	if told.hints != r.hints {
		said = append(said, n.tellHint())
	}
	return strings.Join(said, " ")
}

// tellHint names the counts that the picture would light.
func (n *narrator) tellHint() string {
	h := n.display.advice.hint
	if h == nil {
		return n.display.message
	}
	n.subject = h.cell
	text := h.explain(n.rules, true)
	if h.first == noCell && len(h.clues) > 0 {
		text = strings.Replace(text, "lit ", "", 1) + " They are at " + listCells(n.rules, h.clues) + "."
	}
	return text
}

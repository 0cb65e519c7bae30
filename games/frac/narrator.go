package frac

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// A narrator plays the game in words. Sliding and turning take no time, so a block sinks only
// when the player lets it.
type narrator struct {
	view  *view
	rules *rules
	told  moment
}

// A moment tells apart any two that are worth a sentence.
type moment struct {
	block                      block
	blocks, layers, levelCount int
	buried                     int
	advice                     advice
}

func (v *view) NewNarrator() game.Narrator {
	n := &narrator{view: v, rules: v.rules}
	n.told = n.now()
	return n
}

func (n *narrator) now() moment {
	r := n.rules
	return moment{r.block, r.landed(), r.layers, r.levelCount, r.well.holeCount(), n.view.advice}
}

func (n *narrator) Commands() []game.Command {
	return []game.Command{
		{Name: "fit", Short: "f", Help: "Lists the lowest places where the block would bury nothing, for each way that it can lie.", Do: n.question(tellFits)},
		{Name: "heights", Help: "Reads how high the cubes stand, row by row.", Do: n.question(tellHeights)},
		{Name: "layer", Args: "N", Help: "Lists the gaps in a layer. The lowest is 1.", Do: n.layer},
		{Name: "to", Args: "C4", Help: "Moves the block's back left corner there, and says how it would land.", Do: n.to},
		{Name: string(moveDrop), Short: "d", Args: "[C4]", Help: "Drops the block where it is, or at that place.", Do: n.drop},
		{Name: string(moveTurn), Short: "t", Help: "Turns the block. Three turns bring it back.", Do: n.turner(moveTurn)},
		{Name: string(moveTurnBack), Help: "Turns it the other way.", Do: n.turner(moveTurnBack)},
		{Name: "left", Args: "[N]", Help: "Moves it towards column A.", Do: n.slider(step{-1, 0})},
		{Name: "right", Args: "[N]", Help: "Moves it towards column F.", Do: n.slider(step{1, 0})},
		{Name: "rear", Args: "[N]", Help: "Moves it towards row 1.", Do: n.slider(step{0, -1})},
		{Name: "front", Args: "[N]", Help: "Moves it towards row 6.", Do: n.slider(step{0, 1})},
		{Name: "wait", Short: string(moveLower), Args: "[N]", Help: "Lets the block sink a layer, or N, or until it lands.", Do: n.wait},
		{Name: hintAction, Help: "Names a good place for the block.", Do: n.hint},
	}
}

func (n *narrator) question(tell func(*rules) string) func(game.Turn, []string) (string, error) {
	return func(_ game.Turn, args []string) (string, error) {
		if len(args) > 0 {
			return "", game.ErrUsage
		}
		return tell(n.rules), nil
	}
}

func (n *narrator) layer(_ game.Turn, args []string) (string, error) {
	var number int
	if err := game.Numbers(args, &number); err != nil {
		return "", err
	}
	if number < 1 || number > wellHeight {
		return "", errors.New("the layers are 1 to " + strconv.Itoa(wellHeight))
	}
	return tellLayer(&n.rules.well.stack, number-1), nil
}

func (n *narrator) turner(move game.Move) func(game.Turn, []string) (string, error) {
	return func(turn game.Turn, args []string) (string, error) {
		if len(args) > 0 {
			return "", game.ErrUsage
		}
		changed, err := turn.Play(move)
		switch b := n.rules.block; {
		case changed || err != nil:
			return "", err
		case b.turned() == b:
			return "", errors.New("a cube is the same every way up. Type fit for its places")
		}
		return "", errors.New("there is no room to turn here. Move the block first")
	}
}

func (n *narrator) slider(by step) func(game.Turn, []string) (string, error) {
	return func(turn game.Turn, args []string) (string, error) {
		times, err := game.Times(args)
		if err != nil {
			return "", err
		}
		return "", n.slide(turn, n.rules.block.slid(step{by.dx * times, by.dy * times}))
	}
}

// route returns the steps that take a block to a goal at its own height, and whether they get there.
func route(s *stack, b, goal block) (steps []step, arrives bool) {
	for b.x != goal.x || b.y != goal.y {
		to, by := steer(s, b, goal)
		if to == b {
			return nil, false
		}
		b, steps = to, append(steps, by)
	}
	return steps, true
}

// slide takes the block all the way to a goal, or leaves it where it is.
func (n *narrator) slide(turn game.Turn, goal block) error {
	b := n.rules.block
	steps, arrives := route(&n.rules.well.stack, b, goal)
	switch {
	case !goal.inside():
		return errors.New("the wall is in the way. The block's corner is at " + placeName(b.x, b.y) + ", and can go from A1 to " + placeName(wellSide-b.w, wellSide-b.d))
	case !arrives:
		return errors.New("cubes are in the way. Type heights, or fit")
	}
	for _, by := range steps {
		if _, err := turn.Play(by.move()); err != nil {
			return err
		}
	}
	return nil
}

func (n *narrator) to(turn game.Turn, args []string) (string, error) {
	if len(args) != 1 || len(args[0]) != 2 {
		return "", game.ErrUsage
	}
	goal := n.rules.block
	goal.x, goal.y = int(args[0][0])-'a', int(args[0][1])-'1'
	switch {
	case min(goal.x, goal.y) < 0 || max(goal.x, goal.y) >= wellSide:
		return "", errors.New(game.Quote(args[0]) + " is not a place. " + placesHelp)
	case goal == n.rules.block:
		return tellLanding(n.rules), nil
	}
	return "", n.slide(turn, goal)
}

// drop lets the block drift once first, so that a replay shows each block before it lands.
func (n *narrator) drop(turn game.Turn, args []string) (string, error) {
	if len(args) > 0 {
		if _, err := n.to(turn, args); err != nil {
			return "", err
		}
	}
	blocks := n.rules.landed()
	turn.Step()
	if n.rules.landed() != blocks {
		return "", nil
	}
	_, err := turn.Play(moveDrop)
	return "", err
}

func (n *narrator) wait(turn game.Turn, args []string) (string, error) {
	times, err := game.Times(args)
	for blocks := n.rules.landed(); err == nil && times > 0 && n.rules.landed() == blocks; times-- {
		if !turn.Step() {
			_, err = turn.Play(moveLower) // which says why no time passes
		}
	}
	return "", err
}

func (n *narrator) hint(_ game.Turn, args []string) (string, error) {
	switch mode := n.view.host.Mode(); {
	case len(args) > 0:
		return "", game.ErrUsage
	case n.rules.outcome != game.Playing || mode.Watched() || mode == game.ModeRace:
		return "", errors.New("hints are only for your own game in progress. Type menu for one")
	}
	n.told.advice, n.view.advice = advice{}, advice{} // so that the same hint is news again
	n.view.hint()
	return "", nil
}

// tellHint gives the commands that take a block to a place.
func tellHint(b, place block) string {
	first := ""
	switch {
	case b.sameEdges(place):
	case b.turned().sameEdges(place):
		first = "turn, and then "
	default:
		first = "turn-back, and then "
	}
	return "Hint: " + first + "drop " + placeName(place.x, place.y) + "."
}

func (n *narrator) Look() string {
	r := n.rules
	text := "Level " + strconv.Itoa(r.level) + ", score " + strconv.Itoa(r.score) + ". "
	if r.outcome != game.Playing {
		return text + "The game is over."
	}
	text += "The block is " + r.block.edges() + ". " + tellLanding(r) + " The next is " + r.next.edges() + "."
	if r.landed() == 0 {
		text += "\n" + placesHelp + " Type fit for good places, and then drop with one of them."
	}
	return text
}

func (n *narrator) Changes() string {
	r, told := n.rules, n.told
	n.told = n.now()
	text := ""
	if cleared := r.layers - told.layers; cleared > 0 {
		text = "Cleared " + game.Count(cleared, "layer", "layers") + "! Score " + strconv.Itoa(r.score) + ". "
	} else if buried := n.told.buried - told.buried; buried > 0 {
		text = "Landed, and buried " + game.Count(buried, "gap", "gaps") + ". "
	} else if n.told.blocks != told.blocks {
		text = "Landed. "
	}
	if r.levelCount != told.levelCount {
		text += "Level " + strconv.Itoa(r.level) + ". "
	}
	switch {
	case n.told == told:
		return ""
	case r.outcome == game.Lost:
		return text + "There is no room for the next block."
	case r.outcome == game.Won:
		return text + "That is the maximum score."
	case n.told.advice != told.advice && n.told.advice != advice{}:
		return text + tellHint(r.block, n.told.advice.place)
	case n.told.blocks != told.blocks:
		text += tellWarning(r) + "New block: " + r.block.edges() + ". "
	case !r.block.sameEdges(told.block):
		text += "Now " + r.block.edges() + ". "
	case r.block.z != told.block.z:
		text += "The block has " + game.Count(r.block.z-r.well.landing(r.block).z, "layer", "layers") + " left to fall. "
	}
	return text + tellLanding(r)
}

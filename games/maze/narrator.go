package maze

import (
	"errors"
	"strconv"

	"arcade/internal/game"
)

// A narrator plays the game in words.
type narrator struct {
	rules  *rules
	mapped bool // the player has the map
	told   moment
}

// A moment tells apart any two that are worth a sentence.
type moment struct {
	chase          chase
	due            game.Millis
	steps, escapes int
	over           bool
}

func (v *view) NewNarrator() game.Narrator {
	n := &narrator{rules: v.rules, mapped: v.training()}
	n.told = n.now()
	return n
}

func (n *narrator) now() moment {
	r := n.rules
	return moment{r.chase, r.due, r.steps, r.escapes, r.over}
}

func (n *narrator) Commands() []game.Command {
	return []game.Command{
		{Name: string(moveForward), Short: "f", Args: "[N]", Help: "Takes a step, or N. You stop early at a wall, or if Rex comes into view.", Do: n.forward},
		{Name: "run", Help: "Goes forward to the next side opening or wall, or until Rex comes into view.", Do: n.run},
		{Name: string(moveLeft), Short: "l", Help: "Turns left, which takes as long as a step.", Do: n.turner(moveLeft)},
		{Name: string(moveRight), Short: "r", Help: "Turns right.", Do: n.turner(moveRight)},
		{Name: "turn", Short: "t", Help: "Turns round, which takes as long as two steps.", Do: n.turner(moveRight, moveRight)},
		{Name: "map", Help: "Reads the map, in a game that has one.", Do: n.readMap},
	}
}

// act makes a move, and takes the step in which it happens.
func act(turn game.Turn, move game.Move) error {
	_, err := turn.Play(move)
	if err == nil {
		turn.Step()
	}
	return err
}

func (n *narrator) turner(moves ...game.Move) func(game.Turn, []string) (string, error) {
	return func(turn game.Turn, args []string) (string, error) {
		if len(args) > 0 {
			return "", game.ErrUsage
		}
		for _, move := range moves {
			if err := act(turn, move); err != nil || n.rules.over {
				return "", err
			}
		}
		return "", nil
	}
}

func (n *narrator) forward(turn game.Turn, args []string) (string, error) {
	steps, err := game.Times(args)
	if err != nil {
		return "", err
	}
	return "", n.walk(turn, steps, false)
}

func (n *narrator) run(turn game.Turn, args []string) (string, error) {
	if len(args) > 0 {
		return "", game.ErrUsage
	}
	return "", n.walk(turn, rows, true)
}

func (n *narrator) walk(turn game.Turn, steps int, toOpening bool) error {
	r := n.rules
	if _, ahead, _ := r.player.ways(r.maze); !ahead && !r.over {
		return errors.New("a wall is in front of you. Type left, right or turn")
	}
	for escapes := r.escapes; steps > 0; steps-- {
		if err := act(turn, moveForward); err != nil {
			return err
		}
		left, ahead, right := r.player.ways(r.maze)
		if r.over || r.escapes != escapes || !ahead || toOpening && (left || right) || r.player.sees(r.maze, r.rex.at) > 0 {
			break
		}
	}
	return nil
}

func (n *narrator) Look() string {
	r := n.rules
	text := "Maze " + strconv.Itoa(r.number) + ", score " + strconv.Itoa(r.score) + ". "
	switch {
	case r.over:
		return text + "The game is over."
	case !r.underWay():
		return text + n.danger() + n.facing() + n.corridor() + " Type forward, run, left or right."
	}
	return text + n.danger() + n.facing() + n.corridor() + " You are " + offset(r.player.at.minus(start), "the start") + "."
}

func (n *narrator) Changes() string {
	r, told := n.rules, n.told
	n.told = n.now()
	switch {
	case n.told == told:
		return ""
	case r.caught():
		return "Rex has eaten you."
	case r.over:
		return ""
	case r.escapes != told.escapes:
		return "You have escaped, for " + game.Points(pointsPerEscape) + ".\n" + n.Look()
	case r.player == told.chase.player:
		return "You stand still. " + n.danger()
	case r.steps == told.steps:
		return n.facing() + n.danger() + n.corridor()
	}
	return game.Count(r.steps-told.steps, "step", "steps") + " " + bearingOf(r.player.heading).name + ". " + n.danger() + n.corridor()
}

func (n *narrator) facing() string { return "Facing " + bearingOf(n.rules.player.heading).name + ". " }

// danger gives the warning under the picture, and what Rex's steps sound like. Two ears tell
// left from right, but not ahead from behind.
func (n *narrator) danger() string {
	r := n.rules
	if ahead := r.player.sees(r.maze, r.rex.at); ahead > 0 {
		return "Rex is " + game.Count(ahead, "step", "steps") + " ahead! "
	}
	distance := r.rex.at.minus(r.player.at).length()
	if !r.rex.moving || distance > hearing {
		return spokenStatus[r.status]
	}
	const offCentre = 30 // of 100
	far, side := "far off", "ahead or behind"
	if distance <= earshot/2 {
		far = "very near"
	} else if distance <= earshot {
		far = "near"
	}
	if pan := r.fromRex(rexCue).Pan; pan < -offCentre {
		side = "to your left"
	} else if pan > offCentre {
		side = "to your right"
	}
	return spokenStatus[r.status] + "You hear him " + far + ", " + side + ". "
}

// corridor tells the cells that the picture is drawn from.
func (n *narrator) corridor() (text string) {
	r, p := n.rules, n.rules.player
	left, ahead, right := p.ways(r.maze)
	switch {
	case left && right:
		text = "Open here: left and right. "
	case left:
		text = "Open here: left. "
	case right:
		text = "Open here: right. "
	case !ahead:
		return "A dead end."
	}
	if !ahead {
		return text + "A wall in front."
	}
	length := 0
	var onLeft, onRight []string
	for ahead && length < sight && p.at != r.exit {
		p.at = p.at.plus(p.heading)
		length++
		left, ahead, right = p.ways(r.maze)
		if left && p.at != r.exit {
			onLeft = append(onLeft, strconv.Itoa(length))
		}
		if right && p.at != r.exit {
			onRight = append(onRight, strconv.Itoa(length))
		}
	}
	switch steps := game.Count(length, "step", "steps"); {
	case p.at == r.exit:
		text += "The exit is " + steps + " ahead"
	case length == sight:
		text += "Ahead, " + steps + " or more"
	case !left && !right:
		text += "Ahead, " + steps + " to a dead end"
	default:
		text += "Ahead, " + steps + " to a wall"
	}
	if onLeft != nil {
		text += "; opens left at " + game.All(onLeft)
	}
	if onRight != nil {
		text += "; opens right at " + game.All(onRight)
	}
	return text + "."
}

// offset says where something is: "3 west and 2 north of the start".
func offset(gap point, from string) string {
	var parts []string
	for _, part := range [...]point{{column: gap.column}, {row: gap.row}} {
		if part.length() > 0 {
			parts = append(parts, strconv.Itoa(part.length())+" "+bearingOf(part.unit()).name)
		}
	}
	if parts == nil {
		return "at " + from
	}
	return game.All(parts) + " of " + from
}

func (n *narrator) readMap(_ game.Turn, args []string) (string, error) {
	r := n.rules
	switch {
	case len(args) > 0:
		return "", game.ErrUsage
	case !n.mapped:
		return "", errors.New("this game has no map. For one that has, choose New game in the menu, and then With map")
	}
	// The way is traced as an eye would trace it, a straight stretch at a time.
	var way []string
	steps := r.stepsFrom(r.exit)
	for at := r.player.at; at != r.exit; {
		for _, heading := range compass {
			length := 0
			for next := at.plus(heading); r.open.at(next) && steps.at(next) == steps.at(at)-1; next = at.plus(heading) {
				at = next
				length++
			}
			if length > 0 {
				way = append(way, strconv.Itoa(length)+" "+bearingOf(heading).name)
			}
		}
	}
	return "Rex is " + offset(r.rex.at.minus(r.player.at), "you") + ". The way to the exit is " + game.All(way) + ". " + n.facing(), nil
}

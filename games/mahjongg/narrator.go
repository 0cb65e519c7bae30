package mahjongg

import (
	"errors"
	"strconv"
	"strings"

	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// A narrator plays the game in words.
type narrator struct {
	view   *view
	rules  *rules
	teller teller

	told struct {
		board           layout.Board
		hints, shuffles int
		thinking, over  bool
	}
}

func (v *view) NewNarrator() game.Narrator {
	n := &narrator{view: v, rules: v.rules, teller: teller{&v.rules.board, v.picker.names}}
	n.remember()
	return n
}

func (n *narrator) remember() {
	r := n.rules
	n.told.board, n.told.hints, n.told.shuffles = r.board, r.hints, r.shuffles
	n.told.thinking, n.told.over = n.view.picker.search != nil, !r.underWay()
}

func (n *narrator) Commands() []game.Command {
	commands := []game.Command{
		{Name: movePair, Args: "H5 A5", Help: "Removes two free tiles that match. The two places alone will do.", Do: n.pair},
		{Name: "free", Short: "f", Help: "Lists the free tiles, those that are alike first.", Do: n.free},
		{Name: "where", Short: "w", Args: "TILE", Help: "Finds the tiles in sight with a name, such as 5 dots, north or season.", Do: n.where},
		{Name: "blocks", Short: "b", Args: "H5", Help: "Says what blocks a tile, and what it blocks.", Do: n.blocks},
		{Name: "row", Args: "N", Help: "Reads the top tiles of a row.", Do: n.row},
		{Name: string(moveHint), Help: "Names a match. The game is then not ranked.", Do: n.assistant(doHint, moveHint)},
		{Name: "safe", Help: "Names a match that can still win, or says when you last could.", Do: n.assistant(doSafeHint, moveHint)},
		{Name: "yes", Short: "y", Help: "Removes the pair that a hint named.", Do: n.accept},
		{Name: string(moveUndo), Help: "Puts the last pair back. The game is then not ranked.", Do: n.assistant(doUndo, moveUndo)},
		{Name: string(moveRedo), Help: "Removes that pair again.", Do: n.assistant(doRedo, moveRedo)},
		{Name: string(moveShuffle), Help: "Deals the tiles that are left again, except on the turtle. It counts as a hint.", Do: n.assistant(doShuffle, moveShuffle)},
	}
	return append(commands, game.Command{Args: "H5", Help: "A place alone says which tile is there.", Do: n.places})
}

// find returns the top tile of a stack.
func (n *narrator) find(stack string) (layout.Place, error) {
	board := &n.rules.board
	column, row, ok := board.ParseStack(stack)
	if !ok {
		return nowhere, errors.New(game.Quote(stack) + " is not a place. " + n.teller.extent())
	}
	place, ok := board.Top(column, row)
	if !ok {
		return nowhere, errors.New("there is no tile at " + columnLabel(column) + rowLabel(row) + ". Type free for the tiles that you can take")
	}
	return place, nil
}

// places takes a line that begins with a place.
func (n *narrator) places(turn game.Turn, words []string) (string, error) {
	if !strings.ContainsAny(words[0], "0123456789") {
		return "", game.ErrUsage
	}
	if len(words) == 1 {
		return n.blocks(turn, words)
	}
	if len(words) > 2 {
		return "", errors.New("name two places, such as H5 A5")
	}
	return n.pair(turn, words)
}

func (n *narrator) pair(turn game.Turn, args []string) (string, error) {
	if len(args) != 2 {
		return "", game.ErrUsage
	}
	var first, second int
	if game.Numbers(args, &first, &second) == nil && !n.rules.onTurtle() { // as a record has it
		pair, err := n.rules.readPair(game.NewMove(movePair, first, second))
		if err != nil {
			return "", err
		}
		if !n.rules.board.Removable(pair) {
			return "", errors.New("those are not two free tiles that match. Type free for the tiles that you can take")
		}
		return "", n.remove(turn, pair)
	}
	var pair layout.Pair
	for i, stack := range args {
		place, err := n.find(stack)
		if err != nil {
			return "", err
		}
		if !n.rules.board.Free(place) {
			return "", errors.New(n.teller.standing(place) + " Type free for the tiles that you can take")
		}
		pair[i] = place
	}
	switch {
	case pair[0] == pair[1]:
		return "", errors.New("that is one tile twice. Name two different places")
	case !n.rules.board.Removable(pair):
		return "", errors.New("the " + n.teller.tile(pair[0]) + " does not match the " + n.teller.tile(pair[1]) + ". Type free for the tiles that do")
	}
	return "", n.remove(turn, pair)
}

// playable reports whether the view may make moves. If not, [game.Turn.Play] says why.
func (n *narrator) playable() bool { return n.rules.underWay() && !n.view.host.Mode().Watched() }

func (n *narrator) remove(turn game.Turn, pair layout.Pair) error {
	if !n.playable() {
		_, err := turn.Play(pairMove(n.rules.board.Layout, pair))
		return err
	}
	n.view.picker.remove(pair)
	return nil
}

func (n *narrator) accept(turn game.Turn, args []string) (string, error) {
	if len(args) > 0 {
		return "", game.ErrUsage
	}
	if n.view.picker.hinted == noPair {
		return "", errors.New("no hint is waiting. Type hint for one")
	}
	return "", n.remove(turn, n.view.picker.hinted)
}

// assistant returns a command that a tournament forbids, and that the view carries out.
func (n *narrator) assistant(c command, move game.Move) func(game.Turn, []string) (string, error) {
	return func(turn game.Turn, args []string) (string, error) {
		v, r := n.view, n.rules
		switch {
		case len(args) > 0:
			return "", game.ErrUsage
		case !n.playable():
			_, err := turn.Play(move)
			return "", err
		case r.tournament:
			return "", errors.New("that is not allowed in a tournament")
		case v.ui.dialogs.racing() && c != doUndo && c != doRedo:
			return "", errors.New("that is not allowed in a race")
		case c == doUndo && r.taken == 0, c == doRedo && r.taken == len(r.history):
			return "", errors.New("there is nothing to " + string(move))
		case c == doShuffle && r.onTurtle():
			return "", errors.New("the turtle's boards are never shuffled. Try undo")
		case c != doRedo && v.warning.needed():
			v.host.Open(game.Confirm("Give up your rank?", "A game with a hint, a shuffle or an undo is not ranked.", func() { v.assist(c) }))
			return "", nil
		}
		shuffles := r.shuffles
		v.assist(c)
		if c == doShuffle && r.shuffles == shuffles {
			return "", errors.New("no shuffle can clear this shape. Try undo")
		}
		turn.Said() // which lets the view begin its search
		return "", nil
	}
}

func (n *narrator) free(_ game.Turn, args []string) (string, error) {
	if len(args) > 0 {
		return "", game.ErrUsage
	}
	return n.teller.free(), nil
}

func (n *narrator) where(_ game.Turn, args []string) (string, error) {
	if len(args) == 0 {
		return "", game.ErrUsage
	}
	if place, err := n.find(args[0]); err == nil && n.teller.inSight(place) {
		args = strings.Split(n.teller.names.name(place), " ")
	}
	found := n.teller.where(args)
	if found == "" {
		return "", errors.New("no tile in sight is called " + game.Quote(strings.Join(args, " ")) + ". Try a name such as 5 dots, north, red dragon or season")
	}
	return found, nil
}

func (n *narrator) blocks(_ game.Turn, args []string) (string, error) {
	if len(args) != 1 {
		return "", game.ErrUsage
	}
	place, err := n.find(args[0])
	if err != nil {
		return "", err
	}
	return n.teller.standing(place) + " " + n.teller.blocked(place), nil
}

func (n *narrator) row(_ game.Turn, args []string) (string, error) {
	var row int
	if err := game.Numbers(args, &row); err != nil {
		return "", err
	}
	if row < 1 || row > len(n.rules.board.RowTops) {
		return "", errors.New("there is no such row. " + n.teller.extent())
	}
	return "Row " + strconv.Itoa(row) + ": " + n.teller.row(row-1), nil
}

func (n *narrator) Look() string {
	status := &n.view.status
	status.update()
	text := status.board + ": " + status.left + ". " + n.teller.extent()
	switch {
	case !n.rules.underWay():
		return text
	case n.rules.AtDeadEnd():
		return text + " " + n.waysOut()
	case n.rules.moves == 0:
		return text + " Type free for the tiles that you can take, and then two places to remove them."
	}
	return text + " Time " + status.clock + "."
}

func (n *narrator) waysOut() string {
	switch {
	case n.rules.tournament:
		return stuckNote.text + " Type resign to finish."
	case n.rules.onTurtle() || n.view.ui.dialogs.racing():
		return stuckNote.text + " Type undo, or menu."
	}
	return stuckNote.text + " Type undo, shuffle or menu."
}

func (n *narrator) Changes() string {
	r, told := n.rules, n.told
	n.remember()
	text := ""
	switch {
	case r.shuffles != told.shuffles:
		return "Shuffled. This board can be won. Type free for the tiles."
	case r.board.Tiles != told.board.Tiles:
		text = n.teller.changes(&told.board) + " " + strconv.Itoa(r.Score()) + " tiles left."
		if r.underWay() && r.AtDeadEnd() {
			text += " " + n.waysOut()
		}
	case n.playable() && (r.hints != told.hints || told.thinking && !n.told.thinking):
		text = n.advice()
	}
	if n.told.over && !told.over {
		text += " " + n.view.notes.ending.text
	}
	return text
}

// advice tells the hint that the view shows.
func (n *narrator) advice() string {
	switch v := n.view; {
	case v.picker.search != nil:
		return "Thinking."
	case v.picker.hinted != noPair:
		return "Hint: " + n.teller.group(v.picker.hinted[:]) + ". Type yes to remove them."
	case v.notes.latest.text != "":
		return v.notes.latest.text
	case n.rules.AtDeadEnd():
		return n.waysOut()
	}
	return ""
}

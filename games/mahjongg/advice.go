package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/layout"
	"arcade/internal/game"
)

// An adviser gives hints, and finds out whether a game can still be won. Each
// question counts as a hint.
type adviser struct {
	host   game.Host
	rules  *rules
	notes  *notes
	picker *picker
	cursor *cursor
	camera *camera

	asked    command // what the search is for
	rewindTo int     // the last move after which the game could be won
}

// hint shows the next of the free pairs or, after a pick, of its partners.
func (a *adviser) hint() {
	if !a.host.Play(moveHint) {
		return
	}
	first := a.picker.picked[0]
	a.notes.clear()
	var pairs []layout.Pair
	for _, pair := range a.rules.board.AppendPairs(nil) {
		if pair[1] == first {
			pair = layout.Pair{first, pair[0]}
		}
		if first == nowhere || pair[0] == first {
			pairs = append(pairs, pair)
		}
	}
	if pairs == nil {
		a.picker.drop()
		if first == nowhere {
			a.host.Say(stuckNote.text)
		} else {
			a.notes.refuse("No free tile matches " + a.picker.names.describe(first) + ".")
		}
		return
	}
	index := a.picker.hintsShown % len(pairs)
	a.picker.search, a.picker.hintsShown = nil, a.picker.hintsShown+1
	if first != nowhere {
		a.picker.picked = pairs[index]
	}
	if len(pairs) == 1 {
		a.suggest(pairs[0], "The only match")
	} else {
		a.suggest(pairs[index], "Match "+strconv.Itoa(index+1)+" of "+strconv.Itoa(len(pairs)))
	}
}

// suggest always has three buttons, as a pair's question does, so that Yes never lies where No did.
func (a *adviser) suggest(pair layout.Pair, what string) {
	a.picker.hinted, a.cursor.steering, a.camera.zoomed = pair, false, false
	a.notes.prompt(what+": "+a.picker.names.both(pair)+". Remove them?", choice{"Yes", sayYes}, choice{"No", sayNo}, choice{"Other", doHint})
	a.notes.onTouch(what + ": the two that are lit. Remove them?")
}

// ask starts the search that doSafeHint and doCanWin need.
func (a *adviser) ask(question command) {
	if a.host.Play(moveHint) {
		a.picker.drop()
		a.picker.search, a.asked = newWinnableSearch(a.rules), question
		a.notes.show("Thinking...")
	}
}

// update does a slice of any search.
func (a *adviser) update(pace *game.Pace) {
	switch search := a.picker.search; {
	case search == nil:
	case search.work():
		a.picker.search = nil
		a.answer(search)
	default:
		pace.After(sliceWait)
	}
}

func (a *adviser) answer(w *winnableSearch) {
	back := choice{"Go back", doRewind}
	a.rewindTo = w.good
	switch {
	case w.winnable() && a.asked == doSafeHint:
		a.suggest(w.solution[0], "Safe")
	case w.winnable():
		a.notes.prompt("Yes, you can still win.", choice{"Show me", doSafeHint})
	case !w.lost():
		a.notes.prompt("Not sure: this one is too hard to work out here.")
	case w.bad == 0:
		a.notes.prompt("This board could never be won. It is not your fault.", choice{"Next", doNext})
	case w.good < 0:
		a.notes.prompt("You cannot win from here. Not sure when you last could.")
	case !w.exact():
		a.notes.prompt("You cannot win now. You could "+when(w.good)+", and perhaps later.", back)
	default:
		a.notes.prompt("You cannot win from here. You last could "+when(w.good)+".", back)
	}
}

// shuffle deals the tiles that are left again, or says why not.
func (a *adviser) shuffle() {
	a.picker.drop()
	switch {
	case a.rules.onTurtle():
		a.notes.refuse("The turtle's boards are never shuffled.")
	case !a.host.Play(moveShuffle):
		a.notes.prompt("No shuffle can clear this shape.", choice{"Undo", doUndo}, choice{"New", doNew})
	}
}

// rewind goes back to the position that the last answer named.
func (a *adviser) rewind() {
	for a.rules.taken > a.rewindTo && a.host.Play(moveUndo) {
	}
}

func when(moves int) string {
	if moves == 0 {
		return "at the start"
	}
	return "after move " + strconv.Itoa(moves)
}

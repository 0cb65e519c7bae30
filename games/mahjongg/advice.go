package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// assist carries out one of the commands that a tournament forbids.
func (v *view) assist(c command) {
	switch c {
	case doSave:
		v.save()
	case doUndo:
		if v.drop(); !v.host.Play(moveUndo) {
			v.announce("There is nothing to undo.")
		}
	case doRedo:
		if v.drop(); !v.host.Play(moveRedo) {
			v.announce("There is nothing to redo.")
		}
	case doRewind:
		for v.taken > v.rewindTo && v.host.Play(moveUndo) {
		}
	case doAdvice:
		if v.shown > 0 {
			v.assist(doHint) // the player has just agreed to hints
			return
		}
		v.offer("Hint", "Each of these counts as a hint, and a game with one is not ranked.",
			choice{"Show a match", doHint}, choice{"Show a match that can still win", doSafeHint}, choice{"Can I still win?", doProspects})
	case doHint:
		if v.host.Play(moveHint) {
			v.hint()
		}
	case doSafeHint, doProspects:
		if v.host.Play(moveHint) {
			v.drop()
			v.inquiry, v.asked = newInquiry(v.rules), c
			v.note, v.noteUntil = note{text: "Thinking..."}, game.Never
		}
	}
}

// hint shows the next of the free pairs or, after a pick, of its partners.
func (v *view) hint() {
	first := v.picked[0]
	var pairs []turtle.Pair
	for _, pair := range v.board.AppendPairs(nil) {
		if pair[1] == first {
			pair = turtle.Pair{first, pair[0]}
		}
		if first == nowhere || pair[0] == first {
			pairs = append(pairs, pair)
		}
	}
	if pairs == nil {
		if v.drop(); first == nowhere {
			v.host.Say(stuckNote.text)
		} else {
			v.refuse("No free tile matches " + v.describe(first) + ".")
		}
		return
	}
	index := v.shown % len(pairs)
	v.inquiry, v.shown = nil, v.shown+1
	if first != nowhere {
		v.picked = pairs[index]
	}
	if len(pairs) == 1 {
		v.suggest(pairs[0], "The only match", choice{})
	} else {
		v.suggest(pairs[index], "Match "+strconv.Itoa(index+1)+" of "+strconv.Itoa(len(pairs)), choice{"More", doHint})
	}
}

func (v *view) suggest(pair turtle.Pair, what string, other choice) {
	v.hinted, v.steering, v.camera.zoomed = pair, false, false
	v.prompt(what+": "+both(pair)+". Remove them?", choice{"Yes", sayYes}, choice{"No", sayNo}, other)
}

// answer gives the result of the inquiry.
func (v *view) answer() {
	q := v.inquiry
	v.inquiry = nil
	back := choice{"Go back", doRewind}
	v.rewindTo = q.good
	switch {
	case q.winnable() && v.asked == doSafeHint:
		v.suggest(q.solution[0], "Safe", choice{})
	case q.winnable():
		v.prompt("Yes, you can still win.", choice{"Show me", doSafeHint})
	case !q.lost():
		v.prompt("Not sure: this one is too hard to work out here.")
	case q.bad == 0:
		v.prompt("This board could never be won. It is not your fault.", choice{"Next", doNext})
	case q.good < 0:
		v.prompt("You cannot win from here. Not sure when you last could.")
	case !q.exact():
		v.prompt("You cannot win now. You could "+when(q.good)+", and perhaps later.", back)
	default:
		v.prompt("You cannot win from here. You last could "+when(q.good)+".", back)
	}
}

func when(moves int) string {
	if moves == 0 {
		return "at the start"
	}
	return "after move " + strconv.Itoa(moves)
}

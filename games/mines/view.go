package mines

import (
	"slices"
	"strconv"

	"arcade/internal/game"
)

const (
	frameTime    game.Millis = 16
	terminalTime game.Millis = 80 // between frames, where each costs bandwidth
	finaleTime   game.Millis = 2400
	lingerTime   game.Millis = 1200 // on the final display, before the top scores cover it

	demoSpin = 9 // degrees a second
)

// A view is one player's window on a game: all that is not in the record.
type view struct {
	*rules
	host game.Host

	camera  camera
	handled bool // the viewer has touched it, so it no longer turns by itself in a demo
	ranged  box  // the part of the grid on show
	cursor  cell
	// The mouse's place. While it is what was used last, the cell under it has
	// the focus, and otherwise the cursor has.
	mouse   point
	mousing bool
	pointed cell
	pinned  cell // the letter that was last chosen, whose neighbours are drawn in front
	tool    int  // an index into tools

	finished []bool // each letter that has nothing more to tell

	adviser *adviser
	hint    *hint
	roles   []role  // each cell's part in the hint
	unhint  framing // to go back to after it

	helping   bool // the help screen is showing
	reviewing bool // the game is over, and the last position is showing
	digits    bool
	message   string
	prompt    string // shown when there is no message
	keyList   [][2]string
	limitKeys [6]string

	clock     game.Millis // at the last Update
	endedAt   game.Millis // when the finale began
	holdUntil game.Millis
	seen      struct {
		phase          game.Phase
		moves, cleared int
		dealt          bool
	}

	scene  scene
	sheet  sheet
	layers layers
}

func newView(r *rules, host game.Host) *view {
	v := &view{
		rules: r, host: host, camera: newCamera(r.whole), ranged: r.whole,
		cursor: r.lastCell, pointed: noCell, pinned: noCell, finished: make([]bool, r.cells),
		clock: host.Clock(), endedAt: -game.Never,
	}
	if v.cursor == noCell {
		v.cursor = r.cell(spot{r.size[xAxis] / 2, r.size[yAxis] / 2, 0})
	}
	v.seen.moves, v.seen.cleared, v.seen.dealt = r.moves, r.cleared, r.dealt
	v.findFinished()
	v.digits = host.Preferences()[countsPreference.Name] == asDigits
	switch {
	case v.over():
		v.message = v.verdict()
	case r.lastMove == moveHint:
		v.showHint()
		v.camera.framing = v.camera.goal
	case r.dealt:
		v.message = v.warning()
	}
	return v
}

func (v *view) over() bool { return v.outcome != game.Playing }

// finale returns how far the winning or losing animation has run, from 0 to 1,
// and whether it is running.
func (v *view) finale() (float64, bool) {
	elapsed := v.clock - v.endedAt
	return float64(elapsed) / float64(finaleTime), elapsed < finaleTime
}

// revealing reports whether the final display is showing.
func (v *view) revealing() bool {
	_, running := v.finale()
	return v.over() && !running && !v.reviewing
}

// focus returns the cell that the read-outs describe, or noCell.
func (v *view) focus() cell {
	if v.mousing {
		return v.pointed
	}
	return v.cursor
}

func (v *view) Update(pace *game.Pace) {
	surface, phase := v.host.Surface(), v.host.Phase()
	elapsed := min(v.host.Clock()-v.clock, 3*frameTime) // the first frame of a movement may follow a long rest
	v.clock = v.host.Clock()
	if digits := v.host.Preferences()[countsPreference.Name] == asDigits; digits != v.digits {
		if v.digits = digits; v.hint != nil {
			v.message = v.hint.explain(v.rules, digits)
		}
	}
	if v.moves != v.seen.moves {
		v.noticeMove()
	}
	v.pin()
	if phase != v.seen.phase {
		if phase == game.Over && v.seen.phase != "" {
			v.beginFinale(surface)
		}
		v.seen.phase = phase
		v.listKeys()
	}

	pace.HoldUntil(v.holdUntil)
	if phase == game.InPlay && !v.dealt && !v.host.Mode().Watched() {
		pace.Hold() // the timer waits for the first uncover, since there is no board before it
	}
	_, animating := v.finale()
	switch moving := v.moveCamera(elapsed, surface); {
	case animating && surface.Terminal:
		pace.After(terminalTime)
	case animating || moving:
		pace.After(frameTime)
	case phase == game.InPlay && !pace.Held():
		pace.After(1000 - v.host.Now()%1000)
	}
}

// moveCamera reports whether the camera is still moving.
func (v *view) moveCamera(elapsed game.Millis, surface game.Surface) (moving bool) {
	if surface.Terminal || surface.Calm {
		v.camera.framing = v.camera.goal
	}
	if surface.Terminal {
		return false
	}
	seconds := float64(elapsed) / 1000
	for _, turn := range turns {
		if v.host.Held(turn.name) {
			v.camera.turn(turn.axis, float64(turn.by)*seconds)
			moving = true
		}
	}
	if v.host.Mode().Watched() && !v.handled && !surface.Calm {
		v.camera.turn(yAxis, demoSpin*seconds)
		moving = true
	}
	return v.camera.glide(elapsed) || moving
}

// noticeMove follows a move, whoever made it.
func (v *view) noticeMove() {
	opened, justDealt := v.cleared-v.seen.cleared, v.dealt && !v.seen.dealt
	v.seen.moves, v.seen.cleared, v.seen.dealt = v.moves, v.cleared, v.dealt
	v.dropHint()
	if v.lastMove == moveHint {
		v.showHint()
		v.host.Say(v.message)
		return
	}
	v.cursor = v.lastCell
	v.findFinished()
	if v.over() {
		return
	}
	said := v.describe(v.cursor)
	if opened > 1 || opened > 0 && v.lastMove == moveClearAround {
		said += " " + game.Count(opened, "cell", "cells") + " uncovered."
	} else if v.lastMove == moveFlag || v.lastMove == moveFlagAround {
		said += " " + game.Count(v.flagsLeft, "flag", "flags") + " left."
	}
	v.host.Say(said)
	if justDealt {
		v.tell(v.warning())
	} else if v.cleared == int(v.cells)-v.mines && opened > 0 {
		v.tell("Only mines are left. Flag them all to win.")
	}
}

func (v *view) findFinished() {
	for c := range v.cells {
		v.finished[c] = v.canClearAround(c) && v.canFlagAround(c)
	}
}

// pin keeps a letter's neighbours within reach for as long as the cursor is on
// it or on one of them. A mouse pins a letter only by clicking on it.
func (v *view) pin() {
	switch {
	case v.hint != nil || v.over():
		v.pinned = noCell
	case v.isLettered(v.cursor) && !v.mousing:
		v.pinned = v.cursor
	case v.pinned != noCell && v.spot(v.pinned).distance(v.spot(v.cursor)) > 1:
		v.pinned = noCell
	}
}

// warning is for a board that was to be fair, and is not.
func (v *view) warning() string {
	if v.fair || v.classic {
		return ""
	}
	return "No fair deal was found: this board may need a guess."
}

// tell shows a sentence until the next move, and says it.
func (v *view) tell(sentence string) {
	if v.message = sentence; sentence != "" {
		v.host.Say(sentence)
	}
}

var stateNames = [...]string{covered: "covered", flagged: "flagged", queried: "queried", uncovered: "empty"}

func (v *view) describe(c cell) string {
	what := stateNames[v.states[c]]
	if v.isLettered(c) {
		what = game.Count(int(v.counts[c]), "mine", "mines") + " beside it"
	}
	return v.spot(c).String() + ": " + what + "."
}

func (v *view) beginFinale(surface game.Surface) {
	v.dropHint()
	v.helping = false
	v.setRange(v.whole)
	v.holdUntil = v.clock + lingerTime
	if resigned := v.blast == noCell && v.flagsLeft > 0; !resigned && !surface.Calm {
		v.endedAt = v.clock
		v.holdUntil += finaleTime
	}
	if v.outcome == game.Lost {
		v.host.Ring()
	}
	v.tell(v.verdict())
}

func (v *view) verdict() string {
	switch {
	case v.outcome == game.Won:
		return "You win: every mine flagged in " + v.host.Now().String() + "."
	case v.blast != noCell:
		return "You lose: " + v.spot(v.blast).String() + " was a mine."
	case v.flagsLeft == 0:
		return "You lose: " + game.Count(v.mines-v.rightFlags, "flag is", "flags are") + " wrong."
	}
	return "Game over, with " + strconv.Itoa(v.rightFlags) + " of " + strconv.Itoa(v.mines) + " flagged."
}

// A role is a cell's part in a hint.
type role uint8

const (
	bystander role = iota
	involved       // is counted by a clue
	shared         // by both of two
	proved         // is a mine beside one
	witness        // is a clue
	subject
)

// showHint works the advice out, and singles out the cells of its proof.
func (v *view) showHint() {
	if mode := v.host.Mode(); (mode == game.ModeAttract || mode == game.ModeDemo) && v.cells > leisurelyCells {
		return // at the autoplayer's pace they would only flicker
	}
	if v.adviser == nil {
		v.adviser, v.roles = newAdviser(v.rules), make([]role, v.cells)
	}
	h := v.adviser.advise()
	if h == nil {
		v.message = "No proof was found. You may have to guess."
		if v.adviser.exhaustive {
			v.message = "No cell is certain. You will have to guess."
		}
		return
	}
	v.hint, v.message, v.unhint = h, h.explain(v.rules, v.digits), v.camera.goal
	v.cursor, v.mousing, v.helping = h.cell, false, false

	clear(v.roles)
	proof := box{v.spot(h.cell), v.spot(h.cell)}
	for _, c := range h.clues {
		for _, n := range v.around[c] {
			switch {
			case v.states[n] == uncovered:
				continue
			case slices.Contains(h.proved, n):
				v.roles[n] = proved
			case v.roles[n] != bystander && h.reason == byTwoClues:
				v.roles[n] = shared
			default:
				v.roles[n] = involved
			}
			proof = proof.including(v.spot(n))
		}
		v.roles[c], proof = witness, proof.including(v.spot(c))
	}
	v.roles[h.cell] = subject
	if !v.host.Mode().Watched() {
		const roomySpan = 6
		v.camera.goal = framingOf(proof)
		v.camera.goal.span = max(v.camera.goal.span, min(v.unhint.span, roomySpan))
	}
}

// dropHint takes away the hint and the message, and goes back to the range.
func (v *view) dropHint() {
	if v.hint != nil {
		v.hint, v.camera.goal = nil, v.unhint
		v.setCursor(v.spot(v.cursor))
	}
	v.message = ""
}

// shown returns the part of the grid that is drawn. A proof may lie anywhere.
func (v *view) shown() box {
	if v.hint != nil {
		return v.whole
	}
	return v.ranged
}

func (v *view) setRange(b box) {
	v.ranged, v.camera.goal = b, framingOf(b)
	v.cursor = v.cell(b.nearest(v.spot(v.cursor)))
}

// setCursor moves the cursor. The range and the camera follow, if it would leave them.
func (v *view) setCursor(at spot) {
	at = v.whole.nearest(at)
	v.cursor = v.cell(at)
	if b := v.ranged; !v.shown().contains(at) {
		for axis, inside := range b.nearest(at) {
			b.low[axis] += at[axis] - inside
			b.high[axis] += at[axis] - inside
		}
		v.setRange(b)
	}
	goal := &v.camera.goal
	way := at.vector().plus(goal.centre, -1)
	if far, reach := way.length(), goal.span/2-0.4; far > reach {
		goal.centre = goal.centre.plus(way, 1-reach/far)
	}
}

package mines

import "arcade/internal/game"

// A display is what one player has on show: all that is not in the record. The
// controller changes it, and both renderers draw it.
type display struct {
	rules *rules
	host  game.Host

	viewport viewport
	focus    focus
	advice   advice
	finale   finale
	keys     keyHelp

	finished  []bool // each letter that has nothing more to tell
	helping   bool   // the help screen is showing
	reviewing bool   // the game is over, and the last position is showing
	digits    bool
	original  bool // the look
	swapped   bool // the solid grid shows alone, or in the original look the layers show too
	message   string
}

func newDisplay(r *rules, host game.Host) *display {
	d := &display{
		rules: r, host: host, viewport: newViewport(r.whole), finale: newFinale(host.Clock()),
		focus: focus{cursor: r.lastCell, pointed: noCell, pinned: noCell}, finished: make([]bool, r.cells),
	}
	if d.focus.cursor == noCell {
		d.focus.cursor = r.cell(spot{r.size[xAxis] / 2, r.size[yAxis] / 2, 0})
	}
	d.findFinished()
	d.followPreferences()
	switch {
	case r.over():
		d.message = verdict(r, host.Now())
	case r.lastMove == moveHint:
		d.showHint()
		d.viewport.camera.framing = d.viewport.camera.goal
	case r.dealt:
		d.message = fairnessWarning(r)
	}
	return d
}

// asOriginal reports whether the player wants the original's rituals, as well as its look.
func (d *display) asOriginal() bool { return d.host.Preferences().On(game.Original.Name) }

func (d *display) followPreferences() {
	d.original = d.asOriginal() || d.host.Preferences()[lookPreference.Name] == originalLook
	if digits := d.host.Preferences()[countsPreference.Name] == asDigits && !d.original; digits != d.digits {
		d.digits = digits
		if d.advice.hint != nil {
			d.message = d.advice.hint.explain(d.rules, digits)
		}
	}
}

// revealing reports whether the final display is showing.
func (d *display) revealing() bool {
	_, running := d.finale.progress()
	return d.rules.over() && !running && !d.reviewing
}

func (d *display) findFinished() {
	for c := range d.rules.cells {
		d.finished[c] = d.rules.canClearAround(c) && d.rules.canFlagAround(c)
	}
}

// tell shows a sentence until the next move, and says it.
func (d *display) tell(sentence string) {
	d.message = sentence
	if sentence != "" {
		d.host.Say(sentence)
	}
}

// showHint works the advice out, and puts the cursor and the camera on it.
func (d *display) showHint() {
	mode := d.host.Mode()
	if (mode == game.ModeAttract || mode == game.ModeDemo) && d.rules.cells > leisurelyCells {
		return // at the autoplayer's pace they would only flicker
	}
	if !d.advice.find(d.rules) {
		d.message = d.advice.whyNone()
		return
	}
	d.showProof(d.advice.hint)
}

// showProof lights the counts of a hint, and puts the cursor and the camera on it.
func (d *display) showProof(h *hint) {
	d.advice.hint = h
	d.message, d.helping = h.explain(d.rules, d.digits), false
	d.focus.cursor, d.focus.mousing = d.advice.hint.cell, false
	proof := d.advice.assignRoles(d.rules)
	d.viewport.beginProof()
	if !d.host.Mode().Watched() {
		d.viewport.closeInOn(proof)
	}
}

// dropHint takes away the hint and the message, and goes back to the range.
func (d *display) dropHint() {
	if d.advice.hint != nil {
		d.advice.hint = nil
		d.viewport.endProof()
		d.viewport.follow(d.rules.spot(d.focus.cursor))
	}
	d.message = ""
}

// dropHintInPlay leaves the verdict of a finished game standing.
func (d *display) dropHintInPlay() {
	if !d.rules.over() {
		d.dropHint()
	}
}

// setRange changes the range, and keeps the cursor in it.
func (d *display) setRange(b box) {
	d.viewport.setRange(b)
	d.focus.cursor = d.rules.cell(b.nearest(d.rules.spot(d.focus.cursor)))
}

// setCursor moves the cursor. The range and the camera follow, if it would leave them.
func (d *display) setCursor(at spot) {
	at = d.rules.whole.nearest(at)
	d.focus.cursor = d.rules.cell(at)
	d.viewport.follow(at)
}

// layered reports whether a browser shows the layers flat.
func (d *display) layered() bool { return d.original == d.swapped }

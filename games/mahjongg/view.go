package mahjongg

import (
	"slices"
	"strconv"

	"arcade/games/mahjongg/profile"
	"arcade/internal/game"
	"arcade/internal/screen"
)

// A view turns the player's input into commands for its parts, and keeps those
// up with the rules. The parts make up a [scene], which either renderer shows.
type view struct {
	host  game.StorageHost
	rules *rules
	ui    *sharedUI

	notes     notes
	warning   warning
	cursor    cursor
	line      commandLine
	picker    picker
	adviser   adviser
	animation animation
	status    status
	camera    camera

	canvas     canvasRenderer
	terminal   terminalRenderer
	projection projection // of the last frame, whichever renderer made it

	seen struct {
		position position
		outcome  game.Outcome
		timeUp   bool
	}
}

// A position tells apart any two that can follow each other in one game.
type position struct{ taken, moves, shuffles int }

func newView(r *rules, host game.StorageHost) *view {
	v := &view{host: host, rules: r, ui: newSharedUI(host, r)}
	v.notes = notes{host: host, rules: r}
	v.warning = warning{host: host, notes: &v.notes}
	v.cursor = cursor{board: &r.board, projection: &v.projection, place: nowhere}
	v.picker = picker{host: host, rules: r, notes: &v.notes, names: tileNames{host, r, &v.ui.tiles}, selection: noSelection}
	v.adviser = adviser{host: host, rules: r, notes: &v.notes, picker: &v.picker, cursor: &v.cursor, camera: &v.camera}
	v.animation = animation{host: host, fading: noPair}
	v.status = status{host: host, rules: r}
	s := &scene{host, r, &v.picker.selection, &v.cursor, &v.line, &v.notes, &v.animation, &v.status}
	v.canvas = canvasRenderer{scene: s, ui: v.ui, camera: &v.camera, projection: &v.projection}
	v.terminal = terminalRenderer{scene: s, ui: v.ui, camera: &v.camera, projection: &v.projection}
	v.projection.layout, v.camera.followed = r.board.Layout, nowhere

	v.seen.position, v.seen.outcome, v.seen.timeUp = position{r.taken, r.moves, r.shuffles}, game.Playing, r.timeUp
	v.notes.checkStuck()
	if p, err := profile.Parse(host.Load(game.Profile)); err == nil && r.onTurtle() && !host.Mode().Watched() {
		v.status.mark = [...]string{profile.Played: "*", profile.Won: " WON"}[p.Mark(r.number)]
		if host.Mode().Own() {
			v.status.entrant = screen.Compose(entrant(p, r))
		}
	}
	v.status.update()
	host.Say(v.status.board + ", " + v.status.left + ".")
	if r.moves == 0 && r.underWay() && !r.tournament && toldWinnable(host, r) && host.Mark().Counts() {
		v.notes.show("You skip boards that cannot be won, so this game will not be ranked.")
	}
	return v
}

func (v *view) Draw(g *screen.Grid, surface game.Surface) {
	if !v.ui.drawCover(g, surface) {
		v.terminal.draw(g, surface)
	}
}

func (v *view) Paint(c *screen.Canvas, surface game.Surface) {
	if !v.ui.paintCover(c, surface) {
		v.canvas.paint(c, surface)
	}
}

func (v *view) Menu() ([]game.Table, []game.Button) {
	if v.ui.dialogs.racing() {
		return nil, menu(v.do, redoChoice, pairsChoice)
	}
	if v.host.Surface().Words { // the list of layouts is a picture
		return nil, menu(v.do, choice{"This board", doBoardMenu}, extrasChoice)
	}
	return nil, menu(v.do, layoutsChoice, choice{"This board", doBoardMenu}, extrasChoice)
}

func (v *view) Input(in game.Input) {
	if v.ui.intercept(in) {
		return
	}
	if in.Skips() {
		if v.animation.celebrating() {
			v.animation.skipVictory()
			return
		}
		v.notes.dismiss()
	}
	switch in.Event {
	case game.Press:
		v.do(in.Action)
	case game.Repeat:
		if in.Action != v.warning.pending() { // a key that is still held has answered nothing
			v.do(in.Action)
		}
	case game.Type:
		v.typeKey(game.Key(game.Lower(string(in.Key))))
	case game.Click, game.Dwell: // a slow tap is still a tap
		v.click(in)
	case game.Hover:
		v.cursor.point(v.projection.placeAt(&v.rules.board, in))
	case game.Drag:
		v.camera.pan(-in.DX, -in.DY)
	case game.Zoom:
		if v.host.Surface().Terminal {
			v.camera.pan(0, wheelWay(in)*v.projection.pitchY)
		} else {
			v.camera.pinch(in, v.projection.window)
		}
	}
}

func (v *view) click(in game.Input) {
	place := v.projection.placeAt(&v.rules.board, in)
	switch c := v.ui.panel.commandAt(in); {
	case c == doUndo && in.Button == game.Right:
		v.do(doRedo)
	case c != "":
		v.do(c)
	case !v.rules.underWay():
	case in.Button == game.Right:
		v.do(doHint)
	case place == nowhere:
		v.picker.drop()
	case in.Finger:
		v.cursor.point(nowhere)
		v.picker.tap(place)
	default:
		v.cursor.point(place)
		v.picker.pick(place)
	}
}

func (v *view) typeKey(key game.Key) {
	switch {
	case !v.rules.underWay(): // Enter would begin a new game, so letters work at once
		v.do(commandFor(key))
	case key == "y" && v.line.text == "":
		v.do(sayYes)
	case key == "n" && v.line.text == "" && (v.picker.confirming() || v.warning.pending() != ""):
		v.do(sayNo)
	case scrollKeys[key] != "":
		v.do(scrollKeys[key])
	case key == "enter":
		v.submit(v.line.take())
	case key == "backspace":
		v.line.backspace()
	case v.line.add(key, v.rules.board.Layout):
		v.cursor.steering = false
	}
}

// submit carries out a line that was typed.
func (v *view) submit(line string) {
	switch c := commandFor(game.Key(game.Lower(line))); {
	case line == "" && v.warning.pending() != "":
		v.do(sayYes)
	case line == "" && (v.cursor.steering || v.picker.confirming() || v.picker.offering()):
		v.do(doPick)
	case line == "" || line == "N" && v.picker.offering(): // there, N alone might have begun N5
		v.picker.drop()
	case c != "":
		v.do(c)
	default:
		if place, ok := v.picker.find(line); ok {
			v.cursor.hide()
			v.picker.pick(place)
		}
	}
}

// notForRaces are the commands that give advice, keep a position or leave the board.
var notForRaces = []command{doHint, doSafeHint, doCanWin, doAdvice, doSave, doRestore, doNew, doNext, doAgain, doTournament, doShuffle, doLayouts}

// do carries out a command.
func (v *view) do(c command) {
	if v.ui.dialogs.racing() && slices.Contains(notForRaces, c) {
		v.notes.refuse(notInRace)
		return
	}
	switch c {
	case doNew:
		offer(v.host, v.do, "Another board", "", nextChoice, againChoice, layoutsChoice)
	case doNext:
		next := v.rules.number + 1
		if v.rules.onTurtle() {
			next = boardFrom(next, v.host.Preferences())
		}
		v.ui.dialogs.deal(next)
	case doAgain:
		v.ui.dialogs.deal(v.rules.number)
	case doBoardMenu:
		offer(v.host, v.do, "This board", "", boardChoices(v.rules)...)
	case doPairs:
		v.ui.dialogs.openPairs(v.picker.names)
	case scrollLeft, scrollRight, scrollUp, scrollDown:
		v.camera.page(c, v.projection.window)
	case doZoom:
		v.camera.zoomed = !v.camera.zoomed
	case goLeft, goRight, goUp, goDown, doPick, sayYes, sayNo, sayAlways, doQuit:
		if v.rules.underWay() {
			v.play(c)
		}
	case doUndo, doRedo, doRewind, doHint, doSafeHint, doCanWin, doAdvice, doSave, doShuffle:
		switch {
		case !v.rules.underWay():
			v.notes.refuse("The game is over.")
		case v.rules.tournament:
			v.notes.refuse(notInTournament)
		case c == doUndo && v.rules.taken > 0 && v.warning.holdsBack(c, "Undo"):
		case c == doShuffle && !v.rules.onTurtle() && v.warning.holdsBack(c, "A shuffle"):
		case (c == doHint || c == doSafeHint || c == doCanWin) && v.warning.holdsBack(c, "A hint"):
		default:
			v.assist(c)
		}
	default:
		v.ui.do(c)
	}
}

// play carries out one of the commands that any game in progress allows.
func (v *view) play(c command) {
	if held := v.warning.pending(); held != "" && (c == sayYes || c == sayAlways || c == doPick) {
		if c == sayAlways {
			v.host.Prefer(warnPreference, game.Off)
		}
		v.assist(held)
		return
	}
	switch c {
	case doPick:
		switch {
		case v.picker.confirming() || v.picker.offering() && !v.cursor.steering:
			v.picker.accept()
		case !v.cursor.onFreeTile():
			v.steer(goRight)
		default:
			v.picker.pick(v.cursor.place)
		}
	case sayAlways:
		v.host.Prefer(confirmPreference, game.Off)
		v.picker.accept()
	case sayYes:
		v.picker.accept()
	case sayNo:
		v.picker.drop()
	case doQuit:
		v.host.Open(game.Confirm("End the game", "End this game here?", func() { v.host.Play(game.Resign) }))
	default:
		v.steer(c)
	}
}

func (v *view) steer(direction command) {
	v.cursor.steer(direction)
	if v.picker.confirming() {
		v.picker.drop()
	}
	v.line.text, v.camera.zoomed = "", false
	v.host.Say(v.picker.names.describe(v.cursor.place))
}

// assist carries out one of the commands that a tournament forbids.
func (v *view) assist(c command) {
	switch c {
	case doSave:
		v.ui.dialogs.save(func() { v.notes.announce("Saved. A restored game is not ranked.") })
	case doUndo:
		v.picker.drop()
		if !v.host.Play(moveUndo) {
			v.notes.announce("There is nothing to undo.")
		}
	case doRedo:
		v.picker.drop()
		if !v.host.Play(moveRedo) {
			v.notes.announce("There is nothing to redo.")
		}
	case doShuffle:
		v.adviser.shuffle()
	case doRewind:
		v.adviser.rewind()
	case doAdvice:
		if v.picker.hintsShown > 0 {
			v.adviser.hint() // the player has just agreed to hints
			return
		}
		kinds := []choice{{"Show a match", doHint}, {"Show a match that can still win", doSafeHint}, {"Can I still win?", doCanWin}}
		if !v.rules.onTurtle() {
			kinds = append(kinds, choice{"Shuffle the tiles", doShuffle})
		}
		offer(v.host, v.assist, "Hint", "Each of these counts as a hint, and a game with one is not ranked.", kinds...)
	case doHint:
		v.adviser.hint()
	case doSafeHint, doCanWin:
		v.adviser.ask(c)
	}
}

func (v *view) Update(pace *game.Pace) {
	v.ui.update(pace)
	v.noticeMove()
	v.noticeTimeUp()
	v.noticeEnd()
	v.status.update()
	v.adviser.update(pace)
	v.notes.update(pace)
	v.animation.update(pace)
	if v.host.Phase() == game.InPlay && !v.ui.covered() {
		pace.After(1000 - v.host.Now()%1000) // the clock's next second
	}
}

// noticeMove follows a change of the board, whoever made it.
func (v *view) noticeMove() {
	r, was := v.rules, v.seen.position
	v.seen.position = position{r.taken, r.moves, r.shuffles}
	if v.seen.position == was {
		return
	}
	v.picker.drop()
	left := " " + strconv.Itoa(r.Score()) + " tiles left."
	switch {
	case r.shuffles != was.shuffles:
		v.animation.stopFade()
		v.host.Sound(game.Sound{Cue: shuffleCue})
		v.notes.announce("Shuffled. This board can be won.")
	case r.taken < was.taken:
		v.host.Sound(game.Sound{Cue: pickCue})
		v.animation.stopFade()
		v.notes.announce("Put back " + v.picker.names.both(r.history[r.taken]) + "." + left)
		v.notes.onTouch("Put back a pair." + left)
	default:
		v.host.Sound(game.Sound{Cue: pairCue})
		pair := r.history[r.taken-1]
		v.animation.fade(pair)
		v.host.Say("Removed " + v.picker.names.describe(pair[0]) + " and " + r.board.Name(pair[1]) + "." + left)
	}
	if v.notes.checkStuck() && r.underWay() {
		v.host.Say(stuckNote.text)
	}
	v.cursor.follow()
}

func (v *view) noticeTimeUp() {
	if v.rules.timeUp && !v.seen.timeUp && v.rules.underWay() {
		v.host.Ring()
		v.ui.dialogs.openTimeUp()
	}
	v.seen.timeUp = v.rules.timeUp
}

func (v *view) noticeEnd() {
	r := v.rules
	if r.outcome == v.seen.outcome {
		return
	}
	v.seen.outcome = r.outcome
	v.picker.drop()
	v.cursor.hide()
	v.line.text = ""
	if r.outcome == game.Won {
		v.animation.celebrate()
		v.host.Sound(game.Sound{Cue: winCue})
		v.camera.zoomed = false
	}
	v.notes.announceEnd(v.status.entrant != "")
}

package mahjongg

import (
	"strconv"

	"arcade/games/mahjongg/profile"
	"arcade/games/mahjongg/turtle"
	"arcade/internal/game"
)

// How long the view dwells on things.
const (
	noteTime    game.Millis = 4000
	fadeTime    game.Millis = 260
	victoryTime game.Millis = 5000
	frameTime   game.Millis = 50
)

// nowhere stands for no place.
const nowhere = turtle.Place(turtle.Places)

var noPair = turtle.Pair{nowhere, nowhere}

const notInTournament = "That is not allowed in a tournament."

type view struct {
	desk
	*rules

	// picked is the first pick and, while the pair waits for a yes, the second.
	picked turtle.Pair
	hinted turtle.Pair
	shown  int // how many hints there have been for this position and pick
	cursor turtle.Place
	// steering says that the arrows moved the cursor last, so that Enter picks.
	steering bool
	typed    string

	inquiry  *inquiry
	asked    command // what the inquiry is for
	rewindTo int

	note      note
	noteUntil game.Millis // by the clock
	stuck     bool
	ending    note

	faded                   turtle.Pair // the pair that has just gone
	fadeUntil, victoryUntil game.Millis
	standingsDue            bool

	figures figures
	mark    string // beside the board's number
	entrant string
	camera  camera
	stage   stage

	seen struct {
		position position
		outcome  game.Outcome
		timeUp   bool
	}
}

// A position tells apart any two that can follow each other in one game.
type position struct{ taken, moves int }

func newView(r *rules, host game.Host) *view {
	v := &view{desk: desk{host: host.(game.StorageHost), rules: r}, rules: r, picked: noPair, hinted: noPair, faded: noPair, cursor: nowhere}
	v.seen.position, v.seen.outcome, v.seen.timeUp = position{r.taken, r.moves}, game.Playing, r.timeUp
	v.stuck = r.board.AppendPairs(nil) == nil
	if p, err := profile.Parse(v.host.Load(game.Profile)); err == nil && !host.Mode().Watched() {
		v.mark = [...]string{profile.Played: "*", profile.Won: " WON"}[p.Mark(r.number)]
		v.entrant = entrant(p, r)
	}
	v.count()
	host.Say(v.figures.board + ", " + v.figures.left + ".")
	return v
}

func (v *view) Input(in game.Input) {
	if v.intercept(in) {
		return
	}
	if in.Skips() {
		if now := v.host.Clock(); now < v.victoryUntil {
			if now > v.victoryUntil-victoryTime+1000 { // sooner, it was meant for the last pair
				v.victoryUntil = now
			}
			return
		}
		if v.noteUntil != game.Never {
			v.note = note{}
		}
	}
	switch in.Event {
	case game.Press, game.Repeat:
		v.do(in.Action)
	case game.Type:
		v.typeKey(in.Key)
	case game.Click:
		v.click(in)
	case game.Hover:
		v.cursor, v.steering = v.placeAt(in), false
	case game.Drag:
		v.camera.x, v.camera.y = v.camera.x-in.DX, v.camera.y-in.DY
	case game.Zoom:
		v.camera.pinch(in)
	}
}

func (v *view) click(in game.Input) {
	place := v.placeAt(in)
	switch c := v.panel.commandAt(in, place == nowhere); {
	case c == doUndo && in.Button == game.Right:
		v.do(doRedo)
	case c != "":
		v.do(c)
	case !v.underWay():
	case in.Button == game.Right:
		v.do(doHint)
	case place == nowhere:
		v.drop()
	default:
		if v.cursor, v.steering = place, false; in.Finger {
			v.cursor = nowhere
		}
		v.pick(place)
	}
}

// do carries out a command.
func (v *view) do(c command) {
	switch c {
	case doNew:
		v.offer("New game", "", choice{"Next board", doNext}, choice{"This board again", doAgain})
	case doNext:
		v.deal(boardFrom(v.number+1, v.host.Preferences()))
	case doAgain:
		v.deal(v.number)
	case doFile:
		v.offer("File", "", choice{"Save this game", doSave}, choice{"Restore the saved game", doRestore})
	case doPairs:
		v.openPairs()
	case doZoom:
		v.camera.zoomed = !v.camera.zoomed
	case goLeft, goRight, goUp, goDown, doPick, sayYes, sayNo, sayAlways, doQuit:
		if v.underWay() {
			v.play(c)
		}
	case doUndo, doRedo, doRewind, doHint, doSafeHint, doProspects, doAdvice, doSave:
		switch {
		case !v.underWay():
			v.refuse("The game is over.")
		case v.tournament:
			v.refuse(notInTournament)
		default:
			v.assist(c)
		}
	default:
		v.desk.do(c)
	}
}

func (v *view) play(c command) {
	switch c {
	case doPick:
		switch {
		case v.confirming() || v.offering() && !v.steering:
			v.play(sayYes)
		case v.cursor == nowhere || !v.board.Free(v.cursor):
			v.steer(goRight)
		default:
			v.pick(v.cursor)
		}
	case sayAlways:
		v.host.Prefer(confirmPreference, game.Off)
		v.play(sayYes)
	case sayYes:
		if v.confirming() {
			v.take(v.picked)
		} else if v.hinted != noPair {
			v.take(v.hinted)
		}
	case sayNo:
		v.drop()
	case doQuit:
		v.host.Open(game.Confirm("End the game", "End this game here?", func() { v.host.Play(game.Resign) }))
	default:
		v.steer(c)
	}
}

func (v *view) confirming() bool { return v.picked[1] != nowhere }

// offering reports whether a hint is on show, and waits for a yes.
func (v *view) offering() bool { return v.hinted != noPair && v.picked == noPair }

// drop lets go of any pick, hint and question.
func (v *view) drop() {
	v.picked, v.hinted, v.shown, v.inquiry, v.note = noPair, noPair, 0, nil, note{}
}

func (v *view) pick(place turtle.Place) {
	if v.confirming() {
		if place == v.picked[1] {
			v.take(v.picked)
			return
		}
		if v.drop(); !v.board.Free(place) {
			return
		}
	}
	first := v.picked[0]
	switch pair := (turtle.Pair{first, place}); {
	case v.board.Covered(place):
		v.refuse(v.describe(place) + " is blocked: a tile lies on it.")
	case !v.board.Free(place):
		v.refuse(v.describe(place) + " is blocked on both sides.")
	case place == first:
		v.drop()
		v.host.Say("Dropped.")
	case first == nowhere:
		hinted := v.hinted
		if v.drop(); place == hinted[0] || place == hinted[1] {
			v.hinted = hinted // its partner stays lit
		}
		v.picked[0] = place
		v.prompt(v.describe(place) + " and?")
	case !v.board.Removable(pair):
		v.drop()
		v.refuse(v.describe(first) + " and " + v.describe(place) + " do not match.")
	case v.host.Preferences().On(confirmPreference):
		v.picked, v.hinted = pair, noPair
		v.prompt("Remove "+both(pair)+"?", choice{"Yes", sayYes}, choice{"No", sayNo}, choice{"Always", sayAlways})
	default:
		v.take(pair)
	}
}

func both(pair turtle.Pair) string { return pair[0].String() + " and " + pair[1].String() }

func (v *view) take(pair turtle.Pair) {
	// Knowing that the board can be won is advice like any other. It is counted
	// with the first pair, so that merely looking at a board does not begin a game.
	if v.moves == 0 && v.host.Preferences().On(winnablePreference) {
		v.host.Play(moveHint)
	}
	v.host.Play(pairMove(pair))
}

// announce shows a sentence for a while, and says it.
func (v *view) announce(text string) {
	v.prompt(text)
	v.noteUntil = v.host.Clock() + noteTime
}

// prompt shows a sentence and its choices until something else happens.
func (v *view) prompt(text string, choices ...choice) {
	v.note, v.noteUntil = note{text: text, choices: choices}, game.Never
	v.host.Say(text)
}

func (v *view) refuse(why string) {
	v.announce(why)
	v.note.fault = true
	v.host.Ring()
}

func (v *view) Update(pace *game.Pace) {
	now := v.host.Clock()
	v.refresh()
	v.noticeMove(now)
	v.noticeEnd(now)
	v.count()
	if v.inquiry != nil && v.inquiry.work() {
		v.answer()
	}
	if now >= v.noteUntil {
		v.note = note{}
	}
	if v.standingsDue && now >= v.victoryUntil {
		v.standingsDue = false
		v.openTournament()
	}

	if v.boss || now < v.victoryUntil {
		pace.Hold()
	}
	if v.host.Phase() == game.InPlay && !v.boss {
		pace.After(1000 - v.host.Now()%1000)
	}
	if v.note.text != "" {
		pace.At(v.noteUntil)
	}
	if now < v.fadeUntil || now < v.victoryUntil {
		pace.After(frameTime)
	}
	if v.inquiry != nil {
		pace.After(sliceWait)
	}
}

// noticeMove follows a change of the board, whoever made it. No pick, hint or
// question outlives the position that it was made in.
func (v *view) noticeMove(now game.Millis) {
	was := v.seen.position
	if v.seen.position = (position{v.taken, v.moves}); v.seen.position == was {
		return
	}
	v.drop()
	left := " " + strconv.Itoa(v.Score()) + " tiles left."
	if v.taken < was.taken {
		v.fadeUntil = 0
		v.announce("Put back " + both(v.history[v.taken]) + "." + left)
	} else {
		v.faded, v.fadeUntil = v.history[v.taken-1], now+fadeTime
		if v.host.Mode().Watched() {
			v.fadeUntil += fadeTime // nobody saw the pair being picked
		}
		v.host.Say("Removed " + v.describe(v.faded[0]) + " and " + v.faded[1].String() + "." + left)
	}
	if v.stuck = v.board.AppendPairs(nil) == nil; v.stuck && v.underWay() {
		v.host.Say(stuckNote.text)
	}
	if v.steering {
		v.cursor = v.nearestFree(v.cursor, 0)
	}
}

func (v *view) noticeEnd(now game.Millis) {
	if v.timeUp && !v.seen.timeUp && v.underWay() {
		v.host.Ring()
		v.host.Open(&game.Dialog{Title: "Time is up", Text: "You may finish the board all the same.", Buttons: []game.Button{
			{Label: "Play on", Key: "y"},
			{Label: "End the game", Key: "q", Do: func() { v.host.Play(game.Resign) }},
		}})
	}
	v.seen.timeUp = v.timeUp
	if v.outcome == v.seen.outcome {
		return
	}
	v.seen.outcome, v.standingsDue = v.outcome, v.entrant != "" && v.moves > 0
	v.drop()
	v.cursor, v.typed = nowhere, ""
	text := "Game over, with " + strconv.Itoa(v.Score()) + " tiles left."
	if v.outcome == game.Won {
		text = "You cleared board " + strconv.Itoa(int(v.number)) + " in " + v.host.Now().String() + "."
		v.victoryUntil, v.fadeUntil, v.camera.zoomed = now+victoryTime, 0, false
	} else if v.timeUp && v.tournament {
		text = "Time is up, with " + strconv.Itoa(v.Score()) + " tiles left."
	}
	v.ending = note{text: text, choices: []choice{{"Next", doNext}, {"Again", doAgain}}}
	v.host.Say(text)
}

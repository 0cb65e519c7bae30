package maze

import (
	"maps"
	"strconv"

	"arcade/internal/game"
)

// A scene is one of the things that the view shows.
type scene uint8

const (
	exploring scene = iota

	tunnel
	eluded
	mistsGather
	carving // in the trainer only
	mistsLift

	lunge
	jaws
	sentenced
	pleading
	rejected
	condemned // the sentence waits, so that the result of a top score is shown first
	released  // by an appeal, or by resigning
)

// script says how long a scene lasts and what follows it. Those that it leaves
// out last until the player acts.
var script = [released + 1]struct {
	length game.Millis
	next   scene
}{
	tunnel:      {1100, eluded},
	eluded:      {2200, mistsGather},
	mistsGather: {900, carving},
	carving:     {2600, mistsLift},
	mistsLift:   {600, exploring},
	lunge:       {140, jaws},
	jaws:        {1300, sentenced},
	sentenced:   {1800, pleading},
	rejected:    {1800, exploring},
}

const (
	frameTime     game.Millis = 50
	exitFrameTime game.Millis = 100
	readyTime     game.Millis = 500 // after a pause, to find one's bearings
)

// The verdicts.
const (
	gameOver     = " GAME OVER "
	appealUpheld = " APPEAL UPHELD "
)

type view struct {
	rules     *rules
	host      game.Host
	queue     moveQueue
	petScreen petScreen

	scene   scene
	since   game.Millis // the clock time at which the scene began
	ready   game.Millis // the clock time until which play is held
	verdict string      // on the ringmaster's last page

	seen struct {
		phase   game.Phase
		escapes int
		report  report
		chase   chase
		status  status
	}
	helpKey string // kept, since Draw must not allocate
}

func newView(r *rules, host game.Host) *view {
	v := &view{rules: r, host: host, queue: moveQueue{rules: r, host: host}}
	v.seen.escapes, v.seen.chase, v.seen.status = r.escapes, r.chase, r.status
	if !r.underWay() && host.Phase() == game.InPlay {
		v.show(mistsGather)
	}
	return v
}

func (v *view) training() bool { return v.rules.setup.Options["columns"] == "80" }

func (v *view) asOriginal() bool { return v.host.Preferences().On(game.Original.Name) }

// waitsForPlea reports whether the sentence must be answered before the result is shown.
func (v *view) waitsForPlea() bool {
	return v.asOriginal() && v.host.Mode().PlaysAgain() && !v.host.Surface().Words
}

// Menu offers what the sentence does, without a key.
func (v *view) Menu() ([]game.Table, []game.Button) {
	if v.host.Phase() != game.Over || !v.host.Mode().PlaysAgain() {
		return nil, nil
	}
	return nil, []game.Button{{Label: "This maze again", Do: v.roamAgain}}
}

func (v *view) RepeatRate() (delay, interval game.Millis) { return repeatDelay, repeatInterval }

func (v *view) Input(in game.Input) {
	in = v.queue.markRepeats(in)
	if v.scene == exploring {
		v.queue.input(in)
		return
	}
	if !in.Skips() {
		return
	}
	switch v.scene {
	case tunnel, eluded:
		v.show(exploring)
	case mistsGather, carving, mistsLift:
		v.show(exploring)
		v.queue.input(in)
	case pleading:
		v.plead(in)
	case condemned:
		v.roamAgain()
	case released:
		if in.Event == game.Click {
			v.host.Begin()
		}
	default:
		v.advance()
	}
}

// plead takes the player's answer to the sentence. The left and right buttons
// serve a gamepad or a thumb, and A is both Appeal and one of left's keys.
func (v *view) plead(in game.Input) {
	key, clicked := game.Lower(string(in.Key)), in.Event == game.Click
	onLeft := v.petScreen.leftOfCenter(in.X)
	switch move := game.Move(in.Action); {
	case clicked && !v.waitsForPlea():
		v.host.Begin()
	case move == moveLeft || key == "a" || clicked && onLeft:
		v.appeal()
	case move == moveRight || key == "c" || clicked:
		v.serveSentence()
	case in.Key == "Enter" || in.Key == "PadA": // which come here only while the view waits for a plea
		v.release(gameOver)
	}
}

// resultWaits reports whether the result of a top score has been held back for the plea.
func (v *view) resultWaits() bool { return v.waitsForPlea() && v.host.Place() > 0 }

func (v *view) serveSentence() {
	if v.resultWaits() {
		v.show(condemned)
	} else {
		v.roamAgain()
	}
}

func (v *view) release(verdict string) {
	v.verdict = verdict
	v.show(released)
}

func (v *view) appeal() {
	if toss := game.Rand(v.host.Seed()); toss.Below(2) == 0 {
		v.show(rejected)
	} else {
		v.release(appealUpheld)
	}
}

// roamAgain carries out the sentence: a new game in the same maze.
func (v *view) roamAgain() {
	options := maps.Clone(v.rules.setup.Options)
	options["maze"] = strconv.Itoa(v.rules.number)
	if err := v.host.Start(v.rules.setup.Seed, options); err != nil {
		panic(err) // these options have already started a game
	}
}

func (v *view) Update(pace *game.Pace) {
	now := v.host.Clock()
	v.notice(now)
	if length := script[v.scene].length; length > 0 && now-v.since >= length {
		v.advance()
	}
	switch v.scene {
	case exploring:
		v.explore(now, pace)
	case pleading:
		pace.HoldUntil(v.host.QuietAt())
		if v.waitsForPlea() {
			pace.Hold()
		}
	case condemned, released:
		pace.HoldUntil(v.host.QuietAt())
	default:
		pace.Hold()
		pace.After(frameTime)
		pace.At(v.since + script[v.scene].length)
	}
}

func (v *view) explore(now game.Millis, pace *game.Pace) {
	if v.seen.phase != game.InPlay {
		return
	}
	if report := v.rules.report(); report != v.seen.report {
		v.seen.report = report
		v.host.Say(report.sentence(v.rules.maze))
	}
	v.queue.feed()
	switch {
	case now < v.ready:
		pace.HoldUntil(v.ready)
	case v.rules.player.sees(v.rules.maze, v.rules.exit) > 0 && !v.host.Surface().Calm:
		pace.After(exitFrameTime - now%exitFrameTime)
	}
}

// notice starts the scene for whatever has just happened.
func (v *view) notice(now game.Millis) {
	phase := v.host.Phase()
	switch {
	case phase == game.Over && v.seen.phase != game.Over:
		v.host.AskForQuiet(now + game.QuietTime)
		if v.rules.caught() {
			v.show(lunge)
		} else {
			v.release(gameOver)
		}
	case v.rules.escapes != v.seen.escapes:
		v.host.AskForQuiet(now + game.QuietTime)
		v.show(tunnel)
	case v.scene < lunge && v.rules.underWay():
		v.scene = exploring // for a spectator, when the player has skipped the mists
		v.listen(v.seen.chase, v.seen.status)
	}
	if phase != v.seen.phase {
		v.queue.clear()
		if v.seen.phase == game.Paused && v.rules.underWay() {
			v.ready = now + readyTime
		}
		v.helpKey = v.host.KeyLabel(game.HelpAction)
	}
	v.seen.phase, v.seen.escapes, v.seen.chase, v.seen.status = phase, v.rules.escapes, v.rules.chase, v.rules.status
}

// advance ends a scene of the script.
func (v *view) advance() {
	switch next := script[v.scene].next; {
	case v.scene == rejected:
		v.show(condemned)
		if !v.resultWaits() {
			v.roamAgain()
		}
	case next == carving && !v.training():
		v.show(mistsLift)
	default:
		v.show(next)
	}
}

func (v *view) show(s scene) {
	v.scene, v.since = s, v.host.Clock()
	v.queue.clear()
	score := strconv.Itoa(v.rules.score)
	switch s {
	case tunnel:
		v.host.Sound(game.Sound{Cue: escapeCue})
		v.host.Say("You have eluded him, for 200 points, and Rex is very angry. Score " + score + ". On to maze " + strconv.Itoa(v.rules.number) + ".")
	case lunge:
		v.host.Sound(game.Sound{Cue: deathCue})
		v.host.Say("Rex has eaten you. You scored " + score + ", and are sentenced to roam the maze for ever.")
		if v.waitsForPlea() {
			v.host.Say("Press A to appeal, C to continue in this maze, or Enter for a new one.")
		}
	case pleading, condemned:
		v.host.AskForQuiet(v.since + game.QuietTime) // a second key to skip must not be taken for an answer
	case rejected:
		v.host.Say("Appeal rejected. Back you go.")
	case released:
		v.host.Say("You are free to go, with a score of " + score + ".")
	}
}

// progress returns how far the scene has gone, from 0 to whole.
func (v *view) progress(whole int) int {
	return min(int(v.host.Clock()-v.since)*whole/int(script[v.scene].length), whole)
}

// Package figure brings a manual's figures and lessons to life in a cabinet. A figure's record
// can be watched and stepped through, and the player takes over by making a move. A lesson is
// judged as it is played.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package figure

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/lesson"
	"arcade/internal/match"
)

// readingTime is how long a lesson waits for the player's first input before its clock starts.
const readingTime game.Millis = 8000

// Config is what a front end gives a [Player].
type Config struct {
	// Lessons are the names of the game's lessons, in order.
	Lessons []string
	// OpenLesson shows another of those lessons.
	OpenLesson func(name string)
	// Leave closes the figure.
	Leave func()
}

// A Source is a figure as the manual has it.
type Source struct {
	Record string
	Title  string
	Name   string // of a lesson
}

// State is what a front end shows beside the board.
type State struct {
	Position, Last int    // among the stops of the figure's record
	Watching       bool   // the record, or a lesson's solution, is playing
	Waiting        bool   // time stands still until the player makes a move
	SecondsLeft    int    // of a lesson, or -1 if it has no time limit
	HowToMove      string // on this device
}

// A Player shows one figure at a time, and is the cabinet's menu.
type Player struct {
	cabinet *cabinet.Cabinet
	config  Config
	source  Source
	whole   *match.Match   // at the end of the figure's record
	lesson  *lesson.Lesson // or nil
	stops   []stop

	session  *session.Session
	position int
	script   *script         // while moves are being shown
	attempt  *lesson.Attempt // of a lesson
	verdict  lesson.Verdict
	cardDue  bool        // the verdict's card opens once nothing covers the board
	thawAt   game.Millis // the clock time at which a frozen session runs on, or Never
	waiting  bool
}

// New takes a cabinet over. Its storage should be one from [player.ForFigures].
func New(c *cabinet.Cabinet, config Config) *Player {
	p := &Player{cabinet: c, config: config, thawAt: game.Never}
	c.Input.Menu = pages{p}
	c.Listen(p.hear)
	return p
}

// Open shows a figure at the position of its picture.
func (p *Player) Open(source Source) error {
	whole, err := match.Replay(source.Record, p.cabinet.Game)
	if err != nil {
		return err
	}
	l, err := lesson.Read(whole)
	if err != nil {
		return err
	}
	p.source, p.whole, p.lesson, p.stops = source, whole, l, stopsOf(whole)
	p.Reset()
	if l != nil && p.cabinet.Display.Surface().Terminal { // which has no room for the advice beside the board
		pages{p}.Show(game.MenuPage)
		p.cabinet.Update()
	}
	return nil
}

// Reset returns to the position of the figure's picture, where a lesson begins.
func (p *Player) Reset() {
	if p.lesson == nil {
		p.Seek(len(p.stops) - 1)
		return
	}
	p.attempt = p.lesson.Begin()
	p.mount(p.attempt.Match)
	p.thawAt = p.cabinet.Display.Clock() + readingTime
	p.cabinet.Messages.Say(p.lesson.Advice)
	p.cabinet.Update()
}

// Seek shows one of the stops of a figure that is not a lesson.
func (p *Player) Seek(position int) {
	if p.lesson != nil {
		return
	}
	p.position, p.attempt = min(max(position, 0), len(p.stops)-1), nil
	p.mount(p.stops[p.position].replay(p.whole))
	p.cabinet.Update()
}

func (p *Player) mount(m *match.Match) {
	p.script, p.verdict, p.cardDue = nil, lesson.Verdict{Outcome: game.Playing}, false
	p.thawAt, p.waiting = game.Never, true
	p.session = session.Figure(p.cabinet.Display.Owner(), m, director{p})
	p.cabinet.Display.Mount(p.session)
}

// Watch plays a lesson's solution, or a figure's record from the stop on show. It stops either if it is playing.
func (p *Player) Watch() {
	switch {
	case p.script != nil && p.lesson != nil:
		p.Reset()
		return
	case p.script != nil:
		p.Seek(p.position)
		return
	case p.lesson != nil:
		p.Reset()
		p.script = &script{moves: p.lesson.Solution, offset: p.whole.Now(), end: game.Never}
	default:
		p.Seek(p.position % max(len(p.stops)-1, 1)) // from the last stop, it starts again
		p.script = &script{moves: p.whole.Moves()[p.stops[p.position].moves:], end: p.whole.Now()}
	}
	p.waiting, p.thawAt = false, p.cabinet.Display.Clock()+p.script.rest(p.session.Match)
	p.cabinet.Messages.Report(cabinet.NewStatus)
}

// State returns how the figure stands.
func (p *Player) State() State {
	state := State{Position: p.position, Last: len(p.stops) - 1, Watching: p.script != nil, Waiting: p.waiting, HowToMove: p.howToMove(" ")}
	state.SecondsLeft = -1
	if p.attempt != nil && !p.attempt.Untimed {
		state.SecondsLeft = int(p.lesson.Duration()-p.attempt.Elapsed()+999) / 1000
	}
	return state
}

func (p *Player) howToMove(separator string) string {
	lines := p.cabinet.Intro.AimAndControls()
	if lines == nil {
		return ""
	}
	return lines[1] + separator + lines[2]
}

// Due returns the clock time at which the figure next needs a Tick, or Never.
func (p *Player) Due() game.Millis { return p.thawAt }

// Tick lets a frozen session run on when its time has come, unless a dialog is being read.
func (p *Player) Tick() {
	switch clock := p.cabinet.Display.Clock(); {
	case clock < p.thawAt:
	case p.cabinet.Dialogs.Empty():
		p.thaw()
	default:
		p.thawAt = clock + readingTime
	}
}

func (p *Player) thaw() {
	p.thawAt, p.waiting = game.Never, false
	p.session.Freeze(false)
	p.cabinet.Messages.Report(cabinet.NewStatus)
}

func (p *Player) hear(cabinet.Events) {
	c := p.cabinet
	if p.session == nil {
		return
	}
	if c.Display.Own() != p.session { // the view has begun a game of its own
		p.Reset()
	}
	p.judge()
	if p.cardDue && !c.Display.Holding() {
		p.cardDue = false
		c.Dialogs.CloseAll()
		c.Dialogs.Open(pages{p}.card)
		c.Guard.Deactivate()
	}
}

// judge ends an attempt that has been passed or failed.
func (p *Player) judge() {
	if p.attempt == nil || p.verdict.Outcome != game.Playing {
		return
	}
	p.verdict = p.attempt.Judge()
	if p.verdict.Outcome == game.Playing {
		return
	}
	p.session.Freeze(true)
	p.cardDue, p.thawAt = true, game.Never
	if p.verdict.Outcome == game.Won && p.script == nil {
		p.cabinet.Player.PassLesson(p.source.Name)
	}
}

package menu

import (
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// reviewPages lead through the moments of a game. Each position is a session that stores
// nothing, and stands in the place of the player's own until the review is closed.
type reviewPages struct {
	cabinet *cabinet.Cabinet
	closed  func() // brings back the result card

	subject *match.Match // nil while there is no review
	name    string       // of its player, or ""
	review  *match.Review
	then    func()           // follows the review's work, or is nil if there is none
	own     *session.Session // the player's, which waits
	session *session.Session // on show in its place

	index    int        // of the moment, or -1 while none is on show
	judge    game.Judge // of the try that is under way, or nil
	thinking bool       // the judge needs more time
	tried    bool
	passed   bool
	text     string
}

// open begins the review of a game.
func (r *reviewPages) open(name string, m *match.Match) {
	c := r.cabinet
	review, err := match.NewReview(m)
	if err != nil {
		c.Viewer.ReplayPlayer(name, m) // a game need not have a reviewer
		r.closed()
		return
	}
	c.Dailies.BeforeShowing(m, func() {
		c.Own.Pause()
		own := c.Display.Own()
		if own == r.session {
			own = r.own
		}
		*r = reviewPages{cabinet: c, closed: r.closed, subject: m, name: name, review: review, own: own, index: -1, text: "Looking through the game..."}
		r.then = r.report
		r.mount(m)
		r.work()
	})
}

// work does a slice of the review or, on a server, all of it in turns with other players' work.
func (r *reviewPages) work() {
	if throttle := r.cabinet.Throttle; throttle == nil && !r.cabinet.Display.Surface().Terminal {
		r.review.Work()
	} else if err := r.review.Finish(throttle); err != nil {
		r.fail(err)
		return
	}
	if then := r.then; r.review.Done() {
		r.then = nil
		then()
	}
}

func (r *reviewPages) report() {
	switch f := r.review.Findings; {
	case len(f.Moments) > 0:
		r.goTo(0)
	case f.Doubt != "":
		r.say("No mistake was proved. " + f.Doubt)
	default:
		r.say("You made no mistake. " + f.Praise)
	}
}

// mount shows a position that stands still, under the review's card.
func (r *reviewPages) mount(m *match.Match) {
	d := r.cabinet.Display
	r.session, r.judge, r.thinking = session.Play(d.Owner(), game.ModeReview, m, game.InPlay), nil, false
	d.Mount(r.session)
	r.say(r.text)
}

// goToPosition replays the game as far as a position, which may take several ticks, and then calls a function.
func (r *reviewPages) goToPosition(position game.Position, then func()) {
	r.then = then
	r.review.GoTo(position)
	r.work()
}

// show mounts the position that was reached, and lets a function mark it.
func (r *reviewPages) show(text string, mark func(game.View)) {
	r.text = text
	r.mount(r.review.Match)
	r.session.Refresh()
	if mark != nil {
		mark(r.session.View)
		r.session.Invalidate()
	}
}

func (r *reviewPages) fail(err error) {
	r.close()
	r.cabinet.Dialogs.Report("Review", err)
}

// say stops any try, and opens the card with a text.
func (r *reviewPages) say(text string) {
	r.text, r.judge, r.thinking = text, nil, false
	r.session.Resume()
	r.session.Freeze(true)
	r.cabinet.Dialogs.Open(r.card)
}

func (r *reviewPages) moment() *game.Moment { return &r.review.Findings.Moments[r.index] }

func (r *reviewPages) goTo(index int) {
	f := r.review.Findings
	m := &f.Moments[index]
	text := m.Text + " " + m.Goal
	if index == len(f.Moments)-1 {
		text = strings.TrimSpace(text + " " + f.Doubt)
	}
	r.goToPosition(m.At, func() {
		r.index, r.tried, r.passed = index, false, false
		r.show(text, m.Mark)
	})
}

func (r *reviewPages) try() { r.goToPosition(r.moment().From, r.beginTry) }

func (r *reviewPages) beginTry() {
	m := r.moment()
	r.show(m.Text+" "+m.Goal, nil)
	r.cabinet.Dialogs.CloseAll()
	r.tried, r.passed = true, false
	r.judge = m.NewJudge(r.session.Match.Rules)
	r.session.Freeze(false)
	r.session.Pause() // a view gives the player a moment to get ready after a pause
	r.session.Refresh()
	r.session.Resume()
	r.cabinet.Messages.Say(m.Goal)
}

func (r *reviewPages) decide() {
	verdict, sentence := r.judge(r.session.Match.Now())
	r.thinking, r.passed = verdict == game.Thinking, verdict == game.Passed
	if r.passed {
		sentence = "Well done. " + sentence
	}
	if r.passed || verdict == game.Failed {
		r.say(sentence)
		r.cabinet.Guard.Deactivate()
	}
}

func (r *reviewPages) answer() {
	m := r.moment()
	r.goToPosition(m.From, func() { r.show(m.Answer, m.Show) })
}

// replay plays the game from a time on. The card is back when the player leaves the replay.
func (r *reviewPages) replay(from game.Millis) {
	c := r.cabinet
	c.Viewer.ReplayPlayer(r.name, r.subject)
	if replay := c.Display.Current().Replay(); replay != nil && from > 0 {
		replay.Seek(from)
	}
}

// card has an ID by which both front ends know to keep it clear of the board.
func (r *reviewPages) card() *game.Dialog {
	d := &game.Dialog{ID: string(game.ReviewPage), Title: "Review", Text: r.text, Dismiss: r.close}
	add := func(label string, do func()) { d.Buttons = append(d.Buttons, link(label, do)) }
	if f := r.review.Findings; r.index >= 0 {
		m, more, next := r.moment(), r.index+1 < len(f.Moments), func() { r.goTo(r.index + 1) }
		d.Title += " " + strconv.Itoa(r.index+1) + " of " + strconv.Itoa(len(f.Moments)) + ", at " + m.At.Time.String()
		if more && r.passed {
			add("Next", next)
		}
		add("Try again", r.try)
		switch {
		case !r.tried && m.Better == "":
			add("Watch it", func() { r.replay(m.From.Time) })
		case r.tried && r.text != m.Answer:
			add("Show the answer", r.answer)
		}
		if more && !r.passed {
			add("Next", next)
		}
	}
	add("Whole replay", func() { r.replay(0) })
	add("Close", r.close)
	return d
}

// onShow reports whether a review stands in the place of the player's own session.
func (r *reviewPages) onShow() bool { return r.subject != nil && r.session == r.cabinet.Display.Own() }

func (r *reviewPages) close() {
	if !r.onShow() {
		return
	}
	r.subject = nil
	r.own.Invalidate()
	r.cabinet.Display.Mount(r.own)
	r.closed()
}

func (r *reviewPages) hear(events cabinet.Events) {
	switch {
	case !r.onShow():
	case r.judge != nil && events.Has(cabinet.Moved):
		r.decide()
	case r.lacksCard():
		r.say(r.text)
	}
}

// lacksCard reports whether a position stands still with no card over it, as it does after a replay.
func (r *reviewPages) lacksCard() bool {
	return r.judge == nil && !r.cabinet.Display.Watching() && r.cabinet.Dialogs.Empty()
}

// busy reports whether the review has work to do.
func (r *reviewPages) busy() bool {
	return r.onShow() && !r.cabinet.Display.Watching() && (r.then != nil || r.thinking || r.lacksCard())
}

func (r *reviewPages) tick() {
	switch {
	case !r.busy():
		return
	case r.lacksCard():
		r.say(r.text)
	case r.thinking:
		r.decide()
	default:
		r.work()
	}
	r.cabinet.Update()
}

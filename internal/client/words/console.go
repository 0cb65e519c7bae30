// Package words plays a game as commands and sentences, for screen readers, plain terminals and
// scripts. A [Console] reads a line, and answers with lines that are only ever added. The game's
// own commands come from its [game.Narrator], and every dialog becomes a numbered question.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package words

import (
	"cmp"
	"errors"
	"strings"

	"arcade/internal/client"
	"arcade/internal/client/session"
	"arcade/internal/daily"
	"arcade/internal/game"
)

// A Console is a client as it is played in words. The client's surface must have Words set.
//
// A front end gives each line to [Console.Do]. After that, and after every tick or answer from
// the server, it prints what [Console.News] returns.
type Console struct {
	client    *client.Client
	questions Questions

	view     game.View // that the narrator is of
	narrator game.Narrator
	session  *session.Session // that was last announced
	notice   string           // that was last told

	waiting []string // lines that News has yet to return
	last    []string // the last answer, for again
	answers bool     // the next news answers a line
}

// New returns a console, whose first news says where the game stands.
func New(c *client.Client) *Console {
	console := &Console{client: c, questions: Questions{Dialogs: c.Cabinet.Dialogs}}
	c.Cabinet.Messages.Said()
	console.say(sentence(c.Cabinet.Game.Title) + " Type help for the commands, or menu.")
	return console
}

func (c *Console) say(text string) { c.waiting = append(c.waiting, plainLines(text)...) }

// Do carries out a line, and reports whether it was quit. The game is then paused and saved.
func (c *Console) Do(line string) (quit bool) {
	cabinet := c.client.Cabinet
	words, err := Parse(line)
	if err == nil && len(words) == 0 {
		return false
	}
	c.answers = true
	if err == nil {
		quit, err = c.carryOut(line, words)
	}
	if err != nil {
		c.say(game.Sentence(err))
	}
	cabinet.Redraw()
	return quit
}

func (c *Console) carryOut(line string, words []string) (quit bool, err error) {
	cabinet := c.client.Cabinet
	switch strings.Join(words, " ") {
	case "quit", "exit":
		cabinet.Own.Pause()
		return true, nil
	case "again":
		c.waiting = append(c.waiting, c.last...)
	case "help", "?":
		c.help()
	case "menu":
		c.questions.Repeat()
		cabinet.Input.Show(game.MenuPage)
	case "back":
		return false, c.back()
	case "look":
		c.look()
	default:
		return false, c.answerOrPlay(line, words)
	}
	return false, nil
}

// answerOrPlay gives a line to the open question. A result or a review is no obstacle to asking
// the game what happened.
func (c *Console) answerOrPlay(line string, words []string) error {
	cabinet := c.client.Cabinet
	if !c.questions.Open() && words[0] == "play" && !cabinet.Display.Current().UnderWay() {
		cabinet.Input.Begin()
		return nil
	}
	entry := shortcuts[strings.Join(words, " ")]
	if !c.questions.Open() && entry != "" {
		return c.goTo(entry)
	}
	if !c.questions.Open() {
		return c.play(words)
	}
	said, err := c.questions.Answer(line)
	if err != nil && entry != "" && cabinet.Dialogs.Showing(string(game.ResultPage)) {
		return c.goTo(entry)
	}
	if err != nil && c.boardInView() && c.find(words[0]) != nil {
		return c.play(words)
	}
	c.say(said)
	cabinet.Redraw()
	if cabinet.Display.Current() != c.session {
		return err
	}
	// A game's own menu entry may answer through its view, when the narrator has nothing to add.
	changes := c.changes()
	if !c.questions.Open() {
		changes = cmp.Or(changes, cabinet.Messages.Said(), c.whereNow())
	}
	c.say(changes)
	return err
}

// shortcuts are the commands that stand for an entry of the menu or of the result card.
var shortcuts = map[string]string{
	"new": "new game", "new game": "new game", "today": "today", "scores": "scores", "settings": "settings", "review": "review",
}

// IsShortcut reports whether a command goes straight to one of a game's pages.
func IsShortcut(command string) bool { return shortcuts[command] != "" }

// goTo chooses an entry for the player, so a shortcut can do only what the menu offers at the time.
func (c *Console) goTo(entry string) error {
	cabinet, page := c.client.Cabinet, game.MenuPage
	if s := cabinet.Display.Current(); entry == "review" && !s.UnderWay() && !s.Mode.Watched() {
		page = game.ResultPage
	}
	c.questions.Repeat()
	cabinet.Input.Show(page)
	defer cabinet.Dialogs.Close(string(game.MenuPage))
	if cabinet.Dialogs.Showing(string(page)) {
		if _, err := c.questions.Answer(entry); err == nil {
			return nil
		}
	}
	return errors.New(game.Quote(entry) + " is not available now. Type menu for the choices")
}

// boardInView reports whether the open question is a card that, in pictures, leaves the board in view.
func (c *Console) boardInView() bool {
	dialogs := c.client.Cabinet.Dialogs
	return dialogs.Showing(string(game.ResultPage)) || dialogs.Showing(string(game.ReviewPage))
}

// whereNow is what follows the last question, if nothing else does.
func (c *Console) whereNow() string {
	if c.client.Cabinet.Display.Current().UnderWay() {
		return "Back in the game."
	}
	return game.Sentence(errNoGame)
}

func (c *Console) back() error {
	cabinet := c.client.Cabinet
	switch {
	case c.questions.Open():
		c.questions.Back()
	case cabinet.Display.Watching():
		cabinet.Viewer.Stop()
	default:
		return errors.New("there is no question to leave. Type menu, or quit")
	}
	cabinet.Update()
	if !c.questions.Open() && cabinet.Display.Current() == c.session {
		c.say(c.whereNow())
	}
	return nil
}

func (c *Console) look() {
	c.questions.Repeat()
	if c.questions.Open() && !c.boardInView() {
		return
	}
	c.resume()
	if narrator := c.currentNarrator(); narrator != nil {
		c.say(narrator.Look())
	} else {
		c.say(game.Sentence(errNoGame))
	}
	if rivals := c.client.Rivals(); rivals.Clock != "" {
		c.say(rivals.Summary + " Time left: " + rivals.Clock + ".")
	} else {
		c.say(rivals.Summary)
	}
}

// resume ends a pause, since a game's clock must run while its player studies the board.
func (c *Console) resume() {
	if cabinet := c.client.Cabinet; !c.questions.Open() {
		cabinet.Own.Resume()
		cabinet.Update()
	}
}

// currentNarrator returns the narrator of the view on show, or nil if it has none.
func (c *Console) currentNarrator() game.Narrator {
	if view := c.client.Cabinet.Display.Current().View; view != c.view {
		c.view, c.narrator = view, nil
		if narrated, ok := view.(game.Narrated); ok && c.client.Cabinet.Display.Match() != nil {
			c.narrator = narrated.NewNarrator()
		}
	}
	return c.narrator
}

func (c *Console) changes() string {
	if narrator := c.currentNarrator(); narrator != nil {
		return narrator.Changes()
	}
	return ""
}

// News returns the lines that have been added since it was last called.
func (c *Console) News() []string {
	cabinet := c.client.Cabinet
	if s := cabinet.Display.Current(); s.Covered() {
		c.say("That page is a picture, and has no words. Type menu for the other choices.")
		s.Remount()
		cabinet.Update()
	}
	c.say(c.changes())
	c.announce()
	if notice := cabinet.Messages.Notice(); notice != c.notice {
		c.notice = notice
		c.say(notice)
	}
	cabinet.Messages.Said() // the narrator has said it better
	lines := append(c.waiting, c.questions.News()...)
	c.waiting = nil
	if len(lines) > 0 && (c.answers || c.last == nil || c.questions.Open()) {
		c.last = lines
	}
	c.answers = false
	return lines
}

// announce says what has come on show, if that is another game.
func (c *Console) announce() {
	cabinet := c.client.Cabinet
	s := cabinet.Display.Current()
	if s == c.session {
		return
	}
	first := c.session == nil // a page may be about to begin a game
	c.session = s
	switch {
	case !s.UnderWay() && !s.Mode.Watched():
		if !first && !c.questions.Open() {
			c.say(c.whereNow())
		}
		return
	case s.Mode == game.ModeLive:
		c.say("You are watching a live game. Type back to stop.")
	case s.Mode.Watched():
		c.say(sentence(cabinet.Viewer.Caption()) + " You are watching. Type wait for the next move, or back to stop.")
	case s.Mode == game.ModeReview:
		if !c.questions.Open() {
			c.say("Try again from here. Type menu to stop.")
		}
	case s.Mode == game.ModeRace:
		c.say("The race is on.")
	case daily.Begun(s.Match) && (s.Phase() == game.Paused || s.Match.Now() > 0):
		c.say("Your game goes on.")
	default:
		c.say("A new game. " + cabinet.Game.Intro.Aim)
		if mark := cabinet.Mark(); mark.Kind != game.Ranked {
			c.say(mark.Why)
		}
	}
	if s.Stepping() && s.Allows().Ranks {
		c.say("Time passes only with your commands, so a game that you play in words is not ranked.")
	}
	if narrator := c.currentNarrator(); narrator != nil && !c.questions.Open() {
		c.say(narrator.Look())
	}
}

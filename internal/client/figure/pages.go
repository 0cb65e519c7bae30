package figure

import (
	"slices"

	"arcade/internal/game"
)

// pages are a figure's dialogs. They take the place of the arcade's menu, which is about the player's own game.
type pages struct{ p *Player }

func (pages) ComesFirst() bool { return false }
func (g pages) NewGame()       { g.p.Reset() }
func (g pages) AskToEnd()      { g.Show(game.MenuPage) }

// Show opens the one menu, whichever page is asked for.
func (g pages) Show(game.Page) { g.p.cabinet.Viewer.Interrupt(g.menu) }

func (g pages) menu() *game.Dialog {
	p, c := g.p, g.p.cabinet
	d := &game.Dialog{ID: string(game.MenuPage), Title: c.Game.Title, Text: p.source.Title, List: true}
	d.Buttons = []game.Button{{Label: "Resume", Do: c.Own.Resume}, {Label: "Start again", Do: p.Reset}, {Label: "Watch it", Do: p.Watch}}
	if p.lesson != nil {
		d.Title, d.Text, d.Buttons[2].Label = p.source.Title, p.lesson.Advice, "Show me"
		if slices.Contains(c.Player.PassedLessons(), p.source.Name) {
			d.Title += " (passed)"
		}
		if p.waiting {
			d.Buttons[0].Label = "Start"
			d.Buttons = slices.Delete(d.Buttons, 1, 2)
		}
		d.Buttons = append(d.Buttons, g.next()...)
	}
	d.Text += "\n\n" + p.howToMove("\n")
	d.Buttons = append(d.Buttons, g.leave())
	return d
}

func (g pages) leave() game.Button {
	return game.Button{Label: "Close", Key: "q", Do: g.p.config.Leave}
}

// next returns the button for the lesson after this one, if there is one.
func (g pages) next() []game.Button {
	config := g.p.config
	i := slices.Index(config.Lessons, g.p.source.Name) + 1
	if i == len(config.Lessons) {
		return nil
	}
	open := func() {
		g.p.Reset() // for a reader who comes back to this page
		config.OpenLesson(config.Lessons[i])
	}
	return []game.Button{{Label: "Next lesson", Commits: true, Do: open}}
}

// card gives the verdict. The lesson is reset when the card goes, so that the player first sees what happened.
func (g pages) card() *game.Dialog {
	p := g.p
	d := &game.Dialog{ID: string(game.ResultPage), Title: p.source.Title, Headline: "Not yet", Text: p.verdict.Text, Dismiss: p.Reset}
	again := game.Button{Label: "Try again", Do: p.Reset}
	switch {
	case p.script != nil:
		d.Headline, again.Label = "That is one way", "Try it"
		d.Buttons = []game.Button{again}
	case p.verdict.Outcome == game.Lost:
		d.Buttons = []game.Button{again, {Label: "Show me", Do: p.Watch}}
	case g.next() == nil:
		d.Headline, d.Text = "Passed", d.Text+" That was the last lesson."
		d.Buttons = []game.Button{again}
	default:
		d.Headline, d.Buttons = "Passed", append(g.next(), again)
	}
	d.Buttons = append(d.Buttons, g.leave())
	return d
}

package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/ssh/tui/typeset"
)

const (
	lobbyID      = "lobby"
	todaysBoards = "Today's boards"
)

// A wordsLobby lies beneath the games of a visit in words. What it offers is a dialog.
type wordsLobby struct{}

func (wordsLobby) Init() tea.Cmd          { return nil }
func (wordsLobby) Update(tea.Msg) tea.Cmd { return nil }
func (wordsLobby) View() string           { return "" }

func (a *app) openLobbyInWords() {
	a.dialogs.Open(a.lobbyDialog)
	if a.config.Daily {
		a.config.Daily = false
		a.dialogs.Show(a.todayDialog())
	}
}

func (a *app) lobbyDialog() *game.Dialog {
	d := &game.Dialog{ID: lobbyID, Title: "Arcade, in words. Type a number and press Enter", Text: strings.TrimSpace(a.config.Message + "\n" + a.racesInWords())}
	add := func(label string, do func()) {
		d.Buttons = append(d.Buttons, game.Button{Label: label, Stay: true, Do: do})
	}
	for i, g := range a.config.Games {
		add(g.Title, func() { a.launcher.open(g, playOn) })
		if player.HasBegunSave(a.saves.stores[g]) {
			d.Buttons[i].Detail = "in progress"
		}
	}
	add(todaysBoards, func() { a.dialogs.Show(a.todayDialog()) })
	if a.config.Arcade != nil {
		add("Your name", a.askForName)
	}
	if a.config.showsPictures() {
		add("Play in pictures", a.switchWords)
	}
	add("Quit", a.leave)
	return d
}

func (a *app) todayDialog() *game.Dialog {
	var news lobbyNews
	news.readDailies(a.ctx, a.saves, a.config)
	d := &game.Dialog{Title: todaysBoards, Text: strings.Join(append([]string{news.streakText}, news.clubs...), "\n")}
	for _, g := range a.config.Games {
		open := func() { a.launcher.open(g, func(c *client.Client) { c.Cabinet.Own.Daily() }) }
		button := game.Button{Label: g.Title, Do: open}
		if result, played := news.played[g]; played {
			button.Detail = result.Text
		} else if news.begun[g] {
			button.Detail = "in progress"
		}
		d.Buttons = append(d.Buttons, button)
	}
	d.Buttons = append(d.Buttons, game.Back)
	return d
}

// playOn begins a game, unless there is a saved one. A title screen has nothing to say in words.
func playOn(c *client.Client) {
	if c.Cabinet.Display.Phase() == game.Ready {
		c.Cabinet.Input.Begin()
	}
}

// showsPictures reports whether the visitor's terminal could.
func (c Config) showsPictures() bool { return !c.Cooked && !slices.Contains(c.Env, "TERM=dumb") }

// offerManual lets the visitor choose a page of a game's manual, and prints it.
func (a *app) offerManual(g *game.Game) {
	d := &game.Dialog{Title: "The manual"}
	for _, text := range a.config.Manuals() {
		if text.Game != g.ID {
			continue
		}
		d.Buttons = append(d.Buttons, game.Button{Label: text.Title, Do: func() {
			plain, _ := typeset.Plain([]manual.Text{text}, a.config.Games, a.config.Env)
			a.output.lines = strings.Split(strings.TrimSpace(plain), "\n")
		}})
	}
	d.Buttons = append(d.Buttons, game.Back)
	a.dialogs.Show(d)
}

package bridge

import (
	"arcade/internal/client"
	"arcade/internal/game"
)

// An Opener is the calls that open what a link or a file carries.
type Opener struct{ client *client.Client }

// Daily opens today's board.
func (o Opener) Daily() { o.client.Cabinet.Own.Daily() }

// DailyOf opens the board of a day, counted from 1970. A day that is still to come stands for today.
func (o Opener) DailyOf(day int) { o.client.Cabinet.Dailies.Play(day) }

// JoinRace joins a live race by its code.
func (o Opener) JoinRace(code string) { o.client.Menu.JoinRace(code) }

// RaceGhost takes a record from a link, to race against.
func (o Opener) RaceGhost(record string) {
	if err := o.client.Menu.Challenges.Take(record); err != nil {
		o.client.Cabinet.Viewer.Inform("That game cannot be raced", game.Sentence(err))
	}
}

// Practise shows a recorded position to play on from, and returns why it cannot, or "".
func (o Opener) Practise(record string) (problem string) {
	if err := o.client.Cabinet.Own.Practise(record); err != nil {
		return err.Error()
	}
	return ""
}

// Import takes a record from a link or a file, to play on from or only to watch.
func (o Opener) Import(record string, watch bool) {
	open := o.client.Menu.Import
	if watch {
		open = o.client.Cabinet.Viewer.Watch
	}
	if err := open(record); err != nil {
		o.client.Cabinet.Viewer.Inform("That game cannot be opened", err.Error())
	}
}

// ImportItems shows what an export's items, by game, would change, and brings them in if the player agrees.
func (o Opener) ImportItems(games map[string]map[string]string) { o.client.Menu.ImportItems(games) }

// Inform tells the player why something cannot be opened.
func (o Opener) Inform(title, text string) { o.client.Cabinet.Viewer.Inform(title, text) }

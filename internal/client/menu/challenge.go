package menu

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// Challenges hands finished games out as ghosts, and offers to race them.
type Challenges struct {
	cabinet *cabinet.Cabinet
	send    func(ghost string) // nil if the front end cannot
}

// Possible reports whether Send has a finished game to send.
func (p *Challenges) Possible() bool {
	d := p.cabinet.Display
	return d.Phase() == game.Over && p.maySend(d.Own().Match)
}

func (p *Challenges) maySend(m *match.Match) bool {
	return p.send != nil && m.Begun() && m.CheckExport() == nil
}

// Send hands out the game that has just ended, as a ghost for a friend to race.
func (p *Challenges) Send() {
	if p.Possible() {
		p.sendGame(p.cabinet.Display.Own().Match)
	}
}

func (p *Challenges) sendGame(m *match.Match) { p.send(session.GhostOf(m, p.cabinet.Player.Name())) }

// race offers a game against a ghost's record.
func (p *Challenges) race(record string) {
	p.cabinet.Dialogs.Report(raceTitle, p.cabinet.Ghosts.RaceGhost(record))
}

// buttons are what ghosts add to the choices for a finished game.
func (p *Challenges) buttons(m *match.Match) (buttons []game.Button) {
	c := p.cabinet
	onShow := m == c.Display.Own().Match
	if ghost := c.Ghosts.Current(); ghost != nil && onShow {
		buttons = append(buttons, link("Watch "+cabinet.InSentence(ghost.Name)+"'s replay", func() { c.Viewer.Replay(ghost.Replay()) }))
	}
	if p.maySend(m) {
		buttons = append(buttons, link("Challenge a friend", func() { p.sendGame(m) }))
	}
	if !onShow {
		buttons = append(buttons, link("Race this game", func() { p.race(session.GhostOf(m, "Your ghost")) }))
	}
	return buttons
}

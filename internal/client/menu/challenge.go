package menu

import (
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

const invitationID = "invitation"

// Challenges hands finished games out as ghosts, and takes those that friends have sent.
type Challenges struct {
	cabinet *cabinet.Cabinet
	send    func(ghost, sentence string) // nil if the front end cannot
}

func (p *Challenges) maySend(m *match.Match) bool {
	return p.send != nil && m.Begun() && m.CheckExport() == nil
}

func (p *Challenges) sendGame(m *match.Match) {
	p.send(signedRecord(m, p.cabinet.Player.Identity.GivenName()), outcome("I", m)+". Can you beat that?")
}

// shareButton returns the button that sends a finished game, if that game can be sent.
func (p *Challenges) shareButton(m *match.Match) []game.Button {
	if !p.maySend(m) {
		return nil
	}
	return []game.Button{link("Share", func() { p.sendGame(m) })}
}

// Take shows a friend's link: what there is to beat, how to play, and Start. Nothing is stored before Start.
func (p *Challenges) Take(record string) error {
	c := p.cabinet
	ghost, err := c.Ghosts.Read(record)
	if err != nil {
		return err
	}
	name := ghost.Name
	if session.PlayerOf(ghost.Whole) == "" && !ghost.Whole.ByAutoplayer() && !ghost.Autoplays() {
		name = "A friend"
	}
	headline := outcome(name, ghost.Whole)
	if ghost.Autoplays() {
		headline = "Race the autoplayer at " + c.Game.Title
	}
	invite(c, headline, func() error { return c.Ghosts.RaceGhost(record) })
	return nil
}

// invite opens the card with which a link begins.
func invite(c *cabinet.Cabinet, headline string, start func() error) {
	begin := func() {
		c.Player.Introduce() // the card has shown the same lines
		c.Dialogs.Report(c.Game.Title, start())
	}
	c.Own.Pause()
	c.Viewer.Stop()
	c.Dialogs.Show(&game.Dialog{
		ID: invitationID, Title: c.Game.Title, Headline: headline, Text: strings.Join(c.Intro.AimAndControls(), "\n"),
		Buttons: []game.Button{{Label: "Start", Commits: true, Do: begin}, {Label: "Not now"}},
	})
	c.Update()
}

// signedRecord returns a game's record with the name of its player, if they have given one.
func signedRecord(m *match.Match, name string) string {
	if name == "" {
		return m.BareRecord()
	}
	return session.GhostOf(m, name)
}

// outcome says what somebody did in a game, with no full stop: "Sam scored 1,220 at Quix".
func outcome(who string, m *match.Match) string {
	g, progress := m.Game, m.Progress()
	switch {
	case !g.ByTime():
		return who + " scored " + game.Thousands(progress.Score) + " at " + g.Title
	case progress.Outcome == game.Won:
		return who + " won at " + g.Title + " in " + cabinet.ResultText(g, progress)
	}
	return who + " cleared " + strconv.Itoa(progress.Done/10) + "% of a board at " + g.Title
}

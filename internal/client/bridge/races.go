package bridge

import (
	"arcade/internal/game"
)

// pageRaces is the server's races, by way of the page.
type pageRaces struct {
	host Host
	link string // to a race, once its code is added
	ssh  string // as in [Engine.Connect]
}

// ignore is the reply to a request that has nothing to say.
func ignore(string, error) {}

func (r pageRaces) Create(options game.Values, reply func(string, error)) {
	r.host.CreateRace(options, reply)
}

func (r pageRaces) Dial(code string)              { r.host.DialRace(code, ignore) }
func (r pageRaces) Send(message string)           { r.host.SendToRace(message, ignore) }
func (r pageRaces) HangUp()                       { r.host.DialRace("", ignore) }
func (r pageRaces) Elsewhere(gameID, code string) { r.host.OpenRace(gameID, code, ignore) }

func (r pageRaces) Invitation(code string) (link, command string) {
	if r.ssh != "" {
		command = "ssh -t " + r.ssh + " race " + code
	}
	return r.link + code, command
}

func (e *Engine) JoinRace(code string)       { e.client.Online.Racer.Join(code) }
func (e *Engine) RaceLinked(up bool)         { e.client.Online.Racer.Linked(up) }
func (e *Engine) RaceMessage(message string) { e.client.Online.Racer.Receive(message) }
func (e *Engine) Challenge()                 { e.client.Menu.Challenges.Send() }

// RaceGhost takes a record from a link, to race against.
func (e *Engine) RaceGhost(record string) {
	if err := e.client.Cabinet.Ghosts.TakeChallenge(record); err != nil {
		e.client.Cabinet.Viewer.Inform("That game cannot be raced", game.Sentence(err))
	}
}

// tell returns the reply to a request that answers with what to tell the player, or "".
func (e *Engine) tell(title string) func(string, error) {
	return func(text string, err error) {
		if err != nil {
			text = err.Error()
		}
		if text != "" {
			e.client.Cabinet.Viewer.Inform(title, text)
		}
	}
}

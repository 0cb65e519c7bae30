package bridge

import (
	"arcade/internal/game"
)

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

package bridge

import (
	"arcade/internal/game"
	"arcade/internal/match"
)

// sharing is the menu's ways to hand a game to somebody, by way of the page.
type sharing struct {
	host   Host
	inform func(title, text string)
}

func (s sharing) ghost(record string) {
	s.host.ShareGhost("Can you beat my game?", record, s.tell("Challenge a friend"))
}
func (s sharing) invitation(url string) { s.host.ShareLink("Race me!", url, s.tell("Invite a friend")) }

// buttons are the browser's own: links and files.
func (s sharing) buttons(m *match.Match) (buttons []game.Button) {
	add := func(label string, request func(reply func(string, error))) {
		buttons = append(buttons, game.Button{Label: label, Stay: true, Do: func() { request(s.tell(label)) }})
	}
	addLink := func(to string, kind LinkKind, record string) {
		add("Copy a link to "+to, func(reply func(string, error)) { s.host.CopyLink(kind, record, reply) })
	}
	if m != nil {
		record := m.Record()
		addLink("this board", PlayLink, m.Opening().Record())
		if !m.Over() {
			addLink("this position", PlayLink, record)
		}
		addLink("the replay", WatchLink, record)
		add("Export this game as a file", func(reply func(string, error)) { s.host.ExportGame(record, reply) })
	}
	add("Export everything as a file", s.host.ExportEverything)
	add("Import a file", s.host.ImportFile)
	return buttons
}

// tell returns the reply to a request that answers with what to tell the player, or "".
func (s sharing) tell(title string) func(string, error) {
	return func(text string, err error) {
		if err != nil {
			text = err.Error()
		}
		if text != "" {
			s.inform(title, text)
		}
	}
}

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

func (s sharing) ghost(record, sentence string) { s.host.ShareGhost(sentence, record, s.tell("Share")) }

func (s sharing) text(text string) { s.host.ShareText(text, s.tell("Share")) }

func (s sharing) invitation(url, sentence string) {
	s.host.ShareLink(sentence, url, s.tell("Invite a friend"))
}

func (s sharing) button(label string, request func(reply func(string, error))) game.Button {
	return game.Button{Label: label, Stay: true, Do: func() { request(s.tell(label)) }}
}

func (s sharing) links(m *match.Match, signedRecord string) (buttons []game.Button) {
	add := func(to string, kind LinkKind, record string) {
		buttons = append(buttons, s.button("Copy a link to "+to, func(reply func(string, error)) { s.host.CopyLink(kind, record, reply) }))
	}
	add("this board", PlayLink, m.Opening().Record())
	if !m.Over() {
		add("this position", PlayLink, m.Record())
	}
	add("the replay", WatchLink, signedRecord)
	return buttons
}

func (s sharing) files(m *match.Match) (buttons []game.Button) {
	if m != nil {
		buttons = append(buttons, s.button("Export this game as a file", func(reply func(string, error)) { s.host.ExportGame(m.Record(), reply) }))
	}
	return append(buttons, s.button("Export everything as a file", s.host.ExportEverything), s.button("Import a file", s.host.ImportFile))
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

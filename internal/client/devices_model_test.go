package client_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

// A devicesModel is one player with two browsers, and a terminal on the server's own storage.
// Pages close at any moment, and requests and answers are lost.
type devicesModel struct {
	t        *testing.T
	rand     game.Rand
	server   *saveServer
	pages    [2]phone
	strokes  game.Millis // each comes after a different wait, so no two games are alike by chance
	played   []string    // the history of each position that was saved
	finished []string    // the history of each game that was won or given up
	log      []string
}

func (m *devicesModel) reopen(i int, storage player.Storage) {
	m.pages[i] = openPage(m.t, storage, m.server, uint32(m.rand.Uint64()))
	m.pages[i].Online.RefreshAccount()
}

// clearDialogs answers any question about two games at random, and closes other dialogs.
func (m *devicesModel) clearDialogs(p *gametest.Player) {
	for prompt, open := p.Prompt(); open; prompt, open = p.Prompt() {
		if prompt.Title == "Two games" {
			p.Press(prompt.Buttons[m.rand.Below(2)].Label, nil)
		} else {
			p.Type("Esc")
		}
	}
}

// play goes on with the saved game or starts one, and makes some strokes.
func (m *devicesModel) play(p *gametest.Player, strokes int) {
	m.clearDialogs(p)
	p.Begin()
	for range strokes {
		if p.Phase() == game.InPlay {
			m.strokes++
			p.Pass(m.strokes)
			p.Type("Up")
			m.notice(p)
		}
	}
}

func (m *devicesModel) notice(p *gametest.Player) {
	if p.Match().Over() {
		m.finished = append(m.finished, history(p.Match().Record()))
	} else {
		m.played = append(m.played, history(p.Match().Record()))
	}
}

func (m *devicesModel) finish(p *gametest.Player) {
	m.play(p, 1)
	if m.rand.Below(2) == 0 && p.Phase() == game.InPlay {
		p.Type("q", "y")
		m.notice(p)
	}
	for p.Phase() == game.InPlay {
		p.Type("Up")
		m.notice(p)
	}
}

// deliver lets up to a number of a page's requests go their way.
func (m *devicesModel) deliver(p phone, requests int) {
	for ; requests > 0 && len(p.replies) > 0; requests-- {
		reply := p.replies[0]
		p.replies = p.replies[1:]
		reply()
	}
}

func (m *devicesModel) step() {
	i := m.rand.Below(len(m.pages))
	p := m.pages[i]
	network := [...]string{"online", "online", "offline", "answers lost"}[m.rand.Below(4)]
	p.offline, p.lossy = network == "offline", network == "answers lost"
	actions := [...]string{"play", "finish", "close in play", "resume", "reload", "look", "terminal plays", "terminal finishes"}
	action := actions[m.rand.Below(len(actions))]
	m.log = append(m.log, fmt.Sprintf("browser %d, %s: %s", i, network, action))
	switch action {
	case "play":
		m.play(p.Player, 1)
		p.Pause()
	case "finish":
		m.finish(p.Player)
	case "close in play":
		m.play(p.Player, 1)
		p.Pause()
		p.lossy = true
		m.deliver(p, 1)
		m.reopen(i, p.Storage)
	case "resume":
		m.play(p.Player, 0)
		p.Pass(5)
		p.Pause()
	case "reload":
		m.reopen(i, p.Storage)
	case "look":
		p.Online.RefreshAccount()
	case "terminal plays":
		terminal := open(m.t, m.server.storage)
		m.play(terminal, 1)
		terminal.Pause()
	case "terminal finishes":
		m.finish(open(m.t, m.server.storage))
	}
	m.deliver(m.pages[i], m.rand.Below(5))
}

// reconnect gives each browser a good network until all are in step.
func (m *devicesModel) reconnect() {
	for range 3 {
		for i, p := range m.pages {
			m.reopen(i, p.Storage)
			m.pages[i].settle()
			m.clearDialogs(m.pages[i].Player)
			m.pages[i].Pause()
			m.pages[i].settle()
		}
	}
}

func (m *devicesModel) fail(problem, history string) {
	m.t.Fatalf("%s:\n%s\nafter\n%s", problem, history, strings.Join(m.log, "\n"))
}

func (m *devicesModel) storages() []player.Memory {
	return []player.Memory{m.server.storage, m.pages[0].Storage.(player.Memory), m.pages[1].Storage.(player.Memory)}
}

func anyContinues(histories []string, earlier string) bool {
	return slices.ContainsFunc(histories, func(later string) bool { return strings.HasPrefix(later, earlier) })
}

func (m *devicesModel) checkNothingIsLost() {
	kept := slices.Clone(m.finished)
	for _, storage := range m.storages() {
		for item, text := range storage {
			if item == "save" || strings.HasPrefix(item, "save-aside-") {
				kept = append(kept, history(text))
			}
		}
	}
	for _, position := range m.played {
		if !anyContinues(kept, position) {
			m.fail("a live game was lost", position)
		}
	}
}

func (m *devicesModel) checkInStep() {
	saved := history(m.server.storage["save"])
	if saved != "" && anyContinues(m.finished, saved) {
		m.fail("a finished game came back", saved)
	}
	for _, storage := range m.storages() {
		if history(storage["save"]) != saved {
			m.fail("a browser's game is not the server's", storage["save"])
		}
	}
}

func TestTwoDevicesNeverBringAFinishedGameBackOrLoseALiveOne(t *testing.T) {
	for seed := range gametest.Sweep(300, 60) {
		server := &saveServer{storage: player.Memory{}, profile: api.Profile{ID: 1}}
		m := &devicesModel{t: t, rand: game.Rand(seed), server: server, log: []string{fmt.Sprint("seed ", seed)}}
		for i := range m.pages {
			m.reopen(i, player.Memory{})
		}
		for range 6 {
			for range 1 + m.rand.Below(8) {
				m.step()
				m.checkNothingIsLost()
			}
			m.log = append(m.log, "all reconnect")
			m.reconnect()
			m.checkNothingIsLost()
			m.checkInStep()
		}
	}
}

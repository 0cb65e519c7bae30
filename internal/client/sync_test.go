package client_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/internal/api"
	"arcade/internal/client/menu"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
)

// A saveServer has one player, and a terminal's storage. A save is its own version.
type saveServer struct {
	online.Server
	storage   player.Memory
	profile   api.Profile
	note      string
	offline   bool
	lossy     bool // requests arrive, but their answers do not
	exchanges int
	entered   []string // the name of each score that was sent
	records   []string // and its record
	results   []api.DailyResult
	replies   []func()
}

func (s *saveServer) Profile(reply func(online.ProfileAnswer, error)) {
	s.replies = append(s.replies, func() { reply(online.ProfileAnswer{Profile: s.profile, Note: s.note}, nil) })
}

func (s *saveServer) Claim(name string, reply func(online.ProfileAnswer, error)) {
	if name == "Bob" {
		s.replies = append(s.replies, func() { reply(online.ProfileAnswer{}, api.Refuse(api.Repeated, errors.New("that name is taken"))) })
		return
	}
	if s.offline {
		s.replies = append(s.replies, func() { reply(online.ProfileAnswer{}, errors.New("the server cannot be reached")) })
		return
	}
	s.profile = api.Profile{ID: 7, Name: name, Devices: []api.Device{{Current: true}}}
	s.Profile(reply)
}

func (s *saveServer) Submit(name, record string, _ bool, reply func(string, error)) {
	s.entered, s.records = append(s.entered, name), append(s.records, record)
	s.replies = append(s.replies, func() { reply("Second in the world.", nil) })
}

func (s *saveServer) DailyResults(_ int, reply func([]api.DailyResult, error)) { reply(s.results, nil) }

func (*saveServer) Scores(_, _ string, reply func([]api.Score, error)) { reply(nil, nil) }

func (s *saveServer) Exchange(request player.SaveRequest, reply func(player.SaveAnswer, error)) {
	if request.Slot == "" {
		s.exchanges++
	}
	save := player.OpenServerSave(s.storage, request, strings.NewReplacer(" ", "_", "\n", "_").Replace)
	s.replies = append(s.replies, func() {
		unreachable := errors.New("the server cannot be reached")
		if s.offline {
			reply(player.SaveAnswer{}, unreachable)
			return
		}
		if s.profile.ID == 0 {
			reply(player.SaveAnswer{}, api.Refuse(api.Stranger, errors.New("that is for players")))
			return
		}
		var answer player.SaveAnswer
		var err error
		if request.Send {
			answer, err = save.Put(request, request.Record)
		}
		if !request.Send || err == player.ErrStale {
			answer, err = save.Get(request)
		}
		if s.lossy {
			answer, err = player.SaveAnswer{}, unreachable
		}
		reply(answer, err)
	})
}

var browser = online.Config{HasDevice: true, SyncSaves: true}

// A phone is a browser with a server.
type phone struct {
	*gametest.Player
	*saveServer
}

func newPhone(t *testing.T, who int64) phone {
	p := phone{open(t, player.Memory{}), &saveServer{storage: player.Memory{}, profile: api.Profile{ID: who}}}
	p.Online.Connect(p.saveServer, browser)
	p.look()
	return p
}

// settle does as a page does after a change of status, until the server has answered.
func (p phone) settle() {
	for len(p.replies) > 0 {
		if p.exchanges > 50 {
			p.T.Fatal("it never stops asking")
		}
		reply := p.replies[0]
		p.replies = p.replies[1:]
		reply()
	}
}

func (p phone) look() {
	p.Online.RefreshAccount()
	p.settle()
}

// stroke goes on with the game, pumps once after a while, and pauses.
func stroke(p *gametest.Player, after game.Millis) {
	p.Begin()
	p.Pass(after)
	p.Type("Up")
	p.Pause()
}

func TestNothingIsUploadedUntilANameIsClaimed(t *testing.T) {
	p := newPhone(t, 0)
	stroke(p.Player, 10)
	p.look()
	p.Show(game.MenuPage)
	p.PressEach("Settings", menu.AccountTitle)
	p.settle()
	p.Press("Claim a name", nil)
	p.Press("Claim it", game.Values{"name": "Bob"})
	p.settle()
	if prompt, _ := p.Prompt(); prompt.Problem != "That name is taken." || prompt.Fields[0].Default != "Bob" || p.exchanges > 0 {
		t.Fatalf("after %d exchanges the dialog is %+v", p.exchanges, prompt)
	}
	p.Press("Claim it", game.Values{"name": "Ann"})
	p.settle()
	p.ExpectDialog(menu.AccountTitle)
	gametest.Expect(t, "the server's game", moves(open(t, p.storage)), "10 pump, 10 pause")
}

func TestAGameGoesToTheTerminalAndBackUntilItEnds(t *testing.T) {
	p := newPhone(t, 1)
	stroke(p.Player, 10)
	p.settle()
	terminal := open(t, p.storage)
	stroke(terminal, 20)
	p.look()
	gametest.Expect(t, "the phone's game", moves(p.Player), "10 pump, 10 pause, 30 pump, 30 pause")

	terminal.Begin()
	terminal.Type("q", "y")
	p.look()
	gametest.Expect(t, "the phone's mode", p.Mode(), game.ModeTitle)
	gametest.Expect(t, "saved on either", player.HasSave(p.Storage) || player.HasSave(p.storage), false)
}

func TestAClashIsAskedAboutAndTheOtherGameSetAside(t *testing.T) {
	for choice, want := range map[string][2]string{"This device's": {"15 pump", "30 pump"}, "The other device's": {"30 pump", "15 pump"}} {
		p := newPhone(t, 1)
		stroke(p.Player, 10)
		p.settle()
		p.offline = true
		stroke(p.Player, 5)
		p.settle()
		if !strings.Contains(p.Notice(), "on this device only") {
			t.Errorf("offline, the notice is %q", p.Notice())
		}
		stroke(open(t, p.storage), 20)
		p.offline = false
		p.look()
		p.ExpectDialog("Two games")
		p.Press(choice, nil)
		p.settle()
		aside, _ := p.Storage.Load("save-aside-1")
		if !strings.Contains(moves(p.Player), want[0]) || !strings.Contains(p.storage["save"], want[0]) || !strings.Contains(aside, want[1]) {
			t.Errorf("%s: the phone has %s, with aside\n%s\nand the server\n%s", choice, moves(p.Player), aside, p.storage["save"])
		}
	}
}

func TestAnotherPlayersOrAnOlderServerTakesNoGameAway(t *testing.T) {
	p := newPhone(t, 1)
	stroke(p.Player, 10)
	p.settle()
	older := p.storage["save"]
	stroke(p.Player, 10)
	p.settle()
	newer := p.storage["save"]
	for _, restore := range []func(){func() { p.storage["save"] = older }, func() { p.storage["save"], p.profile.ID = "", 2 }} {
		restore()
		p.look()
		gametest.Expect(t, "the server's game", p.storage["save"], newer)
	}
}

func TestAPageThatWasLeftOpenLooksAsPlayResumes(t *testing.T) {
	p := newPhone(t, 1)
	stroke(p.Player, 10)
	p.settle()
	stroke(open(t, p.storage), 20)
	p.Begin()
	p.settle()
	gametest.Expect(t, "the phone's game", moves(p.Player), "10 pump, 10 pause, 30 pump, 30 pause")

	open(t, p.storage).Type("Enter", "q", "y")
	stroke(p.Player, 10)
	p.settle()
	told(t, p.Player, "has ended the game that it had")
}

func TestTheServersGameWaitsUntilTheResultCardIsClosed(t *testing.T) {
	p := newPhone(t, 1)
	stroke(p.Player, 10)
	p.settle()
	p.Type("Enter", "q", "y")
	stroke(open(t, p.storage), 20)
	p.look()
	p.SeeInFront("1 point")
	p.Press("Close", nil)
	p.settle()
	gametest.Expect(t, "the phone's game", moves(p.Player), "10 pump, 10 pause, 30 pump, 30 pause")
}

func TestADeviceThatWasDroppedIsTold(t *testing.T) {
	p := newPhone(t, 1)
	p.profile, p.note = api.Profile{}, "No longer linked."
	p.look()
	told(t, p.Player, "No longer linked.")

	p = newPhone(t, 1)
	p.profile, p.note = api.Profile{}, "No longer linked."
	stroke(p.Player, 10)
	p.settle()
	gametest.Expect(t, "the notice after an upload is refused", p.Notice(), "No longer linked.")
}

func TestAnIdleWindowIsToldWhatBecameOfItsGame(t *testing.T) {
	for want, keys := range map[string][]game.Key{
		"has caught up": {"Enter", "Up"}, "has ended in another window": {"Enter", "q", "y"}, "saved a different one": {"Enter", "q", "y", "Esc", "Enter"},
	} {
		idle := open(t, player.Memory{})
		stroke(idle, 10)
		other := open(t, idle.Storage)
		other.Type(keys...)
		other.Pause()
		idle.Type("Left")
		told(t, idle, want)
	}
}

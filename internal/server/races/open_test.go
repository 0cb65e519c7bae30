package races_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

func (s raceServer) FindRace(_ string, reply func(api.NewCode, error)) {
	a := s.racer.arena
	code, err := a.races.FindOpen(a.t.Context(), s.racer.visitor, a.game)
	reply(api.NewCode{Code: code}, err)
}

// visit returns a player who is in no race yet.
func (a *arena) visit(storage player.Storage) *racer {
	r := &racer{Player: gametest.NewPlayer(a.t, a.game, a.surface, storage), arena: a}
	a.racers = append(a.racers, r)
	r.Online.Connect(raceServer{racer: r}, online.Config{})
	return r
}

func (a *arena) raceAnyone(name string) *racer {
	r := a.visit(player.Memory{"settings": "arcade settings 1\nname " + name})
	r.Client.Menu.Show(game.RacePage)
	r.Press("Race anyone", nil)
	a.deliver()
	a.code = r.Online.Racer.Code()
	return r
}

func (a *arena) expectRooms(want string) {
	a.t.Helper()
	var waiting [][]string
	for _, room := range a.races.OpenRooms() {
		waiting = append(waiting, room.Players)
	}
	gametest.Expect(a.t, "the open rooms", fmt.Sprint(waiting), want)
}

func TestStrangersMeetInAnOpenRoomThatStartsByItself(t *testing.T) {
	a := newArena(t, pump.Game)
	a.join("Private")
	ann := a.raceAnyone("Ann")
	ann.expectText("Waiting for anyone")
	ann.Send("start")
	ann.expectText("starts by itself, once")
	a.expectRooms("[[Ann]]")

	a.raceAnyone("Bo").expectText("You have a rival. Others have 10 seconds to join")
	a.pass(race.GatherTime - 1000)
	cy := a.raceAnyone("Cy")
	a.expectRooms("[[Ann Bo Cy]]")
	a.pass(1000 + race.Countdown)
	cy.pump(1)
	a.expectStandings("running, 1 Cy 1, 2 Ann 0, 2 Bo 0")
	a.expectRooms("[]")
	a.raceAnyone("Di").expectText("Waiting for anyone")
	a.expectRooms("[[Di]]")
}

func TestAnOpenRoomDoesNotStartOnceTheRivalHasGone(t *testing.T) {
	a := newArena(t, pump.Game)
	ann := a.raceAnyone("Ann")
	a.raceAnyone("Bo").disconnect()
	a.pass(race.GatherTime + race.Countdown)
	a.expectStandings("waiting, 0 Ann 0")
	ann.disconnect()
	a.expectRooms("[]")
}

func TestAFullOpenRoomGivesWayToAnother(t *testing.T) {
	a := newArena(t, pump.Game)
	for i := range race.MostAtOnce + 1 {
		a.raceAnyone(fmt.Sprint("Racer ", i+1))
	}
	a.expectRooms("[[Racer 9]]")
}

func TestAnOpenRoomIsFoundAfterARestart(t *testing.T) {
	a := newArena(t, pump.Game)
	a.raceAnyone("Ann")
	a.restart()
	a.deliver()
	a.raceAnyone("Bo")
	a.expectRooms("[[Ann Bo]]")
}

func TestAfterTwentySecondsAloneALabelledGhostIsOffered(t *testing.T) {
	a := newArena(t, pump.Game)
	ann := a.raceAnyone("Ann")
	gametest.Expect(t, "the menu is due", ann.Client.Menu.Due(), ann.Cabinet.Display.Clock()+20_000)
	a.pass(19_000)
	ann.expectText("Waiting for anyone")
	a.pass(1000)
	ann.expectText("a ghost, which is the autoplayer and not a person")
	ann.Press("Race a ghost", nil)
	a.expectRooms("[]")
	if strip := fmt.Sprint(ann.Rivals()); !strings.Contains(strings.ToLower(strip), "autoplayer") {
		t.Errorf("the strip is %s", strip)
	}
}

func TestPeopleWhoAskAtOnceGetOneRoom(t *testing.T) {
	s := newWholeServer(t)
	var codes [4]string
	var asking sync.WaitGroup
	for i := range codes {
		asking.Go(func() { codes[i], _ = s.server.Guest("192.0.2.1").Races.FindOpen(t.Context(), "quix") })
	}
	asking.Wait()
	if first := codes[0]; first == "" || codes != [4]string{first, first, first, first} {
		t.Errorf("the codes are %q", codes)
	}
}

func TestNoCodeOfAPrivateRaceIsListed(t *testing.T) {
	s := newWholeServer(t)
	guest, waiting, running := s.server.Guest("192.0.2.1"), s.newRace(), s.newRace()
	s.enterRace(guest, waiting, "-")
	racer := s.enterRace(guest, running, "-")
	racer.Receive("start")
	open, err := guest.Races.FindOpen(t.Context(), "quix")
	s.must(err)
	s.enterRace(guest, open, "-")

	live := s.server.Live(t.Context())
	text, _ := json.Marshal(live)
	if len(live.Races) != 1 || len(live.Rooms) != 1 || live.Rooms[0].Code != open || strings.Contains(string(text), waiting) || strings.Contains(string(text), running) {
		t.Errorf("with the private races %s and %s, the list is %s", waiting, running, text)
	}

	s.enterRace(guest, running, "-")
	racer.Close()
	gametest.Expect(t, "races listed while nobody plays", len(s.server.Races.Running()), 0)
}

func TestALinkAsksForANameUnlessThePlayerHasASeat(t *testing.T) {
	a := newArena(t, pump.Game)
	newcomer := a.visit(player.Memory{})
	newcomer.Client.Menu.JoinRace(a.code)
	newcomer.expectText("Your name")
	a.expectStandings("waiting")
	newcomer.Press("Continue", game.Values{game.NameField.Name: "Ann"})
	a.expectStandings("waiting, 0 Ann 0")

	nameless := a.open(player.Memory{})
	nameless.disconnect()
	back := a.visit(nameless.Storage)
	back.Client.Menu.JoinRace(strings.ToLower(a.code))
	back.expectText("Waiting for Ann")
}

func TestTheStripShowsThePlayersOwnScoreDuringANetworkCut(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.pump(1)
	bo.disconnect()
	bo.pump(3)
	a.expectStandings("running, 1 Ann 1, 2 Bo 0")
	gametest.Expect(t, "the strip", fmt.Sprint(bo.Rivals().Rivals), "[{Bo 3 1000 true} {Ann 1 333 false}]")
}

// Bo is served in the middle of Ann's call to the database. A lock over that call would make this test deadlock.
func TestNobodyWaitsWhileAnotherVisitorsRoomIsStored(t *testing.T) {
	a := newArena(t, pump.Game)
	var bos string
	a.store.onCall = func() {
		a.store.onCall = func() {}
		bos, _ = a.races.FindOpen(t.Context(), races.Racer{From: "bo"}, a.game)
	}
	anns, err := a.races.FindOpen(t.Context(), races.Racer{From: "ann"}, a.game)
	if anns == "" || anns != bos {
		t.Errorf("Ann is sent to %q (%v), and Bo to %q", anns, err, bos)
	}
}

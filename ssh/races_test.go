package ssh

import (
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest/pump"
)

func withTimedPump(c *Config) {
	timed := *pump.Game
	timed.Ladders = []game.Ladder{{Name: "main", Title: "Fastest", ByTime: true}}
	timed.Progress = func(r game.Rules) int { return 10 * r.Score() }
	c.Games = []*game.Game{&timed}
}

func (s *terminal) giveName(name string) *terminal {
	s.see(`same in every game`)
	s.send(name + "\r")
	return s
}

func TestAnOpenRoomIsJoinedFromTheLobbyInPicturesAndInWords(t *testing.T) {
	v := startServer(t, withTimedPump)
	ann := v.guest().openTerminal(80, 24).start("race pump --anyone").giveName("Ann")
	ann.see(`Waiting for anyone`)
	bo := v.guest().openTerminal(80, 24).start("")
	bo.see(`Ann is waiting to race at Pump\. Press Y to join\.`)
	bo.send("y")
	bo.giveName("Bo").see(`You have a rival`)
	cy := v.guest().openTerminal(80, 24).start("text")
	cy.see(`Ann and 1 more are waiting to race at Pump\. Type join`)
	cy.send("join\r")
	cy.giveName("Cy").see(`You have a rival`)
	ann.see(`(?s)Ann.*Bo.*Cy`)
}

func TestAGuestsSeatIsTakenOnlyWithItsPasswordAndTheirRaceCanBeWatched(t *testing.T) {
	v := startServer(t, withTimedPump)
	watcher := v.guest().openTerminal(80, 24).start("watch ann")
	ann := v.guest().openTerminal(80, 24).start("race pump").giveName("Ann")
	way := ann.see(`race (\w{6}) (\w{8})\b`)
	code, password := way[1], way[2]
	ann.send("\x1b[C\x1b[D\r") // the arrows come first, because a second Enter at once would count as a repeat
	ann.see(`Rejoin: ` + way[0])
	watcher.see(`A race at Pump +live(?s:.*)1 Ann .* 0% playing`)
	expectInOrder(t, v.guest().script("text watch ann", ""), "A race at Pump.", "Place 1: Ann, 0%, playing.")
	ann.Client.Close()

	newcomer := v.guest().openTerminal(80, 24).start("race " + code).giveName("Ann")
	newcomer.see(`This race has begun`)
	v.guest().expect("race "+code+" BBBBBBBB", "", 1, "no seat in that race has that password")
	back := v.guest().openTerminal(80, 24).start("race " + code + " " + strings.ToLower(password))
	back.see(`\[Ann 0%\]`)
	back.send("\x03")
	back.see(`(?s)Your race goes on.*` + way[0])

	again := v.guest().openTerminal(80, 24).start("text " + way[0])
	again.hear("The race is on.")
	again.send("resign\r")
	watcher.see(`A race at Pump +finished(?s:.*)1 Ann .* finished`)
	v.logged(`command="race \.\.\."`)
	if log := v.log.String(); strings.Contains(strings.ToUpper(log), password) || strings.Contains(log, code) {
		t.Errorf("the log has the code or the password:\n%s", log)
	}
}

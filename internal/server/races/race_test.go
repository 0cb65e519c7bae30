package races_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/internal/api/race"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

func TestARaceRunsFromTheWaitingRoomToARematch(t *testing.T) {
	a := newArena(t, pump.Game)
	const save = "arcade record 1\ngame pump\nrules 1\nseed 1\noption size 10\n\n0 pump\n0 pause\n"
	ann, bo := a.open(player.Memory{"settings": "arcade settings 1\nname Ann", "save": save}), a.join("Bo")
	bo.expectText("Waiting for Ann to start")
	bo.Send("start")
	bo.expectText("Only the host")
	bo.Dismiss()
	a.expectStandings("waiting, 0 Ann 0, 0 Bo 0")

	ann.Press("Start", nil)
	a.pass(race.Countdown - 100)
	bo.expectText("Starting in 1")
	gametest.Expect(t, "a board before the start", bo.Match() != nil, false)
	a.pass(100)
	gametest.Expect(t, "the board", ann.Match().Board(), bo.Match().Board())
	ann.pump(2)
	bo.pump(3)
	gametest.Expect(t, "the strip", fmt.Sprint(ann.Rivals()), "{[{Bo 3 1000 false} {Ann 2 666 true}] Bo leads by 1. 2:58}")
	bo.Send("watch 1")
	bo.expectText("once you have finished")
	bo.Dismiss()

	ann.Type("q", "y")
	a.pass(3000)
	ann.Press("Watch Bo", nil)
	bo.pump(1)
	gametest.Expect(t, "the watched game", fmt.Sprint(ann.Mode() == game.ModeLive, ann.Match().Rules.Score()), "true 4")
	ann.Type("Esc", "Enter")
	a.pass(race.ScoreTime)
	gametest.Expect(t, "play time", bo.Match().Now(), race.ScoreTime)
	a.expectStandings("finished, 1 Bo 4, 2 Ann 2")
	ann.expectText("[[1 Bo 4] [2 Ann 2]]")
	bo.expectText("[[1 Bo 4] [2 Ann 2]]")
	stored, _ := ann.Storage.Load("save")
	scores, _ := ann.Storage.Load("scores")
	gametest.Expect(t, "Ann's own game and top scores", stored+scores, save)

	bo.Press("Watch Ann", nil)
	a.pass(5000)
	gametest.Expect(t, "the caption", bo.Caption(), "Ann's replay")
	gametest.Expect(t, "the replay", fmt.Sprint(bo.Mode() == game.ModeReplay, bo.Match().Rules.Score()), "true 2")
	bo.Type("Esc", "Enter")

	ann.Press("Rematch", nil)
	a.deliver()
	bo.Press("Join the rematch", nil)
	cy := a.join("Cy") // by the old link
	gametest.Expect(t, "a new code", cy.Online.Racer.Code() != a.code, true)
	a.code = cy.Online.Racer.Code()
	a.expectStandings("waiting, 0 Ann 0, 0 Bo 0, 0 Cy 0")
	ann.Press("Leave the race", nil)
	gametest.Expect(t, "Ann is back at her own game", ann.Match().Record(), save)
}

func TestANewcomerReadsHowToPlayUntilTheCountdown(t *testing.T) {
	a := newArena(t, frac.Game)
	ann, bo := a.join("Ann"), a.join("Bo")
	bo.Press("How to play", nil)
	bo.expectText(frac.Game.Intro.Aim + "\n" + "Left, Right, Up and Down move the box.")
	ann.Press("Start", nil)
	bo.expectText("Starting in 3")
}

func TestARematchKeepsTheNumbersOfPlayersWithOneName(t *testing.T) {
	a := newArena(t, pump.Game)
	first, second := a.join("Player"), a.join("Player")
	a.start(first)
	a.pass(race.ScoreTime + 3000)
	second.Press("Rematch", nil)
	a.deliver()
	first.Press("Join the rematch", nil)
	a.deliver()
	a.code = first.Online.Racer.Code()
	a.expectStandings("waiting, 0 Player 2 0, 0 Player 0")
}

func TestAnOldLinkLeadsToItsOwnRaceOnceTheRematchIsEmpty(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.Type("Up", "q", "y")
	a.pass(3000)
	prompt, _ := ann.Prompt()
	gametest.Expect(t, "a rematch while Bo plays", slices.ContainsFunc(prompt.Buttons, func(b game.Button) bool { return b.Label == "Rematch" }), false)
	bo.Type("q", "y")
	a.pass(3000)
	ann.Press("Rematch", nil)
	a.deliver()
	ann.Press("Leave the race", nil)
	a.join("Cy").expectText("against the others' ghosts")
	a.open(ann.Storage).expectText("[1 Ann 1]")
}

func TestWhenTheHostLeavesTheNextIsHost(t *testing.T) {
	a := newArena(t, pump.Game)
	ann, bo, cy := a.join("Ann"), a.join("Bo"), a.join("Bo")
	ann.disconnect()
	bo.expectText("You are the host")
	ann.cut = false
	bo.expectText("Waiting for Ann")
	ann.Press("Leave the race", nil)
	cy.expectText("Waiting for Bo")
	a.start(bo)
	a.expectStandings("running, 1 Bo 0, 1 Bo 2 0")
}

func TestWhoeverComesLateRacesTheGhostsAndJoinsTheStandings(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.pump(4)
	a.pass(race.ScoreTime + 5000)
	ann.Press("Leave the race", nil)
	bo.Press("Leave the race", nil)
	a.now = a.now.Add(24 * time.Hour)
	a.restart()

	cy := a.join("Cy")
	cy.expectText("against the others' ghosts")
	a.start(cy)
	gametest.Expect(t, "the board", cy.Match().Setup().Seed != 0 && cy.Match().Now() == 0, true)
	a.pass(750)
	gametest.Expect(t, "Ann's ghost, two strokes in", cy.Rivals().Summary, "Ann leads by 2.")
	cy.pump(5)
	cy.Type("q", "y")
	a.expectStandings("finished, 1 Cy 5, 2 Ann 4, 3 Bo 0")

	cy.disconnect()
	a.open(cy.Storage).expectText("You beat Ann by 1.") // and not a second go

	a.now = a.now.Add(races.Lifetime)
	a.join("Di").expectText("over seven days old")
}

func TestAScoreStandsAsItIsAfterSixMinutes(t *testing.T) {
	a, ann, bo := pumpRace(t)
	bo.pump(1)
	bo.Pause()
	a.pass(race.ScoreDeadline - 1000)
	a.expectStandings("running, 1 Bo 1, 2 Ann 0")
	a.pass(5000)
	a.expectStandings("finished, 1 Bo 1, 2 Ann 0")
	ann.expectText("Bo wins by 1.")
	gametest.Expect(t, "Bo's phase", bo.Phase(), game.Over)
}

func TestATimedRaceRunsOnTheServersClock(t *testing.T) {
	a := newArena(t, mahjongg.Game)
	ann := a.join("Ann")
	a.start(ann)
	ann.Pause()
	ann.Show(game.MenuPage)
	a.pass(10_000)
	ann.Dismiss()
	gametest.Expect(t, "play time", ann.Match().Now(), 10_000)
	ann.Type("F8")
	ann.ExpectMoves()

	ann.disconnect()
	a.racers, a.now = nil, a.now.Add(time.Minute)
	ann = a.open(ann.Storage)
	a.pass(100)
	gametest.Expect(t, "play time after a minute away", ann.Match().Now(), 70_100)
	a.pass(race.WinTime)
	a.expectStandings("finished, 1 Ann 144")
}

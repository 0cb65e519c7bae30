package races_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/internal/api/race"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/gametest/pump"
	"arcade/internal/server/races"
)

// An arena is a server and its racers, on one clock that moves only when told to.
type arena struct {
	surface game.Surface
	t       *testing.T
	game    *game.Game
	code    string
	now     time.Time
	store   *memoryStore
	races   *races.Referee
	racers  []*racer
}

func newArena(t *testing.T, g *game.Game) *arena {
	a := &arena{surface: gametest.Terminal, t: t, game: g, now: time.Unix(1e9, 0), store: newMemoryStore()}
	a.restart()
	var err error
	a.code, err = a.races.Create(a.t.Context(), races.Racer{From: "a"}, g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// restart is a server's death, with no chance to save anything.
func (a *arena) restart() {
	a.races = &races.Referee{
		Games: []*game.Game{a.game}, Store: a.store, Log: slog.Default(), Now: func() time.Time { return a.now },
		MayCreate: func(races.Racer) error { return nil },
		Name: func(_ context.Context, _ races.Racer, asked string) (string, error) {
			return asked, game.CheckName(asked)
		},
	}
	for _, r := range a.racers {
		r.conn = nil
		r.Online.Racer.Linked(false)
	}
}

// A racer is a cabinet, and its connection.
type racer struct {
	*gametest.Player
	arena   *arena
	conn    *races.Conn
	dialled string
	cut     bool // the network is down
	stalled bool // nothing is read
	visitor races.Racer
}

func (a *arena) join(name string) *racer {
	return a.open(player.Memory{"settings": "arcade settings 1\nname " + name})
}

func (a *arena) open(storage player.Storage) *racer {
	return a.openAs(races.Racer{From: "a"}, storage)
}

func (a *arena) openAs(visitor races.Racer, storage player.Storage) *racer {
	r := &racer{Player: gametest.NewPlayer(a.t, a.game, a.surface, storage), arena: a, visitor: visitor}
	a.racers = append(a.racers, r)
	r.Online.Connect(raceServer{racer: r}, online.Config{Addresses: online.Addresses{Site: "https://example.org/"}})
	r.Online.Racer.Join(a.code)
	a.deliver()
	return r
}

// A raceServer is the part of a server that a racer uses.
type raceServer struct {
	online.Server
	racer *racer
}

func (s raceServer) DialRace(code string)      { s.racer.dialled = code }
func (s raceServer) SendToRace(message string) { s.racer.Send(message) }

func (s raceServer) HangUp() {
	s.racer.drop()
	s.racer.dialled = ""
}

func (r *racer) Send(message string) {
	if r.conn != nil {
		r.conn.Receive(message)
	}
}

func (r *racer) drop() {
	if r.conn != nil {
		r.conn.Close()
		r.conn = nil
	}
}

func (r *racer) disconnect() {
	r.cut = true
	r.drop()
	r.Online.Racer.Linked(false)
	r.arena.deliver()
}

// step connects or takes one message, and reports whether there was anything to do.
func (r *racer) step() bool {
	if r.conn == nil && r.dialled != "" && !r.cut {
		conn, err := r.arena.races.Connect(r.arena.t.Context(), r.dialled, r.visitor)
		r.conn = conn
		if err != nil {
			r.Online.Racer.Receive(race.Say(race.Refuse, game.Sentence(err)))
		} else {
			r.Online.Racer.Linked(true)
		}
		return true
	}
	if r.conn == nil || r.stalled {
		return false
	}
	text, _ := r.conn.Poll()
	if text != "" {
		r.Online.Racer.Receive(text)
	}
	return text != ""
}

func (a *arena) deliver() {
	for busy := true; busy; {
		busy = false
		for _, r := range a.racers {
			busy = r.step() || busy
		}
	}
}

func (a *arena) pass(duration game.Millis) {
	a.deliver()
	for step := max(duration/200, min(100, duration)); duration > 0; duration -= step {
		a.now = a.now.Add(time.Duration(step) * time.Millisecond)
		for _, r := range a.racers {
			r.Pass(step)
		}
		a.deliver()
	}
}

func (a *arena) start(host *racer) {
	a.t.Helper()
	host.Press("Start", nil)
	a.pass(race.Countdown)
}

func (a *arena) expectStandings(want string) {
	a.t.Helper()
	a.deliver()
	summary, err := a.races.Summary(a.t.Context(), a.code)
	got := string(summary.State)
	for _, p := range summary.Players {
		got += fmt.Sprintf(", %d %s %d", p.Place, p.Name, p.Score)
	}
	if got != want || err != nil {
		a.t.Errorf("the standings are %q (%v), want %q", got, err, want)
	}
}

func (r *racer) expectText(want string) {
	r.T.Helper()
	r.arena.deliver()
	prompt, open := r.Prompt()
	if !open {
		r.T.Fatalf("no dialog is open to say %q", want)
	}
	if text := fmt.Sprint(prompt.Title, " ", prompt.Text, " ", prompt.Tables); !strings.Contains(text, want) {
		r.T.Errorf("the dialog says %q, want %q in it", text, want)
	}
}

// pump plays so many strokes, slowly enough that the balloon never fills.
func (r *racer) pump(strokes int) {
	for range strokes {
		r.Type("Up")
		r.arena.pass(500)
	}
}

func pumpRace(t *testing.T) (a *arena, ann, bo *racer) {
	a = newArena(t, pump.Game)
	ann, bo = a.join("Ann"), a.join("Bo")
	a.start(ann)
	return a, ann, bo
}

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

func TestMovesMadeWhileCutOffOutlastAReload(t *testing.T) {
	for _, ending := range [][]game.Key{nil, {"q", "y"}} {
		a := newArena(t, pump.Game)
		a.surface = gametest.Laptop
		ann, _ := a.join("Ann"), a.join("Bo")
		a.start(ann)
		ann.disconnect()
		ann.pump(3)
		ann.Type(ending...)
		ann.Pause() // as the page closes
		a.racers = a.racers[1:]
		ann = a.open(ann.Storage)
		a.expectStandings("running, 1 Ann 3, 2 Bo 0")
		gametest.Expect(t, "whether it is over", ann.Phase() == game.Over, ending != nil)
		kept, _ := ann.Storage.Load("race")
		gametest.Expect(t, "whether it is still kept", kept != "", ending == nil)
	}
}

func TestTheRacePageLeadsBackToTheLastRace(t *testing.T) {
	a, ann, _ := pumpRace(t)
	ann.pump(2)
	ann.Show(game.MenuPage)
	ann.Press("Standings", nil)
	ann.Press("Leave the race", nil)
	ann.Show(game.RacePage)
	ann.Press("Back to your last race", nil)
	a.deliver()
	gametest.Expect(t, "the score", ann.Match().Rules.Score(), 2)
}

func TestAWindowThatLostItsSeatCanTakeItBack(t *testing.T) {
	a := newArena(t, pump.Game)
	first := a.join("Ann")
	second := a.open(first.Storage)
	first.expectText("in another window")
	first.Press("Join again", nil)
	first.expectText("You are the host")
	second.expectText("in another window")
	a.expectStandings("waiting, 0 Ann 0")
}

func TestALostConnectionOrAReloadKeepsTheSeatAndRecordsNoPause(t *testing.T) {
	a := newArena(t, frac.Game)
	ann, bo := a.join("Ann"), a.join("Bo")
	a.start(ann)
	ann.disconnect()
	ann.Type("Space")
	a.pass(2000)
	gametest.Expect(t, "the strip", ann.Rivals().Summary, "Reconnecting. Your seat is kept.")
	a.expectStandings("running, 1 Ann 0, 1 Bo 0")
	ann.cut = false
	a.expectStandings("running, 1 Ann 20, 2 Bo 0")

	bo.Type("Space")
	a.pass(1000)
	bo.Pause()
	bo.disconnect()
	bo = a.open(bo.Storage)
	bo.Begin()
	bo.Type("Space")
	bo.ExpectMoves("drop", "drop")
	a.expectStandings("running, 1 Bo 40, 2 Ann 20")

	a.open(bo.Storage)
	bo.expectText("another window")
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

func TestARestartKeepsTheRaceAndItsResults(t *testing.T) {
	a, ann, bo := pumpRace(t)
	ann.pump(2)
	ann.Type("q", "y")
	bo.pump(3) // of which the server has not stored the last
	a.restart()
	a.expectStandings("running, 1 Bo 3, 2 Ann 2")
	bo.pump(1)
	a.expectStandings("running, 1 Bo 4, 2 Ann 2")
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

func TestWhoeverBreaksTheRulesIsToldWhyAndHarmsNobody(t *testing.T) {
	for why, messages := range map[string][]string{
		`Unknown move "fly"`:    {"moves 0\n0 fly\n"},
		"Your clock runs ahead": {"moves 0\n2001 pump\n"},
		"no hints":              {"moves 0\n0 hint\n"},
		"the server has 0":      {"moves 7\n0 pump\n"},
		"Too many messages":     strings.Fields(strings.Repeat("ping ", 400)),
		"update Arcade":         {"teleport 3"},
		"at most 256 kB":        {"moves 0\n" + strings.Repeat("#", race.MaxMessage)},
	} {
		a, ann, bo := pumpRace(t)
		for _, message := range messages {
			bo.Send(message)
		}
		bo.expectText(why)
		ann.pump(1)
		a.expectStandings("running, 1 Ann 1, 2 Bo 0")
	}
}

func TestAWrongCodeAFullRaceAndAnotherReleaseAreRefused(t *testing.T) {
	a := newArena(t, pump.Game)
	_, err := a.races.Connect(a.t.Context(), "NOSUCH", races.Racer{})
	gametest.Expect(t, "a wrong code", errors.Is(err, races.ErrNoRace), true)

	for _, release := range []string{"0.1", "1.2"} {
		conn, _ := a.races.Connect(a.t.Context(), strings.ToLower(a.code), races.Racer{})
		conn.Receive("join " + release + " pump -\nAnn")
		text, _ := conn.Poll()
		gametest.Expect(t, release, strings.HasPrefix(text, "refuse\n") && strings.Contains(text, "update Arcade"), true)
		conn.Close()
	}
	for range race.MostAtOnce {
		a.join("Ann")
	}
	a.join("Bo").expectText("This race is full")
	a.racers[0].expectText("You are the host")
}

func TestAReaderThatStallsHoldsNobodyUpAndGetsOnlyWhatIsNew(t *testing.T) {
	a, ann, bo := pumpRace(t)
	bo.stalled = true
	ann.pump(8)
	for range 50 {
		bo.Send("ping")
	}
	a.expectStandings("running, 1 Ann 8, 2 Bo 0")
	waiting := 0
	for bo.stalled = false; bo.step(); {
		waiting++
	}
	gametest.Expect(t, "messages that waited: a pong and the standings", waiting, 2)
	gametest.Expect(t, "the strip", bo.Rivals().Summary, "Ann leads by 8.")
}

func FuzzReceive(f *testing.F) {
	for _, seed := range []string{"moves 0\n5 pump\n9 end\n", "moves -1", "watch 2", "name\n\x1b[2J", "rematch", "leave", "join 1.1 pump -"} {
		f.Add(seed, "moves 0\n0 resign\n")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		a, ann, bo := pumpRace(t)
		bo.stalled = true
		bo.Send(first)
		bo.Send(second)
		ann.pump(1)
		if summary, _ := a.races.Summary(a.t.Context(), a.code); len(summary.Players) != 2 || ann.Match().Rules.Score() != 1 || len(ann.Rivals().Rivals) != 2 {
			t.Errorf("Ann has %+v, and the server %+v", ann.Rivals(), summary)
		}
	})
}

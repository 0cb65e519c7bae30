package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// carelessPlay has moves that lose each game, if they are repeated.
var carelessPlay = map[string][]game.Move{
	"quix":  {"up", "stop"},
	"maze":  {"forward", "left", "forward", "forward", "right"},
	"frac":  {"drop"},
	"mines": {"uncover 0 0 0", "uncover 1 1 1", "uncover 2 1 1", "uncover 2 2 1", "uncover 1 2 1", "flag 2 2 2", "flag 1 2 2", "flag 2 1 2"},
}

// lostGame returns a finished game that has a moment. Mah Jongg's takes the first pair that its rules accept.
func lostGame(t *testing.T, g *game.Game) *match.Match {
	moves := carelessPlay[g.ID]
	if g.ID == "mahjongg" {
		const stacks = 15 * 9
		stack := func(i int) string { return string([]byte{'A' + byte(i/9), '1' + byte(i%9)}) }
		for i := range stacks * stacks {
			moves = append(moves, game.Move("pair "+stack(i/stacks)+" "+stack(i%stacks)))
		}
	}
	for seed := range uint32(20) {
		m := gametest.NewMatch(t, g, seed, nil)
		for i := 0; i < 20*len(moves)+500 && !m.Over(); i++ {
			if m.MustPlay(moves[i%len(moves)]) {
				m.Advance(m.Now() + 600)
			}
		}
		m.Play(game.Resign) // refused if the game has ended
		if len(gametest.Review(t, m).Moments) > 0 {
			return m
		}
	}
	t.Fatal("careless play has no moment in", g.ID)
	return nil
}

func TestReviewPrintsTheMomentsOfEveryGame(t *testing.T) {
	for _, g := range games {
		m := lostGame(t, g)
		var out, problems bytes.Buffer
		gametest.Expect(t, "the status", run(t.Context(), []string{"review", "-"}, strings.NewReader(m.Record()), &out, &problems), 0)
		var printed []struct {
			MS         game.Millis
			Move, Text string
		}
		if err := json.Unmarshal(out.Bytes(), &printed); err != nil {
			t.Fatal(err)
		}
		moments := gametest.Review(t, m).Moments
		gametest.Expect(t, "the moments", len(printed), len(moments))
		for i, moment := range moments {
			gametest.Expect(t, "the time", printed[i].MS, moment.At.Time)
			gametest.Expect(t, "the move is in the record", strings.Contains(m.Record(), " "+printed[i].Move+"\n"), true)
			gametest.Expect(t, "the text", strings.HasPrefix(printed[i].Text, moment.Text), true)
			gametest.Expect(t, g.ID+": the same moves again", gametest.RepeatMistake(m, moment), game.Failed)
		}
		out.Reset()
		run(t.Context(), []string{"review", "-"}, strings.NewReader(m.Board()), &out, &problems)
		gametest.Expect(t, "a game with no move", out.String(), "[]\n")
	}
}

func TestReviewNamesTheLineOfABadRecord(t *testing.T) {
	var out, problems bytes.Buffer
	bad := strings.NewReader("arcade record 1\ngame quix\nrules 1\nseed 1\n\n0 fly\n")
	gametest.Expect(t, "the status", run(t.Context(), []string{"review", "-"}, bad, &out, &problems), 1)
	gametest.Expect(t, "the error", problems.String(), "arcade: standard input: line 6: unknown move \"fly\"\n")
}

func TestAReviewHidesTheAnswerUntilATryAndStoresNothing(t *testing.T) {
	for _, g := range games {
		for _, surface := range []game.Surface{{Width: 80, Height: 24, Terminal: true}, {Width: 390, Height: 600, Density: 1}} {
			m, storage := lostGame(t, g), player.Memory{}
			moment := gametest.Review(t, m).Moments[0]
			p := gametest.NewPlayer(t, g, surface, storage)
			text := func() string {
				prompt, _ := p.Prompt()
				return prompt.Text
			}
			p.MustStart(5, nil)
			p.Cabinet.Viewer.Replay(m)
			own, stored := p.Cabinet.Display.Own(), maps.Clone(storage)
			p.Type("r")
			p.Pass(3000)
			gametest.Expect(t, "the first card", strings.HasPrefix(text(), moment.Text) && !strings.Contains(text(), moment.Answer), true)
			gametest.Expect(t, "the time on show", p.Cabinet.Display.Match().Now(), moment.At.Time)

			p.PressEach("Whole replay")
			p.Pass(1000)
			p.Type("Esc")
			p.Pass(1000)
			p.PressEach("Try again")
			for _, entry := range m.Moves()[moment.From.Moves:] {
				for p.Cabinet.Dialogs.Empty() && p.Cabinet.Display.Match().Now() < entry.Time {
					p.Pass(10)
				}
				if p.Cabinet.Dialogs.Empty() {
					p.Cabinet.Display.Current().Move(entry.Move)
					p.Cabinet.Update()
				}
			}
			p.Pass(30_000)
			gametest.Expect(t, "the try has failed", text() != "" && !strings.HasPrefix(text(), "Well done") && !strings.HasPrefix(text(), moment.Text), true)
			p.PressEach("Show the answer")
			gametest.Expect(t, "the answer", text(), moment.Answer)
			p.PressEach("Close")
			gametest.Expect(t, "the player's own game is back", p.Cabinet.Display.Current(), own)
			gametest.Expect(t, "the storage is unchanged", maps.Equal(storage, stored), true)
		}
	}
}

func TestAFaultlessGameIsToldSoAndItsCardComesBack(t *testing.T) {
	for _, g := range games {
		p := gametest.Start(t, g, gametest.Laptop, 1, nil)
		p.Cabinet.Input.Menu.AskToEnd()
		p.PressEach("Yes")
		p.Pass(20_000)
		card, _ := p.Prompt()
		p.PressEach("Review")
		p.Pass(1000)
		p.SeeInFront("You made no mistake.")
		p.Type("Esc")
		back, _ := p.Prompt()
		gametest.Expect(t, "the result card is back", back.Dialog != nil && back.Headline == card.Headline && back.Text == card.Text, true)
	}
}

func TestAReviewIsHeardInWords(t *testing.T) {
	for _, g := range games {
		m := lostGame(t, g)
		moment := gametest.Review(t, m).Moments[0]
		p := gametest.NewPlayer(t, g, gametest.Words, player.Memory{})
		p.Cabinet.Viewer.Replay(m)
		typist := gametest.InWords(p)
		typist.Expect("menu", "Review")
		typist.Expect("review", moment.Text, moment.Goal)
		typist.Expect("try again", "Try again from here.")
		typist.Expect("menu", "Show the answer")
		typist.Expect("show the answer", moment.Answer)
	}
}

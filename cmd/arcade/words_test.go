package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

var (
	numberedAnswer = regexp.MustCompile(`(?m)^\d+\. `)
	helpLine       = regexp.MustCompile(`(?m)^([a-z-]+)[^:\n]*: `)
)

// A player types any command with any arguments, and picks any answer to every question.
func TestEveryLineIsAnsweredInEveryGameAndPage(t *testing.T) {
	arguments := []string{"", "", "", "1", "2", "1 0", "0 0 0", "2,1,1", "h5", "H5 E6", "-1", "99 99 99", "east"}
	for _, g := range games {
		t.Run(g.ID, func(t *testing.T) {
			typist, rand := gametest.StartInWords(t, g, 1, nil), game.Rand(1)
			commands := []string{"menu", "play"}
			for _, line := range helpLine.FindAllStringSubmatch(typist.Ask("help"), -1) {
				if line[1] != "quit" {
					commands = append(commands, line[1])
				}
			}
			for range gametest.Sweep(1500, 400) {
				line := commands[rand.Below(len(commands))] + " " + arguments[rand.Below(len(arguments))]
				if _, open := typist.Player.Prompt(); open && rand.Below(8) > 0 {
					line = strconv.Itoa(1 + rand.Below(max(len(numberedAnswer.FindAllString(typist.Ask("look"), -1)), 1)))
				} else if typist.Player.Watching() && rand.Below(4) == 0 {
					line = "back"
				}
				answer := typist.Ask(line)
				if answer == "" || strings.Contains(answer, "is a picture") {
					t.Fatalf("%q was answered with %q, after:\n%s", line, answer, typist.Transcript[max(len(typist.Transcript)-1500, 0):])
				}
				typist.Player.Pass(100)
				typist.Hear()
			}
			if m := typist.Player.Match(); m != nil {
				if again, err := match.Replay(m.Record(), g); err != nil || again.Hash() != m.Hash() {
					t.Errorf("the record does not replay (%v):\n%s", err, m.Record())
				}
			}
		})
	}
}

func TestADeathIsReviewedAndTriedAgainInWords(t *testing.T) {
	typist := gametest.StartInWords(t, game.Find(games, "maze"), 3, nil)
	typist.Ask("forward")
	typist.Expect("wait 200", "Rex has eaten you.", "2. Review.")
	typist.Expect("review", "Review 1 of 1", "1. Try again.")
	before := typist.Player.Match().Record()
	typist.Expect("left", "A question is open.")
	gametest.Expect(t, "the position under the review's card", typist.Player.Match().Record(), before)
	typist.Expect("try again", "Try again from here.", "Facing")
	typist.Expect("wait 200", "Rex has eaten you.", "Show the answer.")
	typist.Expect("close", "1. Play again.")
}

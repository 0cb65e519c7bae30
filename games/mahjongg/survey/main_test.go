package main

import (
	"strings"
	"testing"

	"arcade/games/mahjongg/solver"
	"arcade/games/mahjongg/turtle"
)

func TestOnlySolutionsThatWinAreBelieved(t *testing.T) {
	search, line := solver.New(turtle.Deal(0)), "0 winnable"
	search.Run(1_000_000)
	for _, pair := range search.Solution() {
		line += " " + turtle.Layout.PairName(pair)
	}
	boards, err := read(strings.NewReader(line+"\n1 undecided\n2 unwinnable\n"), 3)
	if text := source(boards); err != nil || !strings.Contains(text, "undecidedBoards boardList = \"\" +\n\t\"\\x01\" // 1\n") {
		t.Errorf("%v, and an undecided board is not listed as such in\n%s", err, text)
	}
	for input, want := range map[string]string{
		line[:len(line)-6] + "\n1 undecided\n": "board 0 does not win",
		line + "\n":                            "line 2 is not about board 1",
	} {
		if _, err := read(strings.NewReader(input), 2); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
}

package cli

import (
	"io"
	"regexp"
	"testing"
)

func TestDealPrintsTheDraws(t *testing.T) {
	if out, _, _ := run(t, "", "mahjongg", "deal", "12345"); !regexp.MustCompile(`^33 20 7 6 14 28( \d+){138}\n$`).MatchString(out) {
		t.Errorf("got %q", out)
	}
}

func TestSolvePrintsALineForEachBoardInOrder(t *testing.T) {
	const pairs = `( [A-O][1-9]-[A-O][1-9]){72}\n`
	out, _, _ := run(t, "", "mahjongg", "solve", "2044", "1-2", "2120")
	if !regexp.MustCompile(`^2044 unwinnable\n1 winnable` + pairs + `2 winnable` + pairs + `2120 unwinnable\n$`).MatchString(out) {
		t.Errorf("got %q", out)
	}
	if out, _, _ := run(t, "", "mahjongg", "solve", "8", "--effort", "1"); out != "8 undecided\n" {
		t.Errorf("with no time to think, got %q", out)
	}
}

// BenchmarkSolveRange is "arcade mahjongg solve 0-999", on all cores.
func BenchmarkSolveRange(b *testing.B) {
	boards, _ := parseBoards([]string{"0-999"})
	for b.Loop() {
		if err := solveBoards(b.Context(), io.Discard, boards, 10_000_000); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(boards)), "ms/board")
}

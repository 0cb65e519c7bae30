package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/api"
)

var raceOfTwo = api.LiveRace{Title: "Frac", RaceSummary: api.RaceSummary{Players: []api.RacerSummary{
	{Name: "Bo", Place: 1, Progress: 50, Score: 120}, {Name: "Cy", Place: 2, Progress: 100, Score: 80},
}}}

func expectLines(t *testing.T, lines []string, want ...string) {
	t.Helper()
	for i := range lines {
		lines[i] = strings.TrimRight(ansi.Strip(lines[i]), " ")
	}
	if got, want := strings.Join(lines, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheLobbyNamesPlayersRacesAndRecentScores(t *testing.T) {
	o := othersOf(api.Live{
		Games: []api.LiveGame{{Player: "Ann", Title: "Quix"}}, Races: []api.LiveRace{raceOfTwo},
		RecentScores: []api.RecentScore{{Score: api.Score{Name: "Di"}, Description: "reached place 1"}, {Score: api.Score{Name: "Ed", Claimed: true}, Description: "reached place 2"}},
	})
	expectLines(t, o.lines(78), "Playing now: 2 racing at Frac, Ann at Quix", "Di (guest) reached place 1.", "Ed reached place 2.")
	if o.playing != 3 {
		t.Errorf("%d are playing", o.playing)
	}
}

func TestARaceShowsProgressInTheRoomThatThereIs(t *testing.T) {
	expectLines(t, racerLines(raceOfTwo, 40, 9), " 1 Bo            ██░░░      120 playing", " 2 Cy            █████       80 playing")
	expectLines(t, racerLines(raceOfTwo, 40, 1), "   and more")
	expectLines(t, racerLines(raceOfTwo, 40, 0))
}

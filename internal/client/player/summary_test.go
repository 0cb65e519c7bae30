package player

import (
	"fmt"
	"maps"
	"testing"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/gametest/pump"
)

// timed is a game that is ranked by time.
var timed = &game.Game{ID: "timed", Title: "Timed", Ladders: []game.Ladder{{Name: "main", ByTime: true}}}

func summaryOf(ofPump, ofTimed Memory) Summary {
	storages := map[string]Storage{"pump": ofPump, "timed": ofTimed}
	return Summarise([]*game.Game{pump.Game, timed}, func(id string) Storage { return storages[id] }, nil)
}

func withActivity(lines ...string) Memory {
	return Memory{activityItem: joinLines(activityItem, lines)}
}

func TestTheSummaryShowsTheSaveTheRaceTheBestAndTheLatestDaily(t *testing.T) {
	items := withActivity("played\t12", "begun\t12\t7", "daily\t11\tlost\t40\t40", "daily\t10\tlost\t90\t90", "club\t7")
	items[saveItem] = pumped(t, 7, 1).Record()
	items[raceItem] = "ABCD\na record"
	items[scoresItem] = "arcade scores 1\nmain\t40\tAnn\t2027-01-02\t\t\nmain\t90\tAnn\t2027-01-01\t\t\n"
	want := GameSummary{ID: "pump", LastPlayed: 12, Saved: true, SavedDaily: 12, Race: "ABCD", Best: "90", BestLadder: "Most strokes", Statistics: "2 played, median 65", Trend: []int{100, 44}}
	want.Results = []api.DailyResult{{Game: "pump", Day: 10, Outcome: api.DailyLost, Key: 90, Text: "90"}, {Game: "pump", Day: 11, Outcome: api.DailyLost, Key: 40, Text: "40"}}
	expect(t, "the summary", fmt.Sprint(summaryOf(items, nil).Games[0]), fmt.Sprint(want))

	items[saveItem] = pumped(t, 77, 1).Record()
	expect(t, "the day of a save on another board", summaryOf(items, nil).Games[0].SavedDaily, 0)
}

func TestAStreakCountsDaysInARowInAnyGame(t *testing.T) {
	ofPump := withActivity("daily\t7\tlost\t1\t1", "daily\t9\tlost\t1\t1", "daily\t11\tlost\t1\t1")
	expect(t, "with both games", summaryOf(ofPump, withActivity("daily\t10\twon\t0:07.0\t-7000")).Streak, Streak{Days: 3, LastDay: 11, Best: 3})
	expect(t, "after a missed day", summaryOf(ofPump, nil).Streak, Streak{Days: 1, LastDay: 11, Best: 1})
	expect(t, "with no board finished", summaryOf(nil, nil).Streak, Streak{})
}

func TestATimedBoardHasATimeOnlyIfItWasWon(t *testing.T) {
	for outcome, want := range map[string]string{"won": "won in 0:07.0", "lost": "not won"} {
		expect(t, outcome, summaryOf(nil, withActivity("daily\t10\t"+outcome+"\t0:07.0\t-7000")).Games[1].Results[0].Text, want)
	}
}

func TestSummarisingLeavesDamagedAndNewerItemsAlone(t *testing.T) {
	items := Memory{scoresItem: "damaged", activityItem: "arcade activity 2\nplayed\t5\n"}
	before := maps.Clone(items)
	expect(t, "the summary", fmt.Sprint(summaryOf(items, nil).Games[0]), fmt.Sprint(GameSummary{ID: "pump", Statistics: "0 played"}))
	expect(t, "the items are unchanged", maps.Equal(items, before), true)
}

func TestTheSummaryIsNeitherExportedNorImported(t *testing.T) {
	p, storage := newPlayer()
	expect(t, "exportable", Exportable(storage, SummaryItem), false)
	expect(t, "changes", len(p.Importer.Plan(map[string]string{SummaryItem: "{}"})), 0)
}

func TestAnotherMoveDoesNotChangeTheSummary(t *testing.T) {
	first := pumped(t, 7, 1).Record()
	expect(t, "a first save", ChangesSummary(saveItem, "", first), true)
	expect(t, "another move", ChangesSummary(saveItem, first, pumped(t, 7, 2).Record()), false)
	expect(t, "another board", ChangesSummary(saveItem, first, pumped(t, 8, 1).Record()), true)
	expect(t, "the end", ChangesSummary(saveItem, first, ""), true)
}

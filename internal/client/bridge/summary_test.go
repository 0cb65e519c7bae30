package bridge

import (
	"encoding/json"
	"fmt"
	"testing"

	"arcade/internal/client/player"
)

func storedSummary(t *testing.T, b browser) (summary player.Summary) {
	t.Helper()
	err := json.Unmarshal([]byte(b[summaryOwner][player.SummaryItem]), &summary)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func TestTheStoredSummaryFollowsEveryGamesItems(t *testing.T) {
	b := browser{}
	e := b.engine()
	e.Open("quix", 1)
	unplayed := []player.GameSummary{{ID: "maze", Statistics: "0 played"}, {ID: "quix", Statistics: "0 played"}}
	expect(t, "before any play", fmt.Sprint(storedSummary(t, b).Games), fmt.Sprint(unplayed))
	e.Opener.Import(inProgress, false)
	e.Opener.ImportItems(map[string]map[string]string{"maze": {"save": "a game"}})
	e.Input.Choose(0, nil)
	for _, g := range storedSummary(t, b).Games {
		expect(t, g.ID+" is saved", g.Saved, true)
	}
}

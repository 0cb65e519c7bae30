package player

import (
	"fmt"
	"testing"

	"arcade/internal/game"
	"arcade/internal/gametest/pump"
)

func historyOf(ofPump, ofTimed Memory) History {
	storages := map[string]Storage{"pump": ofPump, "timed": ofTimed}
	return ReadHistory([]*game.Game{pump.Game, timed}, func(id string) Storage { return storages[id] }, nil)
}

func TestTheShareTextHasALineForEachGameAndTellsALossFromAWin(t *testing.T) {
	h := historyOf(withActivity("result\t19723\tlost\t1240"), withActivity("result\t19723\tlost\t400", "result\t19724\twon\t7000"))
	expect(t, "the first day", h.ShareText(19_723), "Daily #1\n🎯 Pump: 1240\n❌ Timed: lost at 40%")
	expect(t, "the second", h.ShareText(19_724), "Daily #2\n⬜ Pump\n✅ Timed: won in 0:07.0\n🔥 2 days in a row")
	expect(t, "a day without a result", h.ShareText(19_725), "")
}

func TestABoardThatWasGivenUpBreaksTheStreakAndAReleasedLossDoesNot(t *testing.T) {
	h := historyOf(withActivity("daily\t1\tlost\t5\t5", "daily\t2\tlost\t5\t5", "result\t3\tlost\t5", "result\t4\tgiven_up\t5", "result\t5\tlost\t5"), nil)
	expect(t, "the streak", h.StreakText(5), "Streak: 1 day (best: 3).")
}

func TestATimedGameHasAWinRateAndAFasterWinIsAHigherBar(t *testing.T) {
	g := historyOf(nil, withActivity("result\t1\twon\t20000", "result\t2\tlost\t400", "result\t3\twon\t10000", "daily\t4\twon\t0:40.0\t-40000"))[1]
	expect(t, "the statistics", g.Statistics(), "4 played, 75% won, median 0:20.0")
	expect(t, "the trend", fmt.Sprint(g.Trend()), "[50 0 100 25]")
}

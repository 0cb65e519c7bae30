package tui

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/internal/server/scores"
)

func TestTheLobbyShowsATimeOnlyForADailyBoardThatWasWon(t *testing.T) {
	timed := variant("pump", "Pump")
	timed.Ladders = []game.Ladder{{Name: "main", Title: "Pump", ByTime: true}}
	for outcome, want := range map[game.Outcome]string{game.Won: `you 0:07\.0`, game.Lost: `you lost`} {
		synctest.Test(t, func(t *testing.T) {
			activity := fmt.Sprintf("arcade activity 1\ndaily\t%d\t%s\t0:07.0\t-7000\n", scores.Day(time.Now()), outcome)
			config := newConfig(80, 23)
			config.Games = []*game.Game{timed}
			config.Storage = func(*game.Game) player.Storage { return player.Memory{"activity": activity} }
			drive(t, config).see(want)
		})
	}
}

func TestTheLobbyHasTheStreakAndScoresLeadsToTheStatistics(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		today := scores.Day(time.Now())
		activity := fmt.Sprintf("arcade activity 1\nresult\t%d\tlost\t10\nresult\t%d\tlost\t40\n", today-1, today)
		config := newConfig(80, 23)
		config.Storage = func(*game.Game) player.Storage { return player.Memory{"activity": activity} }
		d := drive(t, config)
		d.see(`2-day streak`)
		d.keys("s")
		d.keys("Tab", "Enter") // Calendar
		d.see(`Sat 1 Jan +2 +40(?s:.*)Fri 31 Dec +2 +10`)
		d.keys("Tab", "Enter") // Statistics
		d.see(`Pump: 2 played, median 25(?s:.*)▂█`)
	})
}

func TestClosingScoresLeadsBackToTheLobby(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, newConfig(80, 24))
		d.keys("s")
		d.see(`Calendar`)
		d.keys("Esc")
		d.see(`TODAY'S BOARDS`)
	})
}

func TestAManualsLinkToAGameOpensIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(80, 24)
		config.Manuals = func() []manual.Text {
			return []manual.Text{{Game: "pump", Title: "Pump", Markdown: "Now [play](/pump/play/)."}}
		}
		d := drive(t, config)
		d.keys("m")
		d.see(`Now play`)
		d.keys("l", "Enter")
		d.see(`Esc menu`)
	})
}

package player

import (
	"cmp"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/daily"
	"arcade/internal/game"
)

const (
	// dayZero is the last day of 2023. The daily boards are numbered from it.
	dayZero = 19_722
	// trendLength is how many of a game's latest results its chart shows.
	trendLength = 14
)

// A History is a player's daily results in all the games.
type History []GameHistory

// A GameHistory is one game's part of a [History].
type GameHistory struct {
	Game    *game.Game
	Results []api.DailyResult // oldest first
}

// ReadHistory reads the results of some games, with any that a server has for the player.
// It writes nothing, and leaves out what cannot be read.
func ReadHistory(games []*game.Game, storageOf func(gameID string) Storage, fromServer []api.DailyResult) (h History) {
	for _, g := range games {
		activity := openCopy(g, storageOf(g.ID), activityItem).Activity
		activity.Merge(fromServer)
		h = append(h, GameHistory{g, activity.Results()})
	}
	return h
}

// finishedDays returns the days that count for a streak, in rising order.
func (h History) finishedDays() (days []int) {
	for _, g := range h {
		for _, r := range g.Results {
			if daily.Finished(r) {
				days = append(days, r.Day)
			}
		}
	}
	game.Sort(days, cmp.Compare)
	return days
}

// Streaks returns the days in a row on which the player has played a board to its end, now and at best.
func (h History) Streaks(today int) (current, best int) {
	return daily.Streaks(h.finishedDays(), today)
}

// StreakText says in a sentence how the streak stands.
func (h History) StreakText(today int) string {
	current, best := h.Streaks(today)
	text := "Play a daily board to its end to start a streak"
	if current > 0 {
		text = "Streak: " + game.Count(current, "day", "days")
	}
	if best > current {
		text += " (best: " + strconv.Itoa(best) + ")"
	}
	return text + "."
}

// DayTitle names a day's boards by their number: "Daily #1094".
func DayTitle(day int) string {
	if day <= dayZero {
		return "Daily"
	}
	return "Daily #" + strconv.Itoa(day-dayZero)
}

// ShareText returns a day's results for pasting into a chat, to be followed by a link.
// It gives nothing of any board away. It is empty if the day has no result.
func (h History) ShareText(day int) string {
	text, played := DayTitle(day), false
	for _, g := range h {
		if r := ResultOn(g.Results, day); r != nil {
			text, played = text+"\n"+emojiOf(g.Game, *r)+" "+g.Game.Title+": "+r.Text, true
		} else {
			text += "\n⬜ " + g.Game.Title
		}
	}
	if !played {
		return ""
	}
	if streak, _ := h.Streaks(day); streak > 1 {
		text += "\n🔥 " + strconv.Itoa(streak) + " days in a row"
	}
	return text
}

// emojiOf gives a game that is ranked by score no cross, since it always ends as lost.
func emojiOf(g *game.Game, r api.DailyResult) string {
	switch {
	case r.Outcome == api.DailyGivenUp:
		return "🛑"
	case !g.ByTime():
		return "🎯"
	case r.Outcome == api.DailyLost:
		return "❌"
	case r.Helped:
		return "💡"
	}
	return "✅"
}

// keys returns those of the results that can be compared: the times of the wins, or the scores that were not given up.
func (g GameHistory) keys() (keys []int) {
	for _, r := range g.Results {
		if g.comparable(r) {
			keys = append(keys, r.Key)
		}
	}
	return keys
}

func (g GameHistory) comparable(r api.DailyResult) bool {
	return r.Outcome == api.DailyWon || r.Outcome == api.DailyLost && !g.Game.ByTime()
}

// Statistics returns "4 played, median 1,240", or for a game that is ranked by time "4 played, 75% won, median 3:05.2".
func (g GameHistory) Statistics() string {
	keys := g.keys()
	text := strconv.Itoa(len(g.Results)) + " played"
	if g.Game.ByTime() && len(g.Results) > 0 {
		text += ", " + strconv.Itoa(100*len(keys)/len(g.Results)) + "% won"
	}
	if len(keys) == 0 {
		return text
	}
	game.Sort(keys, cmp.Compare)
	median := (keys[(len(keys)-1)/2] + keys[len(keys)/2]) / 2
	if g.Game.ByTime() {
		return text + ", median " + g.Game.Ladders[0].KeyText(median)
	}
	return text + ", median " + game.Thousands(median)
}

// Trend returns the heights of a chart of the latest results, oldest first. The best of them
// is 100, and a lower score or a slower win is less in proportion. Any other result is 0.
func (g GameHistory) Trend() (heights []int) {
	g.Results = g.Results[max(len(g.Results)-trendLength, 0):]
	keys := g.keys()
	game.Sort(keys, cmp.Compare)
	for _, r := range g.Results {
		switch {
		case !g.comparable(r):
			heights = append(heights, 0)
		case g.Game.ByTime():
			heights = append(heights, max(100*keys[0]/max(r.Key, 1), 1))
		default:
			heights = append(heights, max(100*r.Key/max(keys[len(keys)-1], 1), 1))
		}
	}
	return heights
}

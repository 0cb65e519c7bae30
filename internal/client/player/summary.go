package player

import (
	"slices"
	"strings"

	"arcade/internal/api"
	"arcade/internal/game"
)

// SummaryItem holds a [Summary] as JSON. It is derived from the other items, so it is
// never exported or imported, and may be rebuilt at any time.
const SummaryItem = "summary"

// A SummaryFormat tells one release's [Summary] from another's.
type SummaryFormat string

// CurrentSummary must change whenever the fields of a [Summary] do. The home page
// then has the stored summary rebuilt.
const CurrentSummary SummaryFormat = "2"

// A Summary is what the home page shows about a player. Its days count from 1970, in
// UTC, and 0 stands for none. It does not depend on the day on which it is made.
type Summary struct {
	Format SummaryFormat
	Streak Streak
	Games  []GameSummary
	// Share is the [History.ShareText] of ShareDay, the latest day that has a result.
	Share    string
	ShareDay int
}

// A Streak is the latest run of days on each of which some daily board was finished.
type Streak struct {
	Days    int
	LastDay int
	Best    int // the longest run ever
}

// A GameSummary is one game's part of a [Summary].
type GameSummary struct {
	ID         string
	LastPlayed int    // the day
	Saved      bool   // there is a game to go on with
	SavedDaily int    // the latest day whose board is begun and unfinished
	Race       string // the code of a live race whose end the player has not seen

	Best       string // the top score or time, on the first ladder that has one
	BestLadder string // that ladder's title

	Results    []api.DailyResult // oldest first
	Statistics string            // see [GameHistory.Statistics]
	Trend      []int             // see [GameHistory.Trend]
}

// summarised are the items that a summary is made from.
var summarised = []string{slots[0].save, slots[1].save, slots[2].save, activityItem, scoresItem, raceItem}

// Summarise sums up what is stored for some games, with any results that a server has for the
// player. It writes nothing, and leaves out what cannot be read.
func Summarise(games []*game.Game, storageOf func(gameID string) Storage, fromServer []api.DailyResult) Summary {
	summary := Summary{Format: CurrentSummary}
	history := ReadHistory(games, storageOf, fromServer)
	for _, h := range history {
		summary.Games = append(summary.Games, summariseGame(openCopy(h.Game, storageOf(h.Game.ID), summarised...), h))
		if n := len(h.Results); n > 0 {
			summary.ShareDay = max(summary.ShareDay, h.Results[n-1].Day)
		}
	}
	summary.Share = history.ShareText(summary.ShareDay)
	if days := history.finishedDays(); len(days) > 0 {
		streak := &summary.Streak
		streak.LastDay = days[len(days)-1]
		streak.Days, streak.Best = history.Streaks(streak.LastDay)
	}
	return summary
}

// openCopy opens a copy of some items, so that a damaged one is left for its own game to set aside and report.
func openCopy(g *game.Game, storage Storage, names ...string) *Player {
	items := Memory{}
	for _, item := range names {
		items[item], _ = storage.Load(item)
	}
	return Open(g, Config{Storage: items, Tell: func(string) {}})
}

func summariseGame(p *Player, h GameHistory) GameSummary {
	log := p.Activity.load()
	s := GameSummary{
		ID: p.game.ID, LastPlayed: log.played, Saved: HasSave(p.Items.storage), Race: firstLine(p.Items.Load(raceItem)),
		Results: h.Results, Statistics: h.Statistics(), Trend: h.Trend(),
	}
	day, seed := log.begunBoard()
	if seed != "" && (seed == seedOf(p.Items.Load(saveItem)) || seed == seedOf(p.Items.Load(slots[dailySlot(day)].save))) {
		s.SavedDaily = day
	}
	scores := p.Scores.Load()
	for _, ladder := range p.game.Ladders {
		if top := scores.Top(ladder.Name); len(top) > 0 {
			s.Best, s.BestLadder = ladder.KeyText(top[0].Key), ladder.Title
			break
		}
	}
	return s
}

// ChangesSummary reports whether a write can change the summary. A game in play is
// saved every two seconds, and those writes do not.
func ChangesSummary(item, old, text string) bool {
	switch _, isSave := slotNamed(item); {
	case isSave:
		return (old == "") != (text == "") || seedOf(old) != seedOf(text)
	case item == raceItem:
		return firstLine(old) != firstLine(text)
	}
	return slices.Contains(summarised, item)
}

// seedOf reads a record's seed without parsing its moves, of which there may be megabytes.
func seedOf(record string) string {
	_, rest, _ := strings.Cut(record, "\nseed ")
	return firstLine(rest)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

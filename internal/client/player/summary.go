package player

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// SummaryItem holds a [Summary] as JSON. It is derived from the other items, so it is
// never exported or imported, and may be rebuilt at any time.
const SummaryItem = "summary"

// A SummaryFormat tells one release's [Summary] from another's.
type SummaryFormat string

// CurrentSummary must change whenever the fields of a [Summary] do. The home page
// then has the stored summary rebuilt.
const CurrentSummary SummaryFormat = "1"

// A Summary is what the home page shows about a player. Its days count from 1970, in
// UTC, and 0 stands for none. It does not depend on the day on which it is made.
type Summary struct {
	Format SummaryFormat
	Streak Streak
	Games  []GameSummary
}

// A Streak is the latest run of days on each of which some daily board was finished.
type Streak struct {
	Days    int
	LastDay int
}

// A GameSummary is one game's part of a [Summary].
type GameSummary struct {
	ID         string
	LastPlayed int    // the day
	Saved      bool   // a game is in progress
	SavedDaily int    // the day whose board that game is on
	Race       string // the code of a live race whose end the player has not seen

	Best       string // the top score or time, on the first ladder that has one
	BestLadder string // that ladder's title

	DailyDay    int    // of the latest daily board that was finished
	DailyResult string // "1240", "won in 3:05.2" or "not won"
}

// summarised are the items that a summary is made from.
var summarised = []string{saveItem, activityItem, scoresItem, raceItem}

// Summarise sums up what is stored for some games. It writes nothing, and leaves out what cannot be read.
func Summarise(games []*game.Game, storageOf func(gameID string) Storage) Summary {
	summary := Summary{Format: CurrentSummary}
	finished := map[int]bool{}
	for _, g := range games {
		p := openCopy(g, storageOf(g.ID))
		summary.Games = append(summary.Games, summariseGame(p))
		for _, daily := range p.Activity.Dailies() {
			finished[daily.Day] = true
			summary.Streak.LastDay = max(summary.Streak.LastDay, daily.Day)
		}
	}
	for finished[summary.Streak.LastDay-summary.Streak.Days] {
		summary.Streak.Days++
	}
	return summary
}

// openCopy opens a copy of the items, so that a damaged one is left for its own game to set aside and report.
func openCopy(g *game.Game, storage Storage) *Player {
	items := Memory{}
	for _, item := range summarised {
		items[item], _ = storage.Load(item)
	}
	return Open(g, Config{Storage: items, Tell: func(string) {}})
}

func summariseGame(p *Player) GameSummary {
	log, save := p.Activity.load(), p.Items.Load(saveItem)
	s := GameSummary{ID: p.game.ID, LastPlayed: log.played, Saved: save != "", Race: firstLine(p.Items.Load(raceItem))}
	if day, seed := log.begunBoard(); seed != "" && seed == seedOf(save) {
		s.SavedDaily = day
	}
	if n := len(log.dailies); n > 0 {
		s.DailyDay, s.DailyResult = log.dailies[n-1].Day, describeDaily(p.game, log.dailies[n-1])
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

// describeDaily gives a game that is ranked by score no outcome, since it always ends as lost.
func describeDaily(g *game.Game, r DailyResult) string {
	switch {
	case !g.Ladders[0].ByTime:
		return r.Text
	case r.Outcome == game.Won:
		return "won in " + r.Text
	}
	return "not won"
}

// ChangesSummary reports whether a write can change the summary. A game in play is
// saved every two seconds, and those writes do not.
func ChangesSummary(item, old, text string) bool {
	switch item {
	case saveItem:
		return (old == "") != (text == "") || seedOf(old) != seedOf(text)
	case raceItem:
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

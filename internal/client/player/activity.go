package player

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/match"
)

const (
	// activityItem holds an activityLog. docs/storage.md has its lines.
	activityItem = "activity"
	// keptDailies is how many days' results it holds, and so the longest streak.
	keptDailies = 400
)

// A DailyResult is a player's best on one day's board.
type DailyResult struct {
	Day     int
	Outcome game.Outcome
	Text    string // the score or the time
	Key     int    // higher is better, and a win is better than any loss
}

// An activityLog is the content of activityItem.
type activityLog struct {
	played  int    // the day
	begun   string // the day and seed of the last daily board that was saved
	dailies []DailyResult
	unknown []string // lines that mean nothing to this release, and are kept
}

func parseActivity(lines []string) (a activityLog) {
	for _, line := range lines {
		f := append(strings.Split(line, "\t"), "", "", "", "")
		day, _ := strconv.Atoi(f[1])
		switch f[0] {
		case "played":
			a.played = max(a.played, day)
		case "begun":
			a.begun = max(a.begun, f[1]+"\t"+f[2])
		case "daily":
			key, _ := strconv.Atoi(f[4])
			a.add(DailyResult{day, game.Outcome(f[2]), f[3], key})
		case "best": // worked out again from the top scores at every write
		default:
			a.unknown = append(a.unknown, line)
		}
	}
	return a
}

// begunBoard returns the day and the seed of the last daily board that was saved.
func (a *activityLog) begunBoard() (day int, seed string) {
	dayText, seed, _ := strings.Cut(a.begun, "\t")
	day, _ = strconv.Atoi(dayText)
	return day, seed
}

// add keeps the better of two results of one day.
func (a *activityLog) add(r DailyResult) {
	i, found := slices.BinarySearchFunc(a.dailies, r.Day, func(d DailyResult, day int) int { return d.Day - day })
	if !found {
		a.dailies = slices.Insert(a.dailies, i, r)
	} else if old := a.dailies[i]; old.Outcome == r.Outcome && r.Key > old.Key || old.Outcome != r.Outcome && r.Outcome == game.Won {
		a.dailies[i] = r
	}
}

// Activity is when the player last played, and their results on the daily boards.
type Activity struct {
	game   *game.Game
	items  *Items
	scores *TopScores
}

func (a *Activity) load() activityLog { return parseActivity(a.items.loadLines(activityItem)) }

// Dailies returns the player's results on the days' boards, oldest first.
func (a *Activity) Dailies() []DailyResult {
	return a.load().dailies
}

// NotePlay notes the day on which the game was last played, and the day whose board it is, unless that is 0.
func (a *Activity) NotePlay(day, board int, m *match.Match) {
	a.edit(func(log *activityLog) {
		log.played = day
		if board != 0 {
			log.begun = strconv.Itoa(board) + "\t" + strconv.FormatUint(uint64(m.Setup().Seed), 10)
		}
	})
}

// NoteDaily notes the result of a day's board.
func (a *Activity) NoteDaily(day int, m *match.Match) {
	r := DailyResult{day, m.Rules.Outcome(), strconv.Itoa(m.Rules.Score()), m.Rules.Score()}
	if ladder := a.game.Ladders[0]; ladder.ByTime {
		r.Text, r.Key = ladder.KeyText(int(m.Now())), -int(m.Now())
	}
	a.edit(func(log *activityLog) { log.add(r) })
}

// NoteBests brings the bests up to date with the top scores, if there are any.
func (a *Activity) NoteBests() {
	if a.items.Load(scoresItem) != "" {
		a.edit(func(*activityLog) {})
	}
}

func (a *Activity) edit(change func(*activityLog)) {
	scores := a.scores.Load()
	a.items.editLines(activityItem, func(stored []string) (lines []string) {
		log := parseActivity(stored)
		change(&log)
		add := func(fields ...string) { lines = append(lines, strings.Join(fields, "\t")) }
		if log.played != 0 {
			add("played", strconv.Itoa(log.played))
		}
		if log.begun != "" {
			add("begun", log.begun)
		}
		for _, r := range log.dailies[max(len(log.dailies)-keptDailies, 0):] {
			add("daily", strconv.Itoa(r.Day), string(r.Outcome), r.Text, strconv.Itoa(r.Key))
		}
		for _, ladder := range a.game.Ladders {
			if top := scores.Top(ladder.Name); len(top) > 0 {
				add("best", ladder.Title, ladder.KeyText(top[0].Key))
			}
		}
		return append(lines, log.unknown...)
	})
}

package player

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/api"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/match"
)

const (
	// activityItem holds an activityLog. docs/storage.md has its lines.
	activityItem = "activity"
	// unsentItem holds the record of the latest daily result, until a server has answered it.
	unsentItem = "daily-unsent"

	resultLine = "result"
	// releasedLine is how earlier releases wrote a result. A time was negative, and giving up counted as losing.
	releasedLine = "daily"
	helpedMark   = "helped"
)

// An activityLog is the content of activityItem.
type activityLog struct {
	played int      // the day
	begun  string   // the day and seed of the last daily board that was saved
	resume int      // that day, if no other game has been saved since
	others []string // the results, and lines that mean nothing to this release
}

func parseActivity(lines []string) (a activityLog) {
	for _, line := range lines {
		f := fieldsOf(line)
		day, _ := strconv.Atoi(f[1])
		switch f[0] {
		case "played":
			a.played = max(a.played, day)
		case "begun":
			a.begun = max(a.begun, f[1]+"\t"+f[2])
		case "resume":
			a.resume = day
		case "best": // worked out again from the top scores at every write
		default:
			a.others = append(a.others, line)
		}
	}
	return a
}

// fieldsOf returns at least five fields.
func fieldsOf(line string) []string { return append(strings.Split(line, "\t"), "", "", "", "") }

// begunBoard returns the day and the seed of the last daily board that was saved.
func (a *activityLog) begunBoard() (day int, seed string) {
	dayText, seed, _ := strings.Cut(a.begun, "\t")
	day, _ = strconv.Atoi(dayText)
	return day, seed
}

// results returns one result for each day, oldest first. Of two lines for one day, the first stands.
func (a *activityLog) results(g *game.Game) (results []api.DailyResult) {
	for _, line := range a.others {
		r, ok := parseResult(g, fieldsOf(line))
		i := len(results)
		for ok && i > 0 && results[i-1].Day >= r.Day {
			i--
			ok = results[i].Day != r.Day
		}
		if ok {
			results = append(results, r)
			copy(results[i+1:], results[i:])
			results[i] = r
		}
	}
	return results
}

func parseResult(g *game.Game, f []string) (r api.DailyResult, ok bool) {
	r = api.DailyResult{Game: g.ID, Outcome: api.DailyOutcome(f[2])}
	r.Day, _ = strconv.Atoi(f[1])
	switch f[0] {
	case resultLine:
		r.Key, _ = strconv.Atoi(f[3])
		r.Helped = f[4] == helpedMark
	case releasedLine:
		r.Key, _ = strconv.Atoi(f[4])
		r.Key = max(r.Key, -r.Key)
	default:
		return r, false
	}
	r.Text = daily.Text(g, r)
	if f[0] == releasedLine && g.ByTime() && r.Outcome != api.DailyWon {
		r.Key, r.Text = 0, "not won"
	}
	return r, r.Day > 0
}

func lineOf(r api.DailyResult) string {
	line := resultLine + "\t" + strconv.Itoa(r.Day) + "\t" + string(r.Outcome) + "\t" + strconv.Itoa(r.Key)
	if r.Helped {
		return line + "\t" + helpedMark
	}
	return line
}

// Activity is when the player last played, and their results on the daily boards.
type Activity struct {
	game   *game.Game
	items  *Items
	scores *TopScores
}

func (a *Activity) load() activityLog { return parseActivity(a.items.loadLines(activityItem)) }

// Results returns the player's first attempts at the days' boards, oldest first.
func (a *Activity) Results() []api.DailyResult {
	log := a.load()
	return log.results(a.game)
}

// HasResult reports whether the player's first attempt at a day's board has ended.
func (a *Activity) HasResult(day int) bool { return ResultOn(a.Results(), day) != nil }

// ResultOn returns a day's result from among one game's, or nil.
func ResultOn(results []api.DailyResult, day int) *api.DailyResult {
	for i := len(results) - 1; i >= 0; i-- {
		if results[i].Day == day {
			return &results[i]
		}
	}
	return nil
}

// NotePlay notes the day on which the game was last played, and the day whose board it is, unless that is 0.
func (a *Activity) NotePlay(day, board int, m *match.Match) {
	a.edit(func(log *activityLog) {
		log.played, log.resume = day, board
		if board != 0 {
			log.begun = strconv.Itoa(board) + "\t" + strconv.FormatUint(uint64(m.Setup().Seed), 10)
		}
	})
}

// NoteResult stores the end of a game on a day's board, and returns its result.
// It returns nil, and stores nothing, if that day has a result already.
func (a *Activity) NoteResult(day int, m *match.Match) *api.DailyResult {
	r, first := daily.ResultOf(m, day), true
	a.edit(func(log *activityLog) {
		first = ResultOn(log.results(a.game), day) == nil
		if first {
			log.others = append(log.others, lineOf(r))
		}
	})
	if !first {
		return nil
	}
	if text := m.Record(); len(text) <= MaxGhostBytes {
		a.items.set(unsentItem, text)
	}
	return &r
}

// Unsent returns the record of the latest result, unless a server has answered it.
func (a *Activity) Unsent() string { return a.items.Load(unsentItem) }

// NoteSent follows a server's answer to a record.
func (a *Activity) NoteSent(record string) { a.items.Store(unsentItem, record, "") }

// Merge takes this game's results from among those that a server has for the player. They
// replace any for the same day, since the server knows the first attempt of all the player's devices.
func (a *Activity) Merge(fromServer []api.DailyResult) {
	var lines []string
	stored := a.Results()
	for _, r := range fromServer {
		if r.Game != a.game.ID {
			continue
		}
		if ours := ResultOn(stored, r.Day); ours == nil || lineOf(*ours) != lineOf(r) {
			lines = append(lines, lineOf(r))
		}
	}
	if lines == nil {
		return
	}
	a.edit(func(log *activityLog) {
		log.others = append(slices.Clone(lines), slices.DeleteFunc(log.others, func(line string) bool { return slices.Contains(lines, line) })...)
	})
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
		if log.resume != 0 {
			add("resume", strconv.Itoa(log.resume))
		}
		for _, ladder := range a.game.Ladders {
			if top := scores.Top(ladder.Name); len(top) > 0 {
				add("best", ladder.Title, ladder.KeyText(top[0].Key))
			}
		}
		return append(lines, log.others...)
	})
}

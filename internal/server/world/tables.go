package world

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server/store"
)

const day = 24 * time.Hour

// Day returns the days from 1970 to a time, in UTC.
func Day(t time.Time) int { return int(t.Unix() / int64(day.Seconds())) }

func dailyTable(t time.Time) string { return match.DailyTable + "-" + t.UTC().Format(time.DateOnly) }

// Submit enters a finished game in its table, under the visitor's own name if
// they have claimed one. Only a caller that watched the whole of the game may
// say that it is witnessed.
func (v *Visitor) Submit(ctx context.Context, name string, source io.Reader, witnessed bool) (store.Score, error) {
	w := v.w
	p, err := v.Player()
	if err == nil && p.Name == "" {
		name, err = w.CheckName(name)
	}
	if err != nil {
		return store.Score{}, err
	}
	m, err := v.Check(ctx, source)
	if err != nil {
		return store.Score{}, err
	}
	if !m.Over() {
		return store.Score{}, w.Refuse(Invalid, "that game is unfinished")
	}
	rank, err := m.WorldRank()
	if err != nil {
		return store.Score{}, w.Refuse(Invalid, "that game is not ranked: %w", err)
	}
	ladder, _ := ladderOf(m.Game, rank.Ladder)
	// What is published is the game alone, without any words that its sender added.
	e := store.Entry{ByTime: ladder.ByTime, Digest: digest(m), Record: m.BareRecord(), Score: store.Score{
		Game: m.Game.ID, Table: w.tableOf(m, rank), Name: name, Key: rank.Key, Score: m.Rules.Score(), Millis: int(m.Now()),
		Detail: rank.Detail, Witnessed: witnessed, Date: w.Now().UTC().Format(time.DateOnly),
	}}
	if err := w.Stored(v.db.AddScore(&e)); err != nil {
		return store.Score{}, err
	}
	w.feats.forget()
	w.metrics.scores.WithLabelValues(e.Game).Inc()
	w.log.Info("score", "game", e.Game, "table", e.Table, "id", e.ID, "name", e.Name, "from", v.From)
	return e.Score, nil
}

// Verdict tells a player where their score came.
func Verdict(s store.Score) string {
	table := "the world table"
	if date, daily := strings.CutPrefix(s.Table, match.DailyTable+"-"); daily {
		table = "the table of the board of " + date
	}
	if s.Place > store.Shown {
		return fmt.Sprintf("Checked: place %d in %s, which shows its first %d.", s.Place, table, store.Shown)
	}
	return fmt.Sprintf("Checked and entered: place %d in %s.", s.Place, table)
}

// digest is the same for two records of one game, however they are written and
// wherever they pause.
func digest(m *match.Match) []byte {
	h := sha256.New()
	io.WriteString(h, m.Board())
	for _, e := range m.Moves() {
		if e.Move != record.Pause {
			fmt.Fprintln(h, int(e.Time), e.Move)
		}
	}
	return h.Sum(nil)
}

// tableOf returns the day's table for a game that began as a recent day's board
// does, and otherwise its ladder's.
func (w *World) tableOf(m *match.Match, rank game.Rank) string {
	if since1970, ok := m.Day(Day(w.Now())); ok {
		return dailyTable(time.Unix(0, 0).Add(time.Duration(since1970) * day))
	}
	return rank.Ladder
}

func ladderOf(g *game.Game, name string) (game.Ladder, bool) {
	i := slices.IndexFunc(g.Ladders, func(l game.Ladder) bool { return l.Name == name })
	return g.Ladders[max(i, 0)], i >= 0
}

// Table returns a game's table by name: a ladder's, "daily" or "daily-2006-01-02".
// The empty name is the main table's.
func (w *World) Table(id, table string) (game.Ladder, []store.Score, error) {
	g, err := w.Game(id)
	if err != nil {
		return game.Ladder{}, nil, err
	}
	ladder, known := ladderOf(g, table)
	switch date, err := time.Parse(match.DailyTable+"-"+time.DateOnly, table); {
	case known || table == "":
		table = ladder.Name
	case table == match.DailyTable:
		ladder, table = match.DailyLadder(g), dailyTable(w.Now())
	case err == nil:
		ladder.Title = boardTitle(date.Format(time.DateOnly))
	default:
		var names []string
		for _, l := range g.Ladders {
			names = append(names, l.Name)
		}
		return ladder, nil, w.Refuse(Missing, "unknown table %s: try %s", game.Quote(table), game.Either(append(names, match.DailyTable)))
	}
	scores, err := w.DB.Scores().Table(id, table)
	return ladder, scores, w.Stored(err)
}

// Standings returns scores as a cabinet shows them.
func Standings(scores []store.Score) (standings []api.Score) {
	for _, s := range scores {
		standings = append(standings, api.Score(s))
	}
	return standings
}

// Record returns the record of a score.
func (v *Visitor) Record(id string) (string, error) {
	number, _ := strconv.ParseInt(id, 10, 64) // no score has the ID 0
	size, err := v.w.DB.Scores().RecordSize(number)
	if err != nil {
		return "", v.w.Stored(err)
	} else if size == 0 {
		return "", v.w.Refuse(Missing, "there is no score %s", game.Quote(id))
	}
	if err := v.holdText(size); err != nil {
		return "", err
	}
	text, err := v.w.DB.Scores().Record(number)
	return text, v.w.Stored(err)
}

// A TableHeading names a world table, and says how to read it. Its JSON is the HTTP API's.
type TableHeading struct {
	Game   string `json:"game"`
	Table  string `json:"table"`
	Title  string `json:"title"`
	Date   string `json:"date,omitempty"` // of a daily board
	ByTime bool   `json:"byTime"`
	Detail string `json:"detail"` // the heading of that column, if it has one
}

// Tables lists each game's ladders, today's board, and then the earlier boards that have entries, the latest first.
func (w *World) Tables() ([]TableHeading, error) {
	tables, today := []TableHeading{}, dailyTable(w.Now())
	for _, g := range w.Games {
		for _, l := range g.Ladders {
			if !l.Local {
				tables = append(tables, TableHeading{g.ID, l.Name, l.Title, "", l.ByTime, l.Detail})
			}
		}
		names, err := w.DB.Scores().TableNames(g.ID)
		if err != nil {
			return nil, w.Stored(err)
		}
		l := match.DailyLadder(g)
		for _, name := range slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == today }), 0, today) {
			if date, daily := strings.CutPrefix(name, match.DailyTable+"-"); daily {
				tables = append(tables, TableHeading{g.ID, name, boardTitle(date), date, l.ByTime, l.Detail})
			}
		}
	}
	return tables, nil
}

func boardTitle(date string) string { return "The board of " + date }

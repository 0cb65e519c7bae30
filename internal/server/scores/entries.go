package scores

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server/accounts"
	"arcade/internal/server/replay"
	"arcade/internal/server/store"
)

// Entries sends one visitor's games to the tables, and fetches the records of others for them.
type Entries struct {
	Tables  *Tables
	Names   accounts.Names
	Device  *accounts.Device
	Checker *replay.Checker
}

// Submit enters a finished game in its table, under the visitor's own name if
// they have claimed one. Only a caller that watched the whole of the game may
// say that it is witnessed. A game that has arrived whole is entered even if the
// context ends, so that a visitor who hangs up has still sent it.
func (s Entries) Submit(ctx context.Context, name string, source io.Reader, witnessed bool) (api.SubmittedScore, error) {
	ctx = context.WithoutCancel(ctx)
	t := s.Tables
	p, err := s.Device.Player(ctx)
	if err == nil && p.Name == "" {
		name, err = s.Names.Check(name)
	}
	if err != nil {
		return api.SubmittedScore{}, err
	}
	m, err := s.Checker.Check(ctx, source)
	if err != nil {
		return api.SubmittedScore{}, err
	}
	if !m.Over() {
		return api.SubmittedScore{}, t.Refusals.New(api.Invalid, "that game is unfinished")
	}
	name = cmp.Or(p.Name, name)
	if day, isDaily := m.Day(Day(t.Now())); isDaily {
		return s.submitDaily(ctx, m, day, name, witnessed)
	}
	rank, err := m.WorldRank()
	if err != nil {
		return api.SubmittedScore{}, t.Refusals.New(api.Invalid, "that game is not ranked: %w", err)
	}
	if err := s.checkFair(ctx, m, name); err != nil {
		return api.SubmittedScore{}, err
	}
	score, err := s.enter(ctx, m, rank, store.Score{Table: rank.Ladder, Name: name, Witnessed: witnessed})
	return score, t.Refusals.FromStore(err)
}

// enter adds a game to a table. The score has the table, the name and whether it is witnessed. An error is the store's.
func (s Entries) enter(ctx context.Context, m *match.Match, rank game.Rank, score store.Score) (api.SubmittedScore, error) {
	t := s.Tables
	ladder, _ := ladderOf(m.Game, rank.Ladder)
	score.Game, score.Date = m.Game.ID, t.Now().UTC().Format(time.DateOnly)
	score.Key, score.Detail, score.Score, score.Millis = rank.Key, rank.Detail, m.Rules.Score(), int(m.Now())
	// What is published is the game alone, without any words that its sender added.
	e := store.Entry{Score: score, ByTime: ladder.ByTime, Digest: digest(m), Record: m.BareRecord()}
	if err := s.Device.DB.AddScore(ctx, &e); err != nil {
		return api.SubmittedScore{}, err
	}
	t.recent.expire()
	t.Metrics.CountScore(e.Game)
	t.Log.Info("score", "game", e.Game, "table", e.Table, "id", e.ID, "name", e.Name, "from", s.Checker.Allowance.From)
	return api.SubmittedScore{Score: Answer(e.Score), Verdict: verdict(e.Score, t.Now())}, nil
}

// verdict tells a player where their score came.
func verdict(s store.Score, now time.Time) string {
	table := "the world table"
	switch date, isDaily := dateOf(s.Table); {
	case s.Table == dailyTable(now):
		table = "today's table"
	case isDaily:
		table = "the table for " + date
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

// Record returns the record of a score, unless it shows a board of today that the visitor has yet to play.
func (s Entries) Record(ctx context.Context, id string) (string, error) {
	text, err := s.loadRecord(ctx, id)
	if err != nil {
		return "", err
	}
	head, _, _ := strings.Cut(text, "\n\n")
	if header, unread := record.Parse(head + "\n\n"); unread == nil {
		err = s.checkMaySee(ctx, *header)
	}
	if err != nil {
		return "", err
	}
	return text, nil
}

func (s Entries) loadRecord(ctx context.Context, id string) (string, error) {
	t := s.Tables
	number, _ := strconv.ParseInt(id, 10, 64) // no score has the ID 0
	size, err := t.DB.Scores().RecordSize(ctx, number)
	if err != nil {
		return "", t.Refusals.FromStore(err)
	} else if size == 0 {
		return "", t.Refusals.New(api.Missing, "there is no score %s", game.Quote(id))
	}
	if err := s.Checker.Memory.HoldText(size); err != nil {
		return "", err
	}
	text, err := t.DB.Scores().Record(ctx, number)
	return text, t.Refusals.FromStore(err)
}

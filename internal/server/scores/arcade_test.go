package scores_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/maze"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
	"arcade/internal/server"
	"arcade/internal/server/scores"
	"arcade/internal/server/servertest"
)

var allGames = []*game.Game{quix.Game, maze.Game, mines.Game, frac.Game, mahjongg.Game}

const hour game.Millis = 3_600_000

// An arcade is a server with every game, whose visitors each have an address of their own.
type arcade struct {
	t        *testing.T
	server   *server.Server
	now      *time.Time
	visitors int
}

func newArcade(t *testing.T) *arcade {
	s, now := servertest.New(t, 1000, allGames...)
	return &arcade{t: t, server: s, now: now}
}

func (a *arcade) today() int { return scores.Day(*a.now) }

func (a *arcade) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *arcade) address() string {
	a.visitors++
	return fmt.Sprintf("192.0.2.%d:1", a.visitors)
}

func (a *arcade) guest() *server.Visitor { return a.server.Guest(a.address()) }

// player returns a visitor with an SSH key, who has claimed the name unless it is empty.
func (a *arcade) player(name string) *server.Visitor {
	address := a.address()
	v, err := a.server.WithKey(a.t.Context(), address, "SHA256:"+address, "")
	a.must(err)
	if name != "" {
		a.must(v.Device.DB.Claim(a.t.Context(), name))
	}
	return v
}

func (a *arcade) link(from, to *server.Visitor) {
	a.must(to.Device.DB.AddLink(a.t.Context(), "CODE", time.Minute))
	_, err := from.Device.DB.Link(a.t.Context(), "CODE", allGames)
	a.must(err)
}

func (a *arcade) accept(v *server.Visitor, name, text string) api.SubmittedScore {
	a.t.Helper()
	score, err := v.Scores.Submit(a.t.Context(), name, strings.NewReader(text), false)
	if err != nil {
		a.t.Fatalf("%v\n%.600s", err, text)
	}
	return score
}

func (a *arcade) refuse(v *server.Visitor, name, text string, code api.Code, why string) {
	a.t.Helper()
	_, err := v.Scores.Submit(a.t.Context(), name, strings.NewReader(text), false)
	servertest.ExpectRefusal(a.t, err, code, why)
}

// expectResults takes each result as its game, its day counted from today, and its outcome.
func (a *arcade) expectResults(v *server.Visitor, want ...string) {
	a.t.Helper()
	results, err := v.Scores.Results(a.t.Context(), 0)
	a.must(err)
	var got []string
	for _, r := range results {
		got = append(got, fmt.Sprint(r.Game, " ", r.Day-a.today(), " ", r.Outcome))
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		a.t.Errorf("the results are %q, want %q", got, want)
	}
}

func (a *arcade) table(g *game.Game, name string) []api.Score {
	_, table, err := a.server.Scores.Table(a.t.Context(), g.ID, name)
	a.must(err)
	return table
}

// rankedBoard returns a board that is ranked, and is no recent day's.
func rankedBoard(g *game.Game) *match.Match { return match.Daily(g, 7) }

// edited returns a record after a change to its moves.
func edited(text string, change func([]record.Entry) []record.Entry) string {
	r, _ := record.Parse(text)
	r.Entries, r.End = change(r.Entries), 0
	return r.String()
}

// retimed returns a record with a new time for each move.
func retimed(text string, at func(i int, old game.Millis) game.Millis) string {
	return edited(text, func(moves []record.Entry) []record.Entry {
		for i := range moves {
			moves[i].Time = at(i, moves[i].Time)
		}
		return moves
	})
}

// lostMines returns a day's minesweeper game that is lost by uncovering cells in order.
func lostMines(day int) string {
	m := match.Daily(mines.Game, day)
	for c := 0; !m.Over(); c++ {
		m.Advance(m.Now() + 500)
		m.MustPlay(game.NewMove("uncover", c%8, c/8%5, c/40))
	}
	return m.Record()
}

package world

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server/live"
	"arcade/internal/server/store"
)

// Happening is what a visitor can see of the others. Its JSON is the HTTP API's.
type Happening struct {
	Games []live.Listing `json:"games"`
	Races []RunningRace  `json:"races"`
	Feats []Feat         `json:"feats"`
}

// A RunningRace is a race's summary, with its game's title.
type RunningRace struct {
	live.Summary
	Title  string `json:"title"`
	ByTime bool   `json:"byTime"` // its players are compared by progress, and not by score
}

// Happening returns the games and races in progress, and the last few feats.
func (w *World) Happening() Happening {
	h := Happening{Games: []live.Listing{}, Races: w.RunningRaces(), Feats: w.Feats()}
	for _, g := range w.LiveGames.List() {
		h.Games = append(h.Games, g.Listing())
	}
	return h
}

// RunningRaces returns the races in progress, the oldest first.
func (w *World) RunningRaces() []RunningRace {
	races := []RunningRace{}
	for _, summary := range w.Races.Running() {
		g := game.Find(w.Games, summary.Game)
		races = append(races, RunningRace{summary, g.Title, g.ByTime()})
	}
	return races
}

// ViewGame calls show with each frame of a live game, until its player leaves,
// the context ends or show fails. It returns only what the visitor should be told.
func (v *Visitor) ViewGame(ctx context.Context, id string, show func(live.Frame) error) error {
	g := v.w.LiveGames.Find(id)
	if g == nil {
		return v.w.Refuse(Missing, "that game is no longer being played")
	}
	viewer := g.View(v.Throttle)
	defer viewer.Leave()
	for {
		frame, err := viewer.Next(ctx)
		if failure, ok := errors.AsType[*live.DrawError](err); ok {
			v.w.log.Error("panic", "game", g.Kind.ID, "value", failure.Value, "stack", failure.Stack)
		}
		switch {
		case err == io.EOF || ctx.Err() != nil:
			return nil
		case err != nil:
			return err
		case show(frame) != nil:
			return nil
		}
	}
}

// A Feat is a recent entry of a world table.
type Feat struct {
	store.Score
	// Deed follows the name, in words: "took place 2 in Quix with 1250".
	Deed string `json:"deed"`
}

// ShownName marks a guest's name as one.
func (f Feat) ShownName() string { return Standings([]store.Score{f.Score})[0].ShownName() }

const (
	mostFeats = 5
	// featsAmong is how many of the newest entries are looked at. Some are too low to be shown.
	featsAmong = 4 * mostFeats
	// featsKept spares the database, since every lobby and home page keeps asking.
	featsKept = 5 * time.Second
)

type recentFeats struct {
	mu    sync.Mutex
	feats []Feat
	read  time.Time
}

func (r *recentFeats) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.read = time.Time{}
}

// Feats returns the last few, the newest first, and none while the database
// cannot be read. The caller must not change them.
func (w *World) Feats() []Feat {
	r := &w.feats
	r.mu.Lock()
	defer r.mu.Unlock()
	if w.Now().Sub(r.read).Abs() < featsKept {
		return r.feats
	}
	r.feats, r.read = []Feat{}, w.Now()
	scores, err := w.DB.Scores().Latest(featsAmong)
	if w.Stored(err) != nil {
		return r.feats
	}
	slices.SortFunc(scores, func(a, b store.Score) int { return cmp.Compare(b.ID, a.ID) })
	for _, s := range scores {
		if g := game.Find(w.Games, s.Game); g != nil && len(r.feats) < mostFeats {
			r.feats = append(r.feats, Feat{s, w.deed(g, s)})
		}
	}
	return r.feats
}

func (w *World) deed(g *game.Game, s store.Score) string {
	ladder, _ := ladderOf(g, s.Table)
	where := g.Title
	if date, daily := strings.CutPrefix(s.Table, match.DailyTable+"-"); s.Table == dailyTable(w.Now()) {
		where += ", today's board,"
	} else if daily {
		where += ", the board of " + date + ","
	} else if ladder.Title != g.Title {
		where += ", " + ladder.Title + ","
	}
	return fmt.Sprintf("took place %d in %s with %s", s.Place, where, ladder.KeyText(s.Key))
}

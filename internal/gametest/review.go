package gametest

import (
	"slices"
	"testing"

	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/record"
)

// Review returns the findings about a match, and checks what holds for those of any game.
func Review(t testing.TB, m *match.Match) *game.Findings {
	t.Helper()
	review, err := match.NewReview(m)
	if err == nil {
		err = review.Finish(nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	f := review.Findings
	if len(f.Moments) > game.MostMoments || len(f.Moments) == 0 && f.Praise == "" && f.Doubt == "" {
		t.Fatalf("seed %d: the findings are %+v", m.Setup().Seed, f)
	}
	var last game.Millis
	for _, moment := range f.Moments {
		recorded := moment.Move == "" || m.Moves()[moment.At.Moves] == record.Entry{Time: moment.At.Time, Move: moment.Move}
		if !recorded || moment.At.Time < last || moment.From.Time > moment.At.Time || match.ReplayTo(m, moment.From).Over() {
			t.Fatalf("seed %d: the moment %+v is not where it says", m.Setup().Seed, moment)
		}
		last = moment.At.Time
	}
	return f
}

// TryAgain returns a match at the position from which a moment is tried again, and a
// function that says how the try stands.
func TryAgain(m *match.Match, moment game.Moment) (*match.Match, func() game.Verdict) {
	try := match.ReplayTo(m, moment.From)
	judge := moment.NewJudge(try.Rules)
	return try, func() game.Verdict {
		for {
			if verdict, _ := judge(try.Now()); verdict != game.Thinking {
				return verdict
			}
		}
	}
}

// RepeatMistake tries a moment again with the moves that the player made, and returns the first verdict.
func RepeatMistake(m *match.Match, moment game.Moment) game.Verdict {
	try, verdict := TryAgain(m, moment)
	for _, entry := range append(slices.Clone(m.Moves()[moment.From.Moves:]), record.Entry{Time: m.Now()}) {
		for !try.Over() && try.Rules.Due() <= entry.Time && verdict() == game.Trying {
			try.Advance(try.Rules.Due())
		}
		if verdict() != game.Trying || entry.Move == "" {
			break
		}
		try.Advance(entry.Time)
		try.MustPlay(entry.Move)
	}
	return verdict()
}

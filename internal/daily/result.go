// Package daily holds the rules of daily results that a client and the server must agree
// on: what a game's result is, which of two results is better, and what a streak is.
//
// This package is linked into wasm, and so leaves out fmt, os and time.
package daily

import (
	"cmp"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
)

// ResultOf returns the result of a finished match on a day's board.
func ResultOf(m *match.Match, day int) api.DailyResult {
	progress := m.Progress()
	r := api.DailyResult{Game: m.Game.ID, Day: day, Outcome: outcomeOf(m), Key: progress.Score, Helped: m.CheckUnaided() != nil}
	if m.Game.ByTime() {
		r.Key = progress.Done
		if r.Outcome == api.DailyWon {
			_, unranked := m.Rank()
			r.Key, r.Helped = int(progress.Time), unranked != nil
		}
	}
	r.Text = Text(m.Game, r)
	return r
}

func outcomeOf(m *match.Match) api.DailyOutcome {
	if m.Rules.Outcome() == game.Won {
		return api.DailyWon
	}
	if !Begun(m) { // the game ran to its end by itself
		return api.DailyGivenUp
	}
	moves := m.Moves()
	resigned := len(moves) > 0 && moves[len(moves)-1].Move == game.Resign
	if rules, ok := m.Rules.(game.DeadEnder); Begun(m) && (!resigned || ok && rules.AtDeadEnd()) {
		return api.DailyLost
	}
	return api.DailyGivenUp
}

// percentDone is for a board that is played for time and was not won. Its key is in thousandths.
func percentDone(r api.DailyResult) int { return r.Key / 10 }

// Text returns a result in words that give nothing of the board away.
func Text(g *game.Game, r api.DailyResult) string {
	reached := strconv.Itoa(r.Key)
	if g.ByTime() {
		reached = strconv.Itoa(percentDone(r)) + "%"
	}
	switch {
	case r.Outcome == api.DailyGivenUp:
		return "given up at " + reached
	case !g.ByTime() && r.Helped:
		return reached + ", in words"
	case !g.ByTime():
		return reached
	case r.Outcome == api.DailyLost:
		return "lost at " + reached
	case r.Helped:
		return "won with help in " + g.Ladders[0].KeyText(r.Key)
	}
	return "won in " + g.Ladders[0].KeyText(r.Key)
}

// Finished reports whether the board was played to its end, and not given up.
func Finished(r api.DailyResult) bool { return r.Outcome != api.DailyGivenUp }

// Compare is positive if result a beats result b on the same board, and zero for a tie.
// In a game that is ranked by time, a win beats a win with help, and either beats any other
// result. Wins of one kind are compared by time, and the rest by the percentage that is shown.
// In other games, any score beats one that was made in words.
func Compare(g *game.Game, a, b api.DailyResult) int {
	aWon, bWon := a.Outcome == api.DailyWon, b.Outcome == api.DailyWon
	switch {
	case g.ByTime() && !aWon && !bWon:
		return cmp.Compare(percentDone(a), percentDone(b))
	case a.Helped == b.Helped && !g.ByTime():
		return cmp.Compare(a.Key, b.Key)
	case !g.ByTime() && a.Helped:
		return -1
	case !g.ByTime():
		return 1
	case aWon && bWon && a.Helped == b.Helped:
		return cmp.Compare(b.Key, a.Key)
	case !bWon || aWon && b.Helped:
		return 1
	}
	return -1
}

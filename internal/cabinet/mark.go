package cabinet

import (
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/session"
)

// markOf says whether a session's game counts, and why.
func markOf(d *display, s *session.Session) game.Mark {
	switch {
	case s.Mode == game.ModePractice:
		return game.Mark{Kind: game.Practice, Why: "This game is not saved or ranked, and your own is safe."}
	case !s.Allows().Ranks:
		return game.Mark{}
	}
	result := s.Match.Result()
	rank, err := rankIfWon(d.game, result)
	if err != nil {
		return game.Mark{Kind: game.Unranked, Why: game.Sentence(err)}
	}
	mark := game.Mark{Kind: game.Ranked, Why: "This game counts for your top ten."}
	if d.isDaily(s.Match) {
		mark = game.Mark{Kind: game.DailyRun, Why: "This is a day's board, the same for everybody. It counts for your top ten."}
	}
	for _, ladder := range d.game.Ladders {
		if ladder.Name == rank.Ladder && ladder.Bar != nil && ladder.Bar(result) != nil {
			mark.Why += " " + game.Sentence(ladder.Bar(result))
		}
	}
	return mark
}

// rankIfWon ranks the best that can still come of a game.
func rankIfWon(g *game.Game, result game.Result) (game.Rank, error) {
	result.Outcome, result.Score = game.Won, max(result.Score, 1)
	return g.Rank(result)
}

// dailyCheck remembers whether a match is a day's board, since finding out may deal one.
type dailyCheck struct {
	match *match.Match
	daily bool
}

func (d *display) isDaily(m *match.Match) bool {
	if d.daily.match != m && d.config.Day != nil {
		_, daily := m.Day(d.config.Day())
		d.daily = dailyCheck{m, daily}
	}
	return d.daily.daily
}

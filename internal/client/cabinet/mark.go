package cabinet

import (
	"strconv"

	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
)

// markOf says whether a session's game counts, and why.
func markOf(d *display, s *session.Session) game.Mark {
	switch {
	case s.Mode == game.ModePractice:
		return game.Mark{Kind: game.Practice, Why: "This game is not saved or ranked, and your own is safe."}
	case s.Mode == game.ModeRace && d.game.ByTime():
		return game.Mark{Kind: game.Racing, Why: "The race's clock never stops. It counts only in its own standings, and your own game is safe."}
	case s.Mode == game.ModeRace:
		return game.Mark{Kind: game.Racing, Why: "A race counts only in its own standings, and your own game is safe."}
	case !s.Allows().Ranks:
		return game.Mark{}
	case s.Match == d.finished.Match && d.unsent:
		return game.Mark{Kind: d.endMark.Kind, Why: d.endMark.Why + " The menu can send it to the world table."}
	case s.Match == d.finished.Match:
		return d.endMark
	}
	result := s.Match.Result()
	rank, err := rankIfWon(d.game, result)
	if err != nil {
		return game.Mark{Kind: game.Unranked, Why: game.Sentence(err)}
	}
	mark := game.Mark{Kind: game.Ranked, Why: "This game counts for your top ten."}
	if d.dayOf(s.Match) != 0 {
		mark = game.Mark{Kind: game.DailyRun, Why: "This is a daily board, the same for everybody. It counts for your top ten."}
	}
	for _, ladder := range d.game.Ladders {
		if ladder.Name == rank.Ladder && ladder.Bar != nil && ladder.Bar(result) != nil {
			mark.Why += " " + game.Sentence(ladder.Bar(result))
		}
	}
	if view, ok := s.View.(game.PauseCharger); ok && s.Phase() == game.Paused && view.PauseCost() > 0 {
		mark.Why += " The next pause costs " + strconv.Itoa(view.PauseCost()) + " points, and leaving the game is one."
	}
	return mark
}

// rankIfWon ranks the best that can still come of a game.
func rankIfWon(g *game.Game, result game.Result) (game.Rank, error) {
	result.Outcome, result.Score = game.Won, max(result.Score, 1)
	return g.Rank(result)
}

// markEnd says what became of the score of a finished game.
func markEnd(d *display, f player.Finished) game.Mark {
	rank, err := f.Match.Rank()
	if err != nil {
		return game.Mark{Kind: game.Unranked, Why: "Not ranked: " + err.Error() + "."}
	}
	mark := game.Mark{Kind: game.Ranked, Why: "Not in your top ten."}
	if d.dayOf(f.Match) != 0 {
		mark.Kind = game.DailyRun
	}
	if scores := d.player.Scores(); f.Score != nil && scores.PlaceOf(*f.Score) > 0 {
		mark.Why = "Place " + strconv.Itoa(scores.PlaceOf(*f.Score)) + " in your top ten."
	} else if f.Score == nil && scores.Place(rank) > 0 {
		mark.Why = "Good enough for your top ten, but it could not be stored."
	}
	if _, err := f.Match.WorldRank(); err != nil {
		mark.Why += " " + game.Sentence(err)
	}
	return mark
}

// dailyCheck remembers whether a match is a day's board, since finding out may deal one.
type dailyCheck struct {
	match *match.Match
	day   int
}

// dayOf returns the recent day whose board a match is, or 0.
func (d *display) dayOf(m *match.Match) int {
	if d.daily.match != m && d.today() != 0 {
		day, _ := m.Day(d.today())
		d.daily = dailyCheck{m, day}
	}
	return d.daily.day
}

// today returns the day since 1970, or 0 if the front end has no calendar.
func (d *display) today() int {
	if d.config.Day == nil {
		return 0
	}
	return d.config.Day()
}

package cabinet

import (
	"strconv"

	"arcade/internal/client/player"
	"arcade/internal/client/session"
	"arcade/internal/game"
)

// RankedMark is what the mark says of a ranked game about which there is nothing else to say.
const RankedMark = "This game counts for your top ten."

const dailyPracticeMark = "This is practice: only your first attempt at a daily board counts, on its own day."

// markOf says whether a session's game counts, and why.
func (o *OwnGame) markOf(s *session.Session) game.Mark {
	switch {
	case s.Mode == game.ModeReview:
		return game.Mark{Kind: game.Practice, Why: "Nothing that you play in a review is saved or ranked."}
	case s.Mode == game.ModePractice && o.calendar.DayOf(s.Match) != 0:
		return game.Mark{Kind: game.Practice, Why: dailyPracticeMark}
	case s.Mode == game.ModePractice, s.Mode == game.ModeFigure:
		return game.Mark{Kind: game.Practice, Why: "This game is not saved or ranked, and your own is safe."}
	case s.Mode == game.ModeRace && o.game.ByTime():
		return game.Mark{Kind: game.Racing, Why: "The race's clock never stops. It counts only in its own standings, and your own game is safe."}
	case s.Mode == game.ModeRace:
		return game.Mark{Kind: game.Racing, Why: "A race counts only in its own standings, and your own game is safe."}
	case !s.Allows().Ranks:
		return game.Mark{}
	case s.Match == o.finished.Match:
		return o.endMark
	case o.dailies.isRetry(s.Match):
		return game.Mark{Kind: game.Practice, Why: dailyPracticeMark}
	}
	result := s.Match.Result()
	rank, err := RankIfWon(o.game, result)
	if aided := s.Match.CheckUnaided(); aided != nil {
		err = aided
	}
	if err != nil {
		return game.Mark{Kind: game.Unranked, Why: game.Sentence(err)}
	}
	mark := game.Mark{Kind: game.Ranked, Why: RankedMark}
	if o.calendar.DayOf(s.Match) != 0 {
		mark = game.Mark{Kind: game.DailyRun, Why: "This is a daily board, the same for everybody. Your first attempt counts, whether you win, lose or give up."}
	}
	for _, ladder := range o.game.Ladders {
		if mark.Kind == game.Ranked && ladder.Name == rank.Ladder && ladder.Bar != nil && ladder.Bar(result) != nil {
			mark.Why += " " + game.Sentence(ladder.Bar(result))
		}
	}
	if view, ok := s.View.(game.PauseCharger); ok && s.Phase() == game.Paused && view.PauseCost() > 0 {
		mark.Why += " The next pause costs " + strconv.Itoa(view.PauseCost()) + " points, and leaving the game is one."
	}
	return mark
}

// RankIfWon ranks the best that can still come of a game.
func RankIfWon(g *game.Game, result game.Result) (game.Rank, error) {
	result.Outcome, result.Score = game.Won, max(result.Score, 1)
	return g.Rank(result)
}

// markEnd says what became of the score of a finished game.
func (o *OwnGame) markEnd(f player.Finished) game.Mark {
	if f.Retry {
		return game.Mark{Kind: game.Practice, Why: dailyPracticeMark}
	}
	rank, err := f.Match.Rank()
	if err != nil {
		return game.Mark{Kind: game.Unranked, Why: game.Sentence(err)}
	}
	mark := game.Mark{Kind: game.Ranked, Why: "Not in your top ten."}
	if f.Daily != nil {
		mark.Kind = game.DailyRun
	}
	if scores := o.player.Scores.Load(); f.Score != nil && scores.PlaceOf(*f.Score) > 0 {
		mark.Why = "Place " + strconv.Itoa(scores.PlaceOf(*f.Score)) + " in your top ten."
	} else if f.Score == nil && scores.Place(rank) > 0 {
		mark.Why = "Good enough for your top ten, but it could not be stored."
	}
	if _, err := f.Match.WorldRank(); err != nil && f.Daily == nil {
		mark.Why += " " + game.Sentence(err)
	}
	return mark
}

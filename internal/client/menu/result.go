package menu

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
)

// A result is a finished game, and what the card says of it.
type result struct {
	player.Finished
	own     bool     // it was the player's saved game, and not practice
	lines   []string // under the headline
	sent    bool     // to the world table, perhaps with no answer yet
	verdict string   // of the world table
}

// A resultCard ends every game but a live race, which ends with its standings.
type resultCard struct {
	cabinet    *cabinet.Cabinet
	online     *online.Online
	names      *namePages
	challenges *Challenges
	newGame    *newGamePages
	review     *reviewPages
	today      *todayPages
	settings   *settingsPages

	last *result // nil until a game has ended
	due  bool    // the card opens once nothing covers the finished game
}

// onShow reports whether the last result is that of the player's game on the screen.
func (r *resultCard) onShow() bool {
	return r.last != nil && r.last.Match == r.cabinet.Display.Own().Match
}

func (r *resultCard) hear(events cabinet.Events) {
	c := r.cabinet
	s, finished := c.Display.Own(), c.Own.Finished()
	if events.Has(cabinet.Ended) && finished.Match == s.Match && s.Mode.PlaysAgain() {
		r.last, r.due = &result{Finished: finished, own: s.Allows().Ranks, lines: r.describe(finished)}, true
		c.Messages.Say(headline(finished.Match) + ".")
		r.sendIfWanted()
	} else if events.Has(cabinet.DailyEnded) {
		r.online.SendResults()
	}
	r.due = r.due && r.onShow()
	if r.due && c.Display.Uncovered() {
		c.Dialogs.Open(r.reopen())
		c.Guard.Deactivate()
	}
}

// reopen returns what builds the card, or nil if no game has ended yet.
func (r *resultCard) reopen() func() *game.Dialog {
	if r.last == nil {
		return nil
	}
	r.due = false
	return r.card
}

func headline(m *match.Match) string {
	progress := m.Progress()
	switch {
	case !m.Game.ByTime():
		return game.Points(progress.Score)
	case progress.Outcome == game.Won:
		return "Won in " + cabinet.ResultText(m.Game, progress)
	}
	return strconv.Itoa(progress.Done/10) + "% cleared"
}

// describe returns the card's lines for the game that has just ended.
func (r *resultCard) describe(f player.Finished) (lines []string) {
	c := r.cabinet
	if summary := c.Ghosts.Strip().Summary; summary != "" {
		lines = append(lines, summary)
	}
	rank, err := f.Match.Rank()
	if err != nil || f.Retry || !c.Display.Own().Allows().Ranks {
		return append(lines, c.Mark().Why)
	}
	scores := c.Player.Scores.Load()
	top := scores.Top(rank.Ladder)
	if f.Score != nil && scores.PlaceOf(*f.Score) == 1 {
		lines = append(lines, "A new personal best.")
	} else if ladder, ok := ladderOf(c.Game, rank.Ladder); ok && len(top) > 0 {
		best := game.Thousands(top[0].Key)
		if ladder.ByTime {
			best = ladder.KeyText(top[0].Key)
		}
		lines = append(lines, "Your best is "+best+".")
	}
	return append(lines, c.Mark().Why)
}

func (r *resultCard) card() *game.Dialog {
	c, last := r.cabinet, r.last
	d := &game.Dialog{
		ID: string(game.ResultPage), Title: c.Game.Title, Headline: headline(last.Match),
		Text: strings.TrimSpace(strings.Join(last.lines, " ") + "\n" + last.verdict),
	}
	// Stray keys must not begin a game, because they could go on to finish it and so enter a score.
	again := committing("Play again", r.newGame.play)
	if last.own {
		again.Do = func() { r.newGame.playAgain(last.Match) }
	}
	var otherGame []game.Button
	if c.Calendar.DayOf(last.Match) != 0 {
		again, otherGame = r.today.afterDaily(d, last.Daily, again)
	}
	review := link("Review", func() { r.review.open(c.Player.Identity.GivenName(), last.Match) })
	d.Buttons = slices.Concat([]game.Button{again, review}, r.challenges.shareButton(last.Match), otherGame)
	d.Buttons = append(d.Buttons, r.settings.newcomersLessons(last.Finished)...)
	// A daily result is sent however it ended, but only a ranked one enters a table.
	if _, unranked := last.Match.Rank(); unranked == nil && r.maySend() && !c.Player.Identity.Answered() {
		d.Buttons = append(d.Buttons, link("Enter the world table", func() { r.names.askAboutWorld(r.sendIfWanted) }))
	}
	d.Buttons = append(d.Buttons, game.Close)
	return d
}

// maySend reports whether the last game could still go to a world table under the player's name.
func (r *resultCard) maySend() bool {
	if r.last == nil || r.last.sent || !r.last.own || r.last.Retry || r.last.Match.CheckExport() != nil {
		return false
	}
	return r.last.Daily != nil && r.online.Server != nil || mayEnterWorld(r.online, r.last.Match)
}

// sendIfWanted sends the last game, and any daily results that wait, to their world tables, if the player has said yes to that.
func (r *resultCard) sendIfWanted() {
	c, last := r.cabinet, r.last
	defer r.online.SendResults()
	if !r.maySend() || !c.Player.Identity.SendsScores() {
		return
	}
	last.sent, last.verdict = true, "Sending it to the world table..."
	r.online.Enter(last.Finished, func(verdict string, err error) {
		last.verdict = verdict
		if err != nil {
			last.verdict = "Not in the world table: " + err.Error() + "."
		}
		if c.Dialogs.Showing(string(game.ResultPage)) {
			c.Dialogs.Rebuild()
		}
		c.Redraw()
	})
}

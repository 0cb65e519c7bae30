package online

import (
	"arcade/internal/api"
	"arcade/internal/client/player"
	"arcade/internal/match"
)

// FetchResults takes the player's daily results from the server, so that their first attempts
// and their streak follow them. After the first time it asks only for days that can still change.
// Who is any text that tells the player from others.
func (o *Online) FetchResults(who string) {
	c := o.cabinet
	identity := c.Player.Identity
	if who == "" || c.Calendar.Day() == 0 {
		return
	}
	since := 0
	if identity.ResultsFrom() == who {
		since = c.Calendar.Day() - match.DailyDays
	}
	o.Server.DailyResults(since, func(results []api.DailyResult, err error) {
		if err != nil {
			return // they are asked for again with the next profile
		}
		c.MergeResults(results)
		if len(results) > 0 {
			identity.SetResultsFrom(who)
		}
		c.Redraw()
	})
}

// SetInClub takes the server's word on whether the player is in a club, which they may have joined elsewhere.
func (o *Online) SetInClub(inClub bool) {
	o.cabinet.Player.Identity.SetInClub(inClub)
	if inClub {
		o.SendResults()
	}
}

// SendResults sends each game's latest daily result that no server has answered, if the
// player has said yes to the world table or is in a club.
func (o *Online) SendResults() {
	identity := o.cabinet.Player.Identity
	if o.Server == nil || !identity.SendsScores() && !identity.InClub() {
		return
	}
	for _, p := range o.cabinet.Players() {
		if record := p.Activity.Unsent(); record != "" && !o.offered[record] {
			o.sendResult(p, record, func(string, error) {})
		}
	}
}

// sendResult forgets the record once trying again could not change the answer. A browser's outbox counts as an answer.
func (o *Online) sendResult(p *player.Player, record string, reply func(verdict string, err error)) {
	o.offered[record] = true
	o.submit(record, false, func(verdict string, err error) {
		switch code := api.CodeOf(err); {
		case err == nil, code == api.Invalid, code == api.Repeated, code == api.Practice:
			p.Activity.NoteSent(record)
		}
		reply(verdict, err)
	})
}

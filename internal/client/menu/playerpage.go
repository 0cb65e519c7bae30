package menu

import (
	"arcade/internal/api"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/online"
	"arcade/internal/game"
)

// shownResults keeps a player's page short enough to be heard.
const shownResults = 10

// PlayerDialog lays out a player's page, with at most so many of their latest daily results.
func PlayerDialog(page api.PlayerPage, games []*game.Game, mostResults int) *game.Dialog {
	d := &game.Dialog{Title: page.Name, Text: streaksText(page.Streak, page.BestStreak)}
	bests, results := game.Table{Title: "Bests"}, game.Table{Title: "Daily boards"}
	for _, best := range page.Bests {
		bests.Rows = append(bests.Rows, []string{best.Title, best.Text})
	}
	for _, r := range page.Results[:min(len(page.Results), mostResults)] {
		title := r.Game
		if g := game.Find(games, r.Game); g != nil {
			title = g.Title
		}
		results.Rows = append(results.Rows, []string{dateOf(r.Day), title, r.Text})
	}
	for _, table := range []game.Table{bests, results} {
		if table.Rows != nil {
			d.Tables = append(d.Tables, table)
		}
	}
	return d
}

func streaksText(current, best int) string {
	return "Streak: " + game.Count(current, "day", "days") + ". Best streak: " + game.Count(best, "day", "days") + "."
}

func showPlayer(c *cabinet.Cabinet, server online.Server, name string, more ...game.Button) {
	server.PlayerPage(name, await(c, name, func(page api.PlayerPage) {
		d := PlayerDialog(page, c.Games, shownResults)
		d.Buttons = append([]game.Button{game.Back}, more...)
		c.Dialogs.Show(d)
	}))
}

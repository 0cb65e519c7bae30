package menu

import (
	"slices"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/game"
)

func standingsTable(title string, ladder game.Ladder, standings []api.Score) game.Table {
	table := game.Table{Title: title, Headings: []string{"#", "Name", "Score", "Date"}}
	if ladder.ByTime {
		table.Headings[2] = "Time"
	}
	if ladder.Detail != "" {
		table.Headings = slices.Insert(table.Headings, 3, ladder.Detail)
	}
	for i, s := range standings {
		row := []string{strconv.Itoa(i + 1), s.ShownName(), ladder.KeyText(s.Key), s.Date}
		if s.Witnessed && !ladder.ByTime {
			row[3] += ", witnessed"
		}
		if ladder.Detail != "" {
			row = slices.Insert(row, 3, ladder.DetailText(s.Detail))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// WorldTables lays out a world table. Whoever knows a seed can forge a time, so
// the times that the server witnessed stand apart.
func WorldTables(ladder game.Ladder, standings []api.Score) (tables []game.Table) {
	add := func(title string, standings []api.Score) {
		if len(standings) > 0 {
			tables = append(tables, standingsTable(title, ladder, standings))
		}
	}
	if !ladder.ByTime {
		add(ladder.Title, standings)
		return tables
	}
	add(ladder.Title+", witnessed", slices.DeleteFunc(slices.Clone(standings), func(s api.Score) bool { return !s.Witnessed }))
	add(ladder.Title+", not witnessed", slices.DeleteFunc(slices.Clone(standings), func(s api.Score) bool { return s.Witnessed }))
	return tables
}

// pickButton returns a button that stands for a line of a table.
func pickButton(ladder game.Ladder, s api.Score, pick func()) game.Button {
	button := link(s.ShownName(), pick)
	button.Detail = ladder.KeyText(s.Key) + "  " + s.Date
	return button
}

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
		table.Headings = append(table.Headings[:3], ladder.Detail, "Date")
	}
	for i, s := range standings {
		row := []string{strconv.Itoa(i + 1), s.ShownName(), ladder.KeyText(s.Key), s.Date}
		if s.Witnessed && !ladder.ByTime {
			row[3] += ", witnessed"
		}
		if ladder.Detail != "" {
			row = append(row[:3], ladder.DetailText(s.Detail), row[3])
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
	add(ladder.Title+", witnessed", division(standings, true))
	add(ladder.Title+", not witnessed", division(standings, false))
	return tables
}

// worldOrder returns the entries of a world table in the order of the rows of [WorldTables].
func worldOrder(ladder game.Ladder, standings []api.Score) []api.Score {
	if !ladder.ByTime {
		return standings
	}
	return slices.Concat(division(standings, true), division(standings, false))
}

func division(standings []api.Score, witnessed bool) []api.Score {
	return slices.DeleteFunc(slices.Clone(standings), func(s api.Score) bool { return s.Witnessed != witnessed })
}

// pickRow lets the next row of a dialog's tables be picked. Every row before it must have been offered too.
func pickRow(d *game.Dialog, ladder game.Ladder, s api.Score, pick func()) {
	button := link(s.ShownName()+", "+ladder.KeyText(s.Key), pick)
	button.Row = d.Buttons[len(d.Buttons)-1].Row + 1
	d.Buttons = append(d.Buttons, button)
}

package clubs

import (
	"fmt"
	"slices"
	"strings"

	"arcade/internal/api"
	"arcade/internal/daily"
	"arcade/internal/game"
	"arcade/internal/server/store"
)

const weekDays = 7

// mondayOf returns the first day of a day's week. Day 0, 1 January 1970, was a Thursday.
func mondayOf(day int) int { return day - (day+3)%weekDays }

// An entry is one member's result on a board.
type entry struct {
	member int
	result *api.DailyResult
}

// pointsByDay returns each member's points on each day of a week. A board gives a member one
// point for finishing it, and one for each member with a worse result on that board.
func pointsByDay(games []*game.Game, members []store.Member, monday int) [][weekDays]int {
	points := make([][weekDays]int, len(members))
	for _, g := range games {
		for day, board := range boardsOf(g, members, monday) {
			compare := func(a, b entry) int { return daily.Compare(g, *a.result, *b.result) }
			slices.SortFunc(board, compare)
			beaten := 0
			for i, e := range board {
				if i > 0 && compare(e, board[i-1]) > 0 {
					beaten = i
				}
				points[e.member][day] += beaten
				if daily.Finished(*e.result) {
					points[e.member][day]++
				}
			}
		}
	}
	return points
}

// boardsOf returns the members' results on each of a game's boards of a week.
func boardsOf(g *game.Game, members []store.Member, monday int) (boards [weekDays][]entry) {
	for i, m := range members {
		for _, r := range m.Results {
			if day := r.Day - monday; day >= 0 && day < weekDays && r.Game == g.ID {
				result := api.DailyResult{Outcome: api.DailyOutcome(r.Outcome), Key: r.Key, Helped: r.Helped}
				boards[day] = append(boards[day], entry{i, &result})
			}
		}
	}
	return boards
}

func total(week [weekDays]int) (sum int) {
	for _, points := range week {
		sum += points
	}
	return sum
}

// thisWeek returns the standings. Members with equal points stay in the order in which they joined.
func thisWeek(games []*game.Game, members []store.Member, today int, you int64) []api.ClubMember {
	monday := mondayOf(today)
	rows := make([]api.ClubMember, len(members))
	for i, week := range pointsByDay(games, members, monday) {
		m := members[i]
		rows[i] = api.ClubMember{ID: m.ID, Name: m.Name, Today: week[today-monday], Points: total(week), You: m.Player == you}
		for _, r := range m.Results {
			if r.Day == today {
				rows[i].Played++
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b api.ClubMember) int { return b.Points - a.Points })
	for i := range rows {
		rows[i].Place = i + 1
		if i > 0 && rows[i].Points == rows[i-1].Points {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// lastWeeksWinners leaves out those who have joined since, so that a newcomer cannot take a week that is over.
func lastWeeksWinners(games []*game.Game, members []store.Member, today int) []string {
	monday := mondayOf(today)
	members = slices.DeleteFunc(slices.Clone(members), func(m store.Member) bool { return m.Joined >= monday })
	winners, most := []string{}, 1
	for i, week := range pointsByDay(games, members, monday-weekDays) {
		switch points := total(week); {
		case points > most:
			winners, most = []string{members[i].Name}, points
		case points == most:
			winners = append(winners, members[i].Name)
		}
	}
	return winners
}

func summary(club api.Club) string {
	text := ""
	for _, m := range club.Members {
		switch {
		case m.You && m.Points == 0:
			text = "You have no points in " + club.Name + " yet this week."
		case m.You:
			text = fmt.Sprintf("You are %s of %d in %s, with %s.", ordinal(m.Place), len(club.Members), club.Name, game.Count(m.Points, "point", "points"))
		}
	}
	const mostNamed = 3
	switch n := len(club.Winners); {
	case n == 1:
		text += " " + club.Winners[0] + " won last week."
	case n > mostNamed:
		text += fmt.Sprintf(" %d members shared last week's win.", n)
	case n > 1:
		text += " " + strings.Join(club.Winners[:n-1], ", ") + " and " + club.Winners[n-1] + " shared last week's win."
	}
	return text
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}

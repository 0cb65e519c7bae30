package store

import (
	"context"
	"strconv"
	"strings"
)

// A Member is a player in a club, with their recent daily results.
type Member struct {
	ID      int64 // of the membership
	Player  int64
	Name    string
	Joined  int // the day, counted from 1970
	Results []Result
}

// Members returns a club's members in the order in which they joined, with their results from a day on.
//
// A full club has 7,000 results in two weeks. As rows they would take several times the
// budget of a read, so each member's results come as one text.
func (cs Clubs) Members(ctx context.Context, club int64, since int) ([]Member, error) {
	type row struct {
		Member
		lines string
	}
	rows, err := list(cs.db.readPublic(ctx), func(r *row) []any { return []any{&r.ID, &r.Player, &r.Name, &r.Joined, &r.lines} }, `
		SELECT m.id, m.player, p.name, m.joined,
			coalesce((SELECT group_concat(line) FROM results INDEXED BY results_for_clubs WHERE player = m.player AND day >= ?2), '')
		FROM `+shownMembers+` WHERE m.club = ?1 ORDER BY m.id`, club, since)
	members := make([]Member, len(rows))
	for i, r := range rows {
		members[i] = r.Member
		members[i].Results = parseResults(r.lines)
	}
	return members, err
}

// parseResults reads values of the column results.line, with commas between them.
func parseResults(lines string) []Result {
	if lines == "" {
		return nil
	}
	results := make([]Result, 0, strings.Count(lines, ",")+1)
	for line := range strings.SplitSeq(lines, ",") {
		next := func() (field string) {
			field, line, _ = strings.Cut(line, " ")
			return field
		}
		number := func() int {
			n, _ := strconv.Atoi(next()) // SQLite wrote it from an integer
			return n
		}
		results = append(results, Result{Game: next(), Day: number(), Outcome: next(), Key: number(), Helped: number() == 1})
	}
	return results
}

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
// budget of a read, so each member's come as two lists: the games, and a number that holds the rest.
func (cs Clubs) Members(ctx context.Context, club int64, since int) ([]Member, error) {
	type row struct {
		Member
		lists string
	}
	rows, err := list(cs.db.readPublic(ctx), func(r *row) []any { return []any{&r.ID, &r.Player, &r.Name, &r.Joined, &r.lists} }, `
		SELECT m.id, m.player, p.name, m.joined, coalesce((
			SELECT group_concat(game) || ' ' ||
				group_concat(key << 24 | (day << 3) | (helped << 2) | CASE outcome WHEN 'lost' THEN 0 WHEN 'won' THEN 1 ELSE 2 END)
			FROM results WHERE player = m.player AND day >= ?2), '')
		FROM `+shownMembers+` WHERE m.club = ?1 ORDER BY m.id`, club, since)
	members := make([]Member, len(rows))
	for i, r := range rows {
		members[i] = r.Member
		members[i].Results = unpackResults(r.lists)
	}
	return members, err
}

// packedOutcomes are in the order of the numbers that [Clubs.Members] gives them.
var packedOutcomes = [...]string{"lost", "won", "given_up"}

func unpackResults(lists string) []Result {
	gameList, numberList, found := strings.Cut(lists, " ")
	if !found {
		return nil
	}
	games := strings.Split(gameList, ",")
	results := make([]Result, 0, len(games))
	for text := range strings.SplitSeq(numberList, ",") {
		n, _ := strconv.ParseInt(text, 10, 64) // SQLite wrote it from an integer
		results = append(results, Result{
			Game: games[len(results)], Key: int(n >> 24), Day: int(n & (1<<24 - 1) >> 3), Helped: n&4 != 0, Outcome: packedOutcomes[n&3],
		})
	}
	return results
}

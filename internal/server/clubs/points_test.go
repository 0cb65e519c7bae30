package clubs

import (
	"fmt"
	"testing"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/store"
)

const monday = 20_822 // 4 January 2027

var games = []*game.Game{{ID: "points", Ladders: []game.Ladder{{}}}, {ID: "timed", Ladders: []game.Ladder{{ByTime: true}}}}

func result(gameID string, day int, outcome api.DailyOutcome, key int) store.Result {
	return store.Result{Game: gameID, Day: day, Outcome: string(outcome), Key: key}
}

func TestTheWeekRunsFromMonday(t *testing.T) {
	for day, want := range map[int]int{monday - 1: monday - 7, monday: monday, monday + 6: monday, monday + 7: monday + 7} {
		if got := mondayOf(day); got != want {
			t.Errorf("the week of day %d begins on day %d, want %d", day, got, want)
		}
	}
}

func TestABoardGivesAPointForFinishingAndOneForEachMemberBeaten(t *testing.T) {
	const today = monday + 1
	members := []store.Member{
		{Name: "Absent"},
		// Ann beats Cy on Monday (2), and today beats Cy but not Bob's faster win (2). Sunday is another week.
		{Name: "Ann", Results: []store.Result{result("points", monday-1, api.DailyLost, 9), result("points", monday, api.DailyLost, 50), result("timed", today, api.DailyWon, 9000)}},
		// Bob ties with Ann and beats Cy on Monday (2), and beats both today (3).
		{Name: "Bob", Results: []store.Result{result("points", monday, api.DailyLost, 50), result("timed", today, api.DailyWon, 8000)}},
		// Cy gives up on Monday (0), and finishes last today (1).
		{Name: "Cy", Results: []store.Result{result("points", monday, api.DailyGivenUp, 20), result("timed", today, api.DailyLost, 990)}},
		// Dee is alone on a board (1).
		{Name: "Dee", Results: []store.Result{result("timed", monday, api.DailyLost, 10)}},
	}
	got := ""
	for _, m := range thisWeek(games, members, today, 0) {
		got += fmt.Sprintf("%d %s %d/%d; ", m.Place, m.Name, m.Today, m.Points)
	}
	if want := "1 Bob 3/5; 2 Ann 2/4; 3 Cy 1/1; 3 Dee 0/1; 5 Absent 0/0; "; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLastWeekIsWonOnlyByThoseWhoWereMembersThen(t *testing.T) {
	member := func(name string, joined, score int) store.Member {
		return store.Member{Name: name, Joined: joined, Results: []store.Result{result("points", monday-7, api.DailyLost, score)}}
	}
	members := []store.Member{member("Ann", 0, 50), member("Bob", monday-1, 50), member("Cy", 0, 10), member("Newcomer", monday, 99)}
	club := api.Club{Name: "Office", Winners: lastWeeksWinners(games, members, monday+6), Members: []api.ClubMember{{}, {You: true, Place: 2, Points: 1}}}
	if got, want := summary(club), "You are 2nd of 2 in Office, with 1 point. Ann and Bob shared last week's win."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if winners := lastWeeksWinners(games, members, monday+7); len(winners) > 0 {
		t.Errorf("a week without a point was won by %v", winners)
	}
}

func TestOrdinals(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 22: "22nd", 100: "100th"} {
		if got := ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

package scores_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"arcade/games/frac"
	"arcade/games/mahjongg"
	"arcade/games/mines"
	"arcade/games/quix"
	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/server"
	"arcade/internal/server/servertest"
)

const practice = "only your first attempt at a daily board counts"

func wonMines(day, person int) string {
	return servertest.Play(match.Daily(mines.Game, day), person, hour)
}

func TestTheFirstAttemptIsTheResultHoweverItEnded(t *testing.T) {
	a := newArcade(t)
	day := a.today()
	for i, first := range []struct{ outcome, record string }{
		{"won", wonMines(day, 1)},
		{"lost", lostMines(day)},
		{"given_up", servertest.Play(match.Daily(mines.Game, day), 2, 5000)},
		{"given_up", servertest.Play(match.Daily(mines.Game, day), 2, 0)},
	} {
		v := a.player(fmt.Sprint("Player ", i))
		if score := a.accept(v, "", first.record); (score.ID != 0) != (first.outcome == "won") || score.Verdict == "" {
			t.Errorf("%s: the answer is %+v", first.outcome, score)
		}
		a.refuse(v, "", wonMines(day, 10+i), api.Practice, practice)
		a.refuse(v, "Somebody else", wonMines(day, 10+i), api.Practice, practice)
		a.expectResults(v, "mines 0 "+first.outcome)
	}
	if table := a.table(mines.Game, "daily"); len(table) != 1 {
		t.Errorf("the table is %+v", table)
	}
	metrics := httptest.NewRecorder()
	a.server.Metrics.Handler().ServeHTTP(metrics, httptest.NewRequest("GET", "/", nil))
	for _, want := range []string{`{game="mines",outcome="given_up"} 2`, `{game="mines",outcome="won"} 1`, `{game="quix",outcome="lost"} 0`} {
		if !strings.Contains(metrics.Body.String(), "arcade_daily_results_total"+want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
}

func TestTheSameAttemptMayBeSentAgain(t *testing.T) {
	a := newArcade(t)
	ann, won, lost := a.player("Ann"), wonMines(a.today(), 1), lostMines(a.today()-1)
	a.accept(ann, "", won)
	a.accept(ann, "", lost)
	a.refuse(ann, "", won, api.Repeated, "already in the table")
	a.accept(ann, "", lost)
	a.expectResults(ann, "mines -1 lost", "mines 0 won")
}

func TestAGuestHasOneAttemptToo(t *testing.T) {
	a := newArcade(t)
	known, stranger, day := a.player(""), a.guest(), a.today()
	a.accept(known, "Ann", lostMines(day))
	a.refuse(known, "Annie", wonMines(day, 1), api.Practice, practice)

	first := wonMines(day, 2)
	a.refuse(stranger, "Bo", lostMines(day), api.Invalid, "only a win")
	a.accept(stranger, "Bo", first)
	a.refuse(stranger, "Bo", wonMines(day, 3), api.Practice, practice)
	a.accept(stranger, "A classmate", wonMines(day, 3))

	bo := a.player("Bo") // who has since claimed the name
	a.accept(bo, "", first)
	a.expectResults(bo, "mines 0 won")
}

func TestAResultMayBeSentForThirtyDays(t *testing.T) {
	a := newArcade(t)
	ann := a.player("Ann")
	a.accept(ann, "", lostMines(a.today()-29))
	a.refuse(ann, "", lostMines(a.today()-30), api.Invalid, "only a win")
	a.expectResults(ann, "mines -29 lost")
}

func TestLinkingKeepsTheAttemptThatCameFirst(t *testing.T) {
	a := newArcade(t)
	phone, terminal, day := a.player("Ann"), a.player("Annie"), a.today()
	a.accept(terminal, "", lostMines(day))
	a.accept(phone, "", wonMines(day, 1))
	a.accept(phone, "", wonMines(day-1, 1))
	a.accept(terminal, "", lostMines(day-1))
	a.accept(terminal, "", lostMines(day-2))
	a.link(terminal, phone)
	a.expectResults(phone, "mines -2 lost", "mines -1 won", "mines 0 lost")
	if today, yesterday := a.table(mines.Game, "daily"), a.table(mines.Game, "daily-2027-01-01"); len(today) != 0 || len(yesterday) != 1 {
		t.Errorf("today's table is %+v, and yesterday's %+v", today, yesterday)
	}
	a.refuse(phone, "", wonMines(day-2, 1), api.Practice, practice)
}

func TestTheServerNotesAnAttemptWithoutEnteringIt(t *testing.T) {
	a := newArcade(t)
	ann, first := a.player("Ann"), match.Daily(mines.Game, a.today())
	servertest.Play(first, 1, hour)
	past, _ := match.Replay(lostMines(a.today()-match.DailyDays), mines.Game)
	a.must(ann.Scores.NoteAttempt(t.Context(), first))
	a.must(ann.Scores.NoteAttempt(t.Context(), past))
	a.expectResults(ann, "mines 0 won")
	if table := a.table(mines.Game, "daily"); len(table) != 0 {
		t.Errorf("the table is %+v", table)
	}
	a.refuse(ann, "", wonMines(a.today(), 2), api.Practice, practice)
	if score := a.accept(ann, "", first.Record()); score.Place != 1 {
		t.Errorf("the first attempt was entered as %+v", score)
	}
}

func TestTheServerNotesAnAttemptThatEndsAfterMidnight(t *testing.T) {
	a := newArcade(t)
	ann := a.player("Ann")
	first, _ := match.Replay(lostMines(a.today()), mines.Game)
	*a.now = a.now.AddDate(0, 0, 1)
	a.must(ann.Scores.NoteAttempt(t.Context(), first))
	a.expectResults(ann, "mines -1 lost")
	a.refuse(ann, "", wonMines(a.today()-1, 1), api.Practice, practice)
}

func TestFracsBarIsForItsMainTableOnly(t *testing.T) {
	a := newArcade(t)
	a.refuse(a.guest(), "Ann", servertest.Play(rankedBoard(frac.Game), 1, 10_000), api.Invalid, "6000 or more")
	if score := a.accept(a.guest(), "Ann", servertest.Play(match.Daily(frac.Game, a.today()), 1, 10_000)); score.Place != 1 || score.Key >= 6000 {
		t.Errorf("the entry is %+v", score)
	}
}

func TestAGameInWordsIsAResultButNoEntry(t *testing.T) {
	a := newArcade(t)
	ann, m := a.player("Ann"), match.Daily(quix.Game, a.today())
	m.MarkStepped()
	if score := a.accept(ann, "", servertest.Play(m, 1, 10_000)); score.ID != 0 {
		t.Errorf("it was entered: %+v", score)
	}
	if results, _ := ann.Scores.Results(t.Context(), 0); len(results) != 1 || !results[0].Helped {
		t.Errorf("the results are %+v", results)
	}
}

func TestTodaysRecordsAreForThoseWhoHavePlayed(t *testing.T) {
	a := newArcade(t)
	ann, bo, guest, day := a.player("Ann"), a.player("Bo"), a.guest(), a.today()
	expect := func(v *server.Visitor, id int64, want api.Code) {
		t.Helper()
		if text, err := v.Scores.Record(t.Context(), fmt.Sprint(id)); api.CodeOf(err) != want || (text == "") != (want != "") {
			t.Errorf("record %d has %d bytes (%v), want the code %q", id, len(text), err, want)
		}
	}
	leader := a.accept(ann, "", wonMines(day, 1)).ID
	// It is in a main table, because its board was not yet a day's when it was sent.
	tomorrows := a.accept(ann, "", servertest.Play(match.Daily(mahjongg.Game, day+1), 1, hour)).ID
	a.accept(bo, "", servertest.Play(match.Daily(quix.Game, day), 1, 5000))
	a.accept(bo, "", lostMines(day-1))
	expect(ann, leader, "")
	expect(bo, leader, api.Locked)
	expect(guest, leader, api.Locked)
	expect(guest, tomorrows, "")
	a.accept(bo, "", lostMines(day))
	expect(bo, leader, "")

	*a.now = a.now.AddDate(0, 0, 1)
	expect(guest, leader, "")
	expect(guest, tomorrows, api.Locked)
	if exported := a.export(ann); len(exported.Entries) != 2 || exported.Entries[0].Record == "" {
		t.Errorf("the export has %d entries", len(exported.Entries))
	}
}

type export struct {
	Entries []api.ExportedScore
	Results []api.DailyResult
}

func (a *arcade) export(v *server.Visitor) (e export) {
	write, err := v.Export.Prepare(a.t.Context())
	a.must(err)
	var text bytes.Buffer
	a.must(write(&text))
	a.must(json.Unmarshal(text.Bytes(), &e))
	return e
}

func TestAnExportIsWholeIfAnEntryLeavesItsTableMeanwhile(t *testing.T) {
	a := newArcade(t)
	ann := a.player("Ann")
	gone, stays := a.accept(ann, "", wonMines(a.today(), 1)), a.accept(ann, "", servertest.TenPoints)
	write, err := ann.Export.Prepare(t.Context())
	a.must(err)
	_, err = a.server.DB.Scores().Remove(t.Context(), gone.ID)
	a.must(err)

	var text bytes.Buffer
	var exported export
	a.must(write(&text))
	a.must(json.Unmarshal(text.Bytes(), &exported))
	if got := exported.Entries; len(got) != 1 || got[0].ID != stays.ID || got[0].Record == "" {
		t.Errorf("the export has %+v", got)
	}
}

func TestResultsAreExportedCountedAndDeletedWithTheirPlayer(t *testing.T) {
	a := newArcade(t)
	ann := a.player("Ann")
	before, _ := a.server.DB.Usage(t.Context())
	a.accept(ann, "", lostMines(a.today()))
	if after, _ := a.server.DB.Usage(t.Context()); after != before+128 {
		t.Errorf("the usage went from %d to %d", before, after)
	}
	if results := a.export(ann).Results; len(results) != 1 || !strings.HasPrefix(results[0].Text, "lost at ") {
		t.Errorf("the export has %+v", results)
	}
	p, _ := ann.Device.Player(t.Context())
	a.must(a.server.DB.Players().Forget(t.Context(), p.ID))
	results, _ := a.server.DB.Results().Of(t.Context(), p.ID, 0)
	if usage, _ := a.server.DB.Usage(t.Context()); usage != 0 || len(results) != 0 {
		t.Errorf("%d bytes and %+v are left", usage, results)
	}
}

func TestPruningKeepsANamedPlayersResults(t *testing.T) {
	a := newArcade(t)
	ann := a.player("Ann")
	a.accept(ann, "", wonMines(a.today(), 1))
	a.accept(a.player(""), "Bo", lostMines(a.today()))
	*a.now = a.now.AddDate(0, 0, 200)
	piles, err := a.server.DB.Prunable(t.Context(), *a.now)
	a.must(err)
	if nameless := piles[len(piles)-1]; nameless.Count != 1 || nameless.Bytes != 128 {
		t.Errorf("the piles are %+v", piles)
	}
	a.must(a.server.DB.Prune(t.Context(), *a.now))
	a.expectResults(ann, "mines -200 won")
}

func TestAPlayersPageHasTheirBestsStreakAndRecentResults(t *testing.T) {
	a := newArcade(t)
	ann, day := a.player("Ann"), a.today()
	for _, ago := range []int{20, 19, 18, 2, 1} {
		a.accept(ann, "", lostMines(day-ago))
	}
	a.accept(ann, "", servertest.Play(match.Daily(mines.Game, day-3), 1, 3000)) // given up
	a.accept(ann, "", servertest.TenPoints)
	var best api.SubmittedScore
	for _, limit := range []game.Millis{30_000, 5000} {
		if score := a.accept(ann, "", servertest.Play(rankedBoard(quix.Game), int(limit), limit)); score.Key > best.Key {
			best = score
		}
	}
	page, err := a.server.Scores.PlayerPage(t.Context(), "ANN")
	a.must(err)
	if page.Name != "Ann" || page.Streak != 2 || page.BestStreak != 3 || len(page.Results) != 3 || page.Results[0].Day != day-1 ||
		len(page.Bests) != 1 || page.Bests[0].ID != best.ID || page.Bests[0].Place != 1 || page.Bests[0].Title != "Quix" {
		t.Errorf("the page is %+v", page)
	}
	a.must(a.server.DB.Players().SetBanned(t.Context(), 1, true))
	for _, name := range []string{"Ann", "Nobody", "#1", ""} {
		_, err := a.server.Scores.PlayerPage(t.Context(), name)
		servertest.ExpectRefusal(t, err, api.Missing, "no player has the name")
	}
}

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcade/games/mahjongg"
	"arcade/internal/game"
	"arcade/internal/gametest"
	"arcade/internal/match"
)

// watchRecord opens a finished game as a replay, in the player of a page.
func (b *tab) watchRecord(page, record string) {
	b.t.Helper()
	file := filepath.Join(b.t.TempDir(), "game.arcade")
	if err := os.WriteFile(file, []byte(record), 0o644); err != nil {
		b.t.Fatal(err)
	}
	b.open(page)
	b.state("ready")
	b.importFile(file)
	b.until(`document.querySelector("[data-game]").dataset.showing === "REPLAY"`)
}

// carelessMahJongg takes whichever pair it finds first, until there is none.
func carelessMahJongg(t testing.TB, board uint32) *match.Match {
	const stacks = 15 * 9
	stack := func(i int) string { return string([]byte{'A' + byte(i/9), '1' + byte(i%9)}) }
	m := gametest.NewMatch(t, mahjongg.Game, board, nil)
	for left := 0; left != m.Rules.Score(); {
		left = m.Rules.Score()
		for i := 0; i < stacks*stacks && !m.Over(); i++ {
			m.MustPlay(game.Move("pair " + stack(i/stacks) + " " + stack(i%stacks)))
		}
	}
	m.Play(game.Resign) // refused if the board was cleared
	return m
}

func TestAReviewOnAPhoneGoesFromTheMistakeToTheAnswer(t *testing.T) {
	t.Parallel()
	b := newTab(t).asPhone()
	url := b.goOffline()
	for id, record := range map[string]string{
		"frac":     fracSlabs + "\n0 drop\n0 drop\n0 drop\n0 drop\n0 resign\n",
		"mines":    minesRecord(1, 5, 5, 3, 10, "0 uncover 0 0 0\n1000 flag 4 4 2\n2000 resign"),
		"mahjongg": carelessMahJongg(t, 1).Record(),
	} {
		b.watchRecord(url+id+"/play/", record)
		b.tapEach("Menu", "Review")
		b.dialogSays("Try again")
		b.until(`document.querySelector(".stage").getBoundingClientRect().bottom <= document.querySelector("dialog form").getBoundingClientRect().top`)
		b.until(`document.querySelector(".stage").getBoundingClientRect().right <= innerWidth`)
		b.screenshot("review-" + id)
		b.tapEach("Try again", "Menu", "Show the answer")
		b.until(`/buries|is safe|would have kept/.test(document.querySelector("dialog").innerText)`)
		b.screenshot("review-" + id + "-answer")
		b.tap("Close")
		b.state("ready")
	}
}

func TestAReviewInAManualComesIntoSight(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	b.watchRecord(url+"frac/", fracSlabs+"\n0 drop\n0 drop\n0 drop\n0 drop\n0 resign\n")
	b.clickEach("Menu", "Review")
	b.until(`document.querySelector("dialog.review")?.getBoundingClientRect().bottom <= innerHeight + 1`)
	b.expect("the board shows too", `document.querySelector(".stage").getBoundingClientRect().top >= 0`)
	b.screenshot("review-in-manual")
}

// BenchmarkReview times a review in Chromium, from the key to its findings, and the longest wait for a frame meanwhile.
func BenchmarkReview(bench *testing.B) {
	demo := func(args ...string) string {
		record := arcade(bench, "", append([]string{"demo"}, args...)...)
		if !strings.Contains(arcade(bench, record, "replay", "-"), `"playing"`) {
			return record
		}
		return regexp.MustCompile(` end\n$`).ReplaceAllString(record, " resign\n") // only a finished game opens as a replay
	}
	hardest, mostSlices := carelessMahJongg(bench, 0), 0
	for board := range uint32(40) {
		m, count := carelessMahJongg(bench, board), 0
		for review, _ := match.NewReview(m); review.Findings == nil; count++ {
			review.Work()
		}
		if count > mostSlices {
			hardest, mostSlices = m, count
		}
	}
	guesses := "0 uncover 0 0 0\n"
	for x := range 14 {
		guesses += "0 " + string(game.NewMove("flag", x+1, 8, 8)) + "\n"
	}
	for _, c := range []struct{ name, id, record string }{
		{"frac", "frac", demo("frac", "--seed", "2", "--limit", "1h")},
		{"quix", "quix", demo("quix", "--seed", "2")},
		{"maze", "maze", demo("maze", "--seed", "2", "--limit", "1h")},
		{"mahjongg", "mahjongg", hardest.Record()},
		{"mines", "mines", demo("mines", "--seed", "2", "--set", "width=16", "--set", "height=16", "--set", "depth=16", "--set", "mines=300")},
		{"dense mines", "mines", minesRecord(1, 16, 16, 16, 1500, guesses+"0 resign")},
	} {
		bench.Run(c.name, func(bench *testing.B) {
			b := newTab(bench)
			url := b.goOffline()
			var totals, stalls []float64
			for bench.Loop() {
				b.watchRecord(url+c.id+"/play/", c.record)
				b.press("x") // a page may vibrate only after a real key, which the R below is not
				times := eval[[]float64](b, `new Promise(done => {
					const start = performance.now();
					let last = start, stall = 0;
					const frame = () => {
						const now = performance.now();
						stall = Math.max(stall, now - last);
						last = now;
						if (/mistake|Try again/.test(document.querySelector("dialog[open]")?.innerText)) done([now - start, stall]);
						else requestAnimationFrame(frame);
					};
					document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "r", code: "KeyR", bubbles: true }));
					requestAnimationFrame(frame);
				})`)
				totals, stalls = append(totals, times[0]), append(stalls, times[1])
			}
			bench.ReportMetric(0, "ns/op")
			bench.ReportMetric(median(totals), "ms/review")
			bench.ReportMetric(slices.Max(stalls), "ms/stall")
		})
	}
}

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// releasedAnchors are the headings of each page in earlier releases, to which people may have linked.
var releasedAnchors = map[string]string{
	"":        `three-ways-to-play in-every-games-menu what-is-kept whose-games-these-are`,
	"racing/": `against-a-ghost live if-you-are-cut-off-or-late`,
	"frac/": `controls a-turn-against-the-wall reading-the-well in-a-terminal the-blocks speed-levels scoring pauses
		out-of-the-game settings where-it-came-from the-palms-keys registration three-old-bugs credit`,
	"mahjongg/": `the-rules tips picking-tiles commands layouts layouts-from-other-games hints-and-the-solver setup statistics
		statgen tournaments the-originals-flags the-boards can-every-board-be-won the-original`,
	"mahjongg/tiles/": `how-the-tiles-are-numbered the-sets-that-come-with-the-game playing-with-another-set the-tile-maker drawing
		moving-the-face reading-and-saving using-a-paint-program the-til-format`,
	"maze/": `controls finding-the-way-out rex the-status-line his-footsteps score-sentence-and-appeal the-trainer options
		from-the-zx81-to-the-pet the-missing-character one-cell-at-the-vanishing-point double-buffering-and-snow
		the-mists-of-time the-trainer-and-the-silence this-version credit`,
	"mines/": `the-rules two-short-cuts controls seeing-inside in-a-terminal fair-deals hints the-end options-and-top-scores
		history what-was-different the-machine-that-it-needed monitor-definitions revisions credit`,
	"quix/": `the-field controls filling three-ways-to-lose-a-man the-qix the-sparx the-fuse scoring options
		where-it-came-from two-old-bugs credit`,
}

func TestReleasedAnchorsStillLeadSomewhere(t *testing.T) {
	t.Parallel()
	site := plainSite(t)
	for page, anchors := range releasedAnchors {
		html := readFile(t, site, page+"index.html")
		for _, anchor := range strings.Fields(anchors) {
			if !strings.Contains(html, ` id="`+anchor+`"`) {
				t.Errorf("/%s#%s is gone", page, anchor)
			}
		}
	}
	for _, moved := range []struct{ page, anchor, to string }{
		{"mahjongg/", "statgen", "statgen/"},
		{"mahjongg/", "the-originals-flags", "flags/"},
		{"mines/", "monitor-definitions", "monitors/"},
	} {
		const near = 400 // bytes of HTML, on either side
		before, after, _ := strings.Cut(readFile(t, site, moved.page+"index.html"), ` id="`+moved.anchor+`"`)
		if around := before[max(len(before)-near, 0):] + after[:min(near, len(after))]; !strings.Contains(around, moved.to+`"`) {
			t.Errorf("/%s#%s has no link to %s beside it", moved.page, moved.anchor, moved.to)
		}
	}
}

// answers are questions that a player might type, and the section that answers each.
var answers = map[string]string{
	"daily board":                             "daily/",
	"where are my saves kept":                 "saves/#where-your-saves-are-kept",
	"how do I play offline":                   "saves/#playing-offline",
	"how do I move my game to another device": "saves/#moving-a-game-to-another-device",
	"what happens if I stand still":           "maze/#if-you-stand-still",
	"quix strategy":                           "quix/#playing-well",
	"maze strategy":                           "maze/#playing-well",
	"minesweeper strategy":                    "mines/#playing-well",
	"frac strategy":                           "frac/#playing-well",
	"mahjong tips":                            "mahjongg/#playing-well",
	"how do I change my name":                 "playing/#your-name",
	"how do I race a friend":                  "racing/#live",
	"how do I install the app":                "saves/#installing-the-app",
	"how do I delete my data":                 "playing/#deleting-your-data",
	"how do I turn off the sound":             "playing/#sound",
	"how do I get an extra life":              "quix/#scoring",
	"where is the exit":                       "maze/#finding-the-way-out",
	"leaderboard":                             "playing/#the-world-table",
}

func TestSearchHasEachAnswerFirstOrSecond(t *testing.T) {
	t.Parallel()
	url, _ := host(t, plainSite(t))
	b := newTab(t)
	b.open(url)
	b.search("arcade") // opens the dialog, and waits for the index
	for question, answer := range answers {
		b.run(fmt.Sprintf(`{ const field = document.querySelector(".search input"); field.value = %q; field.dispatchEvent(new Event("input")) }`, question))
		best := eval[[]string](b, `[...document.querySelectorAll(".search li a")].slice(0, 2).map(a => a.href)`)
		if !slices.Contains(best, url+answer) {
			t.Errorf("%q finds %v, want %s", question, best, answer)
		}
	}
}

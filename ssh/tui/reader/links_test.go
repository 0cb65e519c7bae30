package reader

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/manual"
)

var linkedTexts = []manual.Text{
	{Title: "Home", Path: "index.md", Markdown: "See [the rules of the fair, which " + strings.Repeat("go on and ", 8) + "wrap](guide/rules.md#Keys-1) and [a file](map.pdf).\n\n" +
		filler() + "| Where |\n|---|\n| [Stalls](guide/stalls/) |\n"},
	{Title: "Rules", URL: "guide/rules/", Path: "guide/rules.md", Markdown: "## Keys\n\n" + filler() + "## Keys\n\nThe second keys.\n\n" + filler()},
	{Title: "Stalls", URL: "guide/stalls/", Path: "guide/stalls.md"},
}

func readingLinks(t *testing.T) *user {
	u := &user{t: t, reader: New(Config{Texts: func() []manual.Text { return linkedTexts }})}
	u.resize(80, 24)
	return u
}

func TestALinkLeadsToItsHeadingAndBackspaceReturns(t *testing.T) {
	u := readingLinks(t)
	u.see(`L next link`)
	u.press("l", "Enter")
	u.see(`Manual: Rules.*The second keys`)
	u.send(tea.KeyPressMsg{Code: tea.KeyBackspace})
	u.see(`Manual: Home.*See the rules`)
}

func TestTheNextLinkIsScrolledToAndAFileIsNotFollowed(t *testing.T) {
	u := readingLinks(t)
	u.press("ll", "Enter")
	u.see(`Manual: Home.*works only in a browser`)
	u.press("l")
	u.see(`Where.*Stalls.*Enter follow`)
	u.press("Enter")
	u.see(`Manual: Stalls`)
}

func TestLinksLeadWhereTheyDoOnTheSite(t *testing.T) {
	for link, want := range map[string]int{
		"stalls.md": 2, "../stalls/": 2, "/guide/stalls": 2, "stalls.html": 2, "../index.md": 0, "/": 0, "/index.html": 0, "#keys": 1, "/guide/": 1, "gone.md": -1, "//example.org/": -1,
	} {
		if got, _ := destination(linkedTexts, 1, link); got != want {
			t.Errorf("%s leads to text %d, want %d", link, got, want)
		}
	}
}

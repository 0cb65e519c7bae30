package reader

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/gametest/pump"
	"arcade/internal/manual"
	"arcade/internal/match"
	"arcade/internal/screen"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/theme"
)

// filler returns paragraphs that take several windows.
func filler() (text string) {
	for i := range 40 {
		text += fmt.Sprintf("Paragraph %d.\n\n", i+1)
	}
	return text
}

var texts = []manual.Text{
	{Title: "Fair", Markdown: "Welcome to the fair."},
	{Game: "pump", Title: "Pump", URL: "pump/", Markdown: "A balloon leaks.\n\n" + filler() + "## Tactics\n\n" +
		"```arcade\narcade record 1\ngame pump\nrules 1\nseed 7\ncaption Two strokes in.\nalt A picture.\n\n0 pump\n0 pump\n```\n"},
	{Game: "pump", Title: "The original", URL: "pump/original/", Markdown: filler() + "The cassette shows a Balloon."},
}

// A user works a reader without a terminal, and runs its commands in turn.
type user struct {
	t      *testing.T
	reader *Model
	window tea.WindowSizeMsg
	played *match.Match
	closed bool
}

func reading(t *testing.T, g *game.Game) *user {
	u := &user{t: t}
	u.reader = New(Config{
		Texts: func() []manual.Text { return texts }, Games: []*game.Game{pump.Game}, Game: g,
		Play: func(f *manual.Figure) { u.played = f.Match }, Close: func() { u.closed = true },
	})
	u.resize(80, 24)
	return u
}

func (u *user) send(msg tea.Msg) {
	if cmd := u.reader.Update(msg); cmd != nil {
		u.send(cmd())
	}
}

func (u *user) resize(width, height int) {
	u.window = tea.WindowSizeMsg{Width: width, Height: height}
	u.send(u.window)
}

var namedKeys = map[string]tea.KeyPressMsg{
	"Enter": {Code: tea.KeyEnter}, "Esc": {Code: tea.KeyEscape}, "Down": {Code: tea.KeyDown}, "End": {Code: tea.KeyEnd},
	"Tab": {Code: tea.KeyTab}, "Shift+Tab": {Code: tea.KeyTab, Mod: tea.ModShift},
}

// press presses keys. A word that names no key is typed.
func (u *user) press(keys ...string) {
	for _, key := range keys {
		if msg, ok := namedKeys[key]; ok {
			u.send(msg)
			continue
		}
		for _, r := range key {
			u.send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
}

func (u *user) screen() string {
	grid, overlay := new(screen.Grid), paint.Overlay{Base: theme.Base}
	grid.Reset(u.window.Width, u.window.Height, theme.Base)
	overlay.Set(u.reader.View())
	overlay.Draw(grid)
	return grid.String()
}

func (u *user) see(pattern string) {
	u.t.Helper()
	if !regexp.MustCompile("(?s)" + pattern).MatchString(u.screen()) {
		u.t.Fatalf("the screen does not match %q:\n%s", pattern, u.screen())
	}
}

func (u *user) seeNo(text string) {
	u.t.Helper()
	if strings.Contains(u.screen(), text) {
		u.t.Fatalf("the screen shows %q:\n%s", text, u.screen())
	}
}

func TestTheReaderOpensAtTheGamesManualOrElseAtHome(t *testing.T) {
	reading(t, pump.Game).see(`Manual: Pump.*A balloon leaks`)
	reading(t, nil).see(`Manual: Fair.*Welcome to the fair`)
}

func TestAGameWithoutAManualSaysSo(t *testing.T) {
	reading(t, &game.Game{ID: "blimp", Title: "Blimp"}).see(`no manual for Blimp`)
}

func TestTabTurnsThePagesInACircle(t *testing.T) {
	u := reading(t, pump.Game)
	u.press("Tab")
	u.see(`Manual: The original`)
	u.press("Tab")
	u.see(`Manual: Fair`)
	u.press("Shift+Tab")
	u.see(`Manual: The original`)
}

func TestAPageThatArrivesLateDoesNotReplaceTheOneAskedForSince(t *testing.T) {
	u := reading(t, nil)
	slow := u.reader.Update(namedKeys["Tab"])
	u.press("Tab")
	u.send(slow())
	u.see(`Manual: The original`)
}

func TestTheContentsLeadToAHeading(t *testing.T) {
	u := reading(t, pump.Game)
	u.press("c", "Down")
	u.see(`Fair.*Pump.*> +Tactics.*The original`)
	u.press("Enter")
	u.see(`(?i)Tactics.*play from here`)
	u.seeNo("A balloon leaks")
}

func TestTheContentsStandBesideTheTextOnlyInAWideWindow(t *testing.T) {
	u := reading(t, pump.Game)
	u.seeNo("The original")
	u.resize(120, 30)
	u.see(`The original`)
	u.see(`A balloon leaks`)
}

func TestASearchIgnoresCaseAndGoesRoundEveryPage(t *testing.T) {
	u := reading(t, nil)
	u.press("/", "BALLOON", "Enter")
	u.see(`Manual: Pump.*A balloon leaks`)
	u.press("n")
	u.see(`Manual: The original.*shows a Balloon`)
	u.press("n")
	u.see(`Manual: Pump.*A balloon leaks`)
	u.press("N")
	u.see(`Manual: The original.*shows a Balloon`)
}

func TestASearchThatFindsNothingSaysSoUntilTheNextKey(t *testing.T) {
	u := reading(t, pump.Game)
	u.press("/", "zeppelin", "Enter")
	u.see(`A balloon leaks.*No page has "zeppelin"`)
	u.press("Down")
	u.seeNo("No page has")
}

func TestAResizeKeepsThePlace(t *testing.T) {
	u := reading(t, pump.Game)
	u.press("/", "paragraph 25", "Enter")
	u.resize(50, 24)
	u.see(`Paragraph 25\.`)
}

func TestPPlaysOnlyAFigureThatIsInView(t *testing.T) {
	u := reading(t, pump.Game)
	u.press("p")
	if u.played != nil {
		t.Fatal("a figure that is out of sight was played")
	}
	u.press("End", "p")
	if u.played == nil || u.played.Setup().Seed != 7 {
		t.Fatalf("the figure was not played from:\n%s", u.screen())
	}
}

func TestEscLeavesTheContentsOrASearchBeforeItClosesTheReader(t *testing.T) {
	u := reading(t, pump.Game)
	u.press("c", "Esc", "/", "q", "Esc")
	if u.closed {
		t.Fatal("the reader has closed")
	}
	u.press("Esc")
	if !u.closed {
		t.Fatal("the reader is still open")
	}
}

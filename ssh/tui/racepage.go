package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/api"
	"arcade/internal/api/race"
	"arcade/internal/game"
	"arcade/ssh/tui/theme"
)

// A racePage shows a spectator how a race stands, looked up again every second. It shows no board.
type racePage struct {
	app    *app
	race   api.LiveRace
	gone   bool // everybody has left the race
	looked time.Time
}

func (p *racePage) Init() tea.Cmd { return nil }

func (p *racePage) Tick() change {
	now, found := p.app.config.Arcade.Races.LiveRace(p.race.ID)
	p.gone, p.looked = !found, time.Now()
	if found && !slices.Equal(now.Players, p.race.Players) {
		p.race = now
		p.app.lastKey = time.Now() // watching counts as input
	}
	return newView
}

func (p *racePage) Wait() time.Duration {
	if p.gone {
		return never
	}
	return time.Second - time.Since(p.looked)
}

func (p *racePage) Update(msg tea.Msg) tea.Cmd {
	if key, ok := msg.(tea.KeyPressMsg); ok && (key.String() == "esc" || key.String() == "q") {
		p.app.pages.close()
	}
	return nil
}

func (p *racePage) View() string {
	size := p.app.window.size
	columns, state := min(size.Width-2, 76), "live"
	switch {
	case p.race.State == race.Finished:
		state = "finished"
	case p.gone:
		state = "everybody has left"
	}
	return theme.Place(0, 0, theme.Bar(size.Width, theme.Panel.Strong.Render("A race at "+p.race.Title), theme.Panel.Muted.Render(state))) +
		theme.Place((size.Width-columns)/2, 2, strings.Join(racerLines(p.race, columns, size.Height-4), "\n")) +
		theme.Place(0, size.Height-1, theme.HintBar(size.Width, theme.Hint("Esc", "back to the list")))
}

// racerLines shows how far each player of a race has got, in so many lines at most.
func racerLines(r api.LiveRace, columns, most int) (lines []string) {
	nameColumns := min(game.NameField.Max+1, columns/3)
	bar := max(min(columns-nameColumns-22, 30), 0)
	for _, p := range r.Players {
		if p.State == race.Waiting {
			continue
		}
		done := bar * min(p.Progress, 100) / 100
		lines = append(lines, theme.Page.Text.Render(theme.Fit(fmt.Sprintf("%2d %s %s%s %8s %s", p.Place, theme.Fit(theme.Clean(p.Name), nameColumns),
			strings.Repeat("█", done), strings.Repeat("░", bar-done), racerResult(r, p), racerDoing(p)), columns)))
	}
	if len(lines) > most && most > 0 {
		lines[most-1] = theme.Page.Muted.Render("   and more")
	}
	return lines[:max(min(len(lines), most), 0)]
}

// racerResult returns a racer's score, or in a race for time how much of the board they have done.
func racerResult(r api.LiveRace, p api.RacerSummary) string {
	if r.ByTime {
		return strconv.Itoa(p.Progress) + "%"
	}
	return strconv.Itoa(p.Score)
}

func racerDoing(p api.RacerSummary) string {
	if p.State == race.Finished {
		return "finished"
	}
	return "playing"
}

// hasRacer reports whether somebody of that name has started in a race.
func hasRacer(r api.LiveRace, name string) bool {
	return slices.ContainsFunc(r.Players, func(p api.RacerSummary) bool {
		return p.State != race.Waiting && (strings.EqualFold(p.Name, name) || strings.EqualFold(p.Name, name+api.GuestMark))
	})
}

package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server"
	"arcade/ssh/tui/theme"
)

// othersEvery is how often the lobby looks at what the others are doing.
const othersEvery = 3 * time.Second

// others is what the lobby says of the server's other players.
type others struct {
	playing int
	who     string // who is playing and racing, or ""
	recent  []string
}

// lookAgain returns a command whose message, if it has one, is what has taken the place of o.
func (o others) lookAgain(ctx context.Context, w *server.Server) tea.Cmd {
	return func() tea.Msg {
		if now := othersOf(w.Live(ctx)); now.playing != o.playing || now.who != o.who || !slices.Equal(now.recent, o.recent) {
			return now
		}
		return nil
	}
}

func othersOf(h api.Live) others {
	const mostNamed = 8 // more than a line holds
	h.Games = slices.DeleteFunc(h.Games, func(g api.LiveGame) bool { return g.State == api.Finished })
	o := others{playing: len(h.Games)}
	var who []string
	for _, r := range h.Races {
		o.playing += len(r.Players)
		who = append(who, fmt.Sprintf("%d racing at %s", len(r.Players), r.Title))
	}
	for _, g := range h.Games[:min(len(h.Games), mostNamed)] {
		who = append(who, theme.Clean(g.Player)+" at "+g.Title)
	}
	o.who = strings.Join(who, ", ")
	for _, score := range h.RecentScores {
		o.recent = append(o.recent, theme.Clean(score.ShownName())+" "+score.Description+".")
	}
	return o
}

// lines returns them in order of interest, since there may be room for only some.
func (o others) lines(columns int) (lines []string) {
	if o.who != "" {
		lines = append(lines, theme.Page.Text.Foreground(theme.Color(theme.Green)).Render(theme.Fit("Playing now: "+o.who, columns)))
	}
	for _, score := range o.recent {
		lines = append(lines, theme.Page.Text.Render(theme.Fit(score, columns)))
	}
	return lines
}

// raceLines shows how far each player of each race has got, in so many lines at most.
func raceLines(races []api.LiveRace, columns, most int) (lines []string) {
	nameColumns := min(game.NameField.Max+1, columns/3)
	bar := max(min(columns-nameColumns-20, 30), 0)
	for _, r := range races {
		lines = append(lines, "", theme.Page.Muted.Render(theme.Fit("  A race at "+r.Title, columns)))
		for _, p := range r.Players {
			if p.Place == 0 { // they have not started
				continue
			}
			done := bar * min(p.Progress, 100) / 100
			lines = append(lines, theme.Page.Text.Render(theme.Fit(fmt.Sprintf("%2d %s %s%s %3d%% %8d", p.Place,
				theme.Fit(theme.Clean(p.Name), nameColumns), strings.Repeat("█", done), strings.Repeat("░", bar-done), p.Progress, p.Score), columns)))
		}
	}
	if len(lines) > most && most > 0 {
		lines[most-1] = theme.Page.Muted.Render("  and more")
	}
	return lines[:min(len(lines), most)]
}

// audience returns the words for how many are watching a player, or "" for nobody.
func audience(watching int) string {
	if watching == 0 {
		return ""
	}
	return fmt.Sprint(watching, " watching")
}

package tui

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/api"
	"arcade/internal/client"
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
	rooms   []api.OpenRoom
}

// lookAgain returns a command whose message, if it has one, is what has taken the place of o.
func (o others) lookAgain(ctx context.Context, w *server.Server) tea.Cmd {
	return func() tea.Msg {
		if now := othersOf(w.Live(ctx)); !reflect.DeepEqual(now, o) {
			return now
		}
		return nil
	}
}

func othersOf(h api.Live) others {
	const mostNamed = 8 // more than a line holds
	o := others{playing: len(h.Games), rooms: h.Rooms}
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

// waitingText says who is waiting in an open room.
func waitingText(room api.OpenRoom) string {
	who := theme.Clean(room.Players[0]) + " is"
	if more := len(room.Players) - 1; more > 0 {
		who = fmt.Sprintf("%s and %d more are", theme.Clean(room.Players[0]), more)
	}
	return who + " waiting to race at " + room.Title + "."
}

// joinRoom asks for the room's game and not for its code, so that a room that has just begun gives way to a new one.
func (a *app) joinRoom(room api.OpenRoom) {
	a.launcher.open(game.Find(a.config.Games, room.Game), func(c *client.Client) { c.Menu.RaceAnyone() })
}

// audience returns the words for how many are watching a player, or "" for nobody.
func audience(watching int) string {
	if watching == 0 {
		return ""
	}
	return fmt.Sprint(watching, " watching")
}

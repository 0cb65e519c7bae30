package tui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/api"
	"arcade/internal/game"
	"arcade/internal/server/spectate"
	"arcade/ssh/tui/theme"
)

// A liveList is the games and races in progress, looked up again every second.
type liveList struct {
	app           *app
	wanted        string // a player to watch as soon as they are playing
	games         []liveEntry
	races         []api.LiveRace
	chosen, first int
	looked        time.Time
}

type liveEntry struct {
	game  *spectate.Game
	state spectate.State
}

func newLiveList(a *app, wanted string) *liveList { return &liveList{app: a, wanted: wanted} }

func (l *liveList) Init() tea.Cmd { return nil }

// look keeps the choice on its game as others come and go. The list is in memory, so it needs no command.
func (l *liveList) look() {
	games := l.app.config.LiveGames.List()
	if l.chosen < len(l.games) {
		if at := slices.Index(games, l.games[l.chosen].game); at >= 0 {
			l.chosen = at
		}
	}
	l.games, l.looked = l.games[:0], time.Now()
	if l.app.config.Arcade != nil {
		l.races = l.app.config.Arcade.Races.Running()
	}
	for _, g := range games {
		l.games = append(l.games, liveEntry{g, g.State()})
	}
	l.move(0)
	if at := slices.IndexFunc(games, func(g *spectate.Game) bool { return strings.EqualFold(g.Player, l.wanted) }); at >= 0 {
		l.chosen, l.wanted = at, ""
		l.app.pages.open(newSpectatorPage(l.app, games[at]))
	}
}

// room is the rows that the games and the races share.
func (l *liveList) room() int { return l.app.window.size.Height - 5 }

// rows is the games' part of the room: all that the races leave, and at least half.
func (l *liveList) rows() int { return l.room() - len(raceLines(l.races, leastPage.Width, l.room()/2)) }

func (l *liveList) move(by int) {
	l.chosen = max(min(l.chosen+by, len(l.games)-1), 0)
	l.first = theme.Window(l.first, l.rows(), l.chosen)
}

func (l *liveList) Tick() change        { l.look(); return newView }
func (l *liveList) Wait() time.Duration { return time.Second - time.Since(l.looked) }

func (l *liveList) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		l.look()
	case tea.KeyPressMsg:
		switch name := strings.ToLower(msg.String()); name {
		case "esc", "q":
			l.app.pages.close()
		case "enter", "space":
			if len(l.games) > 0 {
				l.wanted = ""
				l.app.pages.open(newSpectatorPage(l.app, l.games[l.chosen].game))
			}
		default:
			l.move(map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -l.rows(), "pgdown": l.rows()}[name])
		}
	}
	return nil
}

func (l *liveList) View() string {
	size := l.app.window.size
	columns := min(size.Width-2, 76)
	row := func(pointer, name, title, score, played string) string {
		name, title = theme.Fit(name, min(game.NameField.Max+1, columns/3)), theme.Fit(title, min(17, columns*2/5))
		if columns < 64 {
			return theme.Fit(fmt.Sprintf("%s %s %s %7s", pointer, name, title, score), columns)
		}
		return theme.Fit(fmt.Sprintf("%s %s %s %8s  %s", pointer, name, title, score, played), columns)
	}
	lines := []string{theme.Page.Muted.Render(row(" ", "Player", "Game", "Score", "Played"))}
	for i := l.first; i < min(l.first+l.rows(), len(l.games)); i++ {
		g, pointer, style := l.games[i], " ", theme.Page.Text
		if i == l.chosen {
			pointer, style = ">", theme.Page.Focus
		}
		played := g.state.Time.String()
		if g.state.Paused {
			played += ", paused"
		}
		if watchers := audience(g.game.Watching()); watchers != "" {
			played += ", " + watchers
		}
		lines = append(lines, style.Render(row(pointer, theme.Clean(g.game.Player), g.game.Kind.Title, g.state.Result(g.game.Kind), played)))
	}
	switch {
	case len(l.games)+len(l.races) == 0:
		lines = theme.Wrap("Nobody is playing just now. This list keeps itself fresh.", columns)
	case len(l.games) == 0:
		lines = nil
	}
	lines = append(lines, raceLines(l.races, columns, l.room()+1-len(lines))...)
	playing := len(l.games)
	for _, r := range l.races {
		playing += len(r.Players)
	}
	waiting := ""
	if l.wanted != "" {
		waiting = theme.Page.Strong.Render(theme.Fit("Waiting for "+game.Quote(l.wanted)+" to play.", columns))
	}
	left := (size.Width - columns) / 2
	return theme.Place(0, 0, theme.Bar(size.Width, theme.Panel.Strong.Render("Live games"), theme.Panel.Muted.Render(fmt.Sprint(playing, " playing")))) +
		theme.Place(left, 2, strings.Join(lines, "\n")) + theme.Place(left, size.Height-2, waiting) +
		theme.Place(0, size.Height-1, theme.HintBar(size.Width, theme.Hint("Enter", "watch"), theme.Hint("Arrows", "move"), theme.Hint("Esc", "back")))
}

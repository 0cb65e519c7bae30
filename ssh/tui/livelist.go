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
	chosen, first int // count through the games, and then the races
	looked        time.Time
}

type liveEntry struct {
	game  *spectate.Game
	state spectate.State
}

func newLiveList(a *app, wanted string) *liveList { return &liveList{app: a, wanted: wanted} }

func (l *liveList) Init() tea.Cmd { return nil }

// ids returns what tells the rows apart: first the games, and then the races.
func (l *liveList) ids() (ids []string) {
	for _, g := range l.games {
		ids = append(ids, g.game.ID)
	}
	for _, r := range l.races {
		ids = append(ids, r.ID)
	}
	return ids
}

// look keeps the choice on its row as others come and go. The list is in memory, so it needs no command.
func (l *liveList) look() {
	before := l.ids()
	l.games, l.looked = l.games[:0], time.Now()
	for _, g := range l.app.config.LiveGames.List() {
		l.games = append(l.games, liveEntry{g, g.State()})
	}
	if l.app.config.Arcade != nil {
		l.races = l.app.config.Arcade.Races.Running()
	}
	if l.chosen < len(before) {
		if at := slices.Index(l.ids(), before[l.chosen]); at >= 0 {
			l.chosen = at
		}
	}
	if at := l.rowOf(l.wanted); at >= 0 {
		l.chosen = at
		l.watchChosen()
	}
	l.move(0)
}

// rowOf returns the row of a player's game or race, or -1.
func (l *liveList) rowOf(name string) int {
	if at := slices.IndexFunc(l.games, func(g liveEntry) bool { return strings.EqualFold(g.game.Player, name) }); at >= 0 {
		return at
	}
	if at := slices.IndexFunc(l.races, func(r api.LiveRace) bool { return hasRacer(r, name) }); at >= 0 {
		return len(l.games) + at
	}
	return -1
}

func (l *liveList) watchChosen() {
	l.wanted = ""
	if l.chosen < len(l.games) {
		l.app.pages.open(newSpectatorPage(l.app, l.games[l.chosen].game))
	} else {
		l.app.pages.open(&racePage{app: l.app, race: l.races[l.chosen-len(l.games)]})
	}
}

func (l *liveList) count() int { return len(l.games) + len(l.races) }

// rows is how many the window has room for.
func (l *liveList) rows() int { return l.app.window.size.Height - 5 }

func (l *liveList) move(by int) {
	l.chosen = max(min(l.chosen+by, l.count()-1), 0)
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
			if l.count() > 0 {
				l.watchChosen()
			}
		default:
			l.move(map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -l.rows(), "pgdown": l.rows()}[name])
		}
	}
	return nil
}

// cells returns a row's text. A race is shown by its leader.
func (l *liveList) cells(row int) (name, title, score, played string) {
	if row >= len(l.games) {
		r := l.races[row-len(l.games)]
		return r.Players[0].Name, r.Title, racerResult(r, r.Players[0]), fmt.Sprint("leads a race of ", len(r.Players))
	}
	g := l.games[row]
	played = g.state.Time.String()
	if g.state.Paused {
		played += ", paused"
	}
	if watchers := audience(g.game.Watching()); watchers != "" {
		played += ", " + watchers
	}
	return g.game.Player, g.game.Kind.Title, g.state.Result(g.game.Kind), played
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
	for i := l.first; i < min(l.first+l.rows(), l.count()); i++ {
		pointer, style := " ", theme.Page.Text
		if i == l.chosen {
			pointer, style = ">", theme.Page.Focus
		}
		name, title, score, played := l.cells(i)
		lines = append(lines, style.Render(row(pointer, theme.Clean(name), title, score, played)))
	}
	if l.count() == 0 {
		lines = theme.Wrap("Nobody is playing just now. This list keeps itself fresh.", columns)
	}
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

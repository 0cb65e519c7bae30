package tui

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/api"
	"arcade/internal/client"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
	"arcade/internal/server/scores"
	"arcade/ssh/tui/theme"
)

// The lobby lists the games and then today's boards, beside a demo of the one that is chosen.
type lobby struct {
	app    *app
	title  string // the site's
	chosen int    // a game, or a board counted on from the last game
	first  int    // the line at the top of the list
	news   lobbyNews
	others others
	looked time.Time // at the others
	demo   demo
}

// lobbyNews is what the lobby has to look up.
type lobbyNews struct {
	saved      map[*game.Game]bool
	played     map[*game.Game]api.DailyResult // the visitor's result on today's board
	begun      map[*game.Game]bool            // today's board is unfinished
	streak     int                            // in days
	streakText string
	clubs      []string // where the visitor stands in each
	leaders    map[*game.Game]leader
	racing     *game.Game // in which the visitor has a race to go back to, or nil
	race       string     // its code
}

// lobbyClubs is how many of the visitor's clubs the lobby has room for.
const lobbyClubs = 2

// A leader is the first in the table of today's board.
type leader struct{ name, result string }

func newLobby(a *app) *lobby {
	l := &lobby{app: a, title: "Arcade", demo: demo{app: a}}
	if texts := a.config.Manuals(); len(texts) > 0 && texts[0].Game == "" {
		l.title = cmp.Or(theme.Clean(texts[0].Title), l.title)
	}
	last := cmp.Or(a.config.Game, game.Find(a.config.Games, a.prefs.chosen[prefGame]))
	l.chosen = max(slices.Index(a.config.Games, last), 0)
	if a.config.Daily {
		l.chosen += len(a.config.Games)
	}
	return l
}

func (l *lobby) game() *game.Game { return l.app.config.Games[l.chosen%len(l.app.config.Games)] }
func (l *lobby) onBoard() bool    { return l.chosen >= len(l.app.config.Games) }

func (l *lobby) Init() tea.Cmd { return nil }

func (l *lobby) lookUp() tea.Cmd {
	ctx, saves, w, visitor := l.app.ctx, l.app.saves, l.app.config.Arcade, l.app.config.Visitor
	config := l.app.config
	return func() tea.Msg {
		news := lobbyNews{saved: map[*game.Game]bool{}, leaders: map[*game.Game]leader{}}
		news.readDailies(ctx, saves, config)
		for _, g := range saves.games {
			storage := saves.stores[g]
			p := readPlayer(g, storage)
			news.saved[g] = player.HasSave(storage)
			if w == nil {
				continue
			}
			if code := p.Seats.LastRace(); code != "" && visitor.Races.IsRacing(ctx, code, p.Seats.Secret(code)) {
				news.racing, news.race = g, code
			}
			if ladder, table, err := w.Scores.Table(ctx, g.ID, match.DailyTable); err == nil && len(table) > 0 {
				best := table[0]
				news.leaders[g] = leader{theme.Clean(best.ShownName()), ladder.KeyText(best.Key)}
			}
		}
		return news
	}
}

// readDailies fills in the visitor's results of today, their streak and their clubs.
func (news *lobbyNews) readDailies(ctx context.Context, saves *saves, config Config) {
	var fromServer []api.DailyResult
	if config.hasDevice() {
		fromServer, _ = config.Visitor.Scores.Results(ctx, 0)           // without them, the stored results are shown
		news.clubs, _ = config.Visitor.Clubs.Summaries(ctx, lobbyClubs) // Scores says why, if they cannot be read
	}
	history, today := player.ReadHistory(saves.games, saves.storageOf, fromServer), scores.Day(config.now())
	news.streak, _ = history.Streaks(today)
	news.streakText = history.StreakText(today)
	news.played, news.begun = map[*game.Game]api.DailyResult{}, map[*game.Game]bool{}
	for i, summary := range player.Summarise(saves.games, saves.storageOf, fromServer).Games {
		if result := player.ResultOn(summary.Results, today); result != nil {
			news.played[saves.games[i]] = *result
		} else {
			news.begun[saves.games[i]] = summary.SavedDaily == today
		}
	}
}

// dailyText puts a result on a day's board into a word or two. In a game that is played
// for time, only a win has a time.
func dailyText(g *game.Game, result api.DailyResult) string {
	switch {
	case result.Outcome == api.DailyGivenUp:
		return "gave up"
	case g.ByTime() && result.Outcome == api.DailyLost:
		return "lost"
	}
	return g.Ladders[0].KeyText(result.Key)
}

// An entry is one of the lobby's commands. Its key is in the bar, or else in the list that ? opens.
type entry struct {
	hint key.Binding
	do   func()
}

// gameEntries act on the game that is chosen.
func (l *lobby) gameEntries() []entry {
	a, g, play := l.app, l.game(), "play"
	daily := func() { a.launcher.open(g, func(c *client.Client) { c.Cabinet.Own.Daily() }) }
	show := func(page game.Page) func() { return func() { a.launcher.openDialog(g, page) } }
	open := func() { a.launcher.open(g, nil) }
	if l.onBoard() {
		open = daily
	} else if code := l.news.race; g == l.news.racing {
		play, open = "back to your race", func() { a.launcher.open(g, func(c *client.Client) { c.Online.Racer.Join(code) }) }
	} else if l.news.saved[g] {
		play = "continue"
	}
	return []entry{
		{theme.Hint("Enter", play, "enter", "space"), open},
		{theme.Hint("D", "today's board", "d"), daily},
		{theme.Hint("R", "race", "r"), show(game.RacePage)},
		{theme.Hint("O", "custom game", "o"), show(game.OptionsPage)},
		{theme.Hint("S", "scores", "s"), show(game.ScoresPage)},
		{theme.Hint("M", "manual", "m"), func() { a.openManual(g) }},
	}
}

// generalEntries are the rest.
func (l *lobby) generalEntries() (entries []entry) {
	a := l.app
	if a.config.LiveGames != nil {
		watch := "watch"
		if l.others.playing > 0 {
			watch += " (" + strconv.Itoa(l.others.playing) + " playing)"
		}
		entries = append(entries, entry{theme.Hint("W", watch, "w"), func() { a.pages.open(newLiveList(a, "")) }})
		entries = append(entries, entry{theme.Hint("P", "your name", "p"), a.askForName})
	}
	if a.config.hasDevice() {
		entries = append(entries, entry{theme.Hint("N", "devices", "n"), a.accountPages().Open})
	}
	toggle := func(key, label, name string) entry {
		return entry{theme.Hint(key, label+": "+onOrOff(a.prefs.on(name)), strings.ToLower(key)), func() { a.prefs.toggle(name) }}
	}
	return append(entries,
		toggle("C", "colour", prefColour), toggle("A", "plain ASCII", prefASCII),
		entry{theme.Hint("L", "play in words", "l"), a.switchWords},
		entry{theme.Hint("?", "more", "?"), l.listMore},
		entry{theme.Hint("Q", "quit", "q"), a.quit})
}

func (l *lobby) entries() []entry { return append(l.gameEntries(), l.generalEntries()...) }

// barHints returns the few keys that are on show.
func (l *lobby) barHints() (hints []key.Binding) {
	shown := []string{"Enter", "S", "M", "W", "?", "Q"}
	if l.app.window.size.Width < usualSize.Width {
		shown = []string{"Enter", "?", "Q"}
	}
	for _, e := range l.entries() {
		if slices.Contains(shown, e.hint.Help().Key) {
			hints = append(hints, e.hint)
		}
	}
	return hints
}

// listMore lists the commands that are not in the bar.
func (l *lobby) listMore() {
	d, inBar := &game.Dialog{Title: "More", List: true}, l.barHints()
	for _, e := range l.entries() {
		help := e.hint.Help()
		if !slices.ContainsFunc(inBar, func(hint key.Binding) bool { return hint.Help() == help }) {
			label := strings.ToUpper(help.Desc[:1]) + help.Desc[1:]
			d.Buttons = append(d.Buttons, game.Button{Label: label, Detail: help.Key, Key: game.Key(help.Key), Do: e.do})
		}
	}
	l.app.dialogs.Show(d)
}

func (l *lobby) Update(msg tea.Msg) (cmd tea.Cmd) {
	switch msg := msg.(type) {
	case lobbyNews:
		found := msg.racing != nil && l.news.racing == nil
		l.news = msg
		if !found {
			return nil
		}
		l.chosen = slices.Index(l.app.config.Games, msg.racing)
	case others:
		l.others = msg
	case tea.WindowSizeMsg:
		cmd = tea.Batch(l.lookUp(), l.lookAtOthers())
	case tea.KeyPressMsg:
		l.press(strings.ToLower(msg.String()))
	default:
		return nil
	}
	at := l.layOut()
	l.first = theme.Window(l.first, at.list.Dy(), l.line())
	if l.chosen == 0 {
		l.first = 0
	}
	if l.app.pages.top() == page(l) && !l.app.launcher.opening {
		l.demo.show(l.game(), at.demo)
	} else {
		l.demo = demo{app: l.app} // it would only take up memory
	}
	return cmd
}

func (l *lobby) press(name string) {
	games := len(l.app.config.Games)
	if by := map[string]int{"up": -1, "k": -1, "shift+tab": -1, "down": 1, "j": 1, "tab": 1}[name]; by != 0 {
		l.chosen = (l.chosen + by + 2*games) % (2 * games)
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= games {
		l.chosen, name = n-1, "enter"
	}
	if room, ok := l.openRoom(); ok && name == "y" {
		l.app.joinRoom(room)
	}
	for _, e := range l.entries() {
		if slices.Contains(e.hint.Keys(), name) {
			e.do()
		}
	}
}

func (l *lobby) lookAtOthers() tea.Cmd {
	l.looked = time.Now()
	if l.app.config.Arcade == nil {
		return nil
	}
	return l.others.lookAgain(l.app.ctx, l.app.config.Arcade)
}

func (l *lobby) Tick() change {
	if l.untilOthers() <= 0 {
		l.app.tasks.start(l.lookAtOthers())
	}
	return l.demo.tick()
}

func (l *lobby) Wait() time.Duration { return min(l.demo.wait(), l.untilOthers()) }

// untilOthers returns how soon to look at them again. An idle visitor costs nothing,
// once the lobby shows no open room that could go out of date.
func (l *lobby) untilOthers() time.Duration {
	if l.app.config.Arcade == nil || time.Since(l.app.lastKey) > time.Minute && len(l.others.rooms) == 0 {
		return never
	}
	return othersEvery - time.Since(l.looked)
}

// openRoom returns the room that the lobby offers: the oldest that is for one of its games.
func (l *lobby) openRoom() (api.OpenRoom, bool) {
	for _, room := range l.others.rooms {
		if game.Find(l.app.config.Games, room.Game) != nil {
			return room, true
		}
	}
	return api.OpenRoom{}, false
}

func (l *lobby) Draw(g *screen.Grid) {
	g.Reset(l.app.window.size.Width, l.app.window.size.Height, theme.Base)
	l.demo.draw(g)
}

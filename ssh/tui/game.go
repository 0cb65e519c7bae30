package tui

import (
	"cmp"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/client/session"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
	"arcade/internal/server/spectate"
	"arcade/ssh/tui/form"
	"arcade/ssh/tui/inprocess"
	"arcade/ssh/tui/keys"
	"arcade/ssh/tui/theme"
)

// A gamePage is the visitor's cabinet for one game.
type gamePage struct {
	app     *app
	runner  *runner
	cabinet *cabinet.Cabinet // the runner's
	form    *form.Model
	pointer pointer
	status  status
	server  *inprocess.Server // nil without one
	onShow  *spectate.Game    // while it may be watched
	uncount func()            // takes it out of the metrics

	forFigure bool // it plays a manual's figure, over the page that it was opened from
	// forDialog says that the lobby opened it for a dialog that is still open, which needs no room for the game.
	forDialog bool
	// underDialog is what was on show when that dialog opened.
	underDialog *session.Session
}

// gameDialogs are a cabinet's dialogs, whose answers go through its input.
type gameDialogs struct{ cabinet *cabinet.Cabinet }

func (d gameDialogs) Prompt() (dialog.Prompt, bool)      { return d.cabinet.Dialogs.Prompt() }
func (d gameDialogs) Change(fields []string)             { d.cabinet.Input.Change(fields) }
func (d gameDialogs) Choose(button int, fields []string) { d.cabinet.Input.Choose(button, fields) }

// begin puts the page over the lobby.
func (p *gamePage) begin(r *runner, start func(*client.Client)) {
	a := p.app
	p.runner, p.cabinet = r, r.cabinet
	p.form = form.New(gameDialogs{p.cabinet})
	p.status = status{window: a.window, client: r.client, cabinet: r.cabinet, keyless: a.config.isKeyless()}
	if a.config.Arcade != nil && !p.forFigure {
		p.server = connect(a, r.client)
		p.uncount = a.config.Arcade.Metrics.CountGame(p.cabinet.Game.ID)
	}
	if !p.forFigure {
		a.pages.closeToLobby()
	}
	a.pages.open(p)
	r.tick()
	if start != nil {
		start(r.client)
	}
}

func (p *gamePage) openManual() { p.app.openManual(p.cabinet.Game) }

// exit returns the menu's last entry.
func (p *gamePage) exit() game.Button {
	back := game.Button{Label: "Back to the lobby", Key: "q", Detail: "Q", Stay: true, Do: p.leave}
	if p.app.config.Words {
		back.Detail = ""
	}
	return back
}

// leave asks first if that would lose anything.
func (p *gamePage) leave() {
	if !p.cabinet.Own.Unsaved() {
		p.app.pages.close()
		return
	}
	p.app.dialogs.Show(&game.Dialog{Title: "Not saved", Text: "This game could not be saved. Leave it, and lose what was played since it last was?", Buttons: []game.Button{
		{Label: "No", Key: "n"}, {Label: "Yes", Key: "y", Do: p.app.pages.close},
	}})
}

func (p *gamePage) Init() tea.Cmd { return nil }

func (p *gamePage) Needs() (Size, bool) {
	if p.forDialog {
		return leastPage, p.cabinet.Game.Pointer
	}
	return leastGame, p.cabinet.Game.Pointer
}

func (p *gamePage) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		p.Tick()
		onIntro := p.status.introPage() != nil
		p.status.heard()
		if onIntro && msg.Code != tea.KeyEscape { // the key would make a move on a board not yet seen
			p.cabinet.Intro.Close()
		} else {
			p.press(msg)
		}
	case tea.MouseMsg:
		p.Tick()
		p.point(msg)
	case tea.WindowSizeMsg:
		p.runner.tick()
		p.cabinet.Resize(p.app.window.surface())
		if !p.app.window.size.holds(leastGame) {
			p.cabinet.Own.Pause()
		}
	case suspendMsg:
		p.runner.tick()
		p.cabinet.Own.Pause()
	case catchUpMsg:
		p.runner.tick()
	default:
		return nil
	}
	p.sync(cabinet.NewStatus)
	return nil
}

// press offers every key to the cabinet first, so that its guard hears them all.
func (p *gamePage) press(key tea.KeyPressMsg) {
	prompt, _ := p.cabinet.Dialogs.Prompt()
	name := keys.Name(key)
	switch {
	case name == "" || name == keys.Tab && (!p.form.Open() || prompt.Captures):
		p.cabinet.Guard.Prolong()
	case !p.cabinet.Input.Tap(name):
		if now, _ := p.cabinet.Dialogs.Prompt(); now.Serial == prompt.Serial { // and not one that this key opened
			p.form.Update(key)
		}
	}
}

func (p *gamePage) point(msg tea.MouseMsg) {
	in, ok := p.pointer.read(msg, p.runner.corner)
	_, pressing := msg.(tea.MouseClickMsg)
	switch {
	case p.cabinet.Guard.Inactive() && (pressing || ok && in.Event == game.Click):
		p.pointer = pointer{} // nor does a button that went down now click when it comes up
		p.cabinet.Guard.Prolong()
	case !ok:
	case p.status.introPage() != nil:
		if in.Event == game.Click {
			p.cabinet.Intro.Close()
		}
	case !p.form.Open():
		p.cabinet.Input.Point(in)
		if in.Event == game.Click {
			p.status.heard()
		}
	case in.Event == game.Zoom, in.Event == game.Click && p.cabinet.Input.Accepts():
		p.form.Update(msg)
	}
}

func (p *gamePage) Tick() change {
	p.runner.tick()
	if p.server != nil {
		p.server.DeliverRaceEvents()
	}
	return p.sync(p.status.tick())
}

// sync collects the cabinet's news.
func (p *gamePage) sync(news cabinet.News) change {
	a, r := p.app, p.runner
	if watching := p.watching(); watching != p.status.watching {
		p.status.watching, news = watching, news|cabinet.NewStatus
	}
	news |= r.client.News()
	if news == 0 || !slices.Contains(a.pages.list, page(p)) { // it may just have closed
		return unchanged
	}
	if news&cabinet.NewStatus != 0 {
		p.form.Sync(a.window.size.Width, min(a.window.rows().bar+1, a.window.size.Height), p.cabinet.Guard.Inactive())
		p.status.sync()
		if rivals := r.client.Rivals().Rivals != nil; rivals != a.window.rivals {
			a.window.rivals, a.pages.stale = rivals, true
		}
	}
	a.output.bell = a.output.bell || news&cabinet.Bell != 0
	p.cabinet.Messages.Sounds() // a terminal has only its bell
	p.broadcast(a.identity.watchable())
	if p.forDialog && !p.form.Open() {
		p.endDialog()
	}
	return changeOf(news)
}

// endDialog goes back to the lobby, unless the dialog has led to a game or a replay. One that
// has no room waits if it is running, and is closed otherwise.
func (p *gamePage) endDialog() {
	p.forDialog = false
	switch {
	case p.cabinet.Display.Current() == p.underDialog:
		p.app.pages.close()
	case p.app.window.size.holds(leastGame):
	case p.cabinet.Display.Phase() == game.InPlay:
		p.cabinet.Own.Pause()
	default:
		p.app.pages.close()
	}
}

func (p *gamePage) Wait() time.Duration { return min(p.runner.wait(leastFrame), p.status.wait()) }

func (p *gamePage) Draw(g *screen.Grid) {
	if p.status.introPage() != nil {
		g.Reset(p.app.window.size.Width, p.app.window.size.Height, theme.Base)
		return
	}
	p.runner.fill(g, p.app.window.size, p.app.window.rows().game)
	p.status.drawMark(g)
}

func (p *gamePage) View() string {
	if p.form.Open() && p.app.dialogs.Empty() {
		return p.form.View() + p.status.warnings()
	}
	if lines := p.status.introPage(); lines != nil {
		return p.status.introView(lines)
	}
	return p.status.view() + p.status.warnings()
}

// Close saves a game in progress.
func (p *gamePage) Close() {
	defer p.broadcast(false)
	if p.server != nil {
		defer p.server.HangUp() // which keeps the seat
	}
	if p.uncount != nil {
		p.uncount()
	}
	a, g := p.app, p.cabinet.Game
	a.window.rivals = false
	a.output.wayBack = ""
	if p.needsWayBack() {
		a.output.wayBack = wayBack(p.runner.client.Online.Racer)
	}
	if a.saves.broken || p.forFigure {
		return
	}
	p.runner.tick()
	p.cabinet.Own.Pause()
	a.output.result = cmp.Or(p.runner.client.Menu.LastResult(), a.output.result)
	if p.cabinet.Own.Unsaved() {
		a.saves.unsaved[g] = true
	} else {
		delete(a.saves.unsaved, g)
	}
	if display := p.cabinet.Display; display.Phase() == game.Paused && display.Mode() == game.ModeOwn && !a.saves.unsaved[g] {
		a.prefs.set(prefGame, g.ID)
	}
}

// onTodaysBoard reports whether the game on show is the one that spectators are never shown.
func (p *gamePage) onTodaysBoard() bool {
	m := p.cabinet.Display.Match()
	return m != nil && p.cabinet.Calendar.IsToday(m)
}

func (p *gamePage) watching() int {
	if p.onShow == nil {
		return 0
	}
	return p.onShow.Watching()
}

// broadcast keeps the live games up to date with this one.
func (p *gamePage) broadcast(watchable bool) {
	games, display := p.app.config.LiveGames, p.cabinet.Display
	var feed match.Feed
	watchable = watchable && games != nil
	if watchable {
		feed, watchable = display.Feed()
	}
	if !watchable {
		if p.onShow != nil {
			games.Remove(p.onShow)
			p.onShow = nil
		}
		return
	}
	m := display.Match()
	progress := m.Progress()
	now := spectate.State{Feed: feed, Score: progress.Score, Done: progress.Done, Time: m.Now(), Paused: display.Phase() == game.Paused, Over: m.Over()}
	if p.onShow == nil {
		p.onShow = games.Add(p.cabinet.Game, p.app.identity.shownName(), now)
		p.onShow.OnAudience(p.app.tasks.wake)
	} else {
		p.onShow.Publish(now)
	}
}

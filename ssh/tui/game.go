package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/dialog"
	"arcade/internal/game"
	"arcade/internal/match"
	"arcade/internal/screen"
	"arcade/internal/server/live"
	"arcade/ssh/tui/form"
	"arcade/ssh/tui/keys"
)

// A gamePage is the visitor's cabinet for one game.
type gamePage struct {
	app     *app
	stage   *stage
	form    *form.Model
	menu    []game.Button // shared with the cabinet, and kept up to date
	pointer pointer
	status  status
	races   raceLink
	onShow  *live.Game // while it may be watched
	uncount func()     // takes it out of the metrics

	inReader bool // it was opened from a figure, and leads back to it
	// forDialog says that the lobby opened it for a dialog that is still open, which needs no room for the game.
	forDialog bool
}

// gameDialogs are a cabinet's dialogs, whose answers go through its input.
type gameDialogs struct{ cabinet *cabinet.Cabinet }

func (d gameDialogs) Prompt() (dialog.Prompt, bool)      { return d.cabinet.Dialogs.Prompt() }
func (d gameDialogs) Choose(button int, fields []string) { d.cabinet.Input.Choose(button, fields) }

// begin puts the page over the lobby.
func (p *gamePage) begin(s *stage, start func(*client.Client)) {
	a := p.app
	p.stage, p.form = s, form.New(gameDialogs{s.client.Cabinet})
	p.status = status{app: a, stage: s}
	if a.World != nil {
		s.client.Online.Connect(server{World: a.World, ctx: a.ctx, from: a.Visitor, game: s.client.Cabinet.Game, app: a})
		p.uncount = a.World.CountGame(s.client.Cabinet.Game.ID)
		p.races = raceLink{app: a, stage: s}
		s.client.Online.ConnectRaces(&p.races)
	}
	if server := a.accountServer(); server != nil {
		s.client.Online.ConnectAccount(server, nil, a.Addresses.SSH) // its storage is the server's
	}
	if !p.inReader {
		a.closeToLobby()
	}
	a.open(p)
	s.tick()
	if start != nil {
		start(s.client)
	}
}

func (p *gamePage) menuButtons(g *game.Game) []game.Button {
	a := p.app
	button := func(label, detail string, do func()) game.Button {
		return game.Button{Label: label, Detail: detail, Stay: true, Do: func() { do(); copy(p.menu, p.menuButtons(g)) }}
	}
	toggle := func(label, name string) game.Button {
		return button(label, onOrOff(a.prefs.on(name)), func() { a.toggle(name) })
	}
	buttons := []game.Button{
		button("Manual", "", func() { a.openManual(g) }),
		toggle("Colour", prefColour), toggle("Plain ASCII", prefASCII), toggle("Screen reader's line", prefSpeech),
	}
	if a.LiveGames != nil {
		buttons = append(buttons, button("Spectators", onOrOff(a.Player.Watchable), func() { a.savePlayer("", !a.Player.Watchable) }))
	}
	back := game.Button{Label: "Back to the lobby", Key: "q", Detail: "Q", Stay: true, Do: p.leave}
	if p.inReader {
		buttons[0].Do, back.Label = p.leave, "Back to the manual"
	}
	return append(buttons, back)
}

// leave asks first if that would lose anything.
func (p *gamePage) leave() {
	if !p.stage.client.Cabinet.Own.Unsaved() {
		p.app.close()
		return
	}
	p.app.dialogs.Show(&game.Dialog{Title: "Not saved", Text: "This game could not be saved. Leave it, and lose what was played since it last was?", Buttons: []game.Button{
		{Label: "No", Key: "n"}, {Label: "Yes", Key: "y", Do: p.app.close},
	}})
}

func (p *gamePage) Init() tea.Cmd { return nil }

func (p *gamePage) Needs() (Size, bool) {
	if p.forDialog {
		return leastPage, p.stage.client.Cabinet.Game.Pointer
	}
	return leastGame, p.stage.client.Cabinet.Game.Pointer
}

func (p *gamePage) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		p.Tick()
		p.status.heard()
		p.press(msg)
	case tea.MouseMsg:
		p.Tick()
		p.point(msg)
	case tea.WindowSizeMsg:
		p.stage.tick()
		p.stage.client.Cabinet.Resize(p.app.surface())
		if !p.app.Size.holds(leastGame) {
			p.stage.client.Cabinet.Own.Pause()
		}
	case catchUpMsg:
		p.stage.tick()
	default:
		return nil
	}
	p.sync(cabinet.NewStatus)
	return nil
}

// press offers every key to the cabinet first, so that its guard hears them all.
func (p *gamePage) press(key tea.KeyPressMsg) {
	prompt, _ := p.stage.client.Cabinet.Dialogs.Prompt()
	name := keys.Name(key)
	switch {
	case name == "" || name == keys.Tab && (!p.form.Open() || prompt.Captures):
		p.stage.client.Cabinet.Guard.Prolong()
	case !p.stage.client.Cabinet.Input.Tap(name):
		if now, _ := p.stage.client.Cabinet.Dialogs.Prompt(); now.Serial == prompt.Serial { // and not one that this key opened
			p.form.Update(key)
		}
	}
}

func (p *gamePage) point(msg tea.MouseMsg) {
	in, ok := p.pointer.read(msg, p.stage.corner)
	_, pressing := msg.(tea.MouseClickMsg)
	switch {
	case p.stage.client.Cabinet.Guard.Inactive() && (pressing || ok && in.Event == game.Click):
		p.pointer = pointer{} // nor does a button that went down now click when it comes up
		p.stage.client.Cabinet.Guard.Prolong()
	case !ok:
	case !p.form.Open():
		p.stage.client.Cabinet.Input.Point(in)
		if in.Event == game.Click {
			p.status.heard()
		}
	case in.Event == game.Zoom, in.Event == game.Click && p.stage.client.Cabinet.Input.Accepts():
		p.form.Update(msg)
	}
}

func (p *gamePage) Tick() change {
	p.stage.tick()
	p.races.deliver()
	return p.sync(p.status.tick())
}

// sync collects the cabinet's news.
func (p *gamePage) sync(news cabinet.News) change {
	a, s := p.app, p.stage
	if watching := p.watching(); watching != p.status.watching {
		p.status.watching, news = watching, news|cabinet.NewStatus
	}
	news |= s.client.News()
	if news == 0 || !slices.Contains(a.pages, page(p)) { // it may just have closed
		return unchanged
	}
	if news&cabinet.NewStatus != 0 {
		p.form.Sync(a.Size.Width, min(a.rows().bar+1, a.Size.Height), s.client.Cabinet.Guard.Inactive())
		p.status.sync()
		if rivals := s.client.Rivals().Rivals != nil; rivals != a.rivals {
			a.rivals, a.stale = rivals, true
		}
	}
	a.bell = a.bell || news&cabinet.Bell != 0
	s.client.Cabinet.Messages.Sounds() // a terminal has only its bell
	p.broadcast(a.Player.Watchable)
	if p.forDialog && !p.form.Open() {
		p.endDialog()
	}
	return changeOf(news)
}

// endDialog goes back to the lobby if there is no room for the game, unless that has been asked for.
func (p *gamePage) endDialog() {
	p.forDialog = false
	switch {
	case p.app.Size.holds(leastGame):
	case p.stage.client.Cabinet.Display.Phase() == game.InPlay:
		p.stage.client.Cabinet.Own.Pause()
	default:
		p.app.close()
	}
}

func (p *gamePage) Wait() time.Duration { return min(p.stage.wait(leastFrame), p.status.wait()) }

func (p *gamePage) Draw(g *screen.Grid) {
	p.stage.fill(g, p.app.Size, p.app.rows().game)
	p.status.drawMark(g)
}

func (p *gamePage) View() string {
	if p.form.Open() && p.app.dialogs.Empty() {
		return p.form.View() + p.status.warnings()
	}
	return p.status.view() + p.status.warnings()
}

// Close saves a game in progress.
func (p *gamePage) Close() {
	defer p.broadcast(false)
	defer p.races.HangUp() // which keeps the seat
	if p.uncount != nil {
		p.uncount()
	}
	a, g := p.app, p.stage.client.Cabinet.Game
	a.rivals = false
	if a.broken {
		return
	}
	p.stage.tick()
	p.stage.client.Cabinet.Own.Pause()
	if p.stage.client.Cabinet.Own.Unsaved() {
		a.unsaved[g] = true
	} else {
		delete(a.unsaved, g)
	}
	if p.stage.client.Cabinet.Display.Phase() == game.Paused && p.stage.client.Cabinet.Display.Mode() == game.ModeOwn && !a.unsaved[g] {
		a.prefer(prefGame, g.ID)
	}
}

func (p *gamePage) watching() int {
	if p.onShow == nil {
		return 0
	}
	return p.onShow.Watching()
}

// broadcast keeps the live games up to date with this one.
func (p *gamePage) broadcast(watchable bool) {
	games, s := p.app.LiveGames, p.stage
	var feed match.Feed
	watchable = watchable && games != nil
	if watchable {
		feed, watchable = s.client.Cabinet.Display.Feed()
	}
	if !watchable {
		if p.onShow != nil {
			games.Remove(p.onShow)
			p.onShow = nil
		}
		return
	}
	progress := s.client.Cabinet.Display.Match().Progress()
	now := live.State{Feed: feed, Score: progress.Score, Done: progress.Done, Time: s.client.Cabinet.Display.Match().Now(), Paused: s.client.Cabinet.Display.Phase() == game.Paused, Over: s.client.Cabinet.Display.Match().Over()}
	if p.onShow == nil {
		p.onShow = games.Add(s.client.Cabinet.Game, p.app.shownName(), now)
		p.onShow.OnAudience(p.app.wake)
	} else {
		p.onShow.Publish(now)
	}
}

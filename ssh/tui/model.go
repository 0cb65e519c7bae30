package tui

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"arcade/internal/client/guard"
	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/ssh/tui/form"
	"arcade/ssh/tui/keys"
	"arcade/ssh/tui/theme"
)

// model is the root: it takes each message to the pages or the dialog over them.
type model struct {
	app          *app
	form         *form.Model
	announcement announcement

	guard guard.Guard // ignores the repeats of a key that opened or closed something
	began time.Time   // is time 0 for the guard
}

func newModel(a *app) *model { return &model{app: a, form: form.New(&a.dialogs), began: time.Now()} }

// Init goes to where the visit begins. That is before any input is read, so it needs no command.
func (m *model) Init() tea.Cmd {
	a := m.app
	if len(a.config.Games) == 0 {
		a.openPages()
		return m.settle()
	}
	a.pages.open(newLobby(a))
	switch {
	case a.config.Record != nil:
		a.launcher.offerRecord(a.config.Record)
	case a.config.Game != nil:
		a.launcher.startDirectly(a.config.Game, a.config.Start)
	case a.config.Watch:
		a.pages.open(newLiveList(a, a.config.Watched))
	case a.identity.player.LostName && a.identity.player.Name == "":
		a.askForName()
	}
	return m.settle()
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a := m.app
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		a.lastKey = time.Now()
		m.press(msg)
	case tea.MouseMsg:
		a.lastKey = time.Now()
		if m.fits() && !a.launcher.opening {
			m.deliver(msg)
		}
	case tea.WindowSizeMsg:
		a.window.size, a.pages.stale = Size(msg), true
	case replyMsg:
		a.pages.top().Update(catchUpMsg{})
		msg()
		a.pages.send(catchUpMsg{})
	default:
		for _, p := range slices.Clone(a.pages.list) {
			a.tasks.start(p.Update(msg))
		}
	}
	return m, m.settle()
}

// A catchUpMsg comes before and after anything but the page itself may change what it shows.
type catchUpMsg struct{}

// settle follows any change, and returns the commands that it started.
func (m *model) settle() tea.Cmd {
	a := m.app
	for a.pages.stale {
		a.pages.stale = false
		a.pages.send(tea.WindowSizeMsg(a.window.size))
	}
	m.form.Sync(a.window.size.Width, a.window.size.Height, false)
	return a.tasks.take()
}

func (m *model) press(key tea.KeyPressMsg) {
	a := m.app
	in, now := guard.Input{Key: game.Key(key.String())}, m.clock()
	switch name := key.String(); {
	case name == "ctrl+c", name == "q" && !a.window.size.holds(leastPage):
		a.leave()
	case name == "esc" && !m.fits() && len(a.pages.list) > 1:
		a.pages.close()
	case name == "q" && !m.fits():
		a.quit()
	case name == "ctrl+l", !m.fits():
	case m.guard.Refuses(in, now):
	case !a.launcher.opening:
		page, dialog := a.pages.top(), m.dialogSerial()
		// Esc, which people tap quickly to back out, opens and destroys nothing.
		m.deliver(key)
		if name != "esc" && (a.launcher.opening || a.pages.top() != page || m.dialogSerial() != dialog) {
			m.guard.Ignore(in, m.clock()+game.QuietTime, game.QuietTime)
		}
	}
}

func (m *model) clock() game.Millis { return game.Millis(time.Since(m.began).Milliseconds()) }

func (m *model) dialogSerial() int {
	prompt, _ := m.app.dialogs.Prompt()
	return prompt.Serial
}

func (m *model) deliver(msg tea.Msg) {
	a := m.app
	if a.dialogs.Empty() {
		a.pages.send(msg)
		return
	}
	if key, ok := msg.(tea.KeyPressMsg); !ok || !a.dialogs.Key(keys.Name(key), "") {
		m.form.Update(msg)
	}
	a.pages.send(catchUpMsg{})
}

func (m *model) needs() (window Size, mouse bool) {
	if p, ok := m.app.pages.top().(demandingPage); ok {
		return p.Needs()
	}
	return leastPage, false
}

func (m *model) fits() bool {
	window, _ := m.needs()
	return m.app.window.size.holds(window)
}

func (m *model) View() tea.View {
	if !m.fits() {
		return tea.NewView(m.tooSmall())
	}
	view := tea.NewView(m.app.pages.top().View() + m.form.View() + m.announcement.view(m.app.window.size.Width))
	if _, mouse := m.needs(); mouse {
		view.MouseMode = tea.MouseModeAllMotion
	}
	return view
}

func (m *model) tooSmall() string {
	a := m.app
	window, _ := m.needs()
	what, keys := "the arcade", "Q to quit"
	if window != leastPage {
		what, keys = "a game", "Esc to go back or Q to quit"
	}
	lines := theme.Wrap(fmt.Sprintf("The window is too small.\nIt is %dx%d, and %s needs %dx%d.\nEnlarge it, or press %s.",
		a.window.size.Width, a.window.size.Height, what, window.Width, window.Height, keys), a.window.size.Width)
	view := ""
	for i, line := range lines {
		view += theme.Place((a.window.size.Width-lipgloss.Width(line))/2, max(a.window.size.Height-len(lines), 0)/2+i, line)
	}
	return view
}

// draw fills the frame with whatever lies beneath the view.
func (m *model) draw(g *screen.Grid) {
	if p, ok := m.app.pages.top().(picturedPage); ok && m.fits() {
		p.Draw(g)
	} else {
		g.Reset(m.app.window.size.Width, m.app.window.size.Height, theme.Base)
	}
}

// tick follows the alarm.
func (m *model) tick() (changed change, _ tea.Cmd) {
	a := m.app
	if p, ok := a.pages.top().(timedPage); ok {
		changed = p.Tick()
	}
	if a.config.IdleLimit > 0 && time.Since(a.lastKey) >= a.config.IdleLimit {
		a.stop(ErrIdle)
	}
	if m.announcement.wait() <= 0 {
		m.announcement, changed = announcement{}, newView
	}
	if a.pages.stale {
		changed = newView
	}
	return changed, m.settle()
}

// wait returns how soon the next tick is due.
func (m *model) wait() time.Duration {
	a := m.app
	wait := never
	if a.config.IdleLimit > 0 {
		wait = a.config.IdleLimit - time.Since(a.lastKey)
	}
	if p, ok := a.pages.top().(timedPage); ok {
		wait = min(wait, p.Wait())
	}
	return min(wait, m.announcement.wait())
}

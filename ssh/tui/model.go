package tui

import (
	"context"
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
	*app
	form *form.Model

	guard guard.Guard // ignores the repeats of a key that opened or closed something
	began time.Time   // is time 0 for the guard
}

func newModel(ctx context.Context, visit Visit, stop func(error)) *model {
	visit.Size = visit.Size.usable()
	a := &app{
		Visit: visit, ctx: ctx, stop: stop, lastKey: time.Now(), woken: make(chan struct{}, 1),
		prefs: loadPreferences(visit.Preferences, visit.Env), stores: openStores(visit), unsaved: map[*game.Game]bool{},
	}
	return &model{app: a, form: form.New(&a.dialogs), began: time.Now()}
}

// Init goes to where the visit begins. That is before any input is read, so it needs no command.
func (m *model) Init() tea.Cmd {
	if len(m.Games) == 0 {
		m.openPages()
		return m.settle()
	}
	m.open(newLobby(m.app))
	switch {
	case m.Record != nil:
		m.offerRecord(m.Record)
	case m.Game != nil:
		m.startDirectly(m.Game, m.Start)
	case m.Watch:
		m.open(newLiveList(m.app, m.Watched))
	case m.Player.Save != nil && m.Player.Name == "":
		m.askAboutPlayer()
	}
	return m.settle()
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.lastKey = time.Now()
		m.press(msg)
	case tea.MouseMsg:
		m.lastKey = time.Now()
		if m.fits() && !m.opening {
			m.deliver(msg)
		}
	case tea.WindowSizeMsg:
		m.Size, m.stale = Size(msg), true
	case replyMsg:
		m.top().Update(catchUpMsg{})
		msg()
		m.start(m.top().Update(catchUpMsg{}))
	default:
		for _, p := range slices.Clone(m.pages) {
			m.start(p.Update(msg))
		}
	}
	return m, m.settle()
}

// A catchUpMsg comes before and after anything but the page itself may change what it shows.
type catchUpMsg struct{}

// settle follows any change, and returns the commands that it started.
func (m *model) settle() tea.Cmd {
	for m.stale {
		m.stale = false
		m.start(m.top().Update(tea.WindowSizeMsg(m.Size)))
	}
	m.form.Sync(m.Size.Width, m.Size.Height, false)
	commands := m.commands
	m.commands = nil
	return tea.Batch(commands...)
}

func (m *model) press(key tea.KeyPressMsg) {
	in, now := guard.Input{Key: game.Key(key.String())}, m.clock()
	switch name := key.String(); {
	case name == "ctrl+c", name == "q" && !m.Size.holds(leastPage):
		m.leave()
	case name == "esc" && !m.fits() && len(m.pages) > 1:
		m.close()
	case name == "q" && !m.fits():
		m.quit()
	case name == "ctrl+l", !m.fits():
	case m.guard.Refuses(in, now):
	case !m.opening:
		page, dialog := m.top(), m.dialogSerial()
		// Esc, which people tap quickly to back out, opens and destroys nothing.
		m.deliver(key)
		if name != "esc" && (m.opening || m.top() != page || m.dialogSerial() != dialog) {
			m.guard.Ignore(in, m.clock()+game.QuietTime, game.QuietTime)
		}
	}
}

func (m *model) clock() game.Millis { return game.Millis(time.Since(m.began).Milliseconds()) }

func (m *model) dialogSerial() int {
	prompt, _ := m.dialogs.Prompt()
	return prompt.Serial
}

func (m *model) deliver(msg tea.Msg) {
	if m.dialogs.Empty() {
		m.start(m.top().Update(msg))
		return
	}
	if key, ok := msg.(tea.KeyPressMsg); !ok || !m.dialogs.Key(keys.Name(key), "") {
		m.form.Update(msg)
	}
	m.start(m.top().Update(catchUpMsg{}))
}

func (m *model) needs() (window Size, mouse bool) {
	if p, ok := m.top().(demandingPage); ok {
		return p.Needs()
	}
	return leastPage, false
}

func (m *model) fits() bool {
	window, _ := m.needs()
	return m.Size.holds(window)
}

func (m *model) View() tea.View {
	if !m.fits() {
		return tea.NewView(m.tooSmall())
	}
	view := tea.NewView(m.top().View() + m.form.View())
	if _, mouse := m.needs(); mouse {
		view.MouseMode = tea.MouseModeAllMotion
	}
	return view
}

func (m *model) tooSmall() string {
	window, _ := m.needs()
	what, keys := "the arcade", "Q to quit"
	if window != leastPage {
		what, keys = "a game", "Esc to go back or Q to quit"
	}
	lines := theme.Wrap(fmt.Sprintf("The window is too small.\nIt is %dx%d, and %s needs %dx%d.\nEnlarge it, or press %s.",
		m.Size.Width, m.Size.Height, what, window.Width, window.Height, keys), m.Size.Width)
	view := ""
	for i, line := range lines {
		view += theme.Place((m.Size.Width-lipgloss.Width(line))/2, max(m.Size.Height-len(lines), 0)/2+i, line)
	}
	return view
}

// draw fills the frame with whatever lies beneath the view.
func (m *model) draw(g *screen.Grid) {
	if p, ok := m.top().(picturedPage); ok && m.fits() {
		p.Draw(g)
	} else {
		g.Reset(m.Size.Width, m.Size.Height, theme.Base)
	}
}

// tick follows the alarm.
func (m *model) tick() (changed change, _ tea.Cmd) {
	if p, ok := m.top().(timedPage); ok {
		changed = p.Tick()
	}
	if m.IdleLimit > 0 && time.Since(m.lastKey) >= m.IdleLimit {
		m.stop(ErrIdle)
	}
	if m.stale {
		changed = newView
	}
	return changed, m.settle()
}

// wait returns how soon the next tick is due.
func (m *model) wait() time.Duration {
	wait := never
	if m.IdleLimit > 0 {
		wait = m.IdleLimit - time.Since(m.lastKey)
	}
	if p, ok := m.top().(timedPage); ok {
		wait = min(wait, p.Wait())
	}
	return wait
}

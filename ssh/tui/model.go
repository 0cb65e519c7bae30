package tui

import (
	"context"
	"fmt"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/cabinet"
	"arcade/internal/game"
	"arcade/internal/live"
	"arcade/internal/match"
	"arcade/internal/player"
	"arcade/internal/screen"
)

// A tickMsg comes when the game asked for a turn, or the visitor may have been idle too long.
type tickMsg struct{}

// model is the whole front end. The reader, if open, covers the game, and the
// game the lobby.
type model struct {
	Visit
	ctx   context.Context
	stop  func(error)
	alarm *time.Timer

	mu      sync.Mutex // for all below: input, the alarm and replies have their own goroutines
	fault   error      // a panic
	painter painter
	lastKey time.Time
	leaving bool

	lobby   lobby
	playing *gameScreen
	reader  *reader
	stores  map[*game.Game]player.Storage

	server   server
	liveGame *live.Game // the visitor's own, while it may be watched
}

func newModel(ctx context.Context, visit Visit, stop func(error)) *model {
	m := &model{Visit: visit, ctx: ctx, stop: stop, alarm: time.NewTimer(0), lastKey: time.Now(), stores: map[*game.Game]player.Storage{}}
	m.server = server{World: visit.World, ctx: ctx, from: visit.Visitor, later: func(reply replyMsg) { m.take(reply) }}
	m.Size = visit.Size.usable()
	m.painter = painter{out: visit.Out, display: guessDisplay(visit.Env)}
	m.lobby = lobby{model: m}
	return m
}

// open goes to where the visit begins.
func (m *model) open() {
	if m.Game != nil {
		m.lobby.choose(m.Game)
		if m.openGame(m.Game); m.Start != nil {
			m.Start(m.playing.cabinet)
		}
	} else if m.Watch {
		m.listLiveGames()
	} else if m.Player.Save != nil && m.Player.Name == "" {
		m.askAboutPlayer()
	}
}

// Init, Update and View make it a [tea.Model], which paints as it updates.
func (m *model) Init() tea.Cmd  { return nil }
func (m *model) View() tea.View { return tea.View{} }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.take(msg)
	return m, nil
}

// take acts on a message from any goroutine, unless the visit is over.
func (m *model) take(msg tea.Msg) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.ctx.Err() != nil {
		return
	}
	if m.fault = Catch(func() error { m.act(msg); return nil }); m.fault != nil {
		m.stop(m.fault)
	}
}

func (m *model) act(msg tea.Msg) {
	if m.playing != nil {
		m.playing.tick()
	}
	changed := true
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.lastKey = time.Now()
		for _, key := range keysOf(msg) {
			m.press(key)
		}
	case tea.MouseMsg:
		m.lastKey = time.Now()
		if m.playing != nil && m.reader == nil && m.fits() {
			m.playing.point(msg)
		}
	case Size:
		m.Size = msg.usable()
		m.redisplay()
	case replyMsg:
		msg()
	case tickMsg:
		changed = false
		if m.playing != nil && m.playing.watching != nil && m.playing.follow() {
			m.lastKey, changed = time.Now(), true
		}
		if m.IdleLimit > 0 && time.Since(m.lastKey) >= m.IdleLimit {
			m.stop(ErrIdle)
		}
	}
	if m.leaving {
		m.stop(errLeft)
		return
	}
	if m.playing != nil {
		if !m.fits() {
			m.playing.cabinet.Pause()
		}
		news := m.playing.cabinet.News()
		if changed = changed || news != 0; news&cabinet.Bell != 0 {
			m.painter.ring()
		}
	}
	if changed {
		m.broadcast()
		m.repaint()
	}
	m.setAlarm()
}

// grids are there to draw on. Shared by all visits, they stay in the processor's cache.
var grids = sync.Pool{New: func() any { return new(screen.Grid) }}

func (m *model) repaint() {
	grid := grids.Get().(*screen.Grid)
	defer grids.Put(grid)
	m.draw(grid)
	if err := m.painter.paint(grid); err != nil {
		m.stop(err)
	}
}

// Waking the process costs as much as drawing a frame, so all visits' alarms
// keep to one beat. It is under half of a 60 Hz screen's frame.
const beat = 8 * time.Millisecond

var firstBeat = time.Now()

// onBeat lengthens a wait to end on the beat.
func onBeat(wait time.Duration) time.Duration {
	return wait + beat - (time.Since(firstBeat)+wait)%beat
}

func (m *model) setAlarm() {
	wait := 24 * time.Hour
	if m.IdleLimit > 0 {
		wait = m.IdleLimit - time.Since(m.lastKey)
	}
	if m.playing != nil && m.reader == nil {
		wait = min(wait, m.playing.wait())
	}
	m.alarm.Reset(onBeat(wait))
	if b := m.playing; b != nil && b.watching != nil {
		b.watching.Notify(func() { m.alarm.Reset(min(wait, leastFrame)) })
	}
}

func (m *model) fits() bool {
	return m.Size.Width >= leastSize.Width && m.Size.Height >= leastSize.Height
}

func (m *model) press(key game.Key) {
	switch {
	case key == keyQuit || key == "q" && !m.fits():
		m.leaving = true
	case key == keyRedraw:
		m.painter.forget()
	case !m.fits():
	case m.reader != nil:
		if !m.reader.press(key) {
			m.reader = nil
		}
	case m.playing != nil && m.playing.watching != nil:
		if key == "Esc" || key == "q" {
			m.closeGame()
			m.listLiveGames()
		}
	case m.playing != nil:
		m.playing.press(key)
	default:
		m.lobby.press(key)
	}
}

func (m *model) draw(g *screen.Grid) {
	m.painter.wantMouse(m.playing != nil && m.reader == nil && m.playing.cabinet.Game().Pointer)
	switch {
	case !m.fits():
		g.Reset(m.Size.Width, m.Size.Height, plain)
		message := fmt.Sprintf("The window is too small.\nIt is %dx%d, and the arcade needs %dx%d.\nEnlarge it, or press Q to quit.",
			m.Size.Width, m.Size.Height, leastSize.Width, leastSize.Height)
		lines := wrap(message, g.Width)
		for i, line := range lines {
			g.Center(max(g.Height-len(lines), 0)/2+i, line, plain)
		}
	case m.reader != nil:
		m.reader.draw(g, m.Size)
	case m.playing != nil:
		m.playing.draw(g, m.Size)
	default:
		m.lobby.draw(g)
	}
}

func (m *model) surface() game.Surface {
	size, display := Size{max(m.Size.Width, leastSize.Width), max(m.Size.Height, leastSize.Height)}, m.painter.display
	return game.Surface{Width: size.Width, Height: size.Height, Terminal: true, ASCII: display.ascii, Mono: display.mono}
}

// redisplay follows a change in the terminal's size, or in what it can show.
func (m *model) redisplay() {
	m.painter.forget()
	if m.playing != nil {
		m.playing.cabinet.Resize(m.surface())
	}
}

func (m *model) switchColor() {
	m.painter.display.mono = !m.painter.display.mono
	m.redisplay()
}

func (m *model) switchASCII() {
	m.painter.display.ascii = !m.painter.display.ascii
	m.redisplay()
}

func (m *model) storage(g *game.Game) player.Storage {
	if m.stores[g] == nil {
		m.stores[g] = m.Storage(g)
	}
	return m.stores[g]
}

func (m *model) throttle(work match.Work) error {
	if m.World == nil {
		return match.Throttle(nil).Do(work)
	}
	return m.Visitor.Throttle(m.server.ctx)(work)
}

func (m *model) openGame(g *game.Game) {
	m.playing = newGameScreen(g, cabinet.Config{Storage: m.storage(g), Surface: m.surface(), Name: m.Player.Name, Witness: m.World != nil, Throttle: m.throttle, Menu: []game.Button{
		{Label: "Manual", Stay: true, Do: func() { m.openManual(g) }},
		{Label: "Colour on or off", Stay: true, Do: m.switchColor},
		{Label: "Plain ASCII on or off", Stay: true, Do: m.switchASCII},
		{Label: "Back to the lobby", Key: "q", Detail: "Q", Stay: true, Do: m.closeGame},
	}})
	if server := m.server; server.World != nil {
		server.game = g
		m.playing.cabinet.Connect(server)
	}
}

// closeGame leaves the game, which is saved if it is in progress.
func (m *model) closeGame() {
	if m.playing != nil {
		m.playing.tick()
		m.playing.cabinet.Pause()
		m.dropGame()
	}
}

// dropGame drops the game's screen, whether it was watching or being watched.
func (m *model) dropGame() {
	if m.playing != nil && m.playing.watching != nil {
		m.playing.watching.Leave()
	}
	m.playing = nil
	m.broadcast()
}

func (m *model) openManual(g *game.Game) { m.reader = newReader(g, m.Manuals()) }

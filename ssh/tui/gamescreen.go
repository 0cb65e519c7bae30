package tui

import (
	"image"
	"math/rand/v2"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/cabinet"
	"arcade/internal/game"
	"arcade/internal/live"
	"arcade/internal/screen"
	"arcade/internal/world"
)

// leastFrame keeps a game that animates at a screen's rate from flooding a connection.
// Its frames then come on every third beat.
const leastFrame = 2 * beat

// A gameScreen is a game's cabinet in the terminal.
type gameScreen struct {
	cabinet *cabinet.Cabinet
	opened  time.Time
	ticked  time.Time
	form    *form // the open dialog, if there is one

	corner   image.Point // of the game's grid in the window
	pressed  *tea.Mouse  // where the button that is down last was
	dragged  bool
	watching *live.Spectator // somebody else's game, in place of the visitor's own
	seen     live.State      // of that

	noticed string // the notice that a key has since cleared away
}

func newGameScreen(g *game.Game, config cabinet.Config) *gameScreen {
	config.Seed = rand.Uint32
	config.Today = func() string { return time.Now().Format(time.DateOnly) }
	config.Day = func() int { return world.Day(time.Now()) }
	return &gameScreen{cabinet: cabinet.Open(g, config), opened: time.Now()}
}

func (s *gameScreen) tick() {
	s.ticked = time.Now()
	s.cabinet.Tick(game.Millis(s.ticked.Sub(s.opened).Milliseconds()))
}

func (s *gameScreen) wait() time.Duration {
	const day = 24 * 60 * 60 * 1000
	wait := time.Duration(min(s.cabinet.Wait(), day)) * time.Millisecond
	return max(wait, leastFrame) - time.Since(s.ticked)
}

// dialog returns the form for the cabinet's prompt, or nil.
func (s *gameScreen) dialog() *form {
	s.form = s.form.follow(s.cabinet)
	return s.form
}

func (s *gameScreen) press(key game.Key) {
	s.noticed = s.cabinet.Notice()
	form := s.dialog()
	used := key != keyTab && key != keyBackTab && s.cabinet.Tap(key)
	if !used && form != nil {
		form.press(key)
	}
}

var mouseButtons = map[tea.MouseButton]game.MouseButton{tea.MouseLeft: game.Left, tea.MouseMiddle: game.Middle, tea.MouseRight: game.Right}

func (s *gameScreen) point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	// Most terminals keep Shift and a click for selecting text, so Ctrl and Alt stand in for it.
	in := game.Input{X: mouse.X - s.corner.X, Y: mouse.Y - s.corner.Y, Shift: mouse.Mod != 0}
	pressed, form := s.pressed, s.dialog()
	switch msg.(type) {
	case tea.MouseClickMsg:
		s.pressed, s.dragged = &mouse, false
		return
	case tea.MouseReleaseMsg:
		if s.pressed = nil; pressed == nil || s.dragged {
			return
		} else if form != nil {
			form.click(image.Pt(mouse.X, mouse.Y))
			return
		}
		in.Event, in.Button = game.Click, mouseButtons[pressed.Button]
	case tea.MouseWheelMsg:
		key, scale := game.Key("Up"), 1.25
		if mouse.Button == tea.MouseWheelDown {
			key, scale = "Down", 1/scale
		}
		if form != nil {
			form.press(key)
		}
		in.Event, in.Scale = game.Zoom, scale
	default:
		if in.Event = game.Hover; pressed != nil {
			in.Event, in.Button = game.Drag, mouseButtons[pressed.Button]
			in.DX, in.DY = mouse.X-pressed.X, mouse.Y-pressed.Y
			s.dragged = s.dragged || in.DX != 0 || in.DY != 0
			pressed.X, pressed.Y = mouse.X, mouse.Y
		}
	}
	s.cabinet.Point(in)
}

func (s *gameScreen) draw(g *screen.Grid, size Size) {
	c, grid := s.cabinet, grids.Get().(*screen.Grid)
	defer grids.Put(grid)
	c.Draw(grid)
	g.Reset(size.Width, size.Height, screen.Style{Fg: plain.Fg, Bg: grid.At(0, 0).Bg})
	s.corner = image.Pt((g.Width-grid.Width)/2, (g.Height-grid.Height)/2)
	// Or a player could study a timed board off the clock, as their own spectator.
	if hidden := (s.seen.Paused || s.seen.Ended) && !c.Match().Over(); !hidden {
		g.Paste(s.corner.X, s.corner.Y, grid)
	}
	c.Said() // a terminal's screen reader reads the screen

	if form := s.dialog(); form != nil {
		form.draw(g)
	} else if hints := s.hints(); hints != nil {
		writeHints(g, g.Height-1, hints...)
	}
	if notice := c.Notice(); notice != s.noticed {
		for i, line := range wrap(notice, g.Width-2) {
			g.Fill(0, i, g.Width, 1, ' ', warning.Inverted())
			write(g, 1, i, line, warning.Inverted())
		}
	}
}

// hints returns the keys to show in the last row, which in play is the game's own.
func (s *gameScreen) hints() []string {
	switch c := s.cabinet; {
	case s.watching != nil:
		return s.liveHints()
	case c.Mode().Banner() == "REPLAY":
		speed, position := c.Controls()[0], c.Controls()[1]
		where := game.Millis(position.Value*1000).String() + "/" + game.Millis(position.Max*1000).String()
		return []string{where, speed.Choices[speed.Value], "Space", "pause", "Left Right", "seek", "Up Down", "speed", "Esc", "leave"}
	case c.Mode().Watched():
		return []string{"Demo", "", "Enter", "play", "Esc", "stop"}
	case c.Phase() == game.Ready:
		return []string{"Enter", "play", "Esc", "menu: options, keys, scores, manual, lobby"}
	case c.Phase() == game.Paused:
		return []string{"Paused", "", "Enter", "resume", "Esc", "menu"}
	case c.Phase() == game.Over && !c.Holding():
		return []string{"Enter", "play again", "Esc", "menu"}
	}
	return nil
}

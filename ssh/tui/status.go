package tui

import (
	"image"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/game"
	"arcade/internal/screen"
	"arcade/ssh/tui/form"
	"arcade/ssh/tui/theme"
)

// How long a tip stays in the bar, and each part of the introduction.
const (
	tipTime       = 6 * time.Second
	introLineTime = 4 * time.Second
)

// A tip is a sentence that has the bar for a while.
type tip struct {
	text  string
	lasts time.Duration
}

// status is all that the front end says around a game: the bar, the mark,
// warnings and the introduction.
type status struct {
	window  *window
	client  *client.Client
	cabinet *cabinet.Cabinet // the client's
	keyless bool             // see [Config.isKeyless]

	mark     game.Mark
	strip    []string // who is ahead, at several lengths, or nil
	unsaved  bool
	watching int
	noticed  string // the notice that input has since cleared away
	briefed  bool   // the introduction has been put among the tips, or has had its page
	tips     []tip  // the first is on show
	tipUntil time.Time
	paused   bool // the bar says how to go on, and the tips wait
}

// tell shows sentences in the bar, one after another.
func (s *status) tell(sentences ...string) {
	var tips []tip
	for _, sentence := range sentences {
		tips = append(tips, tip{sentence, tipTime})
	}
	s.showTips(tips)
}

func (s *status) showTips(tips []tip) {
	s.tips = tips
	if len(tips) > 0 {
		s.tipUntil = time.Now().Add(tips[0].lasts)
	}
}

func (s *status) tipping() bool { return len(s.tips) > 0 && !s.paused }

// heard precedes a key or a click. It takes away whatever covers the game.
func (s *status) heard() {
	if s.cabinet.Guard.Inactive() {
		return
	}
	s.noticed, s.briefed = s.cabinet.Messages.Notice(), s.briefed || s.introPage() != nil
	if !s.window.rows().ownBar && s.tipping() {
		s.showTips(s.tips[1:])
	}
}

func (s *status) tick() cabinet.News {
	if s.wait() > 0 {
		return 0
	}
	s.showTips(s.tips[1:])
	return cabinet.NewStatus
}

func (s *status) wait() time.Duration {
	if !s.tipping() {
		return never
	}
	return time.Until(s.tipUntil)
}

func (s *status) sync() {
	if s.paused {
		s.showTips(s.tips)
	}
	s.paused = s.cabinet.Display.Phase() == game.Paused
	s.mark, s.unsaved = s.cabinet.Mark(), s.cabinet.Own.Unsaved()
	if s.cabinet.Display.Phase() == game.Over {
		s.mark = game.Mark{} // the result card says what became of the game
	}
	s.introduce()
	s.strip = nil
	if s.client.Rivals().Rivals != nil {
		s.strip = stripTexts(s.client.Rivals())
		if s.keyless {
			s.strip = withWayBack(s.strip, s.client.Online.Racer)
		}
	}
	if s.cabinet.Messages.Notice() == "" {
		s.noticed = ""
	}
}

func (s *status) markColor() screen.Color {
	switch s.mark.Kind {
	case game.Ranked:
		return theme.Green
	case game.DailyRun, game.Racing:
		return theme.Cyan
	}
	return theme.Rose
}

// markText is the mark, after how many are watching if any are.
func (s *status) markText() string {
	return strings.TrimSpace(audience(s.watching) + "  " + string(s.mark.Kind))
}

// drawMark writes the mark, or else who is ahead, where the game has left room
// in its first or last row, if there is no bar for it.
func (s *status) drawMark(g *screen.Grid) {
	r := s.window.rows()
	if r.ownBar || s.mark.Kind == "" || s.cabinet.Display.Phase() != game.InPlay {
		return
	}
	texts, style := []string{string(s.mark.Kind)}, screen.Style{Fg: s.markColor(), Bg: theme.Night}
	if s.watching > 0 {
		texts = []string{s.markText(), audience(s.watching), texts[0]}
	}
	if s.strip != nil {
		texts = s.strip
	}
	for _, text := range texts {
		if at, found := findRoom(g, r.bar, lipgloss.Width(text)); found {
			g.Text(at.X, at.Y, text, style)
			return
		}
	}
	if s.strip != nil { // which must show, even over the game's edge
		text := " " + s.strip[len(s.strip)-1] + " "
		g.Text(g.Width-len(text), r.bar, text, style)
	}
}

// findRoom returns a blank place for so many columns: a corner, or else as far right as may be in the top row.
func findRoom(g *screen.Grid, lastRow, columns int) (at image.Point, found bool) {
	const gap = 2
	right := g.Width - columns
	free := func(at image.Point) bool {
		return right >= 0 && isBlank(g.Row(at.Y)[max(at.X-gap, 0):min(at.X+columns+gap, g.Width)])
	}
	for _, at := range [...]image.Point{{right, lastRow}, {right, 0}, {0, lastRow}, {0, 0}} {
		if free(at) {
			return at, true
		}
	}
	for at.X = right; at.X > 0; at.X-- {
		if free(at) {
			return at, true
		}
	}
	return at, false
}

func isBlank(cells []screen.Cell) bool {
	return !slices.ContainsFunc(cells, func(c screen.Cell) bool { return c.Rune != ' ' || c.Inverse || c.Bg != cells[0].Bg })
}

// stripBar returns the bar with as much of the strip as fits.
func (s *status) stripBar(mark string) string {
	width := s.window.size.Width
	fits := slices.IndexFunc(s.strip, func(text string) bool { return lipgloss.Width(text+mark) <= width-4 })
	return theme.Bar(width, theme.Panel.Strong.Render(s.strip[max(fits, 0)]), mark)
}

// view returns the bar.
func (s *status) view() (view string) {
	width, r, hints := s.window.size.Width, s.window.rows(), s.hints()
	// Styling is slow, and a game in play usually has no bar.
	mark := func() string { return theme.Panel.Strong.Foreground(theme.Color(s.markColor())).Render(s.markText()) }
	switch {
	case s.strip != nil && hints == nil && r.ownBar:
		view = s.stripBar(mark())
	case s.tipping() && s.cabinet.Display.Phase() != game.Over && (hints == nil || r.ownBar):
		view = theme.Bar(width, theme.Panel.Text.Render(s.tips[0].text), mark())
		if r.game == leastGame.Height {
			r.bar = 0 // a game that has no row to spare plays in its last one
		}
	case hints != nil:
		view = theme.Bar(width, theme.Hints(width-4-len(s.markText()), hints...), mark())
	case r.ownBar:
		view = theme.Bar(width, theme.Hints(width, s.playHints()...), mark())
	}
	return theme.Place(0, r.bar, view)
}

// playHints returns the keys for a bar that has a row of its own. Games differ in their key for help.
func (s *status) playHints() []key.Binding {
	hints := []key.Binding{theme.Hint(s.cabinet.Game.Title, ""), theme.Hint("Esc", "menu")}
	if help := s.cabinet.Player.Settings.Keys.First(game.HelpAction); help != "" {
		hints = append(hints, theme.Hint(help.Label(), "how to play"))
	}
	return hints
}

// warnings returns what shows even over a dialog.
func (s *status) warnings() (view string) {
	const badge = " Not saved "
	width, r, alarming := s.window.size.Width, s.window.rows(), theme.Page.Warning.Reverse(true)
	switch notice := s.cabinet.Messages.Notice(); {
	case notice != s.noticed && notice != "":
		for i, line := range theme.Wrap(notice, width-2) {
			view += theme.Place(0, i, alarming.Render(theme.Fit(" "+line, width)))
		}
	case s.unsaved && r.ownBar:
		view = theme.Place(width-len(badge), r.bar, alarming.Render(badge))
	case s.unsaved:
		view = theme.Place(width-len(badge), 0, alarming.Render(badge))
	}
	return view
}

// hints returns the keys for the bar, or nil in play.
func (s *status) hints() []key.Binding {
	hint, display := theme.Hint, s.cabinet.Display
	switch {
	case s.cabinet.Guard.Inactive():
		return []key.Binding{form.Waiting}
	case display.Mode() == game.ModeReplay:
		speed, position := display.Controls()[0], display.Controls()[1]
		where := game.Millis(position.Value*1000).String() + "/" + game.Millis(position.Max*1000).String()
		hints := []key.Binding{hint(where, speed.Choices[speed.Value]), hint("Space", "pause"), hint("Left Right", "seek"), hint("r", "review"), hint("Up Down", "speed"), hint("Esc", "leave")}
		if caption := s.cabinet.Viewer.Caption(); caption != "" {
			hints = slices.Insert(hints, 0, hint(theme.Clean(caption), ""))
		}
		return hints
	case display.Mode() == game.ModeLive:
		return []key.Binding{hint("Live", s.client.Rivals().Summary), hint("Esc", "stop watching")}
	case display.Mode() == game.ModeRace && display.Phase() == game.Over:
		return []key.Binding{hint("Enter", "standings"), hint("Esc", "menu")}
	case display.Mode().Watched():
		return []key.Binding{hint("Demo", ""), hint("Enter", "play"), hint("Esc", "stop")}
	case s.client.Figure != nil && s.client.Figure.State().Waiting && s.window.rows().ownBar:
		return []key.Binding{hint("Your move", ""), hint("Esc", "menu")}
	case display.Phase() == game.Ready:
		return []key.Binding{hint("Enter", "play"), hint("Esc", "menu")}
	case display.Dimmed():
		return []key.Binding{hint("Paused", ""), hint("Enter", "resume"), hint("Esc", "menu")}
	case display.Phase() == game.Over && !display.Holding():
		return []key.Binding{hint("Enter", "play again"), hint("Esc", "menu")}
	}
	return nil
}

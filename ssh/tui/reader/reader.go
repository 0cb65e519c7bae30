// Package reader is the model that shows the site's pages in a terminal.
package reader

import (
	"slices"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/manual"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/typeset"
)

// Config is what a reader is made from.
type Config struct {
	Texts   func() []manual.Text
	Games   []*game.Game
	Game    *game.Game // whose manual to open at, or nil for the home page
	Display paint.Display
	Play    func(*manual.Figure)
	Open    func(*game.Game) // follows a link to a game's own page
	Close   func()
}

// focus is what takes the keys.
type focus uint8

const (
	onText focus = iota
	onContents
	onSearch
)

// A Model is a reader.
type Model struct {
	config Config
	texts  []manual.Text
	window tea.WindowSizeMsg
	focus  focus

	wanted   place // on show once it has been set
	at       place
	page     *typeset.Page
	viewport viewport.Model
	contents contents
	search   search
	links    links
}

// A place is a page in a format.
type place struct {
	text   int
	format typeset.Format
}

// A pageMsg brings a page, and the line of it to show first.
type pageMsg struct {
	to    *Model
	place place
	page  *typeset.Page
	line  int
}

// New returns a reader, which shows a page once it has been told the window's size.
func New(config Config) *Model {
	m := &Model{config: config, texts: config.Texts(), page: &typeset.Page{}, viewport: viewport.New(), search: newSearch()}
	if g := config.Game; g != nil {
		m.at.text = slices.IndexFunc(m.texts, func(t manual.Text) bool { return t.Game == g.ID })
		if m.at.text < 0 {
			m.at.text = len(m.texts)
			m.texts = append(slices.Clip(m.texts), manual.Text{Game: g.ID, Title: g.Title, Markdown: "This arcade has no manual for " + manual.Escape(g.Title) + "."})
		}
	}
	m.wanted = m.at
	m.viewport.SetHorizontalStep(8)
	m.viewport.KeyMap.Down.SetKeys("down", "j")
	return m
}

// Init has nothing to do.
func (m *Model) Init() tea.Cmd { return nil }

// Update takes a key, the window's size, or what its own commands return.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.window = msg
		m.viewport.SetWidth(m.textArea().Dx())
		m.viewport.SetHeight(m.textArea().Dy())
		m.viewport.SetYOffset(m.viewport.YOffset())
		if m.format() != m.wanted.format {
			read := float64(m.viewport.YOffset()) / float64(max(len(m.page.Lines), 1))
			return m.turnTo(m.wanted.text, func(p *typeset.Page) int { return int(read * float64(len(p.Lines))) })
		}
	case pageMsg:
		if msg.to == m && msg.place == m.wanted {
			m.show(msg)
		}
	case foundMsg:
		if msg.match.to == m && msg.query == m.search.query {
			m.found(msg)
		}
	case tea.KeyPressMsg:
		switch m.focus {
		case onContents:
			return m.pressInContents(msg)
		case onSearch:
			return m.pressInSearch(msg)
		}
		return m.press(msg)
	}
	return nil
}

func top(*typeset.Page) int { return 0 }

// turnTo sets a page in a command, since that may replay its figures.
func (m *Model) turnTo(text int, line func(*typeset.Page) int) tea.Cmd {
	m.wanted = place{(text + len(m.texts)) % len(m.texts), m.format()}
	wanted, t, games := m.wanted, m.texts[m.wanted.text], m.config.Games
	return func() tea.Msg {
		page := typeset.Set(t, games, wanted.format)
		return pageMsg{m, wanted, page, line(page)}
	}
}

func (m *Model) show(msg pageMsg) {
	m.at, m.wanted, m.page, m.search.line = msg.place, msg.place, msg.page, -1
	m.links.chosen = nil
	m.fillViewport()
	m.viewport.SetXOffset(0)
	m.viewport.SetYOffset(msg.line)
	m.contents.list(m.texts, m.at.text, m.page)
}

func (m *Model) press(key tea.KeyPressMsg) tea.Cmd {
	m.search.failed, m.links.failed = false, false
	switch key.String() {
	case "esc", "q", "Q":
		m.config.Close()
	case "home", "g":
		m.viewport.GotoTop()
	case "end", "G":
		m.viewport.GotoBottom()
	case "tab":
		return m.turnTo(m.wanted.text+1, top)
	case "shift+tab":
		return m.turnTo(m.wanted.text-1, top)
	case "c", "C":
		m.focus, m.contents.chosen = onContents, m.contents.current(m.viewport.YOffset())
	case "/":
		m.focus = onSearch
		m.search.input.Reset()
	case "n":
		return m.find(+1)
	case "N":
		return m.find(-1)
	case "l":
		m.chooseLink(+1)
	case "L":
		m.chooseLink(-1)
	case "backspace":
		return m.goBack()
	case "enter":
		if m.onLink() {
			return m.followLink()
		}
		m.viewport.ScrollDown(1)
	case "p", "P":
		if figure := m.figure(); figure != nil {
			m.config.Play(figure)
		}
	default:
		m.viewport, _ = m.viewport.Update(key)
	}
	return nil
}

// figure returns the one of which most is in view, or nil.
func (m *Model) figure() (shown *manual.Figure) {
	first, most := m.viewport.YOffset(), 0
	for _, f := range m.page.Figures {
		if lines := min(f.Last+1, first+m.viewport.Height()) - max(f.First, first); lines > most {
			shown, most = f.Source, lines
		}
	}
	return shown
}

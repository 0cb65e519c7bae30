// Command stock is the baseline for the SSH benchmark: Quix behind wish's own
// bubbletea middleware and renderer. It has the arcade's cabinet and takes the
// same command, so the frames are the same, and only their way out differs.
//
// Its one argument is a file for the host key.
package main

import (
	"fmt"
	"log"
	"net"
	"os"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/pflag"

	"arcade/games/quix"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/launch"
	"arcade/internal/client/player"
	"arcade/internal/game"
	"arcade/internal/screen"
)

func main() {
	server, err := wish.NewServer(wish.WithHostKeyPath(os.Args[1]), wish.WithMiddleware(bubbletea.Middleware(newModel)))
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("http://nowhere/ ssh -p", listener.Addr().(*net.TCPAddr).Port) // as arcade serve does
	log.Fatal(server.Serve(listener))
}

type model struct {
	cabinet *cabinet.Cabinet
	opened  time.Time
	styles  map[screen.Style]string
	view    string // kept until the picture changes
}

func newModel(session ssh.Session) (tea.Model, []tea.ProgramOption) {
	var setup launch.Flags
	flags := pflag.NewFlagSet("", pflag.ExitOnError)
	setup.Register(flags)
	flags.Parse(session.Command())
	match, err := setup.Match(flags.Arg(0), []*game.Game{quix.Game})
	if err != nil {
		log.Fatal(err)
	}
	cabinet := cabinet.Open(quix.Game, cabinet.Config{
		Storage: player.Memory{}, Surface: game.Surface{Width: 80, Height: 24, Terminal: true},
		Seed: func() uint32 { return 0 }, Today: func() string { return "" },
	})
	cabinet.Own.Enter(match)
	return &model{cabinet: cabinet, opened: time.Now(), styles: map[screen.Style]string{}}, nil
}

func (m *model) Init() tea.Cmd {
	return tea.Tick(time.Duration(m.cabinet.Wait())*time.Millisecond, func(t time.Time) tea.Msg { return t })
}

func (m *model) Update(msg tea.Msg) (_ tea.Model, next tea.Cmd) {
	m.cabinet.Tick(game.Millis(time.Since(m.opened).Milliseconds()))
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.cabinet.Input.Tap(game.Key(msg.Text))
	case time.Time:
		next = m.Init()
	}
	if m.cabinet.News() != 0 {
		m.view = m.text(m.cabinet.Display.Grid())
	}
	return m, next
}

// text is as cheap as a view can be: one remembered sequence for each change of style.
func (m *model) text(g *screen.Grid) string {
	var b strings.Builder
	b.Grow(len(m.view))
	for y := range g.Height {
		if y > 0 {
			b.WriteByte('\n')
		}
		row := g.Row(y)
		for x, cell := range row {
			if x == 0 || cell.Style != row[x-1].Style {
				b.WriteString(m.sequence(cell.Style))
			}
			b.WriteRune(cell.Rune)
		}
	}
	return b.String()
}

func (m *model) sequence(style screen.Style) string {
	if m.styles[style] == "" {
		sgr := ansi.Style{}.Reset().ForegroundColor(rgb(style.Fg)).BackgroundColor(rgb(style.Bg))
		if style.Bold {
			sgr = sgr.Bold()
		}
		if style.Inverse {
			sgr = sgr.Reverse(true)
		}
		m.styles[style] = sgr.String()
	}
	return m.styles[style]
}

func rgb(c screen.Color) ansi.RGBColor {
	r, g, b := c.RGB()
	return ansi.RGBColor{R: r, G: g, B: b}
}

func (m *model) View() tea.View {
	view := tea.NewView(m.view)
	view.AltScreen = true
	return view
}

package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client"
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
	"arcade/internal/screen"
	"arcade/internal/server/spectate"
	"arcade/ssh/tui/theme"
)

// A spectatorPage plays somebody else's record, as it grows, on an engine of its own.
type spectatorPage struct {
	app      *app
	runner   *runner // nil until it has caught up for the first time
	watching *spectate.Spectator
	seen     spectate.State
}

func newSpectatorPage(a *app, g *spectate.Game) *spectatorPage {
	return &spectatorPage{app: a, watching: g.Watch()}
}

func (p *spectatorPage) Init() tea.Cmd {
	p.seen, _ = p.watching.CatchUp()
	kind, feed := p.watching.Game.Kind, p.seen.Feed
	config := client.Config{Cabinet: cabinet.Config{Storage: player.Memory{}, Surface: p.app.window.surface(), Throttle: p.app.throttle}}
	fetch(p.app.tasks, func() (*runner, error) {
		const moveBytes = 8 // about, in a record
		if p.app.config.Visitor != nil {
			if err := p.app.config.Visitor.Memory.HoldGame(moveBytes * feed.Len()); err != nil {
				return nil, err
			}
		}
		r := newRunner(kind, config, time.Now)
		return r, r.cabinet.Viewer.Follow(feed)
	}, func(r *runner, err error) {
		p.app.dialogs.Report("Live games", err)
		if err == nil {
			p.runner, p.app.pages.stale = r, true
		}
	})
	return nil
}

func (p *spectatorPage) Needs() (Size, bool) { return leastGame, false }
func (p *spectatorPage) Close()              { p.watching.Leave() }

func (p *spectatorPage) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if name := msg.String(); name == "esc" || name == "q" {
			p.app.pages.close()
		}
	case tea.WindowSizeMsg:
		if p.runner != nil {
			p.runner.cabinet.Resize(p.app.window.surface())
		}
	}
	return nil
}

func (p *spectatorPage) Tick() change {
	if p.runner == nil {
		return unchanged
	}
	before, moved := p.doing(), false
	p.runner.tick()
	p.seen, moved = p.watching.CatchUp()
	if moved {
		p.runner.cabinet.Viewer.Follow(p.seen.Feed)
		p.app.lastKey = time.Now() // watching counts as input
	}
	p.runner.cabinet.Messages.Said()
	if p.doing() != before {
		return newView
	}
	return min(changeOf(p.runner.client.News()), newPicture)
}

func (p *spectatorPage) Wait() time.Duration {
	if p.runner == nil {
		return never
	}
	p.watching.Notify(p.app.tasks.wake)
	return p.runner.wait(leastFrame)
}

func (p *spectatorPage) over() bool {
	return p.runner != nil && p.runner.cabinet.Display.Match().Over()
}

func (p *spectatorPage) Draw(g *screen.Grid) {
	// Or a player could study a timed board off the clock, as their own spectator.
	if p.runner == nil || (p.seen.Paused || p.seen.Ended) && !p.over() {
		g.Reset(p.app.window.size.Width, p.app.window.size.Height, theme.Base)
	} else {
		p.runner.fill(g, p.app.window.size, p.app.window.rows().game)
	}
}

func (p *spectatorPage) doing() string {
	switch {
	case p.over():
		return "has finished"
	case p.seen.Ended:
		return "has stopped playing"
	case p.seen.Paused:
		return "has paused"
	}
	return "is playing"
}

func (p *spectatorPage) View() string {
	who := theme.Hint(theme.Clean(p.watching.Game.Player), p.doing())
	return theme.Place(0, p.app.window.rows().bar, theme.HintBar(p.app.window.size.Width, who, theme.Hint("Esc", "back to the list")))
}

package tui

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"arcade/internal/screen"
	"arcade/ssh/tui/keys"
	"arcade/ssh/tui/paint"
	"arcade/ssh/tui/theme"
)

func runInPictures(ctx context.Context, config Config, stop context.CancelCauseFunc) error {
	if config.OnPictures != nil {
		defer config.OnPictures()()
	}
	p := newProgram(ctx, config, stop)
	defer p.alarm.Stop()

	p.step(func() { p.first = guarded(p.root.Init()); p.show(true) })
	go p.runCommands()
	go p.readInput()
	for resizes := config.Resizes; ctx.Err() == nil; {
		select {
		case <-p.alarm.C:
			p.step(p.tick)
		case <-p.app.tasks.woken:
			p.step(p.tick)
		case changed := <-config.Player.Changes:
			p.step(func() { p.start(p.update(replyMsg(func() { p.app.identity.follow(changed) }))) })
		case notice := <-config.Notices:
			p.step(func() { p.start(p.update(replyMsg(func() { p.root.hear(notice) }))) })
		case size, ok := <-resizes:
			if !ok {
				resizes = nil
				break
			}
			p.step(func() { p.painter.Forget(); p.start(p.update(tea.WindowSizeMsg(size.usable()))) })
		case <-ctx.Done():
		}
	}
	return p.finish()
}

// A program joins the root model to Bubble Tea, the alarm and the painter.
type program struct {
	ctx   context.Context
	stop  func(error)
	tea   *tea.Program
	alarm *time.Timer
	first tea.Cmd

	mu      sync.Mutex // for all below: Bubble Tea, the input and the alarm have their own goroutines
	fault   error      // a panic
	app     *app
	root    *model
	view    tea.View
	overlay paint.Overlay
	painter *paint.Painter
	parser  keys.Parser
}

func newProgram(ctx context.Context, config Config, stop func(error)) *program {
	a := newApp(ctx, config, stop)
	p := &program{ctx: ctx, stop: stop, alarm: time.NewTimer(0), app: a, root: newModel(a), overlay: paint.Overlay{Base: theme.Base}}
	p.painter = paint.Enter(config.Out, p.app.prefs.display())
	p.tea = tea.NewProgram(p,
		tea.WithContext(ctx),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment(append([]string{}, config.Env...)), // nil would mean the server's
		tea.WithColorProfile(colorprofile.NoTTY),
		tea.WithoutRenderer(),
		tea.WithFPS(1),
		tea.WithoutSignalHandler(),
	)
	return p
}

// runCommands has Bubble Tea run the commands and deliver their results, until the visit ends.
func (p *program) runCommands() {
	_, err := p.tea.Run()
	p.stop(err)
}

func (p *program) Init() tea.Cmd { return p.first }

func (p *program) View() tea.View {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.view
}

func (p *program) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if result, ok := msg.(resultMsg); ok {
		p.step(func() {
			p.fault = result.fault
			if p.fault == nil {
				cmd = p.update(result.msg)
			}
		})
	}
	return p, cmd
}

// step does something to the model from any goroutine, unless the visit is over.
func (p *program) step(do func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ctx.Err() != nil {
		return
	}
	if fault := Catch(func() error { do(); return nil }); fault != nil {
		p.fault = fault
	}
	if p.fault != nil {
		p.stop(p.fault)
	}
}

func (p *program) update(msg tea.Msg) tea.Cmd {
	_, cmd := p.root.Update(msg)
	p.show(true)
	return guarded(cmd)
}

// A suspendMsg comes before the process stops.
type suspendMsg struct{}

// suspend pauses any game and gives the terminal back to the shell, until the process continues.
func (p *program) suspend() tea.Cmd {
	if p.app.config.Suspend == nil {
		return nil
	}
	cmd := p.update(suspendMsg{})
	p.app.tasks.writes.flush()
	p.painter.Leave()
	p.app.config.Suspend()
	p.painter = paint.Enter(p.app.config.Out, p.app.prefs.display())
	p.show(true)
	return cmd
}

// tick is the direct path from the alarm.
func (p *program) tick() {
	changed, cmd := p.root.tick()
	p.start(guarded(cmd))
	if changed == unchanged {
		p.setAlarm()
	} else {
		p.show(changed == newView)
	}
}

// start gives Bubble Tea a command from outside its loop.
func (p *program) start(cmd tea.Cmd) {
	if cmd != nil {
		go p.tea.Send(tea.BatchMsg{cmd})
	}
}

// A resultMsg is what a command returned, or its panic.
type resultMsg struct {
	msg   tea.Msg
	fault error
}

// guarded makes a command's panic end this visit alone, and marks its result as the program's own.
func guarded(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		var result resultMsg
		result.fault = Catch(func() error { result.msg = cmd(); return nil })
		batch, ok := result.msg.(tea.BatchMsg)
		if !ok {
			return result
		}
		for i := range batch {
			batch[i] = guarded(batch[i])
		}
		return batch
	}
}

// grids are there to draw on. Shared by all visits, they stay in the processor's cache.
var grids = sync.Pool{New: func() any { return new(screen.Grid) }}

// show paints the picture, and over it the view, which is asked for only if it may have changed.
func (p *program) show(viewChanged bool) {
	if p.ctx.Err() != nil {
		return
	}
	if viewChanged {
		p.view = p.root.View()
		p.overlay.Set(p.view.Content)
		p.painter.Use(p.app.prefs.display())
		p.painter.WantMouse(p.view.MouseMode != tea.MouseModeNone)
	}
	if p.app.output.bell {
		p.app.output.bell = false
		p.painter.Ring()
	}
	if p.app.output.clipboard != "" {
		p.painter.Copy(p.app.output.clipboard)
		p.app.output.clipboard = ""
	}
	grid := grids.Get().(*screen.Grid)
	defer grids.Put(grid)
	p.root.draw(grid)
	p.overlay.Draw(grid)
	p.painter.UseClusters(p.overlay.Clusters())
	if _, err := p.painter.Paint(grid); err != nil {
		p.stop(err)
	}
	p.setAlarm()
}

// Waking the process costs as much as drawing a frame, so all visits' alarms
// keep to one beat. It is under half of a 60 Hz screen's frame.
const beat = 8 * time.Millisecond

var firstBeat = time.Now()

func (p *program) setAlarm() {
	wait := p.root.wait()
	p.alarm.Reset(wait + beat - (time.Since(firstBeat)+wait)%beat)
}

func (p *program) leaveScreen() {
	p.painter.Leave()
	if p.app.handingOver() {
		return
	}
	if result := p.app.output.result; result != "" {
		fmt.Fprintf(p.app.config.Out, "%s\r\n", theme.Clean(result))
	}
	if challenge := theme.Clean(p.app.output.challenge); challenge != "" {
		fmt.Fprintf(p.app.config.Out, "Send this link to a friend, to race your game:\r\n%s\r\n", strings.ReplaceAll(challenge, "\n", "\r\n"))
	}
	if way := p.app.output.wayBack; way != "" {
		fmt.Fprintf(p.app.config.Out, "Your race goes on. %s\r\n", strings.ReplaceAll(way, "\n", "\r\n"))
	}
	if g := p.app.saves.guestsGame(); g != nil {
		fmt.Fprintf(p.app.config.Out, "You came without an SSH key, so your game of %s was not kept.\r\n", g.Title)
	}
}

// finish closes every page, and returns why the visit ended.
func (p *program) finish() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.leaveScreen()
	return p.app.close(p.fault)
}

package tui

import (
	"context"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/client/words"
	"arcade/internal/game"
	"arcade/ssh/tui/lines"
	"arcade/ssh/tui/theme"
)

// A dialogue is a visit in words. It opens the same pages as a visit in pictures, and draws none.
// Slow work is done at once, so that a script's next line finds its answer there.
type dialogue struct {
	app       *app
	editor    lines.Editor
	questions words.Questions // of the lobby, or over a game

	page    *gamePage // or nil in the lobby
	console *words.Console
	note    string // the app's, as last told
}

func runInWords(ctx context.Context, config Config, stop context.CancelCauseFunc) error {
	a := newApp(ctx, config, stop)
	a.window.size, a.window.words = usualSize, true
	d := &dialogue{app: a, editor: lines.Editor{Out: config.Out, Raw: !config.Cooked, Limit: words.MaxLine}}
	d.questions.Dialogs = &a.dialogs

	err := a.close(Catch(func() error { d.run(); return nil }))
	if g := a.saves.guestsGame(); g != nil && !a.handingOver() {
		d.editor.Print("You came without an SSH key, so your game of " + g.Title + " was not kept.")
	} else if err == nil && d.page != nil && d.page.cabinet.Own.UnderWay() {
		d.editor.Print("Your game is saved.")
	}
	if a.output.wayBack != "" {
		d.editor.Print(strings.Split("Your race goes on. "+a.output.wayBack, "\n")...)
	}
	d.editor.Close() // which fails only if the visitor has gone
	return err
}

func (d *dialogue) run() {
	a := d.app
	d.begin()
	input, alarm := d.read(), time.NewTimer(0)
	defer alarm.Stop()
	for resizes := a.config.Resizes; a.ctx.Err() == nil; {
		d.editor.Prompt()
		d.flush()
		alarm.Reset(d.wait())
		select {
		case bytes, open := <-input:
			d.take(bytes, open)
		case <-alarm.C:
		case <-a.tasks.woken:
		case changed := <-a.config.Player.Changes:
			a.identity.follow(changed)
		case notice := <-a.config.Notices:
			if notice.Announcement != "" {
				d.editor.Print("Announcement: " + theme.Clean(notice.Announcement))
			}
		case size, open := <-resizes:
			if open {
				a.config.Size = size // for a return to pictures
			} else {
				resizes = nil
			}
		case <-a.ctx.Done():
		}
		if a.config.IdleLimit > 0 && time.Since(a.lastKey) >= a.config.IdleLimit {
			a.stop(ErrIdle)
		}
		d.tell()
	}
}

func (d *dialogue) begin() {
	a := d.app
	a.pages.open(wordsLobby{})
	switch {
	case a.config.Record != nil:
		a.launcher.offerRecord(a.config.Record)
	case a.config.Game != nil:
		a.launcher.startDirectly(a.config.Game, a.config.Start)
	case a.config.Watch:
		a.openLobbyInWords()
		a.watchInWords(a.config.Watched)
	default:
		a.openLobbyInWords()
	}
	if a.config.Visitor == nil || a.config.hasDevice() {
		d.note = a.note // that games are kept goes without saying
	}
	d.tell()
	if a.config.Game != nil && a.config.LiveGames != nil && !a.config.Racing && a.identity.watchable() {
		warning := "Others can watch you play"
		if d.page != nil && d.page.onTodaysBoard() {
			warning = "Nobody can watch today's board. Spectators see your other games"
		}
		d.editor.Print(warning + ", unless you switch Spectators off in Settings.")
	}
}

// read sends the input on a channel, and closes that at the input's end.
func (d *dialogue) read() <-chan []byte {
	input, ctx, in := make(chan []byte), d.app.ctx, d.app.config.In
	go func() {
		defer close(input)
		for {
			buffer := make([]byte, words.MaxLine)
			n, err := in.Read(buffer)
			select {
			case input <- buffer[:n]:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return input
}

func (d *dialogue) wait() time.Duration {
	wait := never
	if limit := d.app.config.IdleLimit; limit > 0 {
		wait = limit - time.Since(d.app.lastKey)
	}
	if d.page != nil {
		const leastWait = 100 * time.Millisecond // nobody sees the view's animations
		wait = min(wait, d.page.runner.wait(leastWait))
	}
	return wait
}

func (d *dialogue) flush() {
	if err := d.editor.Flush(); err != nil {
		d.app.stop(err)
	}
}

// take answers each line that some bytes complete. The last line of a script needs no line end.
func (d *dialogue) take(bytes []byte, more bool) {
	a := d.app
	a.lastKey = time.Now()
	for _, b := range bytes {
		line, ended, err := d.editor.Take(b)
		if err != nil {
			a.leave()
		}
		if a.ctx.Err() != nil {
			return
		}
		if ended {
			d.do(line)
			d.tell()
			if a.ctx.Err() == nil {
				d.editor.Prompt()
			}
			d.flush()
		}
	}
	if more || a.ctx.Err() != nil {
		return
	}
	if !d.editor.Raw {
		d.do(d.editor.Rest())
		d.tell()
	}
	a.leave()
}

func (d *dialogue) do(line string) {
	a := d.app
	typed, err := words.Parse(line)
	switch {
	case err != nil:
		d.editor.Print(game.Sentence(err))
	case len(typed) == 0:
	case typed[0] == "echo": // with which a script finds the end of an answer
		d.editor.Print(theme.Clean(strings.TrimSpace(line[strings.Index(game.Lower(line), "echo")+len("echo"):])))
	case d.page != nil && !d.questions.Open():
		d.page.Tick()
		if d.console.Do(line) {
			a.leave()
		}
	default:
		d.answer(line, strings.Join(typed, " "))
	}
}

// answer takes a line for one of the terminal's own questions, such as the lobby.
func (d *dialogue) answer(line, command string) {
	if d.app.dialogs.Showing(lobbyID) && d.app.answerAboutRaces(command) {
		return
	}
	switch command {
	case "quit", "exit":
		d.app.leave()
	case "look", "menu", "again":
		d.questions.Repeat()
	case "back":
		d.questions.Back()
	case "help", "?":
		d.editor.Print("Answer with a number, or with the words of an answer.", "look: Repeats the question.", "back: Leaves the question.", "quit: Leaves the arcade.")
	default:
		if d.app.dialogs.Showing(lobbyID) {
			switch g := game.Find(d.app.config.Games, command); {
			case g != nil:
				line = g.Title
			case command == "today":
				line = todaysBoards
			case words.IsShortcut(command):
				d.editor.Print("Choose a game first, and then type " + command + ".")
				return
			}
		}
		said, err := d.questions.Answer(line)
		if err != nil {
			said = game.Sentence(err)
		}
		if said != "" {
			d.editor.Print(said)
		}
	}
}

// tell brings the page on top up to date, and prints what is new.
func (d *dialogue) tell() {
	a := d.app
	for busy := true; busy && a.ctx.Err() == nil; busy = len(a.tasks.waiting) > 0 {
		d.runTask(a.tasks.take())
		if p, ok := a.pages.top().(*gamePage); ok {
			p.Tick()
		}
	}
	if a.ctx.Err() != nil {
		return
	}
	d.followPage()
	if a.note != d.note {
		d.note = a.note
		d.editor.Print(theme.Clean(a.note))
	}
	d.editor.Print(a.output.lines...)
	a.output.lines = nil
	if d.page == nil && a.dialogs.Empty() {
		a.openLobbyInWords()
	}
	if d.page != nil && a.dialogs.Empty() {
		d.editor.Print(d.console.News()...)
	}
	d.editor.Print(d.questions.News()...)
}

// followPage gives a game that has been opened a console.
func (d *dialogue) followPage() {
	p, _ := d.app.pages.top().(*gamePage)
	if p != nil && p != d.page {
		d.app.dialogs.Close(lobbyID)
		d.console = words.New(p.runner.client)
	}
	d.page = p
}

func (d *dialogue) runTask(task tea.Cmd) {
	if task == nil {
		return
	}
	switch msg := task().(type) {
	case tea.BatchMsg:
		for _, task := range msg {
			d.runTask(task)
		}
	case replyMsg:
		d.app.pages.top().Update(catchUpMsg{})
		msg()
	}
}

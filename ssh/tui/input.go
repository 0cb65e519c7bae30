package tui

import (
	"io"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/ssh/tui/keys"
)

// readInput hands the terminal's keys straight to the model, and ends the visit when they end.
func (p *program) readInput() {
	escTimer := time.AfterFunc(never, func() { p.step(func() { p.receive(p.parser.Flush()) }) })
	defer escTimer.Stop()
	input := make([]byte, 1024)
	for p.ctx.Err() == nil {
		n, err := p.app.config.In.Read(input)
		escTimer.Stop()
		p.step(func() {
			messages, flood := p.parser.Parse(input[:n])
			if flood != nil {
				p.stop(flood)
			}
			if err != nil {
				messages = append(messages, p.parser.Flush()...)
			}
			p.receive(messages)
			if p.parser.Waiting() {
				escTimer.Reset(keys.EscTimeout)
			}
		})
		if err == io.EOF {
			p.stop(errLeft)
		} else if err != nil {
			p.stop(err)
		}
	}
}

func (p *program) receive(messages []tea.Msg) {
	for _, msg := range messages {
		key, _ := msg.(tea.KeyPressMsg)
		switch {
		case p.ctx.Err() != nil: // an earlier key has ended the visit
			return
		case key == tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl}:
			p.start(p.suspend())
			continue
		case key == tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl}:
			p.painter.Forget()
		}
		p.start(p.update(msg))
	}
}

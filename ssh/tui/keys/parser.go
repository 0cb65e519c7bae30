package keys

import (
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// EscTimeout is how long the start of an escape sequence waits for the rest, before it counts as keys.
const EscTimeout time.Duration = uv.DefaultEscTimeout

// mostPending is how much input may be read without any of it making a key.
const mostPending = 64 << 10

// ErrFlood is the error for input that goes on without ever making a key.
var ErrFlood = errors.New("the terminal sent an escape sequence without an end")

// A Parser turns a terminal's bytes into keys and mouse events, and drops all else.
//
// Bubble Tea's own reader builds a table of 140 kB for each terminal, and allocates
// 4 kB for each key. On a server, collecting those delayed everybody's keys.
type Parser struct {
	events  uv.EventDecoder
	keys    Decoder
	waiting []byte // the start of a sequence
	unused  int    // the bytes that have been read since the last key
	pasting bool
}

// Waiting reports whether the parser holds the start of a sequence. If no more
// input comes within [EscTimeout], the caller should call Flush.
func (p *Parser) Waiting() bool { return len(p.waiting) > 0 }

// Parse takes more input, and returns the messages that it completes.
func (p *Parser) Parse(input []byte) ([]tea.Msg, error) {
	p.unused += len(input)
	if p.unused > mostPending {
		return nil, ErrFlood
	}
	p.waiting = append(p.waiting, input...)
	return p.parse(false), nil
}

// Flush returns the messages in what is waiting, as no more of it will come.
func (p *Parser) Flush() []tea.Msg { return p.parse(true) }

func (p *Parser) parse(final bool) (messages []tea.Msg) {
	rest := p.waiting
	for len(rest) > 0 {
		n, event := p.events.Decode(rest)
		_, unknown := event.(uv.UnknownEvent)
		mayGoOn := unknown || rest[0] == ansi.ESC && n <= 2 && n == len(rest)
		if mayGoOn && !final {
			break
		}
		messages = p.appendMessages(messages, event)
		rest = rest[max(n, 1):]
	}
	p.waiting = append(p.waiting[:0], rest...)
	if messages != nil {
		p.unused = 0
	}
	return messages
}

func (p *Parser) appendMessages(messages []tea.Msg, event uv.Event) []tea.Msg {
	switch event.(type) {
	case uv.PasteStartEvent:
		p.pasting = true
	case uv.PasteEndEvent:
		p.pasting = false
	}
	if p.pasting {
		return messages
	}
	var other tea.Msg = event
	switch event := event.(type) {
	case uv.MultiEvent:
		for _, part := range event {
			messages = p.appendMessages(messages, part)
		}
		return messages
	case uv.MouseClickEvent:
		return append(messages, tea.MouseClickMsg(event))
	case uv.MouseReleaseEvent:
		return append(messages, tea.MouseReleaseMsg(event))
	case uv.MouseMotionEvent:
		return append(messages, tea.MouseMotionMsg(event))
	case uv.MouseWheelEvent:
		return append(messages, tea.MouseWheelMsg(event))
	case uv.KeyPressEvent:
		other = tea.KeyPressMsg(event)
	}
	for _, key := range p.keys.Decode(other) {
		messages = append(messages, key)
	}
	return messages
}

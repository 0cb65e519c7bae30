package presence

import (
	"errors"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"
)

// AnnouncementLife is how long an announcement is still shown to those who arrive after it.
const AnnouncementLife = 10 * time.Minute

// CleanLine returns a text of the operator's as one line that can be shown to visitors.
func CleanLine(text string) (string, error) {
	line := strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(line) > 200 || !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
		return "", errors.New("a message is at most 200 characters of plain text")
	}
	return line, nil
}

// Notices are the message of the day and the latest announcement. The zero value
// has neither, and it is safe for concurrent use.
type Notices struct {
	mu           sync.Mutex
	message      string
	announcement string
	announced    time.Time
	listeners    map[chan Notice]bool
}

// A Notice tells an open terminal of a change.
type Notice struct {
	Message      string // of the day
	Announcement string // empty unless it is new
}

// Message returns the message of the day.
func (n *Notices) Message() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.message
}

// Greeting returns what a visitor is shown on arrival: any recent announcement, and the message of the day.
func (n *Notices) Greeting(now time.Time) string {
	n.mu.Lock()
	defer n.mu.Unlock()
	if now.Sub(n.announced) >= AnnouncementLife {
		return n.message
	}
	return strings.TrimSpace(n.announcement + " " + n.message)
}

// SetMessage replaces the message of the day.
func (n *Notices) SetMessage(message string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.message = message
	n.send("")
}

// Announce shows a line in every open terminal, and returns how many there are.
func (n *Notices) Announce(line string, now time.Time) (terminals int) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.announcement, n.announced = line, now
	n.send(line)
	return len(n.listeners)
}

// send never waits for a listener: one that is far behind misses the notice. The caller holds the lock.
func (n *Notices) send(announcement string) {
	for listener := range n.listeners {
		select {
		case listener <- Notice{n.message, announcement}:
		default:
		}
	}
}

// Listen returns the notices from now until stop is called.
func (n *Notices) Listen() (notices <-chan Notice, stop func()) {
	const backlog = 4
	listener := make(chan Notice, backlog)
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.listeners == nil {
		n.listeners = map[chan Notice]bool{}
	}
	n.listeners[listener] = true
	return listener, func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.listeners, listener)
	}
}
